"""The quantities that describe a cluster, here called its figures. Each is defined once.

The `cluster_stats` table and its documentation, the terminal, reports, exports and the names that a
feature may not take all come from `FIGURES`. docs/statistics.md gives the equations.
"""

from functools import partial
from typing import NamedTuple

# A run's clusters are shown in these tables, in order. `features` holds what the run clustered.
SECTIONS = ("place", "stars", "features", "velocity", "galaxies", "details", "members")


class ClusterFigure(NamedTuple):
    """What one column of a table of clusters holds, and how it is shown."""

    name: str
    heading: str  # in a report
    caption: str  # in plain ASCII, for the journals' formats and the manual
    unit: str | None = None
    ucd: str | None = None
    symbol: str | None = None  # in LaTeX; a figure without one is left out of a LaTeX table
    section: str | None = None  # one of `SECTIONS`; without one it is stored and exported only
    short: str | None = None  # its heading in a terminal, where the name is too wide
    kind: type = float  # a `bool` is a mark, which is shown only if it is true of some cluster
    # A value is rounded by its error. One that has none gets these significant digits or decimals.
    digits: int | None = None
    decimals: int | None = None
    error: str | None = None  # the figure that holds its standard error
    limit: str | None = None  # the figure that holds its upper limit, where it is not measured
    note: str | None = None  # a sentence to print under any table that shows it
    stored: bool = True  # whether it is a column of `cluster_stats`


def with_companions(figure: ClusterFigure) -> dict[str, ClusterFigure]:
    """Map a figure's name to it, and add entries for any error and upper limit that it has."""
    subject, found = figure.caption[0].lower() + figure.caption[1:], {figure.name: figure}
    for name, caption, ucd in (
        (figure.error, f"Error of the {subject}", "stat.error"),
        (figure.limit, f"Upper limit on the {subject}", figure.ucd and f"{figure.ucd};stat.max"),
    ):
        if name:
            found[name] = ClusterFigure(
                name, caption, caption, figure.unit, ucd, stored=figure.stored
            )
    return found


# Another table holds such a figure, or it is worked out when a run is shown.
_unstored = partial(ClusterFigure, stored=False)


def _mark(name: str, heading: str, caption: str, symbol: str, section: str) -> ClusterFigure:
    """Define a yes-or-no flag on clusters, with a note that explains it wherever it is shown."""
    note = f"{name}: {caption}."
    return ClusterFigure(
        name, heading, f"1 if {caption}", None, "meta.code", symbol, section, kind=bool, note=note
    )


# fmt: off
_ENTRIES = (
    _unstored("cluster", "Cluster", "Cluster number; -1 for an object in none",
              symbol="Cluster", kind=int),
    _unstored("cluster_name", "Name", "Name of the matching known cluster",
              symbol="Name", section="place", short="name", kind=str),
    _unstored("size", "Members", "Number of members",
              ucd="meta.number", symbol="$N$", section="place", kind=int),
    _unstored("weight", "Weight", "Sum of the members' weights", section="place"),
    _unstored("inertia", "Inertia", "Sum of the members' squared distances from the centre"),
    _unstored("balance_offset", "Offset", "Amount added to squared distances to balance patches"),
    _unstored("mean_distance", "Mean distance", "Mean distance from the centre",
              symbol=r"$\langle d\rangle$", section="place"),
    ClusterFigure("median_radius_deg", "Median radius", "Radius that holds half of the members",
                  "deg", "phys.angSize", "$r_{50}$", "place", "radius_deg", digits=3),
    ClusterFigure("density_contrast", "Density contrast",
                  "Members' density on the sky within the median radius, over all objects' mean",
                  None, "src.density;arith.ratio", None, "place", digits=3),
    ClusterFigure("significance", "Significance (σ)", "Significance against the field",
                  None, "stat.snr", "$S$", "place", decimals=1),
    ClusterFigure("reliability", "Reliability", "Chance of being more than a coincidence",
                  None, "stat.probability", r"$P_\mathrm{real}$", "place", decimals=2),
    ClusterFigure("expected_members", "Expected members", "Sum of the probabilities of membership",
                  None, "meta.number", None, "details", decimals=1),
    ClusterFigure("peak_contrast", "Peak contrast",
                  "Density at the centre over the field's, in position and features together",
                  None, "src.density;arith.ratio", None, "details", digits=3),

    ClusterFigure("distance_pc", "Distance", "Distance from the mean parallax",
                  "pc", "pos.distance", "$D$", "stars", error="distance_error_pc"),
    ClusterFigure("parallax_offset_mas", "Parallax offset",
                  "Offset added to the mean parallax for the distance",
                  "mas", "pos.parallax;arith.zp"),
    ClusterFigure("parallax_floor_mas", "Parallax floor",
                  "Systematic error of the mean parallax, which the distance's error includes",
                  "mas", "stat.error;pos.parallax"),
    ClusterFigure("radius_pc", "Half-number radius",
                  "Projected radius that holds half of the stars",
                  "pc", "phys.size.radius", "$R_{50}$", "stars", digits=3),
    ClusterFigure("core_radius_pc", "Core radius", "Core radius of a King (1962) profile",
                  "pc", "phys.size.radius", "$R_c$", "stars", "core_pc",
                  error="core_radius_error_pc"),
    ClusterFigure("tidal_radius_pc", "Tidal radius", "Tidal radius of a King (1962) profile",
                  "pc", "phys.size.radius", "$R_t$", "stars", "tidal_pc",
                  error="tidal_radius_error_pc"),
    ClusterFigure("tangential_dispersion_kms", "Tangential dispersion",
                  "Velocity dispersion along one axis on the sky, from proper motions",
                  "km/s", "phys.veloc.dispersion", r"$\sigma_t$", "stars", "tangential_kms",
                  error="tangential_dispersion_error_kms", limit="tangential_dispersion_limit_kms"),

    _unstored("member_redshift", "Members' redshift", "Mean radial velocity over c",
              ucd="src.redshift", section="velocity"),
    ClusterFigure("velocity_kms", "Velocity", "Mean radial velocity",
                  "km/s", "spect.dopplerVeloc", "$v$", "velocity", error="velocity_error_kms"),
    ClusterFigure("dispersion_kms", "Dispersion", "Velocity dispersion in the cluster's rest frame",
                  "km/s", "phys.veloc.dispersion", r"$\sigma_v$", "velocity",
                  error="dispersion_error_kms", limit="dispersion_limit_kms"),
    ClusterFigure("n_velocities", "Velocities known", "Number of members with a velocity",
                  None, "meta.number", "$N_v$", "velocity", kind=int),

    ClusterFigure("radius_mpc", "Half-number radius",
                  "Projected radius that holds half of the galaxies",
                  "Mpc", "phys.size.radius", "$R_{50}$", "galaxies", digits=3,
                  note="Sizes are physical, in the Planck18 cosmology."),
    ClusterFigure("r200_mpc", "R200", "Radius within which the density is 200 times the critical",
                  "Mpc", "phys.size.radius", "$R_{200}$", "galaxies", digits=2,
                  error="r200_error_mpc"),
    ClusterFigure("m200_msun", "M200", "Mass within R200",
                  "solMass", "phys.mass", "$M_{200}$", "galaxies", digits=2,
                  error="m200_error_msun",
                  note="R200 and M200 follow from the dispersion, by the relation of Munari et al. "
                       "(2013) for relaxed clusters. Their errors leave out the scatter about it."),
    ClusterFigure("implied_dispersion_kms", "Dispersion from richness",
                  "Velocity dispersion that the group's richness or light implies",
                  "km/s", "phys.veloc.dispersion", digits=2),

    _mark("no_center", "No centre", "the group has no centre in the field, so its place and radius "
          "are only those of the part in view", "$^p$", "place"),
    _mark("cut_by_edge", "Cut by the edge", "the footprint ends near the group's centre, so its "
          "members, place and radius are those of the part in view", "$^e$", "place"),
    _mark("whole_sample", "Whole sample", "the whole sample is one system, with no field around it",
          "$^w$", "place"),
    _mark("mass_from_richness", "Mass from richness", "the mass and R200 come from the group's "
          "richness or light, as it has too few velocities", "$^r$", "galaxies"),

    _unstored("main_types", "Main types", "Commonest object types", section="members", kind=str),
    _unstored("most_central", "Most central member", "Member nearest to the centre",
              section="members", kind=str),
    _unstored("brightest", "Brightest member", "Brightest member", section="members", kind=str),
    _unstored("stability", "Stability", "Mean Jaccard index over resamples",
              symbol="$J$", section="members"),
)
# fmt: on
FIGURES = {name: each for entry in _ENTRIES for name, each in with_companions(entry).items()}


def feature_heading(name: str) -> str:
    """Name a feature's column in a table of clusters, adding `_src` if a figure has that name."""
    return f"{name}_src" if name.lower() in FIGURES else name

"""What astrokm's own columns are called in a paper."""

from typing import NamedTuple

from astrokm.catalogs.member_lists import YIELDED
from astrokm.sources.catalog import Column


class Caption(NamedTuple):
    """A column's heading in LaTeX, if it has a usual one, and its meaning in plain ASCII."""

    symbol: str | None
    meaning: str


_SHARED = {
    "name": Caption("Object", "Identifier"),
    "ra_deg": Caption("RA", "Right ascension (ICRS)"),
    "dec_deg": Caption("Dec", "Declination (ICRS)"),
}
_OURS = {
    "cluster": Caption("Cluster", "Cluster number; -1 is the background"),
    "cluster_name": Caption("Name", "Name of the matching known cluster"),
    "object_id": Caption(None, "Object number in the astrokm database"),
    "held_out": Caption(None, "1 if the object was kept out of the fit"),
    "distance": Caption("$d$", "Distance from the cluster's centre"),
    "probability": Caption("$P$", "Probability of belonging to the cluster"),
    "size": Caption("$N$", "Number of members"),
    "median_radius_deg": Caption("$r_{50}$", "Radius that holds half of the members"),
    "significance": Caption("$S$", "Significance against the field"),
    "expected_members": Caption(None, "Sum of the probabilities of membership"),
    "density_contrast": Caption(None, "Density within the median radius, over the field's"),
    "x": Caption(None, "Offset east of the field's centre"),
    "y": Caption(None, "Offset north of the field's centre"),
    "weight": Caption(None, "Sum of the members' weights"),
    "inertia": Caption(None, "Sum of the members' squared distances from the centre"),
    "mean_distance": Caption(r"$\langle d\rangle$", "Mean distance from the centre"),
    "main_types": Caption(None, "Commonest object types"),
    "most_central": Caption(None, "Member nearest to the centre"),
    "brightest": Caption(None, "Brightest member"),
    "stability": Caption("$J$", "Mean Jaccard index over resamples"),
    "n_velocities": Caption("$N_v$", "Number of members with a velocity"),
    "velocity_kms": Caption("$v$", "Mean radial velocity"),
    "velocity_error_kms": Caption(None, "Error of the mean radial velocity"),
    "dispersion_kms": Caption(r"$\sigma_v$", "Velocity dispersion in the cluster's rest frame"),
    "dispersion_error_kms": Caption(None, "Error of the velocity dispersion"),
    "redshift": Caption("$z$", "Mean redshift"),
    "pmra": Caption(r"$\mu_{\alpha*}$", "Mean proper motion in RA"),
    "pmdec": Caption(r"$\mu_\delta$", "Mean proper motion in Dec"),
    "parallax": Caption(r"$\varpi$", "Mean parallax"),
}


def caption_of(column: Column) -> Caption:
    """A source's column, known by its `original_name`, may share a name with one of ours."""
    name = column.name.removesuffix(YIELDED)
    if column.original_name:
        return _SHARED.get(name) or Caption(None, column.original_name)
    stem, _, part = name.rpartition("_")
    meaning = f"{part.capitalize()} of {stem}" if part in ("error", "spread") else name
    return (_SHARED | _OURS).get(name) or Caption(None, meaning)

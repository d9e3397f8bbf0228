"""What astrokm's own columns are called in a paper."""

from typing import NamedTuple

from astrokm.catalogs.member_lists import YIELDED
from astrokm.sources.catalog import Column


class Caption(NamedTuple):
    """A column's heading in LaTeX, if it has a usual one, and its meaning in plain ASCII."""

    symbol: str | None
    meaning: str


_POSITIONS = {
    "ra_deg": Caption("RA", "Right ascension (ICRS)"),
    "dec_deg": Caption("Dec", "Declination (ICRS)"),
}
_OURS = {
    "cluster": Caption("No.", "Cluster number; -1 is the background"),
    "cluster_name": Caption("Name", "Name of the matching known cluster"),
    "object_id": Caption(None, "Object number in the astrokm database"),
    "held_out": Caption(None, "1 if the object was kept out of the fit"),
    "distance": Caption("$d$", "Distance from the cluster's centre"),
    "probability": Caption("$P$", "Probability of belonging to the cluster"),
    "size": Caption("$N$", "Number of members"),
    "median_radius_deg": Caption("$r_{50}$", "Radius that holds half of the members"),
    "significance": Caption("$S$", "Significance against the field"),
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
    known = _POSITIONS if column.original_name else _POSITIONS | _OURS
    return known.get(column.name.removesuffix(YIELDED)) or Caption(
        None, column.original_name or column.name
    )

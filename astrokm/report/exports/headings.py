"""What astrokm's own columns are called in a paper."""

from typing import NamedTuple

from astrokm.catalogs.member_lists import YIELDED
from astrokm.cluster_figures import FIGURES, ClusterFigure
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
# The columns of a list of members, and the usual features. `FIGURES` has the rest.
_OURS = {
    "object_id": Caption(None, "Object number in the astrokm database"),
    "held_out": Caption(None, "1 if the object was kept out of the fit"),
    "distance": Caption("$d$", ""),  # Its description depends on the run.
    "probability": Caption("$P$", "Probability of belonging to the cluster"),
    "x": Caption(None, "Offset east of the field's centre"),
    "y": Caption(None, "Offset north of the field's centre"),
    "redshift": Caption("$z$", "Mean redshift"),
    "pmra": Caption(r"$\mu_{\alpha*}$", "Mean proper motion in RA"),
    "pmdec": Caption(r"$\mu_\delta$", "Mean proper motion in Dec"),
    "parallax": Caption(r"$\varpi$", "Mean parallax"),
}


def figure_of(column: Column) -> ClusterFigure | None:
    """Look up the figure that a column holds. A source's column of the same name gives None."""
    return None if column.original_name else FIGURES.get(column.name.removesuffix(YIELDED))


def caption_of(column: Column) -> Caption:
    """Give a column's heading and meaning. A source's own column keeps its original name."""
    name, original = column.name.removesuffix(YIELDED), column.original_name
    if original:
        renamed = f" ({original})" * (original != column.name)
        meaning = column.description + renamed if column.description else original
        return _SHARED.get(name) or Caption(None, meaning)
    if figure := figure_of(column):
        return Caption(figure.symbol, figure.caption)
    symbol, meaning = (_SHARED | _OURS).get(name) or Caption(None, "")
    return Caption(symbol, meaning or column.description or name)

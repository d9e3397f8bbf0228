"""Rows that list one object again, as repeated visits do. A fit counts each object once."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from astrokm.arrays import Floats, Ints, Mask, Texts
from astrokm.core.model import Errors
from astrokm.sky.meaning import LIGHT_SPEED_KMS, Meaning
from astrokm.sky.vectors import unit_vectors

_ARCSEC = np.radians(1 / 3600)
_NAMED_ARCSEC, _UNNAMED_ARCSEC = 1.0, 0.3  # Gaia resolves stars that are 0.4 arcseconds apart
_COARSE_ARCSEC = 10  # positions that are rounded to more than this coincide by chance
_MOST_NEIGHBOURS = 32  # compared with each row; a larger pile is joined through its members
# Two measurements agree within this many errors or, where none is known, within a share of the
# column's spread. Two spectra of one galaxy differ by up to a few hundred km/s.
_AGREEING_ERRORS, _AGREEING_SPREADS, _AGREEING_KMS = 4, 0.1, 300

# This reads the names in some rows, which are given in rising order.
ReadNames: TypeAlias = Callable[[Ints], Texts]


def standing_rows(
    columns: Sequence[Floats], errors: Errors, meanings: Sequence[Meaning], names: ReadNames | None
) -> Ints:
    """For each row, give the row that represents its object: itself, unless it is a repeat.

    `columns` are RA, Dec and the features. Rows with different names are never one object, and rows
    with the same name are if they lie within an arcsecond. A row with no name repeats another if
    they lie within 0.3 arcseconds and their features agree.
    """
    standing = np.arange(len(columns[0]))
    pairs, apart_arcsec = _close_pairs(unit_vectors(columns[0], columns[1]))
    if not len(apart_arcsec):
        return standing
    rows = np.unique(pairs)
    called = np.full(len(rows), None) if names is None else names(rows)
    named, (a, b) = np.not_equal(called, np.array(None)), rows.searchsorted(pairs)
    errors = errors or [None] * len(columns)
    alike = (apart_arcsec <= _UNNAMED_ARCSEC) & _agree(columns, errors, meanings, pairs)
    same = np.where(named[a] & named[b], called[a] == called[b], alike)
    givers, takers = np.append(a[same], b[same]), np.append(b[same], a[same])
    # A row with no name must not join two that have different ones.
    allowed = named[givers] | ~named[takers]
    # The row with the smallest error represents the others, or on a tie the first.
    widths = [own[rows] for own in errors if own is not None][:1]
    best_first = np.lexsort((*widths, ~named))
    ranks = best_first.argsort()
    while (ranks[givers[allowed]] < ranks[takers[allowed]]).any():
        np.minimum.at(ranks, takers[allowed], ranks[givers[allowed]])
    standing[rows] = rows[best_first[ranks]]
    return standing


def _close_pairs(vectors: Floats) -> tuple[Ints, Floats]:
    """Find the pairs of rows within an arcsecond, shaped (2, n), and their separations."""
    reach = _NAMED_ARCSEC * _ARCSEC
    across, along = vectors[np.argsort(vectors.std(axis=1))[1:]]
    found = [np.empty((2, 0), int)]
    # The sky is cut into strips twice, offset by half a strip, so each close pair shares one.
    for offset in (0, 0.5):
        keys = 4 * np.floor(across / (2 * reach) + offset) + along
        order = keys.argsort(kind="stable")
        keys, places = keys[order], np.arange(len(keys))
        for lag in range(1, _MOST_NEIGHBOURS + 1):
            places = places[places + lag < len(keys)]
            places = places[keys[places + lag] - keys[places] <= reach]
            found.append(order[[places, places + lag]])
    pairs = np.hstack(found)
    apart = np.linalg.norm(vectors[:, pairs[0]] - vectors[:, pairs[1]], axis=0)
    return pairs[:, apart <= reach], apart[apart <= reach] / _ARCSEC


def _agree(
    columns: Sequence[Floats],
    errors: Sequence[Floats | None],
    meanings: Sequence[Meaning],
    pairs: Ints,
) -> Mask:
    """Whether each pair's features could be two measurements of one object."""
    agreeing, (a, b) = np.ones(pairs.shape[1], bool), pairs
    is_coarse = np.diff(np.unique(columns[1])).min(initial=np.inf) * 3600 > _COARSE_ARCSEC
    for values, widths, meaning in [*zip(columns, errors, meanings, strict=True)][2:]:
        slack = _AGREEING_SPREADS * float(np.ptp(np.quantile(values, [0.16, 0.84]))) / 2
        if meaning.role == "redshift":
            slack = _AGREEING_KMS / LIGHT_SPEED_KMS
        elif meaning.convention in ("cz", "relativistic"):
            slack = _AGREEING_KMS / meaning.to_standard
        own = np.nan if widths is None else _AGREEING_ERRORS * np.hypot(widths[a], widths[b])
        agreeing &= abs(values[a] - values[b]) <= np.where(np.isnan(own), slack, own) * ~is_coarse
    return agreeing

"""Which rows are one object."""

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from scipy.sparse.csgraph import connected_components

from astrokm.catalogs.repeats import standing_rows
from astrokm.sky.meaning import Meaning

MEANINGS = [Meaning(), Meaning(), Meaning("velocity", 1, "cz")]


def standing(arcsec, names, kms, errors=None):
    """Rows that lie these distances north of one place, and two others that are far from it."""
    dec_deg = np.append(20 + np.array(arcsec) / 3600, [21, 21.001])
    columns = [np.full(len(dec_deg), 150.0), dec_deg, np.array([*kms, 5e3, 9e3])]
    widths = errors and [None, None, np.array([*errors, 1, 1])]
    called = np.array([*names, "y", "z"], object)
    return standing_rows(columns, widths, MEANINGS, called.__getitem__)[:-2].tolist()


@pytest.mark.parametrize(
    ("arcsec", "names", "kms", "errors", "expected"),
    [
        ([0, 0], "ab", [12000, 12000], None, [0, 1]),
        ([0, 0.9], "aa", [12000, 15000], None, [0, 0]),
        ([0, 1.1], "aa", [12000, 12000], None, [0, 1]),
        ([0, 0.25], [None, None], [12000, 12100], None, [0, 0]),
        ([0, 0.4], [None, None], [12000, 12000], None, [0, 1]),
        ([0, 0], [None, None], [12000, 15000], None, [0, 1]),
        ([0, 0], [None, None], [12000, 12100], [5, 5], [0, 1]),
        ([0, 0], [None, None], [12000, 12900], [400, 30], [1, 1]),
        ([0, 0, 0], [None, "a", "b"], [12000] * 3, None, [1, 1, 2]),
        ([0] * 100, "a" * 100, [12000] * 100, None, [0] * 100),
    ],
)
def test_one_object_or_two(arcsec, names, kms, errors, expected):
    assert standing(arcsec, names, kms, errors) == expected


def test_unnamed_stars_that_gaia_parts_are_two():
    dec_deg = 20 + np.array([0, 0.25, 5, 5.4]) / 3600
    columns, meanings = [np.full(4, 150.0), dec_deg, np.ones(4)], [*MEANINGS[:2], Meaning("pmra")]
    assert standing_rows(columns, None, meanings, None).tolist() == [0, 0, 2, 3]


def test_at_coarsely_rounded_positions_only_equal_rows_are_repeats():
    columns = [np.full(4, 150.0), np.array([2.1, 2.1, 2.1, 2.2]), np.array([7e3, 7050, 7e3, 7e3])]
    assert standing_rows(columns, None, MEANINGS, None).tolist() == [0, 1, 0, 3]


@pytest.mark.parametrize("center", [(0, 0), (90, 0), (200, -45), (0, 90)])
def test_repeats_are_those_that_astropy_finds(center):
    rng = np.random.default_rng(0)
    sky = SkyCoord(*center, unit="deg").directional_offset_by(
        rng.uniform(0, 2 * np.pi, 300), np.radians(np.sqrt(rng.uniform(0, 1, 300)) * 6 / 3600)
    )
    groups = connected_components(sky[:, None].separation(sky).arcsec <= 0.3)[1]
    firsts = np.unique(groups, return_index=True)[1]
    found = standing_rows([sky.ra.deg, sky.dec.deg], None, MEANINGS[:2], None)
    assert found.tolist() == firsts[groups].tolist() != list(range(300))

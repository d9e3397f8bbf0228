import numpy as np
import pytest
from astropy.coordinates import angular_separation
from hypothesis import given
from hypothesis import strategies as st

from astrokm.analysis import matching
from astrokm.analysis.matching import Identities, match_objects
from astrokm.errors import AstrokmError


def along_equator(offsets_arcsec, names=None):
    ra = np.array(offsets_arcsec, float) / 3600 % 360
    return Identities(names and np.array(names, object), ra, np.zeros(len(ra)))


def pairs(a, b, **options):
    return list(zip(*(index.tolist() for index in match_objects(a, b, **options)), strict=True))


def crowd(rng, n, n_sites, width_arcsec):
    ra, dec = rng.normal(0, width_arcsec / 3600, (2, n_sites))[:, rng.integers(n_sites, size=n)]
    return Identities(None, ra % 360, dec + 40)


def brute_force(a, b, radius_arcsec=1):
    angles = np.radians([a.ra_deg, a.dec_deg])[:, :, None], np.radians([b.ra_deg, b.dec_deg])
    apart = np.degrees(angular_separation(*angles[0], *angles[1])) * 3600
    found = []
    while apart.min() <= radius_arcsec:
        i, j = np.unravel_index(apart.argmin(), apart.shape)
        found.append((i, j))
        apart[i], apart[:, j] = np.inf, np.inf
    return sorted(found)


@given(st.integers(0, 999), st.integers(1, 40), st.integers(1, 40), st.sampled_from([0.3, 2, 9]))
def test_positions_pair_as_brute_force_does(seed, n, n_sites, width_arcsec):
    rng = np.random.default_rng(seed)
    a, b = crowd(rng, n, n_sites, width_arcsec), crowd(rng, 25, 20, width_arcsec)
    assert pairs(a, b) == brute_force(a, b)


def test_a_name_holds_within_an_arcminute_and_outranks_position():
    a = along_equator([0, 1000, 2000, 3000], ["drifts", "leaps", "old name", "removed"])
    b = along_equator([0, 59, 1061, 2000.9], ["added", "drifts", "leaps", "new name"])
    assert pairs(a, b) == [(0, 1), (2, 3)]
    assert pairs(a, b, radius_arcsec=0.5) == [(0, 1)]


@pytest.mark.parametrize(
    ("names_a", "names_b"),
    [
        (["x", "x"], ["x", "y"]),
        (["x", "y"], ["x", "x"]),
        ([None, ""], [None, ""]),
        (None, ["x", "y"]),
    ],
)
def test_repeated_and_missing_names_leave_it_to_position(names_a, names_b):
    assert pairs(along_equator([0, 9], names_a), along_equator([9, 0], names_b)) == [(0, 1), (1, 0)]


def test_plain_catalogues_match_by_unique_name_alone():
    a = Identities(np.array(["p", "q", "q", None, "r"], object))
    assert pairs(a, Identities(np.array(["r", None, "q", "p"], object))) == [(0, 3), (4, 0)]
    assert pairs(a, along_equator([0], ["r"])) == [(4, 0)]
    assert pairs(a, Identities(None)) == []


def test_a_pole_is_one_position():
    a, b = (Identities(None, np.array(ra), np.full(2, 90.0)) for ra in ([0.0, 10], [99.0, 200]))
    assert pairs(a, b, radius_arcsec=0) == [(0, 0), (1, 1)]


def test_a_pile_of_duplicates_pairs_off_in_order():
    index_a, index_b = match_objects(along_equator([0] * 50_000), along_equator([0.5] * 40_000))
    assert index_a.tolist() == index_b.tolist() == list(range(40_000))


def test_a_crowd_is_thinned_without_changing_the_answer(monkeypatch):
    rng = np.random.default_rng(0)
    a, b = crowd(rng, 150, 999, 0.1), crowd(rng, 150, 999, 0.1)
    monkeypatch.setattr(matching, "MAX_MATCH_PAIRS", 1500)
    assert pairs(a, b) == brute_force(a, b)


def test_hopeless_crowds_and_bad_radii_are_refused(monkeypatch):
    monkeypatch.setattr(matching, "MAX_MATCH_PAIRS", 100)
    a, b = (along_equator(np.linspace(start, start + 0.01, 20)) for start in (0, 0.8))
    with pytest.raises(AstrokmError, match="too crowded"):
        match_objects(a, b)
    for radius_arcsec in (-1, np.nan, np.inf):
        with pytest.raises(AstrokmError, match="match radius must"):
            match_objects(a, b, radius_arcsec)

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from hypothesis import given
from hypothesis import strategies as st

from astrokm.analysis.known_clusters import FoundClusters, KnownClusters, match_known

pytestmark = pytest.mark.filterwarnings("error")


def found(*clusters, quantity="velocity"):
    """Each cluster is RA, Dec, radius, members, and the mean and spread of the quantity."""
    ra, dec, radius, sizes, means, spreads = np.reshape(clusters, (-1, 6)).T.astype(float)
    labels = np.repeat(np.arange(len(ra)), sizes.astype(int))
    values = means[labels] + spreads[labels] * np.random.default_rng(0).normal(size=len(labels))
    return FoundClusters(ra, dec, radius, labels, {quantity: values})


def known(*rows, quantity="velocity"):
    ra, dec, values = np.reshape(rows, (-1, 3)).T.astype(float)
    return KnownClusters(ra, dec, {quantity: values})


def test_position_is_judged_against_each_clusters_own_size():
    clusters = found((359.9, 60, 0.2, 50, 0, 1), (20, 0, 0.05, 50, 0, 1))
    matches = match_known(clusters, known((20.1, 0, np.nan), (0.1, 60, np.nan)))
    apart = SkyCoord(359.9, 60, unit="deg").separation(SkyCoord(0.1, 60, unit="deg")).deg
    assert matches.rows.tolist() == [1, -1]
    assert matches.separation_deg == pytest.approx([apart, np.nan], nan_ok=True)


def test_velocity_tells_apart_two_clusters_on_one_line_of_sight():
    clusters = found((10, 0, 0.2, 200, 7000, 900), (10.01, 0, 0.2, 60, 15000, 500))
    matches = match_known(clusters, known((10, 0, 15200), (10.01, 0, 6800)))
    assert matches.rows.tolist() == [1, 0]


@pytest.mark.parametrize("quantity", ["pmra", "pmdec", "parallax"])
def test_the_same_place_with_another_motion_gets_no_name(quantity):
    cluster = found((10, 0, 0.2, 100, 2.0, 0.1), quantity=quantity)
    assert match_known(cluster, known((10, 0, 2.1), quantity=quantity)).rows.tolist() == [0]
    matches = match_known(cluster, known((10.1, 0, 3), (10, 0, 2.6), quantity=quantity))
    assert (matches.rows.tolist(), matches.moving_otherwise.tolist()) == ([-1], [1])


def test_a_name_goes_to_the_rich_compact_cluster_and_not_to_a_sprawl_or_a_speck():
    clusters = found(
        (10, 0, 2, 300, 9000, 2000), (10.03, 0, 0.2, 300, 9000, 900), (10.1, 0, 0.08, 6, 9000, 200)
    )
    assert match_known(clusters, known((10, 0, 9000))).rows.tolist() == [-1, 0, -1]


def test_an_entry_whose_velocity_agrees_beats_one_without():
    cluster = found((10, 0, 0.2, 100, 9000, 500))
    assert match_known(cluster, known((10, 0, np.nan), (10.02, 0, 9050))).rows.tolist() == [1]


PLACES = st.lists(st.tuples(st.floats(0, 2), st.floats(-1, 1)), max_size=8)


@given(PLACES, PLACES)
def test_matches_are_one_to_one_and_within_reach(ours, theirs):
    clusters = found(*[(*place, 0.4, 2, 0, 1) for place in ours])
    matches = match_known(clusters, known(*[(*place, 0) for place in theirs]))
    named = [row for row in matches.rows.tolist() if row >= 0]
    assert len(set(named)) == len(named)
    for place, row, n_fitting in zip(ours, matches.rows, matches.n_fitting, strict=True):
        apart = np.array([np.hypot(*np.subtract(place, other)) for other in theirs])
        assert (apart < 0.599).sum() <= n_fitting <= (apart < 0.601).sum()
        assert row < 0 or apart[row] < 0.601


@given(st.floats(0, 0.59))
def test_the_only_entry_about_a_cluster_names_it(offset):
    listing = known((10, offset, 0), (50, 0, 0))
    assert match_known(found((10, 0, 0.4, 2, 0, 1)), listing).rows.tolist() == [0]


@pytest.mark.parametrize("n_entries", [300, 3000, 30_000])
@pytest.mark.parametrize("kind", ["position", "velocity", "references"])
def test_a_crowded_list_seldom_names_a_group_that_it_lacks(kind, n_entries):
    rng = np.random.default_rng(0)
    ra, dec = np.mgrid[1:9:20j, -4:4:20j].reshape(2, -1)
    speeds = rng.uniform(5000, 15_000, 400)
    groups = found(*[(*place, 0.05, 10, v, 300) for *place, v in zip(ra, dec, speeds, strict=True)])
    listing = KnownClusters(
        rng.uniform(0, 10, n_entries),
        rng.uniform(-5, 5, n_entries),
        {"velocity": rng.uniform(5000, 15_000, n_entries)} if kind == "velocity" else {},
        rng.pareto(1, n_entries) if kind == "references" else None,
    )
    assert (match_known(groups, listing).rows >= 0).mean() < 0.09


def test_a_crowded_list_still_names_a_group_that_it_has():
    rng = np.random.default_rng(0)
    crowd = rng.uniform([9, -1, 5000], [11, 1, 15_000], (1000, 3))
    matches = match_known(found((10, 0, 0.05, 10, 9000, 300)), known((10, 0.005, 9050), *crowd))
    assert matches.rows.tolist() == [0]


@pytest.mark.parametrize(
    ("spread", "published", "row"), [(0.1, 3.0, 0), (0.1, np.nan, -1), (5, 3.0, -1)]
)
def test_only_a_motion_of_its_own_reaches_beyond_a_cluster(spread, published, row):
    rng, labels = np.random.default_rng(0), np.repeat([0, -1], [50, 500])
    motion = np.where(labels == 0, rng.normal(3, spread, 550), rng.normal(0, 5, 550))
    outskirts = FoundClusters(
        *np.array([[10], [0], [0.1]]), labels, {"pmra": motion, "pmdec": motion}
    )
    listing = KnownClusters(
        np.array([10.3]), np.zeros(1), dict.fromkeys(["pmra", "pmdec"], np.array([published]))
    )
    assert match_known(outskirts, listing).rows.tolist() == [row]


@pytest.mark.parametrize(
    ("spread", "published", "row"), [(500, 9e3, 0), (500, np.nan, -1), (9e3, 9e3, -1)]
)
def test_a_velocity_of_its_own_reaches_to_the_edge_of_a_halo(spread, published, row):
    rng, labels = np.random.default_rng(0), np.repeat([0, -1], [50, 500])
    velocity = rng.normal(9e3, np.where(labels == 0, spread, 9e3))
    halo = FoundClusters(*np.array([[10], [0], [0.1]]), labels, {"velocity": velocity})
    assert match_known(halo, known((10.2, 0, published))).rows.tolist() == [row]

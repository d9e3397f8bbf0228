"""How the sky is cut, checked against astropy's separations and plain counting."""

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from numpy.testing import assert_array_equal

from astrokm.core.tiles import layout
from astrokm.core.tiles.tile import rows_by_tile
from astrokm.sky.meaning import Meaning
from astrokm.sky.projection import Projection
from benchmarks.fields import FIELDS
from tests.tiles.skies import shrink_tiles


def tiles_of(columns, meanings=None):
    drawn = columns[:, layout.drawn_rows(columns)]
    return layout.lay_out(drawn, columns.shape[1], meanings)


def cone(rng, n, center, radius_deg):
    distance, angle = radius_deg * np.sqrt(rng.random(n)), rng.uniform(0, 2 * np.pi, n)
    return np.array(
        Projection(*center).to_ra_dec(distance * np.cos(angle), distance * np.sin(angle))
    )


@pytest.mark.parametrize("field", FIELDS)
def test_an_ordinary_field_is_one_tile(field):
    assert len(tiles_of(np.array(FIELDS[field](5000, np.random.default_rng(0))))) == 1


@pytest.mark.parametrize("field", ["even", "clumpy", "stripe", "all_sky"])
def test_tiles_share_out_the_objects_evenly_and_hold_their_margins(field, monkeypatch):
    shrink_tiles(monkeypatch, 300)
    rng = np.random.default_rng(1)
    columns = np.array(FIELDS[field](2100, rng))
    tiles, sky = tiles_of(columns), SkyCoord(*columns, unit="deg")
    assert tiles == tiles_of(rng.permutation(columns, axis=1))
    owned = np.array([tile.outside_deg(columns) < 0 for tile in tiles])
    assert_array_equal(owned.sum(axis=0), 1)
    assert len(tiles) == 7 and np.abs(owned.sum(axis=1) - 300).max() <= 1
    for number, rows in rows_by_tile(tiles, columns):
        apart_deg = sky.match_to_catalog_sky(sky[owned[number]])[1].deg
        assert {*np.flatnonzero(apart_deg < tiles[number].margin_deg)} <= {*rows}
        assert_array_equal(
            rows, np.flatnonzero(tiles[number].outside_deg(columns) <= tiles[number].margin_deg)
        )


def test_separate_cones_of_any_size_are_separate_tiles():
    rng = np.random.default_rng(2)
    cones = [
        cone(rng, 3000, (0, 10), 5),
        cone(rng, 60, (9, 10), 0.05),
        cone(rng, 900, (100, 89.5), 1),
        cone(rng, 500, (200, -30), 0.2),
        cone(rng, 500, (200, -30.6), 0.2),
    ]
    columns = np.hstack(cones)
    found = sorted(rows.tolist() for _, rows in rows_by_tile(tiles_of(columns), columns))
    ends = np.cumsum([each.shape[1] for each in cones])
    assert found == [each.tolist() for each in np.split(np.arange(ends[-1]), ends[:-1])]


def test_tight_clusters_on_a_thin_field_are_not_pieces():
    rng = np.random.default_rng(3)
    clusters = [cone(rng, 2000, (ra_deg, 0), 0.01) for ra_deg in (10, 10.5)]
    assert len(tiles_of(np.hstack([*clusters, cone(rng, 40, (10, 0), 1)]))) == 1


@pytest.mark.parametrize(("role", "nearest"), [("parallax", np.max), ("redshift", np.min)])
def test_the_nearest_objects_get_coarser_tiles(role, nearest, monkeypatch):
    shrink_tiles(monkeypatch, 100)
    rng = np.random.default_rng(4)
    columns = np.array([*FIELDS["all_sky"](3200, rng), rng.exponential(size=3200)])
    tiles = tiles_of(columns, [Meaning(), Meaning(), Meaning(role)])
    assert [tile.nearby is None for tile in tiles] == [True] * 32 + [False] * 3
    *_, (_, rows) = rows_by_tile(tiles, columns)
    assert len(rows) == 13 and nearest(columns[2]) in columns[2, rows]


def test_a_draw_from_draws_is_the_draw_of_the_whole():
    columns = np.array(FIELDS["even"](4000, np.random.default_rng(5)))
    parts = np.hstack([p[:, layout.drawn_rows(p, 500)] for p in np.array_split(columns, 3, axis=1)])
    drawn = columns[:, layout.drawn_rows(columns, 500)]
    assert_array_equal(parts[:, layout.drawn_rows(parts, 500)], drawn)
    assert np.abs(drawn[1].mean() - columns[1].mean()) < 3 * columns[1].std() / np.sqrt(500)


@pytest.mark.parametrize("n", [999, 1001, 1201])
def test_every_object_lies_inside_exactly_one_tile(n):
    rng = np.random.default_rng(n)
    columns = [rng.uniform(10, 70, n), rng.uniform(-20, 20, n)]
    tiles = layout.lay_out(columns, 1_600_000, None)
    assert len(tiles) == 16
    assert (sum(tile.outside_deg(columns) < 0 for tile in tiles) == 1).all()

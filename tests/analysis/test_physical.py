"""Distances, sizes and masses, against planted values and hand calculations."""

import astropy.units as u
import numpy as np
import pytest
from astropy.constants import G
from astropy.cosmology import Planck18

from astrokm.analysis.statistics.king import RadialMembers, fit_king
from astrokm.analysis.statistics.outline import smallest_box
from astrokm.analysis.statistics.physical import Moments, SkyClusters, physical_figures
from tests.analysis.clusters import disc_offsets, king_offsets

pytestmark = pytest.mark.filterwarnings("error")
NAN = np.nan


def king_of(n, core, tidal, cone=1.0, off_centre=0.0, interlopers=0):
    rng = np.random.default_rng(0)
    stars = king_offsets(rng, n, core, tidal) + np.array([[off_centre], [0]])
    x, y = np.hstack([stars[:, np.hypot(*stars) < cone], disc_offsets(rng, interlopers, cone)])
    radii, field = np.hypot(x - off_centre, y), disc_offsets(rng, 2000, cone)
    members = RadialMembers(np.zeros(len(x), int), radii, np.ones(len(x)))
    center = np.array([[100 + off_centre], [0]])
    return fit_king(members, np.median(radii)[None], center, smallest_box(100 + field[0], field[1]))


@pytest.mark.parametrize(
    ("core", "tidal", "interlopers"),
    [(0.05, 0.5, 0), (0.1, 0.4, 0), (0.01, 0.8, 0), (0.05, 0.5, 300)],
)
def test_planted_king_radii_come_back(core, tidal, interlopers):
    king = king_of(2000, core, tidal, interlopers=interlopers)
    assert [king.core_deg[0], king.tidal_deg[0]] == pytest.approx([core, tidal], rel=0.15)
    assert abs(king.core_deg[0] - core) < 3 * king.core_error_deg[0]
    assert abs(king.tidal_deg[0] - tidal) < 3 * king.tidal_error_deg[0]


@pytest.mark.parametrize("off_centre", [0, 0.45])
def test_a_field_that_cuts_the_cluster_gives_its_core_but_no_tidal_radius(off_centre):
    king = king_of(6000, 0.1, 2, cone=0.6, off_centre=off_centre)
    assert king.core_deg[0] == pytest.approx(0.1, rel=0.15) and king.core_error_deg[0] > 0
    assert np.isnan(king.tidal_error_deg[0])


@pytest.mark.parametrize(("n", "interlopers"), [(20, 0), (0, 500)])
def test_few_or_evenly_spread_members_have_no_king_radii(n, interlopers):
    king = king_of(n, 0.05, 0.5, interlopers=interlopers)
    assert np.isnan([king.core_error_deg, king.tidal_error_deg]).all()


@pytest.mark.parametrize("n", [300, 30_000])
def test_a_square_cut_from_an_even_field_has_no_king_radii(n):
    rng = np.random.default_rng(0)
    radii, field = np.hypot(*rng.uniform(-0.2, 0.2, (2, n))), disc_offsets(rng, 2000, 1.0)
    members, box = RadialMembers(np.zeros(n, int), radii, np.ones(n)), smallest_box(*field)
    king = fit_king(members, np.median(radii)[None], np.zeros((2, 1)), box)
    assert np.isnan([king.core_error_deg, king.tidal_error_deg]).all()


def figures_of(known=(), moments=(), **options):
    """The figures of one cluster of 25 members, half of them within half a degree."""
    given = {role: Moments(*np.array(row)[:, None]) for role, row in dict(moments).items()}
    positions, labels = np.array([np.linspace(99, 101, 25), np.zeros(25)]), np.zeros(25, int)
    center = np.array([[100.0], [0]])
    clusters = SkyClusters(
        lambda: positions, labels, center, moments=lambda role, _: given.get(role), **options
    )
    known = {name: np.array([v]) for name, v in ({"median_radius_deg": 0.5} | dict(known)).items()}
    found = physical_figures(clusters, known).items()
    return {name: value for name, (value,) in found if not np.isnan(value)}


def test_stars_by_hand():
    moments = {"parallax": (1.98, 0.003, 0.01, NAN), "pmra": (5, 0.04, 0.2, NAN)}
    moments["pmdec"] = (1, 0.04, 0.2, NAN)
    found = figures_of(moments=moments, parallax_offset_mas=0.02, parallax_floor_mas=0.004)
    assert [found["distance_pc"], found["distance_error_pc"]] == pytest.approx([500, 1.25])
    assert found["radius_pc"] == pytest.approx(4.363, rel=1e-3)
    speed = (0.2 * u.mas / u.yr * 500 * u.pc).to_value("km/s", u.dimensionless_angles())
    assert found["tangential_dispersion_kms"] == pytest.approx(speed)
    # Fifty Gaussian values give a spread to a tenth.
    assert found["tangential_dispersion_error_kms"] == pytest.approx(speed / 10, rel=0.1)
    assert "radius_pc" not in figures_of({"no_center": True}, moments)


@pytest.mark.parametrize("parallax", [(-0.3, 0.01, 0), (0.04, 0.001, 0), (0, 0, 0), (1, 0.01, 0.7)])
def test_a_parallax_that_is_not_clearly_positive_or_not_shared_gives_no_distance(parallax):
    found = figures_of(moments={"parallax": (*parallax, NAN)}, parallax_floor_mas=0.01)
    assert [*found] == ["median_radius_deg"]


def test_a_distant_cluster_whose_stars_are_crowded_keeps_its_distance():
    found = figures_of(moments={"parallax": (0.125, 0.003, 0.08, NAN)}, parallax_floor_mas=0.01)
    assert found["distance_pc"] == pytest.approx(8000)


@pytest.mark.parametrize(("error", "limit"), [(0.1, NAN), (0.001, 0.3)])
def test_a_spread_that_the_errors_hide_is_an_upper_limit(error, limit):
    motions = dict.fromkeys(("pmra", "pmdec"), (5, error, 0.05, limit))
    found = figures_of(moments={"parallax": (1, 0.01, 0, NAN), **motions})
    assert "tangential_dispersion_kms" not in found
    assert 0.25 * 4.74 < found["tangential_dispersion_limit_kms"] < 0.4 * 4.74


GALAXIES = {
    "velocity_kms": 0.3 * 299_792.458,
    "dispersion_kms": 900.0,
    "dispersion_error_kms": 90.0,
}


def test_galaxies_by_hand():
    found, hubble = figures_of(GALAXIES, recedes=True), Planck18.H(0.3)
    mass = 1e15 * u.solMass * (900 / 1177) ** (1 / 0.364) / (hubble.value / 100)
    assert found["m200_msun"] == pytest.approx(mass.value)
    assert found["m200_error_msun"] == pytest.approx(mass.value * 0.1 / 0.364)
    assert found["r200_mpc"] == pytest.approx(
        np.cbrt(G * mass / (10 * hubble) ** 2).to_value("Mpc")
    )
    across = 0.5 * u.deg * Planck18.kpc_proper_per_arcmin(0.3)
    assert found["radius_mpc"] == pytest.approx(across.to_value("Mpc"))
    assert not found["mass_from_richness"]


def test_a_dispersion_from_richness_gives_a_mass_that_is_marked():
    found = figures_of(GALAXIES | {"implied_dispersion_kms": 450.0}, recedes=True)
    measured = figures_of(GALAXIES | {"dispersion_kms": 450.0}, recedes=True)
    assert found["mass_from_richness"] and found["m200_msun"] == measured["m200_msun"]


@pytest.mark.parametrize(
    ("change", "recedes"),
    [({"dispersion_kms": 9000.0}, True), ({"velocity_kms": 35.0}, True), ({}, False)],
    ids=["a survey's patch", "at rest", "stars"],
)
def test_only_bound_galaxies_get_sizes_and_masses(change, recedes):
    assert not {"radius_mpc", "m200_msun"} & {*figures_of(GALAXIES | change, recedes=recedes)}

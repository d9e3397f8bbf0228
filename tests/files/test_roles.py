"""What each column is taken for, from its name, unit, UCD and range of values."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from astrokm.sky.meaning import LIGHT_SPEED_KMS
from astrokm.sources.catalog import Column
from astrokm.sources.placeholders import doubtful
from astrokm.sources.role_choice import roles_of
from tests.files.reading import columns, ingest

RNG = np.random.default_rng(0)
N = 200
REDSHIFT, MAGNITUDE = RNG.uniform(0.01, 0.3, N), RNG.uniform(14, 21, N)
MOTION, ERROR, UNIT_VECTOR = RNG.normal(0, 5, N), RNG.uniform(0.1, 0.5, N), RNG.uniform(0.3, 0.4, N)
CZ = REDSHIFT * LIGHT_SPEED_KMS
RELATIVISTIC = LIGHT_SPEED_KMS * ((1 + REDSHIFT) ** 2 - 1) / ((1 + REDSHIFT) ** 2 + 1)
PIXELS = RNG.uniform(0, 2048, N)


def roles(table):
    """A key is a name, or a name and its unit."""
    labels = [(key, None) if isinstance(key, str) else key for key in table]
    pairs = zip(labels, table.values(), strict=True)
    return roles_of([Column(name, np.asarray(v), unit=unit) for (name, unit), v in pairs])


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ({"z": REDSHIFT, "cx": UNIT_VECTOR, "cy": UNIT_VECTOR, "cz": UNIT_VECTOR}, "redshift=z"),
        ({"z": REDSHIFT, "CZ": -UNIT_VECTOR}, "redshift=z"),
        ({"z": REDSHIFT, "x": PIXELS, "y": PIXELS}, "redshift=z"),
        ({"z": 3 * REDSHIFT, "x": UNIT_VECTOR, "y": 5 * ERROR}, ""),
        ({"z": 4 * PIXELS}, ""),
        ({"z": MOTION / 5}, ""),
        ({("z", "kpc"): REDSHIFT}, ""),
        ({"Z": REDSHIFT / 10, "plx": ERROR}, "parallax=plx"),
        ({"Z": REDSHIFT, "PARALLAX": ERROR * (ERROR < 0.15)}, "redshift=Z parallax=PARALLAX"),
        ({"z": MAGNITUDE, "i": MAGNITUDE + 0.3}, "magnitude=z"),
        ({"g": MAGNITUDE, "r": MAGNITUDE, "i": MAGNITUDE, "z": REDSHIFT}, "redshift=z magnitude=r"),
        ({"specz": RNG.integers(0, 2, N), "has_mag": RNG.integers(0, 2, N)}, ""),
        ({"Mag": -MAGNITUDE, "halo_log_mass": MAGNITUDE}, ""),
        ({("REDSHIFT", "None"): REDSHIFT}, "redshift=REDSHIFT"),
        ({("z", "---"): REDSHIFT, "z_phot": REDSHIFT}, "redshift=z photometric_redshift=z_phot"),
        ({"cz": CZ, "Kmag": MAGNITUDE}, "velocity=cz magnitude=Kmag"),
        (
            {"pmra_1": MOTION, "pmdec_1": MOTION, "pmra_2": MOTION, "pmdec_2": MOTION},
            "pmra=pmra_1 pmdec=pmdec_1",
        ),
        ({"gaia_dr3_parallax": ERROR}, "parallax=gaia_dr3_parallax"),
    ],
)
def test_a_role_needs_a_fitting_name_unit_and_range(table, expected):
    assert roles(table).chosen == dict(pair.split("=") for pair in expected.split())


@pytest.mark.parametrize(
    ("label", "values", "factor"),
    [
        ("Velocity (m/s)", 1e3 * CZ, 1e-3),
        ("rv [km s^-1]", CZ, 1),
        ("vel_ms", 1e3 * CZ, 1e-3),
        (("RV", "m.s**-1"), 1e3 * MOTION, 1e-3),
        (("pmra", "arcsec / yr"), MOTION / 1e3, 1e3),
        ("pmDE (mas/year)", MOTION, 1),
        ("plx_arcsec", ERROR / 1e3, 1e3),
    ],
)
def test_a_unit_is_declared_or_ends_the_name(label, values, factor):
    (meaning,) = roles({label: values}).meanings.values()
    assert meaning.to_standard == factor


@pytest.mark.parametrize(
    "error",
    ["pmrae", "epmra", "pmra_e", "e_pmra", "pmra_sig", "sigma_pmra", "PMRA_IVAR", "pmra_var"],
)
def test_an_error_belongs_to_its_column(error):
    assert roles({"pmra": MOTION, "pmdec": MOTION, error: ERROR}).errors == {"pmra": error}


@pytest.mark.parametrize(
    ("value", "other"),
    [
        ("B-V", "E(B-V)"),
        ("B_V", "E_B_V"),
        ("BP-RP", "E(BP-RP)"),
        ("bv", "ebv"),
        ("L", "d_L"),
        ("astrometric_excess_noise", "astrometric_excess_noise_sig"),
        ("parallax", "parallax_over_error"),
        ("rat", "rate"),
    ],
)
def test_some_columns_only_look_like_errors(value, other):
    assert roles({value: ERROR, other: ERROR}).errors == {}
    assert roles({value: ERROR, f"e_{value}": ERROR}).errors == {value: f"e_{value}"}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ({"z_app": REDSHIFT}, {"redshift": "z_app"}),
        ({"z_app": REDSHIFT, "cz": CZ}, {}),
        ({"aveVel": MOTION, "z": 4 * PIXELS}, {"velocity": "aveVel"}),
        ({"redshift": CZ}, {"velocity": "redshift"}),
        ({"pmra_x": MOTION, "pmdec_x": MOTION}, {"pmra": "pmra_x", "pmdec": "pmdec_x"}),
        ({"z": REDSHIFT, "dz": ERROR / 1e3}, {"redshift_error": "dz"}),
        ({"VHELIO_AVG": MOTION, "VERR": ERROR}, {"velocity_error": "VERR"}),
        ({"parallax": ERROR, "parallax_over_error": MAGNITUDE}, {}),
        ({("vsini", "km/s"): PIXELS, "z_warning": ERROR, "size": ERROR, "level": ERROR}, {}),
    ],
)
def test_near_misses(table, expected):
    assert roles(table).near_misses == expected


@pytest.mark.parametrize(
    ("table", "convention"),
    [
        ({"vel": CZ}, "cz"),
        ({"vel": 10 * MOTION}, "stellar"),
        ({"vel": CZ, "z": REDSHIFT}, "cz"),
        ({"vel": RELATIVISTIC.round(), "z": REDSHIFT.round(5)}, "relativistic"),
        ({"rvz_radvel": RELATIVISTIC}, "relativistic"),
        ({"rvz_radvel": np.append(MOTION, 9e4)}, "relativistic"),
        ({"rvz_radvel": CZ, "z": REDSHIFT}, "cz"),
    ],
)
def test_a_velocity_knows_its_convention(table, convention):
    assert roles(table).meaning(next(iter(table))).convention == convention


def test_only_gaias_own_parallax_has_its_offset():
    def offset_mas(*names):
        return roles(dict.fromkeys(names, MAGNITUDE)).parallax_offset_mas

    assert offset_mas("parallax", "phot_g_mean_mag") == offset_mas("Plx", "RUWE") == 0.017
    assert offset_mas("Plx", "Hpmag") == offset_mas("phot_g_mean_mag") == 0


@pytest.mark.parametrize("name", ["specObjID", "SPECOBJID", "bestObjID", "spec_obj_id"])
def test_sloans_identifiers_are_names(name):
    assert ingest(f"ra,dec,{name}\n50,1,299489677444933632\n").names[0] == "299489677444933632"


def test_neds_lensed_galaxy_is_a_galaxy():
    assert ingest("ra,dec,Type\n50,1,G_Lens\n").otypes.tolist() == ["LeG"]


def decimals(low, high, places):
    """Numbers in a range. Those that other catalogues use for "no value" are made likely."""
    usual = [v for v in (0, -1, -9, -9.9, -9.99, 9.99, 99, 99.9, 99.99, 999) if low <= v <= high]
    return st.sampled_from(usual) | st.floats(low, high).map(lambda value: round(value, places))


ORDINARY = {
    "mag_ok has_mag specz z_flag member is_star rv_good": st.integers(0, 1),
    "flags quality zwarning bitmask cluster": st.sampled_from([-99, -9, -1, 0, 1, 9, 99, 32768]),
    "n_obs nobs counts exptime n_mag size": st.sampled_from([0, 1, 3, 99, 888, 999, 9999, 32767]),
    "Pmem percent prob completeness mag_pct": decimals(0, 100, 1),
    "rv vel pmra pmdec radial_velocity": decimals(-90, 1000, 2),
    "Vmag phot_g_mean_mag mag": decimals(0, 25, 3),
    "z redshift z_phot": decimals(0, 10, 4),
    "feh mag_offset M_V parallax residual": decimals(-25, 25, 2),
    "teff flux distance": decimals(0, 1e5, 1),
}
KINDS = {name: values for names, values in ORDINARY.items() for name in names.split()}


@given(
    st.data(), st.lists(st.sampled_from(sorted(KINDS)), min_size=1, unique=True), st.integers(1, 12)
)
def test_ordinary_tables_are_stored_as_written(data, names, n):
    table = {name: data.draw(st.lists(KINDS[name], min_size=n, max_size=n)) for name in names}
    lines = [",".join(map(str, [150.5, 2.5, *row])) for row in zip(*table.values(), strict=True)]
    assert columns(ingest("\n".join([",".join(["ra", "dec", *names]), *lines]))) == table


@pytest.mark.parametrize(
    ("null", "rv", "feh"),
    [
        ([], [0, -9.99, None, 30], [0, -9.99, 1, 2]),
        (["-9.99"], [0, None, None, 30], [0, None, 1, 2]),
        (["RV=0", "feh=2"], [None, -9.99, None, 30], [0, -9.99, 1, None]),
        (["none"], [0, -9.99, -999, 30], [0, -9.99, 1, 2]),
        (["rv=none", "0"], [None, -9.99, -999, 30], [None, -9.99, 1, 2]),
    ],
)
def test_null_adds_values_or_keeps_all(null, rv, feh):
    text = "ra,dec,rv,feh\n50,0,0,0\n50,1,-9.99,-9.99\n50,2,-999,1\n50,3,30,2\n"
    assert columns(ingest(text, null=null)) == {"rv": rv, "feh": feh}


@pytest.mark.parametrize("places", [0, 2, 6])
@pytest.mark.parametrize("spike", [0, -1, 99, -999, -150])
def test_a_spike_is_doubted_where_it_is_used(spike, places):
    real = np.random.default_rng(1).normal(10, 30, 300).round(places)
    assert not doubtful(real, "velocity").any()
    values = np.append(real, [spike] * 60)
    assert doubtful(values, "velocity").tolist() == (values == spike).tolist()


def test_a_narrow_cluster_at_rest_and_rounded_redshifts_are_no_spikes():
    rng = np.random.default_rng(2)
    assert not doubtful(
        np.append(rng.normal(0, 1, 300), rng.normal(0, 40, 300)).round(), "velocity"
    ).any()
    assert not doubtful(rng.gamma(3, 0.05, 3000).round(2), "redshift").any()

from collections import namedtuple
from functools import partial

import numpy as np
import pytest

from astrokm.sky.spellings import is_identifier, is_longitude, is_position
from astrokm.sources.role_choice import Candidate, decide_roles

Label = namedtuple("Label", "name unit ucd n_filled", defaults=[None] * 3)


def labels(names):
    return [Label(name) for name in names.split()]


def roles_by_label(columns):
    """The roles of columns whose values are out of reach, as those of an old link are."""
    return decide_roles(
        [
            Candidate(c.name, c.name, c.unit, c.ucd, True, c.n_filled, partial(np.empty, 0))
            for c in columns
        ]
    )


def magnitude_and_velocity(columns):
    roles = roles_by_label(columns)
    is_redshift = roles.meaning(roles.line_of_sight).role == "redshift"
    return roles.column("magnitude"), roles.line_of_sight, is_redshift


def error_column(name, columns):
    return roles_by_label(columns).errors.get(name)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("redshift radial_velocity_kms mag_b mag_v", ("mag_v", "radial_velocity_kms", False)),
        (
            "radial_velocity_error radial_velocity rv_nb_transits phot_bp_mean_mag phot_g_mean_mag",
            ("phot_g_mean_mag", "radial_velocity", False),
        ),
        ("SigVel Vel Mag", ("Mag", "Vel", False)),
        ("e_cz cz e_Vmag Vmag", ("Vmag", "cz", False)),
        ("u g r i z specz", ("r", "specz", True)),
        ("u g r i z", ("r", None, False)),
        ("zErr z petroMagErr_r petroMag_r", ("petroMag_r", "z", True)),
        ("x y z image magnification photoz vel_disp mag_err", (None, None, False)),
    ],
)
def test_columns_by_name(names, expected):
    assert magnitude_and_velocity(labels(names)) == expected


def test_columns_by_unit_ucd_and_filling():
    columns = [
        Label("mag_v", "mag", n_filled=10),
        Label("BT", "mag", "phot.mag;em.opt.B", 50),
        Label("dBT", "mag", "stat.error;phot.mag", 99),
        Label("bp_rp", "mag", "phot.color", 99),
        Label("z", "kpc", n_filled=99),
        Label("redshift", n_filled=0),
        Label("Nz", None, "src.redshift;meta.number", 99),
        Label("Vopt", "km.s**-1", "spect.dopplerVeloc.opt", 5),
    ]
    assert magnitude_and_velocity(columns) == ("BT", "Vopt", False)


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (
            "pm pmra_error pmra pmdec parallax_over_error parallax g_rp bp_rp",
            "pmra pmdec parallax bp_rp",
        ),
        ("e_pmRA pmRA pmDE e_Plx Plx E_B_V B_V", "pmRA pmDE Plx B_V"),
        ("pm_ra_cosdec pm_dec plx_value V_K_0", "pm_ra_cosdec pm_dec plx_value V_K_0"),
        (
            "pmra_masyr pmdec_masyr parallax_mas u_Vmag V_R",
            "pmra_masyr pmdec_masyr parallax_mas V_R",
        ),
    ],
)
def test_motions_and_colours(names, expected):
    roles = roles_by_label(labels(names))
    assert [*map(roles.column, ["pmra", "pmdec", "parallax", "color"])] == expected.split()


@pytest.mark.parametrize(
    ("names", "pair"),
    [
        ("phot_g_mean_mag phot_bp_mean_mag phot_rp_mean_mag", "phot_bp_mean_mag phot_rp_mean_mag"),
        ("mag_j mag_k mag_v mag_b", "mag_b mag_v"),
        ("u g r i z", "g r"),
        ("umag gmag gmagerr rmag", "gmag rmag"),
        ("petroMag_g psfMag_r petroMag_r", "petroMag_g petroMag_r"),
        ("j_m h_m k_m", "j_m k_m"),
    ],
)
def test_two_magnitudes_make_a_colour(names, pair):
    assert roles_by_label(labels(names)).bands == tuple(pair.split())


def test_the_heliocentric_velocity_is_preferred():
    assert roles_by_label(labels("Vgsr vlos")).line_of_sight == "vlos"


@pytest.mark.parametrize(
    "names",
    [
        "parallax parallax_over_error ra_parallax_corr parallax_error",
        "pmRA e_pmDE e_pmRA",
        "parallax_mas parallax_error_mas",
        "plx_value plx_err",
        "Vel SigVel",
        "specz photozerr speczerr",
        "Jmag H_unc J_unc",
        "petroMag_r petroMagErr_g petroMagErr_r",
        "radial_velocity_km_s rv_unc",
        "pm_ra_mas pm_dec_unc pm_ra_unc",
    ],
)
def test_errors_are_found(names):
    assert error_column(names.split()[0], labels(names)) == names.split()[-1]


def test_errors_may_be_in_another_unit():
    assert error_column("plx", [Label("plx", "arcsec"), Label("e_plx", "mas")]) == "e_plx"
    assert error_column("pmra", [Label("pmra", "mas/yr"), Label("e_pmra", "uas / yr")]) == "e_pmra"


def test_errors_in_another_kind_of_unit_or_of_another_column_are_not():
    assert error_column("plx", [Label("plx", "mas"), Label("e_plx", "%")]) is None
    assert error_column("Vmag", labels("Vmag Bmag e_Bmag")) is None
    assert error_column("vel", labels("vel vel_disp")) is None


def test_longitudes_positions_and_identifiers():
    columns = labels(
        "ra_deg RAJ2000 GLON l ecl_lon dec b x ra_rad dec_rad pmra ra_error L rad alpha"
    )
    assert [c.name for c in columns if is_longitude(c)] == [c.name for c in columns[:5]]
    assert [c.name for c in columns if is_position(c)] == [c.name for c in columns[:10]]
    assert not is_longitude(Label("ra", "hourangle"))
    columns = labels("source_id objid specObjID HIP recno Unnamed_0 centroid humid mag")
    assert [c.name for c in columns if is_identifier(c)] == [c.name for c in columns[:6]]

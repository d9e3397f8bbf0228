"""Finding the position, its unit and its frame."""

import numpy as np
import pytest
from astropy.coordinates import SkyCoord

from astrokm.errors import AstrokmError
from tests.files.reading import columns, ingest, positions


def first(text, **options):
    return tuple(positions(ingest(text, **options))[0])


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("01 25 42.4,-00 03 40", (21.426667, -0.061111)),
        ("23 42 51.6,-03 25 56", (355.715, -3.432222)),
        ("04h 05m 38s,48º 50' 2\"", (61.408333, 48.833889)),
        ("04h 05m 38s,48° 50' 2\"", (61.408333, 48.833889)),
        ("04h05m38s,48d50m2s", (61.408333, 48.833889)),
        ("04H05M38S,48D50M2S", (61.408333, 48.833889)),
        ("04:05:38,−48:50:02", (61.408333, -48.833889)),
        ("18 16.8,-18 33", (274.2, -18.55)),
        ("12d30m,+1d", (12.5, 1)),
        ("-10,0", (350, 0)),
        ("360,0", (0, 0)),
    ],
)
def test_cells(cells, expected):
    assert first(f"ra,dec\n{cells}\n") == pytest.approx(expected, abs=1e-6)


def test_rows_without_a_position_are_counted():
    catalog = ingest("ra,dec\n10,10\n,\nNaN,5\n")
    assert positions(catalog).tolist() == [[10, 10]]
    assert catalog.skipped == {"no position": 2}


@pytest.mark.parametrize(
    ("row", "value"),
    [
        ("50,95", "95"),
        ("12 61 00,+10 00 00", "12 61 00"),
        ("12 00 00,+10 00 61", r"\+10 00 61"),
        ("25:00:00,1", "25:00:00"),
        ("12.5 30,1", "12.5 30"),
        ("400,1", "400"),
        ("000145.2,+000028", "000145.2"),
        ("50,12 23 28 S", "12 23 28 S"),
        ("inf,1", "inf"),
        ("abc,1", "abc"),
    ],
)
def test_bad_values_are_refused_by_line_and_value(row, value):
    with pytest.raises(AstrokmError, match=f"Line 4: .*{value}"):
        ingest(f"ra,dec\n\n50,1\n{row}\n")


@pytest.mark.parametrize(
    "header",
    [
        "RA,DEC", "R.A.,Dec.", "_RAJ2000,_DEJ2000", "RA_ICRS,DE_ICRS", "RAdeg,DEdeg", "ra_deg,dec",
        "ALPHA_J2000,DELTA_J2000", "ALPHAWIN_J2000,DELTAWIN_J2000", "raMean,decMean",
        "RAMEAN,DECMEAN", "Right Ascension,Declination", "RA (J2000),Dec (J2000)", "s_ra,s_dec",
        "TARGET_RA,TARGET_DEC", "RA [deg],Decl [deg]", "ra2000,de2000", "objRA,objDec", "α,δ",
        "ra_epoch2016,dec_epoch2016", "_RA.icrs,_DE.icrs", "RA (J2000.0),Dec (J2000.0)",
        "RA (decimal degrees),Dec (decimal degrees)", "RA(deg J2000),DEC(deg J2000)",
        "psr_raj,psr_decj", "RAJD_1,DECJD_1", "X_WORLD_2,Y_WORLD_2", "psrRaj,psrDecj",
    ],
)  # fmt: skip
def test_names_of_the_position(header):
    decoys = "ra_error,dec_error,e_RAJ2000,e_DEJ2000,pmRA,pmDE,dRA,dDec,raErr,decErr,l,b,Rad"
    assert first(f"{decoys},{header}\n{'1,' * 13}187.5,12.25\n") == (187.5, 12.25)


def test_a_heading_may_show_the_format():
    assert first("RA (hh:mm:ss.s),Dec (+dd:mm:ss)\n12:30:00,-00:30:00\n") == (187.5, -0.5)


def test_errors_alone_are_no_position():
    with pytest.raises(AstrokmError, match="No RA and Dec"):
        ingest("ra_err,dec_err,pm_ra,pm_dec\n1,2,3,4\n")


def test_rival_pairs_must_agree():
    assert first("ra_1,dec_1,ra_2,dec_2\n50,1,50.0001,1\n") == (50, 1)
    text = "ra_1,dec_1,ra_2,dec_2\n50,1,60,2\n"
    with pytest.raises(AstrokmError, match="ra_1 and dec_1; ra_2 and dec_2"):
        ingest(text)
    assert first(text, ra="RA_2", dec="dec_2") == (60, 2)


def test_flags_name_the_columns():
    assert first("1.5 50.5 2.5\n", ra="col2", dec="3") == (50.5, 2.5)
    assert first("where,n\n12 30 00 +12 15 00,1\n", ra="where") == (187.5, 12.25)
    with pytest.raises(AstrokmError, match=r"--ra x: no such column.*a, b"):
        ingest("a,b\n1,2\n", ra="x", dec="b")


@pytest.mark.parametrize(
    "text",
    [
        "RAh RAm RAs DE- DEd DEm DEs\n2 3 0.0 - 0 30 0\n",
        "RAh,RAm,RAs,DEd,DEm,DEs\n2,3,0,-0,30,0\n",
        "ra_h,ra_m,ra_s,dec_d,dec_m,dec_s\n2.0,3.0,0.0,-0.0,30.0,0.0\n",
        "RAh,RAm,RAs,DEd,DEm,DEs\n2,3,0,0,-30,0\n",
        "Name,RA,,,Dec,,\n,h,m,s,d,m,s\nA,2,3,0,-0,30,0\n",
        "RA,RA,RA,Dec,Dec,Dec\n2,3,0,-0,30,0\n",
        "RA_h,m,s,Dec_d,m,s\n2,3,0,-0,30,0\n",
        "RAH,RAM,RAS,DECD,DECAM,DECAS\n2,3,0,-0,30,0\n",
        "RA (h),RA (m),RA (s),Dec (°),Dec ('),Dec (\")\n2,3,0,-0,30,0\n",
        "RAh2000,RAm2000,DE-2000,DEd2000,DEm2000\n2,3,-,0,30\n",
        "A,02,03,00.0,-00,30,00,9.5\n",
        "Rad,RAh,RAm,DE-,DEd,DEm\n7,2,3.0,-,0,30\n",
    ],
)
def test_split_fields_keep_the_sign_of_zero(text):
    assert first(text) == pytest.approx((30.75, -0.5))


def test_split_fields_that_may_have_lost_a_sign():
    with pytest.raises(AstrokmError, match="Line 3: DEd is 0"):
        ingest("RAh,RAm,DEd,DEm\n2,3,-1,30\n2,3,0,30\n")


@pytest.mark.parametrize("header", ["RAh RAm RAds DEd", "name RAh RAdm DEd"])
def test_tenths_of_minutes_or_seconds_are_not_dropped(header):
    with pytest.raises(AstrokmError, match=r"RAd[ms] looks like a part of RAh"):
        ingest(f"{header}\n2 3 305 10\n")


def field(width, height, ra=12.0, dec=30.0, n=10):
    steps = np.linspace(0, 1, n)
    return "ra,dec\n" + "".join(f"{ra + width * s},{dec + height * s}\n" for s in steps)


@pytest.mark.parametrize(
    "text",
    [
        "12.5 30.5\n",
        field(0.1, 1.5),
        field(3, 1),
        field(1, 1, ra=2, dec=0),
        "ra,dec\n12.5,+30 15 00\n",
        "ra,dec\n12 30 00,1\n12.5,1\n",
    ],
)
def test_an_unclear_unit_is_asked_for(text):
    with pytest.raises(AstrokmError, match="--ra-unit"):
        ingest(text)


@pytest.mark.parametrize(
    ("text", "unit", "expected"),
    [
        (field(1, 1), None, (12, 30)),
        (field(0.1, 1.5, n=9), None, (12, 30)),
        (field(0.1, 1.5), "hours", (180, 30)),
        (field(0.1, 1.5), "deg", (12, 30)),
        ("RA (h),Dec\n12.5,30\n", None, (187.5, 30)),
        ("ra,dec\nhours,deg\n12.5,30\n", None, (187.5, 30)),
        ("RArad,DErad\n1,-1\n", None, (57.29578, -57.29578)),
        ("1 -1\n", "rad", (57.29578, -57.29578)),
        ("ra,dec\n187:30:00,1\n", "deg", (187.5, 1)),
        ("ra,dec\n12:30:00,1\n", "deg", (187.5, 1)),
    ],
)
def test_units(text, unit, expected):
    assert first(text, ra_unit=unit) == pytest.approx(expected)


def test_the_flag_outranks_the_file_and_that_is_said():
    catalog = ingest("ra_deg,dec_deg\n12.5,30\n", ra_unit="hours")
    assert positions(catalog).tolist() == [[187.5, 30]]
    assert "by --ra-unit; the file says degrees" in catalog.remarks[0]
    assert first("ra_deg,dec_deg\n1,1\n", ra_unit="rad") == pytest.approx(np.degrees([1, 1]))


@pytest.mark.parametrize(
    ("text", "frame"),
    [
        ("RAB1950,DEB1950\n50,20\n", "fk4"),
        ("RA (1950),Dec (1950)\n03 20 00,+20 00 00\n", "fk4"),
        ("RA_FK4,DEC_FK4\n50,20\n", "fk4"),
        ("RA (deg; B1950),Dec (deg; B1950)\n50,20\n", "fk4"),
        ("# Equinox: B1950\nra,dec\n50,20\n", "fk4"),
        ("Positions (B1950)\n03 20 00 +20 00 00\n", "fk4"),
        ("ra,dec\n(B1950),(B1950)\n50,20\n", "fk4"),
        ("ra,dec,equinox\n50,20,1950\n", "fk4"),
        ("star 03 20 00.0 +20 00 00 1950\n", "fk4"),
        ("GLON,GLAT\n50,20\n", "galactic"),
        ("l b\n50:00 20:00\n", "galactic"),
        ("# Galactic coordinates\n50 20\n", "galactic"),
        ("ecl_lon,ecl_lat\n50,20\n", "barycentricmeanecliptic"),
        ("RAB1950,DEB1950,RAJ2000,DEJ2000\n1,1,50,20\n", "icrs"),
        ("RA1900,DE1900,GLON,GLAT\n1,1,50,20\n", "galactic"),
        ("# Stars at high galactic latitude\nra,dec\n50,20\n", "icrs"),
        ("# Near PSR B1937+21, from Abell (1958), epoch J2016.0\nra,dec\n50,20\n", "icrs"),
        ("# l, b: galactic coordinates\nra,dec,l,b\n50,20,1,1\n", "icrs"),
        ("ra,dec,epoch\n50,20,2015.5\n", "icrs"),
    ],
)
def test_frames(text, frame):
    icrs = SkyCoord(50, 20, unit="deg", frame=frame).icrs
    assert first(text) == pytest.approx((icrs.ra.deg, icrs.dec.deg))


def test_the_galactic_centre_and_what_is_said():
    catalog = ingest("l,b\n0,0\n")
    assert positions(catalog)[0] == pytest.approx((266.405, -28.936), abs=1e-3)
    assert list(catalog.remarks) == [
        "Position from l and b, in degrees, converted from galactic to ICRS."
    ]
    assert columns(catalog) == {"l": [0], "b": [0]}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("RA1900,DE1900\n50,20\n", "equinox 1900"),
        ("RAB1875,DEB1875\n50,20\n", "B1875"),
        ("# equinox J1975\nra,dec\n50,20\n", "J1975"),
        ("# frame: galactic\nra,dec\n50,20\n", "several frames"),
        ("SGL,SGB\n50,20\n", "supergalactic"),
        ("ra,dec,equinox\n50,20,1950\n50,20,2000\n", "several frames"),
        ("RAB1950,DEJ2000\n50,20\n", "RAB1950, DEJ2000"),
    ],
)
def test_other_frames_are_refused_by_name(text, named):
    with pytest.raises(AstrokmError, match=named):
        ingest(text)


@pytest.mark.parametrize(
    ("header", "scales"),
    [
        ("ra_rad,dec_rad", (57.29578, 57.29578)),
        ("RA (rad),Dec (rad)", (57.29578, 57.29578)),
        ("raRad,decRad", (57.29578, 57.29578)),
        ("obj_ra_rad,obj_dec_rad", (57.29578, 57.29578)),
        ("ra_in_rad,dec_in_rad", (57.29578, 57.29578)),
        ("hours_ra,deg_dec", (15, 1)),
        ("ra_rad,dec_deg", (57.29578, 1)),
        ("ra_deg,dec_rad", (1, 57.29578)),
        ("ra_hr,dec_rad", (15, 57.29578)),
        ("RAJD,DECJD", (1, 1)),
    ],
)
def test_each_name_gives_its_own_unit(header, scales):
    ra, dec = header.split(",")
    for flags in ({}, {"ra": ra, "dec": dec}):
        assert first(f"{dec},{ra}\n0.5,2\n", **flags) == pytest.approx(
            np.multiply(scales, (2, 0.5))
        )


@pytest.mark.parametrize(
    "text",
    [
        "ra,dec,epoch\n50,20,1950.35\n50,20,1987.1\n",
        "ra,dec,Epoch\n50,20,1950.0\n50,20,1951.0\n",
        "# epoch 1950.35\nra,dec\n50,20\n",
        "# Epoch: 1950-03-12\nra,dec\n50,20\n",
        "# J2000\nra,dec,epoch\n50,20,1950\n",
        "RA_ICRS_ep1950,DE_ICRS_ep1950\n50,20\n",
    ],
)
def test_a_date_is_no_equinox(text):
    assert first(text) == (50, 20)


@pytest.mark.parametrize("text", ["ra,dec,epoch\n50,20,1950.0\n", "# epoch 1950\nra,dec\n50,20\n"])
def test_an_epoch_of_exactly_1950_is_asked_about(text):
    with pytest.raises(AstrokmError, match="--frame fk4"):
        ingest(text)


@pytest.mark.parametrize("flag", ["icrs", "fk4", "galactic", "ecliptic"])
@pytest.mark.parametrize(
    "text", ["50 20\n", "RA1900,DE1900\n50,20\n", "ra,dec,epoch\n50,20,1950\n"]
)
def test_the_frame_flag_settles_it(text, flag):
    frame = {"ecliptic": "barycentricmeanecliptic"}.get(flag, flag)
    icrs = SkyCoord(50, 20, unit="deg", frame=frame).icrs
    assert first(text, frame=flag) == pytest.approx((icrs.ra.deg, icrs.dec.deg))


def test_the_frame_flag_prefers_columns_in_that_frame():
    text = "ra,dec,l,b\n50,20,0,0\n"
    assert first(text, frame="galactic") == pytest.approx((266.405, -28.936), abs=1e-3)
    assert first(text, frame="icrs") == (50, 20)
    with pytest.raises(AstrokmError, match="No frame 'altaz'"):
        ingest(text, frame="altaz")


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("# ra dec\n# (hours) (deg)", (22.5, 0.5)),
        ("# ra dec\n# [rad] [rad]", np.degrees([1.5, 0.5])),
    ],
)
def test_a_commented_row_of_units(head, expected):
    assert first(f"{head}\n1.5 0.5\n") == pytest.approx(expected)


def test_sixty_minutes_carry_over():
    assert first("RAJ,DECJ\n02:60:00,-21:60:00\n") == (45, -22)


def degrees_file(points):
    return "ra,dec\n" + "".join(f"{ra},{dec}\n" for ra, dec in points)


def scattered(n, ra_range, dec_range):
    rng = np.random.default_rng(n)
    sines = rng.uniform(*np.sin(np.radians(dec_range)), n)
    return np.column_stack([rng.uniform(*ra_range, n) % 360, np.degrees(np.arcsin(sines))]).tolist()


@pytest.mark.parametrize("n_zeros", [1, 40])
@pytest.mark.parametrize(
    "real",
    [
        scattered(2, (194, 196), (27, 29)),
        scattered(30, (10, 11), (41, 42)),
        scattered(500, (110, 250), (-5, 70)),
        scattered(20, (34, 36), (-6, -4)) + scattered(90, (149, 151), (1, 3)),
    ],
    ids=["two", "under 24", "wide survey", "two fields"],
)
def test_zeros_far_from_the_field_are_no_position(real, n_zeros):
    catalog = ingest(degrees_file([(0, 0)] * n_zeros + real))
    assert (positions(catalog).tolist(), catalog.skipped) == (real, {"no position": n_zeros})


@pytest.mark.parametrize(
    "text",
    [
        "ra,dec\n12 59 00,+28 00 00\n00 00 00.0,+00 00 00\n13 00 00,+27 00 00\n",
        "RAB1950,DEB1950\n194,28\n0,0\n195,27\n",
        "ra_rad,dec_rad\n3.40,0.49\n0.0,-0.0\n3.41,0.48\n",
    ],
)
def test_zeros_are_no_position_in_any_form_or_frame(text):
    assert ingest(text).kept.tolist() == [True, False, True]


@pytest.mark.parametrize("n", [1, 4, 12, 50, 3000])
@pytest.mark.parametrize("area", [((0, 360), (-90, 90)), ((-3, 3), (-3, 3)), ((0, 30), (0, 30))])
def test_an_object_at_zero_among_others_stays(area, n):
    assert len(ingest(degrees_file([(0, 0), *scattered(n, *area)]), ra_unit="deg")) == n + 1


@pytest.mark.parametrize(
    ("names", "units", "expected"),
    [
        ("RA_unit,Dec_unit", "hours,deg", (30, 0.5)),
        ("ra units,dec units", "rad,rad", np.degrees([2, 0.5])),
        ("unit_ra,unit_dec", "deg,radians", (2, np.degrees(0.5))),
        ("raUnit,flux_unit", "hourangle,Jy", (30, 0.5)),
        ("coord_unit,pm_unit", "rad,mas/yr", np.degrees([2, 0.5])),
        ("pos_units,ra_err_unit", "deg,rad", (2, 0.5)),
        ("unit,size_unit", "Jy,rad", (2, 0.5)),
    ],
)
def test_a_column_may_give_the_unit(names, units, expected):
    assert first(f"ra,dec,{names}\n2,0.5,{units}\n") == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ra,dec,ra_unit\n2,0.5,h\n30,0.5,deg\n", r"ra_unit gives several units \(deg, h\)"),
        ("ra,dec,ra_unit\n2,0.5,arcmin\n", "is in 'arcmin'"),
        ("ra,dec,Unit\n2,0.5,rad\n", "the column Unit speaks of"),
        ("ra,unit1,dec,unit2\n2,h,20,deg\n", "the column unit1 speaks of"),
        ("obj_ra,obj_dec,ra_unit\n2,20,hours\n", "the column ra_unit speaks of"),
        ("ra,dec\n3.4025,0.4884\n3.4031,0.4879\n", "could be radians"),
        ("l,b\n1.013,-0.2\n", "could be radians"),
    ],
)
def test_a_unit_in_doubt_is_refused_by_its_cause(text, cause):
    with pytest.raises(AstrokmError, match=cause):
        ingest(text)


@pytest.mark.parametrize("position", [(1.25, 0.5), (3.4025, 28.4884), (10.6847, 1.2691)])
def test_a_short_list_that_cannot_be_radians_is_in_degrees(position):
    assert first(degrees_file([position])) == position

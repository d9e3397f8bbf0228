"""The sky's axes, checked through astropy's own transforms."""

import numpy as np
import pytest
from astropy.coordinates import SkyCoord
from astropy.wcs import WCS
from matplotlib.figure import Figure

from astrokm import AstrokmError
from astrokm.report.figures.maps import run_figure
from astrokm.report.figures.save import as_bitmap
from astrokm.report.figures.view import View
from tests.figures.records import columns, cone, dots, drawn, make_run, world

FIELDS = {
    "across RA 0": cone(300, 0, 20, 3),
    "north pole": cone(300, 40, 88, 8),
    "on the south pole": cone(300, 0, -90, 20),
    "arcseconds": cone(300, 201.7, -47.5, 2 / 3600),
    "stripe": (np.linspace(-50, 50, 300) % 360, np.sin(np.arange(300))),
    "all sky": cone(300, 0, 0, 180),
}


def sky_axes(position, **view):
    (axes,) = run_figure(*make_run(3, position)[:2], view=View(**view)).axes
    return axes


def largest_miss_px(axes, position):
    """How far from the nearest dot an overlay of these positions can land."""
    overlay = axes.get_transform("icrs").transform(np.transpose(position))
    ours = axes.transData.transform(list(dots(axes, "o")))
    return np.linalg.norm(overlay[:, None] - ours, axis=2).min(axis=1).max()


def in_view(axes, ra_deg, dec_deg):
    return axes.bbox.contains(*axes.get_transform("icrs").transform([(ra_deg, dec_deg)])[0])


@pytest.mark.parametrize("frame", ["icrs", "galactic"])
@pytest.mark.parametrize("field", FIELDS)
def test_an_overlay_lands_on_its_objects(field, frame):
    axes = sky_axes(FIELDS[field], frame=frame)
    as_bitmap(axes.figure, 150)
    assert largest_miss_px(axes, FIELDS[field]) < 0.01
    assert axes.wcs.pixel_to_world(0, 0).frame.name == frame
    assert axes.viewLim.width / axes.bbox.width == pytest.approx(
        axes.viewLim.height / axes.bbox.height
    )


@pytest.mark.parametrize("field", ["north pole", "on the south pole"])
def test_a_polar_map_labels_its_parallels_where_they_lie(field):
    axes = sky_axes(FIELDS[field])
    labels = [text for text in axes.texts if text.get_text().endswith("°")]
    stated_deg = [float(text.get_text()[:-1].replace("−", "-")) for text in labels]
    places = np.transpose([text.get_position() for text in labels])
    assert len(labels) >= 2 and world(axes, places)[1] == pytest.approx(stated_deg)
    assert axes.viewLim.count_contains(places.T) == len(labels)


def test_north_is_up_and_east_is_left():
    axes = sky_axes(FIELDS["across RA 0"])
    middle, east, north = axes.get_transform("icrs").transform([(0, 20), (1, 20), (0, 21)])
    assert east[0] < middle[0] and north[1] > middle[1]


@pytest.mark.parametrize(
    ("position", "frame", "middle_deg"),
    [
        (FIELDS["all sky"], "icrs", 180),
        (FIELDS["all sky"], "galactic", 0),
        (cone(500, 0, 0, 80), "icrs", 0),
    ],
)
def test_the_seam_is_where_it_is_expected_unless_it_would_cut_a_field(position, frame, middle_deg):
    assert list(sky_axes(position, frame=frame).wcs.wcs.crval) == [middle_deg, 0]


@pytest.mark.parametrize("frame", ["icrs", "galactic"])
def test_a_zoom_shows_its_disc_and_little_more(frame):
    axes = sky_axes(FIELDS["across RA 0"], center_deg=(359, 21), radius_deg=1, frame=frame)
    center, angles = SkyCoord(359, 21, unit="deg"), np.radians(np.arange(0, 360, 30))
    for radius_deg, shown in ((0.99, True), (1.45, False)):
        ring = center.directional_offset_by(angles, np.radians(radius_deg))
        assert all(in_view(axes, place.ra.deg, place.dec.deg) == shown for place in ring)


@pytest.mark.parametrize("xlim", [(358, 1), (-2, 1), (1, -2)])
def test_limits_are_in_ra_and_dec(xlim):
    axes = sky_axes(FIELDS["across RA 0"], xlim=xlim, ylim=(21, 19))
    assert in_view(axes, 358.01, 19.01) and in_view(axes, 0.99, 20.99)
    assert not any(in_view(axes, *place) for place in [(357.9, 20), (1.1, 20), (0, 21.1)])


def test_a_band_round_the_galactic_plane():
    axes = sky_axes(FIELDS["all sky"], frame="galactic", ylim=(-25, 25))
    assert axes.get_ylim() == pytest.approx((-25, 25)) and axes.viewLim.width > 330


@pytest.mark.parametrize("view", [{"xlim": (100, 110)}, {"center_deg": (9, 9), "radius_deg": 1}])
def test_limits_that_hold_nothing_are_refused(view):
    with pytest.raises(AstrokmError, match="Nothing of this run lies within"):
        sky_axes(FIELDS["across RA 0"], **view)


def test_the_users_wcs_axes_keep_their_image_and_limits():
    wcs = WCS(naxis=2)
    wcs.wcs.ctype, wcs.wcs.cdelt = ["GLON-TAN", "GLAT-TAN"], [-0.1, 0.1]
    wcs.wcs.crval, wcs.wcs.crpix = [107, -41], [50, 50]
    figure = Figure()
    axes = figure.add_subplot(projection=wcs)
    axes.imshow(np.zeros((100, 100)))
    assert sky_axes(FIELDS["across RA 0"], axes=[axes]) is axes
    assert axes.get_xlim() == (-0.5, 99.5) and largest_miss_px(axes, FIELDS["across RA 0"]) < 0.01
    assert world(axes, drawn(axes, "boundaries"))[1] == pytest.approx(20, abs=3.2)


def test_the_users_plain_axes_are_in_ra_and_dec():
    figure, position = Figure(), cone(100, 200, 60, 2)
    axes = figure.add_subplot()
    sky_axes(position, axes=[axes], title="$x_{$")
    assert np.allclose(sorted(dots(axes, "o")), sorted(zip(*position, strict=True)))
    assert axes.xaxis_inverted() and axes.get_aspect() == pytest.approx(2, rel=0.05)
    assert axes.get_title() == "$x_{$" and not figure.legends and not figure.get_suptitle()


def test_plain_axes_hold_a_field_across_ra_0_in_one_piece():
    axes = sky_axes(FIELDS["across RA 0"], axes=[Figure().add_subplot()])
    assert abs(axes.viewLim.width) < 8 and axes.xaxis.get_major_formatter()(-2, 0) == "358"


def test_a_plain_catalogue_has_no_sky():
    with pytest.raises(AstrokmError, match="--kind features"):
        run_figure(*make_run(2, None, columns(2))[:2], "sky")

"""SIMBAD's columns, named alike whether they come from the service or from an export."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from astrokm.sky.meaning import Meaning
from astrokm.sources.catalog import Catalog

CREDIT = (
    "This research has made use of the SIMBAD database, operated at CDS, Strasbourg, France "
    "(Wenger et al. 2000, A&AS 143, 9)."
)


class SimbadColumn(NamedTuple):
    """What astrokm calls one of SIMBAD's quantities, and where the service keeps it."""

    name: str
    unit: str | None
    ucd: str
    service_name: str | None  # its column in `basic` or `allfluxes`; None if only exports have it


BASIC = (
    SimbadColumn("redshift", None, "src.redshift", "rvz_redshift"),
    SimbadColumn("radial_velocity_kms", "km/s", "spect.dopplerVeloc.opt", "rvz_radvel"),
    SimbadColumn("parallax_mas", "mas", "pos.parallax.trig", "plx_value"),
    SimbadColumn("parallax_error_mas", "mas", "stat.error;pos.parallax.trig", "plx_err"),
    SimbadColumn("pmra_masyr", "mas/yr", "pos.pm;pos.eq.ra", "pmra"),
    SimbadColumn("pmdec_masyr", "mas/yr", "pos.pm;pos.eq.dec", "pmdec"),
    SimbadColumn("spectral_type", None, "src.spType", "sp_type"),
    SimbadColumn("morphological_type", None, "src.morph.type", "morph_type"),
    SimbadColumn("major_axis_arcmin", "arcmin", "phys.angSize.smajAxis", "galdim_majaxis"),
    SimbadColumn("minor_axis_arcmin", "arcmin", "phys.angSize.sminAxis", "galdim_minaxis"),
    SimbadColumn("n_references", None, "meta.number", "nbref"),
    SimbadColumn("radial_velocity_error_kms", "km/s", "stat.error;spect.dopplerVeloc", "rvz_err"),
    SimbadColumn("redshift_type", None, "meta.code", "rvz_type"),
    SimbadColumn("redshift_nature", None, "meta.code", "rvz_nature"),
    SimbadColumn("redshift_quality", None, "meta.code.qual", "rvz_qual"),
)
# By SIMBAD's name for the band. SQL ignores case, so Gaia's G and Sloan's g need more to differ.
MAGNITUDES = {
    **{b: SimbadColumn(f"mag_{b.lower()}", "mag", f"phot.mag;em.opt.{b}", b) for b in "UBVRI"},
    **{b: SimbadColumn(f"mag_{b.lower()}", "mag", f"phot.mag;em.IR.{b}", b) for b in "JHK"},
    "G": SimbadColumn("mag_g", "mag", "phot.mag;em.opt", "G"),
    **{b: SimbadColumn(f"mag_sdss_{b}", "mag", "phot.mag;em.opt", f"{b}_") for b in "ugriz"},
}
EXPORT_ONLY = (
    SimbadColumn("cz_kms", "km/s", "spect.dopplerVeloc.opt", None),
    SimbadColumn("distance_arcsec", "arcsec", "pos.angDistance", None),
    SimbadColumn("n_notes", None, "meta.number", None),
)
COLUMNS = {column.name: column for column in (*BASIC, *MAGNITUDES.values(), *EXPORT_ONLY)}
# SIMBAD's names for its velocity, which is c((1+z)² − 1) / ((1+z)² + 1), and not cz.
RELATIVISTIC = ("rvz_radvel", "radvel", "rv_value")
# The letters with which it marks a redshift as photometric, or as unreliable.
PHOTOMETRIC_MARKS = {
    "redshift_nature": "p",
    "rvz_nature": "p",
    "redshift_quality": "E",
    "rvz_qual": "E",
    **dict.fromkeys(["redshift_flag", "zflag"], "P"),  # NED's PHOT, PUN and the like
}


def with_errors_in_kms(catalog: Catalog) -> Catalog:
    """SIMBAD labels rvz_err as km/s, but where rvz_type is z it holds the error of the redshift."""
    named = {column.original_name: column for column in catalog.columns}
    velocity, error, kind = (named.get(name) for name in ("rvz_radvel", "rvz_err", "rvz_type"))
    if not (velocity and error and kind) or object in (velocity.values.dtype, error.values.dtype):
        return catalog
    widths = error.numbers()
    per_kms = Meaning("velocity", 1, "relativistic").redshift_widths(
        velocity.numbers(), widths * 0 + 1
    )
    in_kms = np.where((kind.values == "z") & (widths < 1), (widths / per_kms).round(3), widths)
    columns = [
        replace(c, values=in_kms, missing=None) if c is error else c for c in catalog.columns
    ]
    return replace(catalog, columns=columns)

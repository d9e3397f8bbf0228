"""SIMBAD's columns, named alike whether they come from the service or from an export."""

from typing import NamedTuple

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
    SimbadColumn("n_references", None, "meta.bib;meta.number", "nbref"),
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
    SimbadColumn("n_notes", None, "meta.note;meta.number", None),
)
COLUMNS = {column.name: column for column in (*BASIC, *MAGNITUDES.values(), *EXPORT_ONLY)}

"""How catalogues spell their columns. A new survey's spelling is one more alternative here.

Names are regular expressions, matched whole against `words_of(name)`: `Vel (km/s)` is `vel_km_s`.
Where there are several, the surest comes first.
"""

import math
import re
from typing import NamedTuple, Protocol

EQUATORIAL, GALACTIC, ECLIPTIC = "equatorial", "galactic", "ecliptic"
SUPERGALACTIC = "supergalactic"
LON, LAT, BOTH = "lon", "lat", "both"  # BOTH is a whole position in one cell


class ColumnLabels(Protocol):
    """The name, unit and UCD by which a column is recognised. Any kind of column has them."""

    @property
    def name(self) -> str: ...
    @property
    def unit(self) -> str | None: ...
    @property
    def ucd(self) -> str | None: ...


class Spelling(NamedTuple):
    """The names, UCDs and units under which one quantity is found."""

    names: tuple[str, ...]
    ucds: str
    units: dict[str, float]  # each unit's factor to mas/yr, mas or km/s
    usual: tuple[float, float] = (-math.inf, math.inf)  # the range of most values, in those
    hint: str = "$^"  # a name with this in it is suggested to the user, but is not given the role


def words_of(name: str) -> str:
    """Reduce a name or unit to lower-case words joined by `_`, the form that patterns match."""
    name = re.sub(r"(?<![^ (\[])(\"|''|″)(?![^)\]])", " arcsec", name)
    name = re.sub(r"(?<![^ (\[])['′](?![^)\]])", " arcmin", name)
    return "_".join(re.findall(r"[^\W_]+|°", name.lower()))


def ucd_of(column: ColumnLabels) -> str:
    """Give a column's UCD in lower case. An old-style one, POS_EQ_RA, becomes pos.eq.ra."""
    return (column.ucd or "").lower().replace("_", ".")


AXES = {
    (EQUATORIAL, BOTH): r"(?:ra|r_a)_?(?:dec?|decl)|coord\d?s?|coordinates?|position",
    (EQUATORIAL, LON): r"right_?ascension|r_a|ra|alpha|α",
    (EQUATORIAL, LAT): r"declination|decl|dec|de|delta|δ",
    (SUPERGALACTIC, LON): r"sgl(?:on)?",
    (SUPERGALACTIC, LAT): r"sgb|sglat",
    (GALACTIC, LON): r"(?:g|gal_?|galactic_?)(?:l|lon|long|longitude)|l_?gal|lii|l",
    (GALACTIC, LAT): r"(?:g|gal_?|galactic_?)(?:b|lat|latitude)|b_?gal|bii|b",
    (ECLIPTIC, LON): r"(?:e|ecl_?|ecliptic_?)(?:lon|long|longitude)",
    (ECLIPTIC, LAT): r"(?:e|ecl_?|ecliptic_?)(?:lat|latitude)",
}
# Whole names that stand for others: SExtractor's and SCAMP's, and the ATNF pulsar catalogue's.
AXIS_ALIASES = {
    "x_world": "ra_world_deg",
    "y_world": "dec_world_deg",
    "xwin_world": "ra_world_deg",
    "ywin_world": "dec_world_deg",
    "raj": "ra_j2000",
    "decj": "dec_j2000",
    "rajd": "ra_j2000_deg",
    "decjd": "dec_j2000_deg",
}
AXIS_UCDS = {
    "pos.eq": (EQUATORIAL, BOTH),
    "pos.eq.ra": (EQUATORIAL, LON),
    "pos.eq.dec": (EQUATORIAL, LAT),
    "pos.galactic.lon": (GALACTIC, LON),
    "pos.galactic.lat": (GALACTIC, LAT),
    "pos.gal.lon": (GALACTIC, LON),
    "pos.gal.lat": (GALACTIC, LAT),
    "pos.ecliptic.lon": (ECLIPTIC, LON),
    "pos.ecliptic.lat": (ECLIPTIC, LAT),
    "pos.supergalactic.lon": (SUPERGALACTIC, LON),
    "pos.supergalactic.lat": (SUPERGALACTIC, LAT),
}
ANGLE_UNITS = {
    "hms": r"h+_?m+_?s+(?:_s+)?|hh_?mm(?:_m+)?",
    "dms": r"d+_?m+_?s+(?:_s+)?|dd_?mm(?:_m+)?",
    "deg": r"deg|degs|degrees?|decimal_?deg(?:rees)?|dd|d|°",
    "hours": r"hourangle|hours?|hrs?|h|decimal_?hours|15_?deg",
    "rad": r"radians?|rad",
    "minutes": r"arcmin|minutes?|a?min|a?m",
    "seconds": r"arcsec|seconds?|a?sec|a?s",
    "sign": r"sign|sgn",
}
FRAME_MARKS = r"icrs|icrf|fk[45]|gal|ecl|(?:ep|epoch)_?[bj]?\d{4}|[bj]?(?:18|19|20)\d\d(?:_0)?|b?50"
UNIT_COLUMN = r"^units?_?(of_)?|_?units?$"  # with a coordinate's name, as in RA_unit
ANGLE_FORMS = r"sexagesimal|sexa?|str|decimal"
AXIS_SUFFIXES = r"mean|stack|win|peak|obj|cen|c"  # as in raMean, ALPHAWIN_J2000 and RAcdeg
# A name with one of these words, such as ra_error or pm_dec, is not a coordinate.
NOT_AN_AXIS = (
    r".*err.*|[edfnqru]|pm.*|mu|sig|sigma|unc.*|std.*|rms|i?var|cov|corr|off.*|delta|diff|res"
    r"|resid.*|prec|flag|min|max|dot|rate|cos.*|sin|proper|motion|angle|mas|yr"
)
# Other columns that say where in the field an object lies.
PLACES = Spelling(
    (r"[xy]|dist(ance)?_arc.*|sep(aration)?(_arc.*|_deg)?|ang_?dist|healpix.*|hpx.*",),
    r"pos\.(angdistance|healpix).*",
    {},
)

_BAND = r"(?:[ubvgrijhkzy]|ks|bp|rp|w[1-4]|[fn]uv)"
BARE_BAND = r"[ubvgrijhkz]|ks|[ri]c|[bv]t|bp|rp|w[1-4]|[fn]uv|f\d{3}[wmn]"
# Pairs of a blue and a red band, the most usual for a colour-magnitude diagram first.
COLOR_BANDS = (
    *(("bp", "rp"), ("b", "v"), ("bt", "vt"), ("g", "r"), ("g", "i"), ("v", "i"), ("g", "rp")),
    *(("b", "r"), ("v", "r"), ("r", "i"), ("u", "g"), ("u", "b"), ("v", "k"), ("j", "k")),
    *(("j", "ks"), ("j", "h"), ("h", "k"), ("w1", "w2")),
)
_COLORS = tuple(rf"({blue}_{red}|{blue}mag_{red}mag)_?0?" for blue, red in COLOR_BANDS)
_PER_SECOND, _PER_YEAR = r"_?(per_?|p)?s(ec)?(_?1)?", r"_?(per_?)?(y(ea)?r?|a)(_?1)?"
_ANGLES = {
    "mas": ("mas|m(illi)?arcsec(onds?)?", 1.0),
    "uas": ("[uµμ]as|(u|micro)arcsec", 1e-3),
    "arcsec": ("as|arcsec(onds?)?", 1e3),
    "deg": ("deg", 3.6e6),
}
UNITS = {
    **{f"{unit}/yr": f"({names}){_PER_YEAR}" for unit, (names, _) in _ANGLES.items()},
    **{unit: names for unit, (names, _) in _ANGLES.items()},
    "km/s": f"km{_PER_SECOND}",
    "m/s": f"m{_PER_SECOND}",
    "mag": r"(ab|vega)?_?mag(nitudes?)?(_(ab|vega))?",
}
NO_UNIT = r"|1|none|null|nan|n_?a|unknown|unitless|dimensionless|z|redshift"
_PARALLAX_UNITS = {unit: mas for unit, (_, mas) in _ANGLES.items()}
_MOTION_UNITS = _PARALLAX_UNITS | {f"{unit}/yr": mas for unit, mas in _PARALLAX_UNITS.items()}
_MAGNITUDE_UNITS = {"mag": 1.0}
_REDSHIFTS = (-0.02, 12)
QUANTITIES = {
    "velocity": Spelling(
        (
            r"((dr\d_)?radial_?vel(ocity)?|(rvz_)?rad_?vel|vel(ocity)?|cz|h?rv(el)?|rvdr\d"
            r"|v_?(rad|h|hel|helio|los|sun|obs|sys|opt)|vr|vhelio_avg|(los|helio)_?vel(ocity)?)"
            r"(_?(hel|helio|los))?",
            r"(v|vel|cz)_?(lsr|gsr|cmb|lg)",
        ),
        r"spect\.dopplerveloc(\.opt|\.radio)?|(src\.)?veloc\.hc",
        {"km/s": 1.0, "m/s": 1e-3},
        (-3e3, 3e6),
        r"(?<!le|de|no)vel(?!_?[xyz]$)|(^|_)(h?rv|cz|v_?(rad|hel|los))|rv($|_)|^v$|^redshift$",
    ),
    "redshift": Spelling(
        (r"(rvz_|spec_?)?redshift(_z)?|z|spec_?z|z_?(sp|spec|hel|helio|obs|best)", r"z_?cmb"),
        r"src\.redshift",
        {},
        _REDSHIFTS,
        r"(^|_)z(?!mag|p|ero|one)|[^xyv_]z$|red_?shift",
    ),
    "photometric_redshift": Spelling(
        (
            r"(z|redshift)_?ph(ot(o|ometric)?)?(_(mean|median|best))?|phot(o|ometric)?_?(z|redshift)",
        ),
        r"src\.redshift\.phot",
        {},
        _REDSHIFTS,
        r"z.*ph|ph.*z|bpz",
    ),
    "pmra": Spelling(
        (r"(pm|mu|proper_?motion)_?(ra|alpha|a)(_?cos_?(dec?|delta)|_?star)?|ra_?pm",),
        r"pos\.pm;pos\.eq\.ra|pos\.eq\.pmra",
        _MOTION_UNITS,
        hint=r"(pm|mu|motion).*(ra|alpha)|(^|_)ra.*(pm|motion)",
    ),
    "pmdec": Spelling(
        (r"(pm|mu|proper_?motion)_?(dec?|delta|d)|dec?_?pm",),
        r"pos\.pm;pos\.eq\.dec|pos\.eq\.pmdec",
        _MOTION_UNITS,
        hint=r"(pm|mu|motion)(?!.*(ra|alpha)).*de|(^|_)de.*(pm|motion)",
    ),
    "parallax": Spelling(
        (r"parallax|plx(_value)?", r"varpi"),
        r"pos\.parallax(\.trig)?",
        _PARALLAX_UNITS,
        (-1e3, 1e3),
        r"paral|plx|varpi|^(pi|par|px)($|_)",
    ),
    "color": Spelling((*_COLORS, r"colou?r(_\w+)?|bprp|bv"), r"phot\.color", _MAGNITUDE_UNITS),
    "magnitude": Spelling(
        (
            rf"(.*mag(nitude)?(_.*|[ubvgrijhkz0-9])?|(dered|petro|model|psf)_{_BAND})",
            rf"[jhk]_m(_\w+)?|w[1-4]mpro|{BARE_BAND}",
        ),
        r"phot\.mag|phot\.(jhn|sdss|phg)\.\w+",
        _MAGNITUDE_UNITS,
        (1.5, 35),
    ),
}
# What a cross-match adds to a name, as in pmra_1 and gaia_parallax.
MATCH_TAGS = r"^(gaia|sdss|e?dr\d)(_?e?dr\d)?_|_(\d|(gaia|sdss|e?dr\d)(_?e?dr\d)?)$"
# A name with one of these holds an error, flag or limit of a quantity, and not its value.
NOT_A_VALUE = (
    r"^[eflnoq]_|err|sig|unc|std|ivar|disp|flag|qual|lim|upper|lower|points|count|transits|excess"
    r"|_(e|n|ref|var)$|^[de]mag|warn|sin_?i|rot|broad|turb|width|fwhm"
    r"|(^|_)(ok|has|is|nb|num|offset|diff|zp|pct|percent|prob|snr)(_|$)"
)
ERROR_MARKS = r"^e_|_e$|uncertainty|error|sigma|sigcom|unc|err|ivar|(^|_)var(iance)?(?=_|$)"
# These may not mean an error, so they count only with a UCD or on a recognised quantity's name.
WEAK_ERROR_MARKS = r"^e|e$|stdev|sig|std|sd$"
REDDENING = r"(?i:e\(.+-.+\)|ebv)|E_?\(?(?i:(bp|rp|[ubvgrijhk])[-_](bp|rp|[ubvgrijhk]))[)_]?"
USUAL_BAND = r"(^|_)[vr](_|mag|$)|mag[vr]$|^phot_g_"
# Gaia's archive writes CSV with no units. A table with any of these sets of names is Gaia's.
GAIA_MARKS = ({"phot_g_mean_mag"}, {"ruwe", "parallax"}, {"source_id", "parallax", "pmra", "pmdec"})
VIZIER_GAIA_MARKS = ({"plx", "ruwe"}, {"plx", "source", "gmag"})
# Gaia DR3's mean parallax zero point, and its systematic error (Lindegren et al. 2021).
GAIA_PARALLAX_OFFSET_MAS, GAIA_PARALLAX_FLOOR_MAS = 0.017, 0.010
GAIA_EPOCH = "J2016.0"  # the date of the positions in DR3
GAIA_UNITS = {
    **dict.fromkeys(["parallax", "parallax_error"], "mas"),
    **dict.fromkeys(["pmra", "pmra_error", "pmdec", "pmdec_error"], "mas/yr"),
    **dict.fromkeys(["phot_g_mean_mag", "phot_bp_mean_mag", "phot_rp_mean_mag"], "mag"),
    **dict.fromkeys(["bp_rp", "bp_g", "g_rp"], "mag"),
    **dict.fromkeys(["radial_velocity", "radial_velocity_error"], "km/s"),
}

# Columns of objects' names, matched without `_`. The UCD meta.id;meta.main ranks between the lists.
SURE_NAMES = ("mainid", "identifier", "sourceid")
LIKELY_NAMES = (
    r"name|obj(ect)?name|targetname|sourcename",
    r"(best)?obj(ect)?id|targetid|id",
    r"designation|object|target|source|star|galaxy|hip|hd|tic|kic|epic|number|psr[jb]?",
    r"(?!file|field|filter|band|lib|col|proc|tile|brick|survey).+name",
    r"(star|gal|galaxy|cata?|(spec|photo?)_?obj|spec|src)id|uuid",
)
# Numbers that label or count the rows, and measure nothing.
IDENTIFIERS = (
    r"(.*_)?(id|ident|identifier|idx|row|rownames?|recno)|index|unnamed.*|no|seq|hip|hd|tic|kic|epic"
    r"|.*(obj|source|target|fiber|cata|star|obs|spec|field|tile|brick|plate|group|gal|halo)id"
    r"|random_index|ngc|ugc|pgc|abell|aco|messier|sao"
)
# Whole numbers under these names are codes, so a 99 among them is not a placeholder.
CODES = (
    r"(?!n(um)?_|.*(pct|percent|frac|count)).*(flags?|flg|mask|warn(ing)?)(_.*|\d)?"
    r"|(.*_)?(code|status|qual(ity)?|cluster|group|label)"
    r"|ic|plate|fib(er|re)|run|field|tile|ref(erence)?s?"
)
OBJECT_TYPES = r"otype(txt|s|v)?|main(o?type)|obj(ect)?type|typ"

"""SIMBAD's and Gaia's tables in SQLite, with enough of ADQL to run queries on them."""

import math
import re
import sqlite3
import threading

import numpy as np

from astrokm.sky.otypes import CURRENT_CODES

BASIC = {
    "oid": "long",
    **dict.fromkeys(["main_id", "otype", "morph_type", "sp_type"], "char"),
    **dict.fromkeys(["ra", "dec", "rvz_redshift", "rvz_radvel", "plx_value"], "double"),
    **dict.fromkeys(["pmra", "pmdec"], "double"),
    **dict.fromkeys(["plx_err", "galdim_majaxis", "galdim_minaxis"], "float"),
    "nbref": "int",
    "rvz_err": "float",
    **dict.fromkeys(["rvz_type", "rvz_nature", "rvz_qual"], "char"),
}
GAIA = {
    "source_id": "long",
    **dict.fromkeys(["ra", "dec", "parallax", "pmra", "pmdec"], "double"),
    **dict.fromkeys(["parallax_error", "pmra_error", "pmdec_error", "ruwe"], "float"),
    **dict.fromkeys(["phot_g_mean_mag", "bp_rp"], "float"),
    **dict.fromkeys(["radial_velocity", "radial_velocity_error"], "float"),
}
BANDS = [*"UBVRIJHKG", "u_", "g_", "r_", "i_", "z_"]
_SQL_TYPES = {"long": "BIGINT", "int": "INT", "char": "TEXT", "double": "DOUBLE", "float": "REAL"}
_VOTABLE_TYPES = {sql: votable for votable, sql in _SQL_TYPES.items()}
_TEXT = r"'(?:[^']|'')*'"


class BadQuery(Exception):
    pass


def random_sky(n, ra_deg=0.0, dec_deg=0.0, half_width_deg=2.0, seed=0):
    """Made-up objects in a box, with gaps between their oids and in their photometry."""
    rng = np.random.default_rng(seed)
    offsets = rng.uniform(-half_width_deg, half_width_deg, (n, 2)).tolist()
    otypes = rng.choice(["G", "GiC", "Sy1", "G?", "QSO", "*", "RR*"], n).tolist()
    oids = (rng.permutation(n) * 7 + 100).tolist()
    return [
        {"oid": oid, "main_id": f"TEST {i:5d}", "otype": otype, "nbref": i % 9}
        | {"ra": (ra_deg + east) % 360, "dec": dec_deg + north}
        | ({"V": 12 + i % 50 / 10, "rvz_redshift": 0.02 + east / 1000} if i % 3 else {})
        for i, (oid, otype, (east, north)) in enumerate(zip(oids, otypes, offsets, strict=True))
    ]


def random_stars(n, ra_deg=0.0, dec_deg=0.0, half_width_deg=2.0, seed=0):
    """Made-up rows of Gaia's table. Every fifth star has only a position and a G magnitude."""
    rng = np.random.default_rng(seed)
    stars = []
    for i, row in enumerate(random_sky(n, ra_deg, dec_deg, half_width_deg, seed)):
        star = {"source_id": 2**59 + row["oid"], "ra": row["ra"], "dec": row["dec"]}
        star["phot_g_mean_mag"] = round(rng.uniform(9, 20), 3)
        if i % 5:
            star |= {name: rng.normal(1, 5) for name in ("parallax", "pmra", "pmdec")}
            star |= {name: round(rng.uniform(0.02, 0.3), 3) for name in GAIA if "_error" in name}
            star |= {"bp_rp": round(rng.uniform(0, 3), 3), "ruwe": 1.25}
            star |= {"radial_velocity": round(rng.normal(0, 40), 2)}
        stars.append(star)
    return stars


class Database:
    def __init__(self, objects, stars=()):
        self._lock = threading.Lock()
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.create_function("POINT", 3, _shape)
        self._db.create_function("CIRCLE", 4, _shape)
        self._db.create_function("CONTAINS", 2, _contains)
        self._db.create_collation("identifier", lambda a, b: _compare(_key(a), _key(b)))
        self._db.execute("ATTACH ':memory:' AS gaiadr3")
        self._db.execute("CREATE TABLE ident (oidref BIGINT, id TEXT COLLATE identifier)")
        objects = [{"oid": i + 1} | row for i, row in enumerate(objects)]
        self.add_table("basic", BASIC, objects)
        self.add_table(
            "allfluxes",
            {"oidref": "long"} | dict.fromkeys(BANDS, "double"),
            [_fluxes(row) for row in objects if row.keys() & BANDS],
        )
        self.add_table("gaiadr3.gaia_source", GAIA, stars)
        self._db.execute("CREATE INDEX by_object ON allfluxes (oidref)")
        names = [
            (row["oid"], id) for row in objects for id in [row["main_id"], *row.get("ids", ())]
        ]
        self._db.executemany("INSERT INTO ident VALUES (?, ?)", names)

    def add_table(self, name, columns, rows):
        """`columns` maps names to VOTable datatypes; `rows` are dicts."""
        declared = ", ".join(f"{column} {_SQL_TYPES[kind]}" for column, kind in columns.items())
        self._db.execute(f"CREATE TABLE {name} ({declared})")
        values = [[row.get(column) for column in columns] for row in rows]
        self._db.executemany(f"INSERT INTO {name} VALUES ({','.join('?' * len(columns))})", values)

    def execute(self, adql):
        """The result's (name, VOTable datatype) pairs, and its rows."""
        sql = _to_sql(adql)
        with self._lock:
            self._db.execute("DROP VIEW IF EXISTS result")
            self._db.execute(f"CREATE TEMP VIEW result AS {sql}\n")
            columns = self._db.execute("PRAGMA table_info(result)").fetchall()
            rows = self._db.execute(sql).fetchall()
        return [
            (name, _VOTABLE_TYPES.get(declared) or _type_of(rows[0][i] if rows else None))
            for i, name, declared, *_ in columns
        ], rows

    def close(self):
        with self._lock:
            self._db.close()


def _to_sql(adql):
    for codes in re.findall(rf"\botype\s*(?:=|IN)\s*\(?((?:\s*{_TEXT}\s*,?)+)", adql, re.I):
        for code in re.findall(_TEXT, codes):
            if code[1:-1] not in CURRENT_CODES:
                raise BadQuery(f"Unknown object type: {code}")
    bare = re.sub(_TEXT, "''", adql)
    if re.search(r"ORDER BY\s+\w+\.|\bLIMIT\b|\botype\s+LIKE|;", bare, re.I):
        raise BadQuery("Syntax error")
    while top := re.search(r"SELECT\s+TOP\s+(\d+)", adql, re.I):
        end = _end_of_query(adql, top.end())
        adql = f"{adql[: top.start()]}SELECT {adql[top.end() : end]}\nLIMIT {top[1]}{adql[end:]}"
    return adql


def _end_of_query(adql, start):
    depth = 0
    for token in re.finditer(rf"{_TEXT}|[()]", adql[start:]):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if depth < 0:
            return start + token.start()
    return len(adql)


def _type_of(value):
    return {int: "long", str: "char"}.get(type(value), "double")


def _fluxes(row):
    noisy = {band: float(np.float32(row[band])) for band in row.keys() & BANDS}
    return {"oidref": row["oid"]} | noisy


def _key(identifier):
    return identifier.lower().replace(" ", "")


def _compare(a, b):
    return (a > b) - (a < b)


def _shape(_frame, *numbers):
    return None if None in numbers else " ".join(map(repr, numbers))


def _contains(point, circle):
    if point is None:
        return None
    ra, dec, ra0, dec0, radius = (math.radians(float(x)) for x in f"{point} {circle}".split())
    if radius > math.pi / 2:
        raise BadQuery("A circle may not exceed a hemisphere")
    across = math.cos(dec) * math.cos(dec0) * math.sin((ra - ra0) / 2) ** 2
    return math.sin((dec - dec0) / 2) ** 2 + across <= math.sin(radius / 2) ** 2

"""Replies as a TAP service writes them, made without astropy, which reads them."""

import base64
import math
import struct
from xml.sax.saxutils import escape

_FORMATS = {"long": ">q", "int": ">i", "double": ">d", "float": ">f"}
_NULL_INT = -(2**31)
_ABOUT = {
    "main_id": 'ucd="meta.id;meta.main"',
    "ra": 'ucd="pos.eq.ra;meta.main" unit="deg"',
    "dec": 'ucd="pos.eq.dec;meta.main" unit="deg"',
    **dict.fromkeys(["parallax", "parallax_error"], 'unit="mas"'),
    **dict.fromkeys(["pmra", "pmra_error", "pmdec", "pmdec_error"], 'unit="mas.yr**-1"'),
    **dict.fromkeys(["phot_g_mean_mag", "bp_rp"], 'unit="mag"'),
}


def document(results, after=""):
    return (
        '<?xml version="1.0" encoding="utf-8"?>\n'
        '<VOTABLE version="1.3" xmlns="http://www.ivoa.net/xml/VOTable/v1.3">\n'
        f'<RESOURCE type="results">\n{results}\n</RESOURCE>{after}\n</VOTABLE>\n'
    ).encode()


def info(status, text=""):
    return f'<INFO name="QUERY_STATUS" value="{status}">{escape(text)}</INFO>'


def error_document(message):
    return document(info("ERROR", message))


def table_document(fields, rows, form="BINARY", final_status=None, cut_bytes=0):
    data = _tabledata(rows) if form == "TABLEDATA" else _binary(fields, rows, form, cut_bytes)
    table = f"<TABLE>{''.join(_field(*field) for field in fields)}<DATA>{data}</DATA></TABLE>"
    final = info(final_status, "Lost the database") if final_status else ""
    return document(info("OK") + table + final)


def job_document(name, phase, result_url, message):
    result = f'<result id="result" xlink:href="{result_url}"/>' if phase == "COMPLETED" else ""
    error = f'<errorSummary type="fatal"><message>{escape(message)}</message></errorSummary>'
    return (
        '<?xml version="1.0"?>\n<job xmlns="http://www.ivoa.net/xml/UWS/v1.0" version="1.1" '
        f'xmlns:xlink="http://www.w3.org/1999/xlink"><jobId>{name}</jobId><phase>{phase}</phase>'
        "<quote>-1</quote><startTime>2027-01-02T17:00:00.5+01:00</startTime>"  # as some services do
        f"<results>{result}</results>{error if phase == 'ERROR' else ''}</job>"
    ).encode()


def _field(name, kind):
    size = 'arraysize="*"' if kind == "char" else ""
    null = f'<VALUES null="{_NULL_INT}"/>' if kind in ("int", "long") else ""
    return f'<FIELD name="{name}" datatype="{kind}" {size} {_ABOUT.get(name, "")}>{null}</FIELD>\n'


def _tabledata(rows):
    def cell(value):
        return "<TD/>" if value is None else f"<TD>{escape(str(value))}</TD>"

    lines = "".join(f"<TR>{''.join(map(cell, row))}</TR>" for row in rows)
    return f"<TABLEDATA>{lines}</TABLEDATA>"


def _binary(fields, rows, form, cut_bytes):
    kinds = [kind for _, kind in fields]
    data = b"".join(
        (_null_flags(row) if form == "BINARY2" else b"") + b"".join(map(_packed, row, kinds))
        for row in rows
    )
    text = base64.encodebytes(data[: len(data) - cut_bytes]).decode()
    return f"<{form}>\n<STREAM encoding='base64'>\n{text}</STREAM>\n</{form}>"


def _null_flags(row):
    n_bytes = (len(row) + 7) // 8
    bits = "".join("1" if value is None else "0" for value in row)
    return int(bits.ljust(8 * n_bytes, "0"), 2).to_bytes(n_bytes)


def _packed(value, kind):
    if kind == "char":
        text = value if isinstance(value, bytes) else (value or "").encode()
        return struct.pack(">i", len(text)) + text
    null = _NULL_INT if kind in ("int", "long") else math.nan
    return struct.pack(_FORMATS[kind], null if value is None else value)

"""LaTeX tables for `\\input`, which need no package and are cut to fit the page."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from astrokm.cluster_figures import FIGURES
from astrokm.core.blocks import blocks
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_LATEX_ROWS
from astrokm.report.exports.columns import Meta, ascii_escaped, python_values, spell_unit
from astrokm.report.exports.digits import error_columns, number_format
from astrokm.report.exports.headings import caption_of, figure_of
from astrokm.report.text.numbers import HUGE_ERROR, Digits, rounded, written
from astrokm.report.text.tables import parts_that_fit
from astrokm.sources.catalog import Column
from astrokm.sources.units import parse_unit

# What a journal's page holds in \footnotesize. Widths are in digits, with two between columns.
_PAGE_ROWS, _PAGE_WIDTH, _LONGEST_CELL = 48, 118, 60
_HEADING_ROWS = 4  # the height of the headings, units and rules
_MOST_WAITING = 10  # LaTeX may have room for only 18 floats that wait for a page
_DIGITS, _POSITION_DECIMALS = 3, 5
_LEAST_ERROR = 1e-9  # rounding a value to a smaller error would take too many decimals
_GREEK = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi o pi rho"
_GREEK += " varsigma sigma tau upsilon phi chi psi omega"
_ESCAPES = {
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    # After a row's closing \\, TeX would take [ or * for its argument. The rest form ligatures.
    **{sign: f"{{{sign}}}" for sign in "[]*"},
    **{sign: f"${sign}$" for sign in "<>|"},
    **{chr(0x3B1 + n): f"$\\{name}$" for n, name in enumerate(_GREEK.split()) if name != "o"},
    **{
        "\\": r"\textbackslash{}",
        "^": r"\^{}",
        "~": r"\~{}",
        "`": r"\`{}",
        '"': r"\texttt{\char34}",
    },
    **{"°": r"$^\circ$", "±": r"$\pm$", "−": "$-$", "–": "--", "′": "$'$", "″": "$''$", "’": "'"},
    **{"ß": r"\ss{}", "ø": r"\o{}", "Ø": r"\O{}", "ł": r"\l{}", "Ł": r"\L{}", "æ": r"\ae{}"},
}
_ACCENTS = dict(
    zip("\u0300\u0301\u0302\u0303\u0304\u0308\u030a\u030c\u0327", "`'^~=\"rvc", strict=True)
)


@dataclass(frozen=True)
class _Typeset:
    """A column in LaTeX."""

    heading: str
    unit: str
    cells: list[str]
    alignment: str
    legend: str = ""

    @cached_property
    def width(self) -> float:
        return 2 + max(map(_width, (self.heading, self.unit, *self.cells)))


def _width(text: str) -> float:
    """Estimate the width of some LaTeX, in digits."""
    plain = re.sub(r"\\[a-z]+|[{}$^_\\]", "", text.replace(r" \pm ", "++."))
    return len(plain) - plain.count(".") / 2


def latex_escaped(text: str) -> str:
    """Text that LaTeX prints as it is. What its basic fonts lack is escaped as in Python."""
    return "".join(map(_escaped_character, re.sub("-(?=-)", "-\0", text.replace("\0", " "))))


@cache
def _escaped_character(character: str) -> str:
    letter, *marks = list(unicodedata.normalize("NFD", character))
    if character == "\0":
        return "{}"
    if letter.isascii() and letter.isalpha() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{letter}}}"
    return _ESCAPES.get(character) or ascii_escaped(character).replace("\\", _ESCAPES["\\"])


def write_latex(columns: Sequence[Column], path: Path, meta: Meta) -> None:
    """Write one table: on its side if only that fits the page, and else continued as it needs."""
    if len(columns[0].values) > MAX_LATEX_ROWS:
        raise AstrokmError(
            f"A LaTeX table takes at most {MAX_LATEX_ROWS:,} rows. Keep fewer with --cluster or "
            "--min-probability, or use --format mrt."
        )
    errors, limits = error_columns(columns), _limit_columns(columns)
    marks = [c for c in columns[1:] if (figure := figure_of(c)) and figure.kind is bool]
    merged = {column.name for column in (*errors.values(), *limits.values(), *marks)}
    typeset = [
        _typeset(c, errors.get(c.name), limits.get(c.name)) for c in columns if c.name not in merged
    ]
    title, notes = (latex_escaped(meta.get(key, "")) for key in ("title", "notes"))
    footnotes = [_legend(mark).replace(": 1 if", ":") for mark in marks if mark.values.any()]
    caption = " ".join(filter(None, [title, *(each.legend for each in typeset), *footnotes, notes]))
    typeset[0] = _with_marks(typeset[0], marks)
    n_keys = 1 + ([column.name for column in columns[1:2]] == ["cluster_name"])
    tabulars = _tabulars(typeset, n_keys)
    label = re.sub("[^A-Za-z0-9_.-]", "-", meta["stem"])
    opening = rf"\caption{{{caption}}}\label{{tab:{label}}}"
    n_stacked = max(_PAGE_ROWS // (len(columns[0].values) + _HEADING_ROWS), 1)
    with path.open("w", encoding="ascii") as stream:
        for number, part in enumerate(blocks(len(tabulars), n_stacked)):
            stream.write("\\clearpage\n" * (number > 0 and number % _MOST_WAITING == 0))
            print(r"\begin{table*}", opening, sep="\n", file=stream)
            print(r"\footnotesize\setlength{\tabcolsep}{4pt}", file=stream)
            print(*tabulars[part], r"\end{table*}", sep="\n", file=stream)
            opening = r"\addtocounter{table}{-1}\caption{Continued.}"


def _with_marks(first: _Typeset, marks: list[Column]) -> _Typeset:
    """Add the letters of each row's marks to its first cell, where they take no width."""
    cells = list(first.cells)
    for row, cell in enumerate(cells):
        if letters := "".join(caption_of(m).symbol or "" for m in marks if m.values[row]):
            cells[row] = rf"{cell}\rlap{{{letters}}}"
    return replace(first, cells=cells)


def _tabulars(typeset: list[_Typeset], n_keys: int) -> list[str]:
    """Cut a table into parts that each fit a page, and repeat its first `n_keys` columns."""
    panels = parts_that_fit(typeset, [each.width for each in typeset], _PAGE_WIDTH, n_keys)
    if len(panels) > 1 and len(typeset) <= _PAGE_ROWS and typeset[0].cells:
        turned = _on_its_side(typeset)
        panels = [turned] if sum(each.width for each in turned) <= _PAGE_WIDTH else panels
    pages = blocks(max(len(panels[0][0].cells), 1), _PAGE_ROWS)
    return [_tabular(panel, rows) for panel in panels for rows in pages]


def _on_its_side(typeset: list[_Typeset]) -> list[_Typeset]:
    """Turn a table, so that each quantity has a row and the first gives the headings."""
    quantities = [f"{each.heading} {each.unit}".strip() for each in typeset]
    rows = [quantities, *zip(*(each.cells for each in typeset), strict=True)]
    return [_Typeset(row[0], "", [*row[1:]], "c" if n else "l") for n, row in enumerate(rows)]


def _limit_columns(columns: Sequence[Column]) -> dict[str, Column]:
    """The column of upper limits for each of astrokm's figures that has one."""
    ours = {column.name: column for column in columns if figure_of(column)}
    return {name: ours[limit] for name in ours if (limit := FIGURES[name].limit or "") in ours}


def _tabular(panel: list[_Typeset], rows: slice) -> str:
    """Write the `tabular` environment that holds these rows of the columns."""
    headings, units = [column.heading for column in panel], [column.unit for column in panel]
    cells = zip(*(column.cells[rows] for column in panel), strict=True)
    lines = [
        r"\smallskip\centerline{%",
        rf"\begin{{tabular}}{{{''.join(column.alignment for column in panel)}}}",
        r"\hline\hline\noalign{\smallskip}",
        *(" & ".join(row) + r" \\" for row in (headings, units) if any(row)),
        r"\noalign{\smallskip}\hline\noalign{\smallskip}",
        *(" & ".join(row) + r" \\" for row in cells),
        r"\noalign{\smallskip}\hline",
        r"\end{tabular}",
        "}",
    ]
    return "\n".join(lines)


def _typeset(column: Column, errors: Column | None, limits: Column | None) -> _Typeset:
    heading = caption_of(column).symbol or latex_escaped(_shortened(column.name))
    unit = _unit(column)
    if errors and (errors.values >= HUGE_ERROR).any() and (power := _typical_power(column)):
        column, errors = (replace(c, values=c.values / 10.0**power) for c in (column, errors))
        unit = rf"$10^{{{power}}}$\,{unit}"
    if column.is_text:
        cells = [latex_escaped(_shortened(text)) for text in python_values(column, "")]
    else:
        cells = [f"${text}$" if text else r"$\ldots$" for text in _numbers(column, errors, limits)]
    alignment = "l" if column.is_text else "r"
    return _Typeset(heading, unit and f"({unit})", cells, alignment, _legend(column))


def _legend(column: Column) -> str:
    symbol, meaning = caption_of(column)
    return f"{symbol}: {meaning[0].lower()}{meaning[1:]}." if "$" in (symbol or "") else ""


def _typical_power(column: Column) -> int:
    """The power of ten of a column's median size, which its heading can carry for every row."""
    sizes = np.abs(column.values[np.isfinite(column.values) & (column.values != 0)])
    return math.floor(math.log10(np.median(sizes))) if len(sizes) else 0


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 3] + "..."


def _unit(column: Column) -> str:
    from astropy.units import UnrecognizedUnit

    if not (text := spell_unit(column.unit, "latex_inline")):
        return ""
    is_label = isinstance(parse_unit(column.unit), UnrecognizedUnit) or not text.startswith("$")
    return latex_escaped(text) if is_label else text.replace(r"$\mathrm{{}^{\circ}}$", "deg")


def _numbers(column: Column, errors: Column | None, limits: Column | None) -> list[str]:
    if column.values.dtype.kind != "f":
        return ["" if value is None else str(int(value)) for value in python_values(column, None)]
    usual = number_format(column, _DIGITS, _POSITION_DECIMALS)
    sizes = errors.values.tolist() if errors else [math.nan] * len(column.values)
    texts = [_measured(*pair, usual) for pair in zip(column.values.tolist(), sizes, strict=True)]
    if figure := figure_of(column):  # It is rounded as the terminal rounds it, if it has a rule.
        parts = [
            python_values(c, None) if c else [None] * len(texts) for c in (column, errors, limits)
        ]
        ruled = (written(figure, *row) for row in zip(*parts, strict=True))
        texts = [r if isinstance(r, Digits) else t for r, t in zip(ruled, texts, strict=True)]
    return list(map(_in_math, texts))


def _measured(value: float, error: float, usual: str) -> str:
    """Write a value with its error, as in `14243 ± 61`, or nothing for a null."""
    if math.isnan(value):
        return ""
    if _LEAST_ERROR <= error < math.inf and math.isfinite(value):
        return str(rounded(value, error, with_error=True))
    return format(value, usual) + ("" if math.isnan(error) else f" ± {error:.2g}")


def _in_math(number: str) -> str:
    number = re.sub(r"e\+?(-?)0*(\d+)", r"\\times 10^{\1\2}", number)
    return number.replace("inf", r"\infty").replace("±", r"\pm")

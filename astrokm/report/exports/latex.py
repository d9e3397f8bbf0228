"""LaTeX tables for `\\input`, which need no package and are cut to fit the page."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from astrokm.cluster_figures import FIGURES
from astrokm.core.blocks import blocks
from astrokm.errors import AstrokmError
from astrokm.limits import MAX_LATEX_ROWS
from astrokm.report.exports.columns import Meta, ascii_escaped, python_values, spell_unit
from astrokm.report.exports.digits import error_columns, number_format
from astrokm.report.exports.headings import caption_of, figure_of
from astrokm.report.text.numbers import Digits, rounded, written
from astrokm.report.text.tables import parts_that_fit
from astrokm.sources.catalog import Column
from astrokm.sources.units import parse_unit

# What a journal's page holds in \footnotesize. Widths are in digits, with two between columns.
_PAGE_ROWS, _PAGE_WIDTH, _LONGEST_CELL = 48, 118, 60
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
    def width(self) -> int:
        texts = (self.heading, self.unit, *self.cells)
        return 2 + max(
            len(re.sub(r"\\[a-z]+|[{}$^_\\]", "", t.replace(r" \pm ", "+++"))) for t in texts
        )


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
    """Write one table, continued over as many pages as its rows and columns need."""
    if len(columns[0].values) > MAX_LATEX_ROWS:
        raise AstrokmError(
            f"A LaTeX table takes at most {MAX_LATEX_ROWS:,} rows. Keep fewer with --cluster or "
            "--min-probability, or use --format mrt."
        )
    errors, limits = error_columns(columns), _limit_columns(columns)
    merged = {column.name for column in (*errors.values(), *limits.values())}
    typeset = [
        _typeset(c, errors.get(c.name), limits.get(c.name)) for c in columns if c.name not in merged
    ]
    caption = " ".join(
        filter(None, [latex_escaped(meta.get("title", "")), *(c.legend for c in typeset)])
    )
    opening = rf"\caption{{{caption}}}"
    with path.open("w", encoding="ascii") as stream:
        for panel in parts_that_fit(typeset, [each.width for each in typeset], _PAGE_WIDTH):
            for rows in blocks(max(len(panel[0].cells), 1), _PAGE_ROWS):
                stream.write("\\clearpage\n" * bool(stream.tell()))
                print(*_page(panel, rows, opening), sep="\n", file=stream)
                opening = r"\addtocounter{table}{-1}\caption{Continued.}"


def _limit_columns(columns: Sequence[Column]) -> dict[str, Column]:
    """The column of upper limits for each of astrokm's figures that has one."""
    ours = {column.name: column for column in columns if figure_of(column)}
    return {name: ours[limit] for name in ours if (limit := FIGURES[name].limit or "") in ours}


def _page(panel: list[_Typeset], rows: slice, caption: str) -> list[str]:
    """Write the lines of one `table*` environment, which holds these rows of the columns."""
    headings, units = [column.heading for column in panel], [column.unit for column in panel]
    cells = zip(*(column.cells[rows] for column in panel), strict=True)
    return [
        r"\begin{table*}",
        caption,
        r"\smallskip\footnotesize\setlength{\tabcolsep}{4pt}",
        r"\centerline{%",
        rf"\begin{{tabular}}{{{''.join(column.alignment for column in panel)}}}",
        r"\hline\hline\noalign{\smallskip}",
        *(" & ".join(row) + r" \\" for row in (headings, units) if any(row)),
        r"\noalign{\smallskip}\hline\noalign{\smallskip}",
        *(" & ".join(row) + r" \\" for row in cells),
        r"\noalign{\smallskip}\hline",
        r"\end{tabular}",
        "}",
        r"\end{table*}",
    ]


def _typeset(column: Column, errors: Column | None, limits: Column | None) -> _Typeset:
    symbol, meaning = caption_of(column)
    legend = f"{symbol}: {meaning[0].lower()}{meaning[1:]}." if "$" in (symbol or "") else ""
    heading = symbol or latex_escaped(_shortened(column.name))
    if column.is_text:
        cells = [latex_escaped(_shortened(text)) for text in python_values(column, "")]
    else:
        cells = [f"${text}$" if text else r"$\ldots$" for text in _numbers(column, errors, limits)]
    return _Typeset(heading, _unit(column), cells, "l" if column.is_text else "r", legend)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 3] + "..."


def _unit(column: Column) -> str:
    from astropy.units import UnrecognizedUnit

    if not (text := spell_unit(column.unit, "latex_inline")):
        return ""
    is_label = isinstance(parse_unit(column.unit), UnrecognizedUnit) or not text.startswith("$")
    return f"({latex_escaped(text) if is_label else text})".replace(r"$\mathrm{{}^{\circ}}$", "deg")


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

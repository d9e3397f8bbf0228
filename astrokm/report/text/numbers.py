"""Numbers with only the digits that mean something."""

import math
from typing import Any

from astrokm.cluster_figures import ClusterFigure

HUGE_ERROR = 1e9  # a number whose error is as large as this gets a power of ten


class Digits(str):
    """A number that is already written out. A table aligns it as it does other numbers."""


def decimals_for(error: float) -> int:
    """The decimal places that show a positive error to two digits; negative from 100 up."""
    return 1 - math.floor(math.log10(error))


def rounded(
    value: float | None, error: float | None, with_error: bool = False
) -> Digits | float | None:
    """A value to its error's second digit, as in `19.94 ± 0.12`; unchanged if it has no error."""
    if value is None or not error or not math.isfinite(error):
        return value
    if error >= HUGE_ERROR:
        power = math.floor(math.log10(max(abs(value), error)))
        digits = rounded(value / 10**power, error / 10**power, with_error)
        return Digits(f"({digits})e{power}" if with_error else f"{digits}e{power}")
    places = max(decimals_for(error), 0)
    return Digits(f"{value:z.{places}f}" + f" ± {error:.{places}f}" * with_error)


def written(
    figure: ClusterFigure, value: Any, error: float | None = None, limit: float | None = None
) -> Any:
    """Format one figure of a cluster: as an upper limit, with its error, or to its own digits."""
    if figure.kind is bool:
        return "yes" if value else None
    if limit:
        return Digits(f"<{rounded(limit, limit)}")
    if error or value is None:
        return rounded(value, error, with_error=True)
    if figure.digits:
        return rounded(value, abs(value) * 10.0 ** (2 - figure.digits))
    return value if figure.decimals is None else Digits(f"{value:z.{figure.decimals}f}")

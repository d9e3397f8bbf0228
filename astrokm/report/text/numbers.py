"""Numbers with only the digits that mean something."""

import math
from collections.abc import Collection


class Digits(str):
    """A number that is already written out. A table aligns it as it does other numbers."""


def decimals_for(error: float) -> int:
    """The decimal places that show a positive error to two digits; negative from 100 up."""
    return 1 - math.floor(math.log10(error))


def error_heading(name: str, names: Collection[str]) -> str | None:
    """The column of a table of clusters that holds the errors of this one, if there is one."""
    # Without a spread beside it, `pmra_error` is the centre of a feature of that name.
    error = f"{name}_error" if f"{name}_spread" in names else name.replace("_kms", "_error_kms")
    return error if error != name and error in names else None


def rounded(
    value: float | None, error: float | None, with_error: bool = False
) -> Digits | float | None:
    """A value to its error's second digit, as in `19.94 ± 0.12`; unchanged if it has no error."""
    if value is None or not error or not math.isfinite(error):
        return value
    places = max(decimals_for(error), 0)
    return Digits(f"{value:z.{places}f}" + f" ± {error:.{places}f}" * with_error)

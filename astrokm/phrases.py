"""Small pieces of English that messages, tables and figures share."""

from collections.abc import Sequence

_STOP_REASONS = {
    "stable": "no label changed",
    "tolerance": "the centres came to rest",
    "max_iter": "that is the limit",
}


def plural(noun: str, n: int) -> str:
    """Make a noun plural, unless `n` is 1."""
    return noun if n == 1 else f"{noun}s"


def counted(n: int, noun: str) -> str:
    """Write a number with its noun, as in "1 run" or "15,783 objects"."""
    return f"{n:,} {plural(noun, n)}"


def listed(values: Sequence[object], most: int = 8) -> str:
    """Write a list as in "1, 2 and 5". Of a long one, the end is only counted."""
    texts = [str(value) for value in values]
    if len(texts) > most:
        texts[most - 1 :] = [f"{len(texts) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(texts[:-1]), *texts[-1:]]))


def stopped(n_iter: int, stop_reason: str) -> str:
    """Say after how many steps a fit stopped, and why."""
    return f"stopped after {counted(n_iter, 'step')}: {_STOP_REASONS[stop_reason]} ({stop_reason})"


def distance_label(unit: str | None, scale: str | None) -> str | None:
    """Name the unit of distances, given the features' shared unit and `--scale`."""
    return "scaled units" if scale not in (None, "none") else unit


def squared(unit: str | None) -> str | None:
    """The unit of inertia, from that of distance."""
    if not unit:
        return None
    return f"{unit}²" if unit.replace(" ", "").isalpha() else f"[{unit}]²"

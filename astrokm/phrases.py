"""Small pieces of English that messages, tables and figures share."""

from collections.abc import Sequence


def counted(n: int, noun: str) -> str:
    """Such as "1 run" or "15,783 objects"."""
    return f"{n:,} {noun}{'s' * (n != 1)}"


def listed(values: Sequence[object], most: int = 8) -> str:
    """Such as "1, 2 and 5"."""
    texts = [str(value) for value in values]
    if len(texts) > most:
        texts[most - 1 :] = [f"{len(texts) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(texts[:-1]), *texts[-1:]]))


def squared(unit: str | None) -> str | None:
    """The unit of inertia, from that of distance."""
    if not unit:
        return None
    return f"{unit}²" if unit.replace(" ", "").isalpha() else f"[{unit}]²"

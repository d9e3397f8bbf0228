"""Sentences that several commands say, and values as a user would type them."""

import shlex
from typing import Any

import numpy as np

from astrokm.analysis.patchwork import Patch
from astrokm.errors import AstrokmError
from astrokm.phrases import counted, listed, plural
from astrokm.report.text.tables import escape_controls
from astrokm.store.records import CatalogRecord


def shell_word(text: str) -> str:
    """Text as a shell takes it, on one line, in double quotes where those are safe and clearer."""
    if escape_controls(text) != text:
        return f"$'{''.join(map(_shell_escape, text))}'"
    readable = "'" in text and not any(character in text for character in '"$`\\!')
    return f'"{text}"' if readable else shlex.quote(text)


def _shell_escape(character: str) -> str:
    if character.isprintable() and character not in "'\\":
        return character
    return "".join(f"\\{byte:03o}" for byte in character.encode(errors="surrogateescape"))


def position_text(position: Any) -> str:
    """Text, some numbers or an astropy SkyCoord, as it would be typed."""
    if isinstance(position, str):
        return position
    try:
        if hasattr(position, "icrs"):
            position = [float(position.icrs.ra.deg), float(position.icrs.dec.deg)]
        return " ".join(np.format_float_positional(float(x), trim="0") for x in np.ravel(position))
    except (TypeError, ValueError):
        raise AstrokmError("Give one position: as text, as numbers or as a SkyCoord.") from None


def describe_skipped(skipped: dict[str, int]) -> list[str]:
    """The rows of a source that could not be used, by reason."""
    return [f"Skipped {counted(n, 'row')}: {reason}." for reason, n in skipped.items() if n]


def describe_catalog(catalog: CatalogRecord) -> str:
    """Which catalogue this is, with its size and main types."""
    types = ", ".join(f"{n:,} {otype}" for otype, n in list(catalog.main_types.items())[:3])
    said = f"Catalogue {catalog.name} (id {catalog.id}): {counted(catalog.n_objects, 'object')}"
    if catalog.link is not None:
        return f"{said}, linked"
    return f"{said} ({types})" if types else said


def describe_patch(patch: Patch, where: str | None) -> str:
    """Warn of a survey that poses as clusters, and give the cut that leaves it out."""
    low, high = (f"{share:.0%}" for share in (min(patch.shares), max(patch.shares)))
    cut = patch.where if where is None else f"({where}) AND ({patch.where})"
    return (
        f"{patch.prefix} objects make up {low if low == high else f'{low} to {high}'} of "
        f"{plural('cluster', len(patch.clusters))} {listed(patch.clusters)}, but "
        f"{patch.rest_share:.0%} of the rest: this may be one survey's footprint, not structure. "
        f"To leave it out, add --where {shell_word(cut)}"
    )

"""Sentences that several commands say."""

import shlex

from astrokm.analysis.patchwork import Patch
from astrokm.phrases import counted, listed
from astrokm.store.records import CatalogRecord


def shell_word(text: str) -> str:
    """Text as a shell takes it, in double quotes where those are safe and easier to read."""
    readable = "'" in text and not any(character in text for character in '"$`\\!')
    return f'"{text}"' if readable else shlex.quote(text)


def describe_catalog(catalog: CatalogRecord) -> str:
    """Which catalogue this is, with its size and main types."""
    types = ", ".join(f"{n:,} {otype}" for otype, n in list(catalog.main_types.items())[:3])
    linked = ", linked" * (catalog.link is not None)
    size = f"{counted(catalog.n_objects, 'object')}{linked}{f' ({types})' * bool(types)}"
    return f"Catalogue {catalog.name} (id {catalog.id}): {size}"


def describe_patch(patch: Patch, where: str | None) -> str:
    """Warn of a survey that poses as clusters, and give the cut that leaves it out."""
    low, high = (f"{share:.0%}" for share in (min(patch.shares), max(patch.shares)))
    cut = patch.where if where is None else f"({where}) AND ({patch.where})"
    return (
        f"{patch.prefix} objects make up {low if low == high else f'{low} to {high}'} of "
        f"cluster{'s' * (len(patch.clusters) > 1)} {listed(patch.clusters)}, but "
        f"{patch.rest_share:.0%} of the rest: this may be one survey's footprint, not structure. "
        f"To leave it out, add --where {shell_word(cut)}"
    )

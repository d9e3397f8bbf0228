"""Calling a source by its name, whether it is built in or a plugin. See docs/sources.md."""

from collections import Counter
from collections.abc import Collection
from dataclasses import fields, replace
from importlib.metadata import entry_points
from typing import Any

import numpy as np

from astrokm.errors import AstrokmError
from astrokm.sky.otypes import expand_types, to_code
from astrokm.sources.catalog import Catalog, Request
from astrokm.sources.checks import checked, keep_rows
from astrokm.sources.placeholders import without_placeholders
from astrokm.sources.raw import abridged
from astrokm.sources.role_choice import roles_of
from astrokm.sources.simbad_columns import with_errors_in_kms

GROUP = "astrokm.sources"
_FLAGS = {"files": "FILE", "regions": "--region"}


def read_source(name: str, request: Request) -> Catalog:
    """Call a source, check what it returns, keep the types asked for, and null placeholders."""
    codes = None if request.types is None else expand_types(request.types)
    catalog = _call(name, request)
    if not len(catalog):
        skipped = ", ".join(f"{n:,} {reason}" for reason, n in catalog.skipped.items())
        detail = f" (rows skipped: {skipped})" if skipped else ""
        raise AstrokmError(f"The source {name!r} gave no objects{detail}.")
    catalog = with_errors_in_kms(catalog if codes is None else _of_types(catalog, codes))
    return without_placeholders(catalog, roles_of(catalog.columns), request.null)


def refuse_unused(request: Request, source: str, uses: Collection[str]) -> None:
    """Refuse any option that a source cannot use. `uses` names its fields of `Request`."""
    unused = [
        _FLAGS.get(field.name, f"--{field.name.replace('_', '-')}")
        for field in fields(request)
        if field.name not in {*uses, "types", "progress", "null"}
        and _is_set(getattr(request, field.name))
    ]
    if unused:
        them = "it" if len(unused) == 1 else "them"
        raise AstrokmError(
            f"The source {source!r} cannot use {', '.join(unused)}. Leave {them} out."
        )


def _is_set(value: object) -> bool:
    return bool(value) if isinstance(value, list | tuple | bool) else value is not None


def _load(name: str) -> Any:
    found = {point.value: point for point in entry_points(group=GROUP, name=name)}
    if not found:
        installed = ", ".join(sorted(entry_points(group=GROUP).names))
        raise AstrokmError(f"No source {name!r}. --source takes: {installed}.")
    if len(found) > 1:
        raise AstrokmError(
            f"Several packages offer the source {name!r} ({', '.join(sorted(found))}). "
            "Uninstall all but one."
        )
    return found.popitem()[1].load()


def _call(name: str, request: Request) -> Catalog:
    try:
        return checked(_load(name)(request), name)
    except (AstrokmError, MemoryError):
        raise
    except Exception as error:  # a plugin may fail in any way
        raise AstrokmError(
            f"The source {name!r} failed: {type(error).__name__}: {error}"
        ) from error


def _of_types(catalog: Catalog, codes: frozenset[str]) -> Catalog:
    otypes = [] if catalog.otypes is None else catalog.otypes.tolist()
    present = Counter(filter(None, otypes))
    if not present:
        raise AstrokmError("These objects have no SIMBAD types to choose by. Leave out --types.")
    wanted = {otype for otype in present if to_code(otype.strip()) in codes}
    if not wanted:
        types = abridged((f"{otype[:30]} ({n:,})" for otype, n in present.most_common()), 12)
        raise AstrokmError(f"No object matches --types. The types present are {types}.")
    keep = np.fromiter(map(wanted.__contains__, otypes), bool, len(otypes))
    if keep.all():
        return catalog
    remark = f"--types left out {len(keep) - keep.sum():,} of {len(keep):,} objects."
    return replace(keep_rows(catalog, keep), remarks=(*catalog.remarks, remark))

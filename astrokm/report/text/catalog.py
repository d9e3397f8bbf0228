"""What commands say of catalogues."""

from astrokm.phrases import counted
from astrokm.report.text.columns import describe_roles, near_miss_remarks
from astrokm.report.text.rows import Body
from astrokm.sources.catalog import Catalog
from astrokm.store.records import CatalogRecord


def describe_skipped(skipped: dict[str, int]) -> list[str]:
    """The rows of a source that could not be used, by reason."""
    return [f"Skipped {counted(n, 'row')}: {reason}." for reason, n in skipped.items() if n]


def describe_catalog(catalog: CatalogRecord) -> str:
    """Which catalogue this is, with its size and main types."""
    types = ", ".join(f"{n:,} {otype}" for otype, n in list(catalog.main_types.items())[:3])
    said = f"Catalogue {catalog.name} (id {catalog.id}): {counted(catalog.n_objects, 'object')}"
    said += f" ({types})" if types else ""
    return (
        said
        + ", linked" * (catalog.source == "link")
        + ", cut short by its source" * catalog.truncated
    )


def describe_ingest(record: CatalogRecord, read: Catalog, reused: bool) -> tuple[Body, list[str]]:
    """What was read, and what was skipped and why; and remarks, with whom to credit."""
    body: Body = [describe_catalog(record), *describe_skipped(read.skipped)]
    if record.columns:
        body.append(f"Columns: {record.listed_columns(20)}")
    body += describe_roles(record.roles)
    misses = near_miss_remarks(record, record.roles.open_roles)
    again = "This content was stored already, so that catalogue is the default again."
    return body, list(filter(None, [*read.remarks, *misses, again * reused, read.credit]))

"""What commands say of catalogues."""

from astrokm.catalogs.measurements import spikes_in
from astrokm.phrases import counted
from astrokm.report.text.columns import describe_roles, near_miss_remarks
from astrokm.report.text.rows import Body
from astrokm.sources.catalog import Catalog
from astrokm.store.catalogs import stored_columns
from astrokm.store.records import CatalogRecord


def describe_skipped(skipped: dict[str, int]) -> list[str]:
    """The rows of a source that could not be used, by reason."""
    return [f"Skipped {counted(n, 'row')}: {reason}." for reason, n in skipped.items() if n]


def describe_catalog(catalog: CatalogRecord) -> str:
    """Which catalogue this is, with its size and main types."""
    types = ", ".join(f"{n:,} {otype}" for otype, n in list(catalog.main_types.items())[:3])
    said = f"Catalogue {catalog.name} (id {catalog.id}): {counted(catalog.n_objects, 'object')}"
    said += f" ({types})" if types else ""
    return said + ", linked" * bool(catalog.link) + ", cut short by its source" * catalog.truncated


def _spikes(record: CatalogRecord, read: Catalog) -> list[str]:
    """Remark on velocities or redshifts that are stored, but are too common to be real."""
    columns = {column.name: column for column in stored_columns(read)}
    if record.link or (name := record.roles.line_of_sight) is None:
        return []
    return [
        f"{name} is exactly {value:g} for {counted(n, 'object')}. That is stored, but is not used, "
        "as so common a value is seldom a measurement. If it is one, add --null none."
        for _, value, n in spikes_in(columns[name], record.roles)
    ]


def describe_ingest(record: CatalogRecord, read: Catalog, reused: bool) -> tuple[Body, list[str]]:
    """Write what `ingest` prints, and its remarks, which end with any acknowledgement."""
    body: Body = [describe_catalog(record), *describe_skipped(read.skipped)]
    if record.columns:
        body.append(f"Columns: {record.listed_columns(20)}")
    body += describe_roles(record.roles)
    misses = near_miss_remarks(record, record.roles.open_roles)
    again = "This content was stored already, so that catalogue is the default again."
    return body, list(
        filter(None, [*read.remarks, *_spikes(record, read), *misses, again * reused, read.credit])
    )

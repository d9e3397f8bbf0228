"""Recording scans over k, and reading them back."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from sqlalchemy import Connection, insert, select

from astrokm.analysis.scan import Scan, Score
from astrokm.store import schema
from astrokm.store.driver import now
from astrokm.store.records import RunRecord
from astrokm.version import __version__

_SELECTION = ("types", "where", "features", "scale", "weights")


@dataclass(frozen=True)
class NewScan:
    """A finished scan, with all else that is recorded of it."""

    scan: Scan
    catalog_id: int
    randoms_catalog_id: int | None
    options: dict[str, Any]
    n_objects: int
    seconds: float


def add_scan(connection: Connection, new: NewScan) -> int:
    """Record a scan, and return its id."""
    row = vars(new) | vars(new.scan) | {"version": __version__, "created_at": now()}
    stored = {name: value for name, value in row.items() if name in schema.scans.c}
    scan_id: int = connection.execute(insert(schema.scans), stored).lastrowid
    scores = [{"scan_id": scan_id, **asdict(score)} for score in new.scan.scores]
    connection.execute(insert(schema.scan_scores), scores)
    return scan_id


def scan_of(connection: Connection, run: RunRecord) -> Scan | None:
    """The scan that chose a run's k, or else the newest of the same objects and features."""
    scans, scores = schema.scans.c, schema.scan_scores.c
    listing = select(schema.scans).where(scans.catalog_id == run.catalog.id)
    for row in connection.execute(listing.order_by(scans.id.desc())).all():
        alike = "k" in run.options and all(row.options.get(n) == run.options[n] for n in _SELECTION)
        if row.id == run.scan_id or (alike and run.scan_id is None):
            listing = select(*(scores[field.name] for field in fields(Score)))
            found = connection.execute(listing.where(scores.scan_id == row.id).order_by(scores.k))
            return Scan(
                tuple(Score(*score) for score in found),
                row.recommended_k,
                row.reference,
                row.verdict,
                tuple(row.remarks),
            )
    return None

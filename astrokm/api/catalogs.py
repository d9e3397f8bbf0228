"""`catalogs`: list what has been ingested."""

from collections import Counter

from astrokm.api.session import Session
from astrokm.report.text.listings import brief_catalog
from astrokm.report.text.rows import Rows
from astrokm.store.catalogs import list_catalogs
from astrokm.store.listings import current_names, list_runs


def catalogs(db: Session, /) -> Rows:
    """Every catalogue, oldest first, with the names that mean it now and its number of runs.

    Examples
    --------
    >>> db.catalogs()["name"]
    ['demo']
    """
    with db.store.reading() as connection:
        records, names = list_catalogs(connection), current_names(connection)
        n_runs = Counter(row["catalog_id"] for row in list_runs(connection))
    default = next(reversed(names.values()), None)
    rows = (
        {
            **record.as_row(),
            "names": [name for name, meant in names.items() if meant == record.id],
            "default": record.id == default,
            "n_runs": n_runs[record.id],
        }
        for record in records
    )
    return Rows.of(rows, brief=brief_catalog)

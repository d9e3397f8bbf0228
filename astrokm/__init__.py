"""Find groups on the sky, or cut it into k patches, with every catalogue and run kept in SQLite."""

from importlib import import_module
from typing import TYPE_CHECKING

from astrokm.errors import AstrokmError as AstrokmError
from astrokm.paths import PathLike
from astrokm.version import __version__ as __version__

# Each loads on first use, so that a command which needs none of them starts sooner.
_HOMES = {
    "api.compare": "Comparison",
    "api.database": "Database",
    "api.delete": "Deleted",
    "api.demo": "Demo",
    "api.elbow": "Elbow",
    "api.export": "Exported",
    "api.find_groups": "FoundGroups find_groups",
    "api.identify": "Identified",
    "api.ingest": "Ingested",
    "api.kmeans": "Clustering kmeans kmeans_sky",
    "api.note": "Noted",
    "api.predict": "Prediction",
    "api.report": "Report",
    "api.rerun": "Rerun",
    "api.results": "Result",
    "api.runner": "Run",
    "report.text.rows": "Rows",
}
_EXPORTS = {name: home for home, names in _HOMES.items() for name in names.split()}

if TYPE_CHECKING:
    from astrokm.api.compare import Comparison as Comparison
    from astrokm.api.database import Database as Database
    from astrokm.api.delete import Deleted as Deleted
    from astrokm.api.demo import Demo as Demo
    from astrokm.api.elbow import Elbow as Elbow
    from astrokm.api.export import Exported as Exported
    from astrokm.api.find_groups import FoundGroups as FoundGroups
    from astrokm.api.find_groups import find_groups as find_groups
    from astrokm.api.identify import Identified as Identified
    from astrokm.api.ingest import Ingested as Ingested
    from astrokm.api.kmeans import Clustering as Clustering
    from astrokm.api.kmeans import kmeans as kmeans
    from astrokm.api.kmeans import kmeans_sky as kmeans_sky
    from astrokm.api.note import Noted as Noted
    from astrokm.api.predict import Prediction as Prediction
    from astrokm.api.report import Report as Report
    from astrokm.api.rerun import Rerun as Rerun
    from astrokm.api.results import Result as Result
    from astrokm.api.runner import Run as Run
    from astrokm.report.text.rows import Rows as Rows
else:
    __all__ = ["AstrokmError", "__version__", "open", *_EXPORTS]

    def __getattr__(name):
        if name not in _EXPORTS:
            raise AttributeError(f"module 'astrokm' has no attribute {name!r}")
        return getattr(import_module(f"astrokm.{_EXPORTS[name]}"), name)

    def __dir__():
        return __all__


def open(path: PathLike | None = None) -> "Database":
    """A database of catalogues and runs. `ingest` creates its file.

    Parameters
    ----------
    path : path, optional
        By default $ASTROKM_DB, or else ./astrokm.db.

    Examples
    --------
    >>> with astrokm.open("astrokm.db") as db:
    ...     db.runs()["method"]
    ['kmeans', 'groups']
    """
    from astrokm.api.database import Database

    return Database(path)

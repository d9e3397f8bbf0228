"""The object that `astrokm.open` returns."""

from typing import Self

from astrokm.api import (
    compare,
    demo,
    drawing,
    elbow,
    export,
    history,
    ingest,
    predict,
    reporting,
    rerun,
    running,
    show,
    tidying,
)
from astrokm.api.session import Session


class Database(Session):
    """A file of catalogues and runs, with one method for each command, and the same option names.

    Each call is a transaction of its own, so nothing stays open between calls.
    """

    ingest = ingest.ingest
    catalogs = history.catalogs
    elbow = elbow.elbow
    run = running.run
    runs = history.runs
    show = show.show
    predict = predict.predict
    compare = compare.compare
    rerun = rerun.rerun
    plot = drawing.plot
    report = reporting.report
    export = export.export
    sql = history.sql
    note = tidying.note
    delete = tidying.delete
    demo = demo.demo

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """There is no connection to close."""

    def __repr__(self) -> str:
        return f"astrokm.open({self.store.name!r})"

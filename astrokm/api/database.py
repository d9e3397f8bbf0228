"""The object that `astrokm.open` returns."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, Self

from astrokm.api.session import Session
from astrokm.commands import COMMANDS

if TYPE_CHECKING:
    from astrokm.api import (
        catalogs,
        columns,
        compare,
        delete,
        demo,
        elbow,
        export,
        find,
        identify,
        ingest,
        note,
        plot,
        predict,
        record,
        report,
        rerun,
        run,
        runs,
        show,
        sql,
    )


class _Command:
    """A method that is the function of its name in the module of its name, loaded on first use."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, db: Session | None, owner: type) -> Any:
        function = getattr(import_module(f"astrokm.api.{self._name}"), self._name)
        return function.__get__(db, owner)


class Database(Session):
    """A file of catalogues and runs, with one method for each command, and the same option names.

    Each call is a transaction of its own, so nothing stays open between calls. In the methods'
    examples, `db` is a database in which `db.demo()` has been run.
    """

    if TYPE_CHECKING:
        ingest = ingest.ingest
        catalogs = catalogs.catalogs
        columns = columns.columns
        find = find.find
        elbow = elbow.elbow
        run = run.run
        record = record.record
        runs = runs.runs
        show = show.show
        identify = identify.identify
        predict = predict.predict
        compare = compare.compare
        rerun = rerun.rerun
        plot = plot.plot
        report = report.report
        export = export.export
        sql = sql.sql
        note = note.note
        delete = delete.delete
        demo = demo.demo

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """There is no connection to close."""

    def __repr__(self) -> str:
        return f"astrokm.open({self.store.name!r})"


for _name in COMMANDS:
    setattr(Database, _name, _Command(_name))

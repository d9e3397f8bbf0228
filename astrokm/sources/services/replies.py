"""A service's reply, read in the same way as a VOTable file."""

from typing import Any

import numpy as np
from pyvo.dal import TAPService

from astrokm.sources.cells import to_column
from astrokm.sources.formats.votable import votable_tables
from astrokm.sources.raw import RawTable
from astrokm.sources.services.failures import Failure
from astrokm.sources.services.transport import TapSession


class Reply:
    """The VOTable that a session has just received."""

    def __init__(self, session: TapSession) -> None:
        self._text = session.last_reply

    def to_table(self) -> RawTable:
        """Its first table. astroquery calls this by pyvo's name for it."""
        return votable_tables(self._text)[0]


class Service(TAPService):  # type: ignore[misc]
    """pyvo's client of a session's server."""

    def __init__(self, session: TapSession) -> None:
        super().__init__(session.server.url, session=session)

    def search(self, query: str, **options: Any) -> Reply:
        self.create_query(query, **options).submit()
        return Reply(self._session)


def column_of(table: RawTable, name: str) -> Any:
    """A column that was asked for, as a masked array."""
    for raw in table.columns:
        if raw.name.lower() == name:  # Gaia has sent SOURCE_ID
            column = to_column(raw)
            # Blanks must not turn another page's whole numbers into floats.
            blank = raw.is_text and raw.untyped and column.nulls.all()
            values = np.zeros(len(table), int) if blank else column.values
            return np.ma.array(values, mask=column.nulls)
    raise Failure(f"sent a table without the column {name}")

"""`note`: keep some text with a run."""

from astrokm.api.results import Result
from astrokm.api.session import Session
from astrokm.report.text.history import describe_note
from astrokm.store.recording import set_note
from astrokm.store.runs import RunKey, find_run


class Noted(Result):
    """A run's new note."""

    id: int
    note: str | None


def note(db: Session, /, run: RunKey, text: str) -> Noted:
    """Set a run's note.

    Parameters
    ----------
    run : int, "last" or Run
    text : str
        The note; empty text removes it.

    Examples
    --------
    >>> db.note(1, "figure 3").note
    'figure 3'
    """
    with db.store.writing() as connection:
        record = find_run(connection, run)
        set_note(connection, record.id, text or None)
    body, remarks = describe_note(record, text)
    return Noted(id=record.id, note=text or None, body=body, remarks=remarks)

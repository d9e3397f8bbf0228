"""What to tell the user when SQLite fails."""

from astrokm.errors import AstrokmError

NOT_A_DATABASE = "is not a database. Choose another file with --db"
FOREIGN = "is another program's SQLite file, so astrokm leaves it alone. Choose another with --db"

# By SQLite's name for the error; the first that matches wins.
_CAUSES = {
    "BUSY": "is locked by another program, and stayed so for {patience_s:g} s. Close that "
    "program, or set ASTROKM_LOCK_TIMEOUT to wait longer",
    "NOTADB": NOT_A_DATABASE,
    "CORRUPT": "is damaged. Restore it from a copy",
    "FULL": "cannot grow, as the disk is full. Nothing was changed",
    "IOERR": "could not be read or written; the disk may be full. Nothing was changed",
    "READONLY_ROLLBACK": "holds an interrupted write, and is read-only, so that cannot be undone. "
    "Copy it, together with its -journal file, to a folder that you can write",
    "READONLY": "is read-only, or its folder is, and this command must write to it. "
    "Use a copy that you can write",
    "CANTOPEN": "cannot be opened. Check that its folder exists, and its permissions",
    "CONSTRAINT_FOREIGNKEY": "changed while this command ran: a record that it needs is gone",
}


def error_name(error: BaseException | None) -> str:
    """SQLite's name for an error, such as BUSY. The driver's own complaints count as ERROR."""
    return str(getattr(error, "sqlite_errorname", "ERROR")).removeprefix("SQLITE_")


def explained(error: BaseException | None, database: str, patience_s: float) -> BaseException:
    """The exception to raise in place of SQLite's."""
    if error_name(error) == "INTERRUPT":
        return KeyboardInterrupt()
    for name, cause in _CAUSES.items():
        if error_name(error).startswith(name):
            return AstrokmError(f"{database} {cause.format(patience_s=patience_s)}.")
    return AstrokmError(f"{database} could not be used: {error}.")

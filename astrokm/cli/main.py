"""The entry point of the `astrokm` command, which turns any failure into a short message."""

import atexit
import gc
import io
import os
import signal
import sys

from astrokm.errors import AstrokmError, on_command_line

_ALLOCATIONS_A_COLLECTION = 200_000
_INTERRUPTED = 128 + signal.SIGINT


def main(arguments: list[str] | None = None) -> None:
    """Run a command. A user's mistake ends in a short message, never in a traceback."""
    if arguments is None:  # the process is ours alone
        # Garbage collection while modules load, and again at exit, would only slow the command.
        gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
        atexit.register(gc.freeze)
        # A batch queue's `kill` then tidies up as Ctrl-C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    token = on_command_line.set(True)
    try:
        _run(arguments)
    except AstrokmError as error:
        _fail(str(error))
    except KeyboardInterrupt:
        _fail("Interrupted.", _INTERRUPTED)
    except MemoryError:
        _fail("There is not enough memory for this. Take fewer objects, or use `ingest --link`.")
    except UnicodeEncodeError:
        _fail("An argument holds bytes that are not text in this locale. Retype or rename it.")
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except OSError as error:
        _drop_output()
        _fail(str(error))
    finally:
        on_command_line.reset(token)


def _run(arguments: list[str] | None) -> None:
    if sys.stdout is None:
        sys.exit("Error: Standard output is closed. To discard it, send it to /dev/null.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    from astrokm.cli.app import app_for  # here, so that Ctrl-C during start-up is caught too

    words = sys.argv[1:] if arguments is None else arguments
    try:
        app_for(*words[:1])(arguments, prog_name="astrokm")
    except SystemExit as stop:
        if stop.code == _INTERRUPTED:  # Typer's own answer to Ctrl-C, which says nothing
            raise KeyboardInterrupt from None
        raise
    finally:
        sys.stdout.flush()


def _drop_output() -> None:
    """Python flushes stdout once more as it exits, which must not fail again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, code: int = 1) -> None:
    from astrokm.cli.printing import remark

    remark(f"Error: {message}" if code == 1 else message)
    sys.exit(code)

"""A file's bytes, decompressed, and its text."""

import bz2
import gzip
import io
import logging
import lzma
import sys
import zlib
from collections.abc import Callable
from typing import Any

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.paths import user_path

_COMPRESSED: dict[bytes, Callable[[io.BytesIO], io.BufferedIOBase]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ\0": lzma.open,
}
_CHUNK_BYTES = 2**24

# With no handler at all, Python would print the decoder's log to the user.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def _too_large() -> AstrokmError:
    return AstrokmError(
        f"It holds over {limits.MAX_FILE_BYTES:,} bytes, which is the limit. "
        "Keep fewer columns, or save it as Parquet and use --link."
    )


def _read_all(stream: Any) -> bytes:
    whole = io.BytesIO()
    while chunk := stream.read(_CHUNK_BYTES):
        if whole.tell() + len(chunk) > limits.MAX_FILE_BYTES:
            raise _too_large()
        whole.write(chunk)
    return whole.getvalue()


def _decompressed(data: bytes) -> bytes:
    for magic, opener in _COMPRESSED.items():
        if data.startswith(magic):
            # Measure first, so that a file past the limit never fills the memory.
            with opener(io.BytesIO(data)) as stream:
                if stream.seek(limits.MAX_FILE_BYTES + 1) > limits.MAX_FILE_BYTES:
                    raise _too_large()
                stream.seek(0)
                return bytes(stream.read())
    return data


def file_bytes(name: str) -> bytes:
    """The content of a file, or of standard input for `-`."""
    try:
        if name == "-":
            return _decompressed(_read_all(sys.stdin.buffer))
        path = user_path(name)
        if path.stat().st_size > limits.MAX_FILE_BYTES:
            raise _too_large()
        if path.is_file():
            return _decompressed(path.read_bytes())
        with path.open("rb") as stream:
            return _decompressed(_read_all(stream))
    except FileNotFoundError:
        raise AstrokmError("No such file.") from None
    except IsADirectoryError:
        raise AstrokmError(
            "It is a folder. Name the files in it or, if they are Parquet, make it a catalogue "
            "with `astrokm ingest --link`."
        ) from None
    except (EOFError, gzip.BadGzipFile, lzma.LZMAError, zlib.error):
        raise AstrokmError("The compressed data are damaged or cut off. Fetch it again.") from None
    except (OSError, RuntimeError) as error:
        raise AstrokmError(
            f"Cannot read it: {getattr(error, 'strerror', None) or error}."
        ) from None


def decoded(data: bytes) -> str:
    """Bytes as text, with Unix line ends."""
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise AstrokmError("It is not text, FITS or Parquet. If it is a table, save it as CSV.")
    text = text.replace("\u00a0", " ")  # text copied from a web page is full of these
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text

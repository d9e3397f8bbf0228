"""Opening, decompressing and decoding files, and explaining why one cannot be read."""

import bz2
import gzip
import io
import lzma
import sys
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from astrokm import limits
from astrokm.errors import AstrokmError
from astrokm.paths import user_path
from astrokm.sources.raw import shown

_COMPRESSED: dict[bytes, Callable[[io.BytesIO], io.BufferedIOBase]] = {
    b"\x1f\x8b": gzip.open,
    **{b"BZh%d1AY&SY" % level: bz2.open for level in range(1, 10)},
    b"\xfd7zXZ\0": lzma.open,
}
_CHUNK_BYTES = 2**24


def require_bytes(n_bytes: int) -> None:
    """Refuse a file that holds more than the limit."""
    if n_bytes > limits.MAX_FILE_BYTES:
        raise AstrokmError(
            f"It holds over {limits.MAX_FILE_BYTES:,} bytes, which is the limit. "
            "Keep fewer columns, or save it as Parquet and use --link."
        )


def _read_all(stream: Any) -> bytes:
    whole = io.BytesIO()
    while chunk := stream.read(_CHUNK_BYTES):
        require_bytes(whole.tell() + len(chunk))
        whole.write(chunk)
    return whole.getvalue()


def decompressed(data: bytes) -> bytes:
    """Unpack gzip, bzip2 or xz data. Any other data are returned as they are."""
    for magic, opener in _COMPRESSED.items():
        if data.startswith(magic):
            # Measure first, so that a file past the limit never fills the memory.
            with opener(io.BytesIO(data)) as stream:
                require_bytes(stream.seek(limits.MAX_FILE_BYTES + 1))
                stream.seek(0)
                return bytes(stream.read())
    return data


def file_bytes(name: str) -> bytes:
    """The content of a file, or of standard input for `-`."""
    try:
        if name == "-":
            return decompressed(_read_all(sys.stdin.buffer))
        path = user_path(name)
        require_bytes(path.stat().st_size)
        with path.open("rb") as stream:
            return decompressed(_read_all(stream))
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


def readme_beside(name: str) -> str:
    """The text of the CDS ReadMe in a file's folder, or "" if there is none."""
    for readme in ("ReadMe", "ReadMe.txt"):
        with suppress(AstrokmError):
            return file_text(file_bytes(str(user_path(name).parent / readme)))
    return ""


@contextmanager
def read_as(kind: str) -> Iterator[None]:
    """Keep a library's warnings from the user, and turn its errors into one that explains."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (AstrokmError, ImportError, MemoryError):
        raise
    except Exception as error:  # a broken file can raise any kind
        name = f"a {kind}" if kind in ("zip", "workbook") else kind.upper()
        raise AstrokmError(
            f"It begins as {name} does, but no table can be read from it: {shown(error, 150)}. "
            "If it was cut off, fetch it again; otherwise save the table as CSV."
        ) from None


def decoded(data: bytes) -> str:
    """Decode the bytes of a file or a server's reply, in whichever usual encoding fits."""
    from bs4.dammit import UnicodeDammit

    encodings = ["utf-8", "windows-1252", "latin-1"]
    return str(UnicodeDammit(data, user_encodings=encodings).unicode_markup) if data else ""


def file_text(data: bytes) -> str:
    """Decode a file's bytes as plain text, and refuse a binary file."""
    text = decoded(data)
    if "\0" in text:
        raise AstrokmError(
            "It is not text, FITS, Parquet, a workbook or a zip. If it is an archive, unpack it; "
            "if it is a table, save it as CSV."
        )
    return plain_text(text)


def plain_text(text: str) -> str:
    """Text with ordinary spaces and Unix line ends."""
    text = text.replace("\u00a0", " ")  # text copied from a web page is full of these
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text

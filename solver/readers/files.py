"""From a path to bytes, and from bytes to text."""

import re
import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import nullcontext, suppress
from pathlib import Path

from solver.game.rules import InputError
from solver.readers.limits import MEGABYTE

STANDARD_INPUT = Path("-")

_DOCUMENTS = (b"%PDF-", b"{\\rtf")  # These can be valid UTF-8.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_WIDE_TEXT = re.compile(rb"\0?([\t-~]\0){4}")


def read_bytes(path: Path, limit: int) -> bytes:
    """The content of a file of at most ``limit`` bytes."""
    try:
        piped = path == STANDARD_INPUT
        if piped and sys.stdin is None:
            raise OSError(0, "there is no standard input")
        if not piped and path.is_dir():
            raise IsADirectoryError
        with nullcontext(sys.stdin.buffer) if piped else path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist.") from None
    except IsADirectoryError:
        raise InputError(f"{path} is a folder, not a file.") from None
    except (OSError, ValueError) as error:
        raise InputError(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None
    if len(data) > limit:
        raise InputError(f"{path} is larger than the limit of {limit / MEGABYTE:g} MB.")
    return data


def decode_text(data: bytes) -> str:
    """UTF-8 text, without its byte-order mark."""
    with suppress(UnicodeDecodeError):
        if b"\0" not in data and not data.startswith(_DOCUMENTS):
            return data.decode("utf-8-sig")
    raise InputError(_what_it_is(data))


def _what_it_is(data: bytes) -> str:
    import filetype  # here, as only a refusal needs it

    save = "Save it as UTF-8 and try again."
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) or _WIDE_TEXT.match(data):
        return f"The file is not UTF-8 text, but UTF-16 (“Unicode” in Windows). {save}"
    if data.startswith(_OLD_OFFICE):
        return "The file is an Office spreadsheet or document. Save it as CSV or text, in UTF-8."
    kind = filetype.guess(data)
    # Text in an old encoding has no zero bytes, and may start like one of the formats by chance.
    if not kind or not (b"\0" in data or data.startswith(_DOCUMENTS)):
        return f"The file is not UTF-8 text. {save}"
    name = kind.extension.upper()
    if name in ("XLSX", "ODS"):
        return f"The file is a spreadsheet ({name}). Save it as CSV (UTF-8), or copy its cells."
    if name in ("PDF", "DOCX", "RTF", "ODT"):
        return f"The file is a document ({name}). Copy its text, or save it as plain text."
    if kind.mime.startswith("image/"):
        advice = "A screenshot can be read if it is saved as PNG or JPEG."
        return f"The file is a picture ({name}), not text. {advice}"
    if name in ("ZIP", "GZ", "7Z", "RAR", "TAR", "XZ", "BZ2"):
        return f"The file is an archive ({name}). Unpack it, and open the file inside."
    return f"The file is not text, but of the type {name}."

"""From a path to bytes, and on to text."""

import csv
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from solver.game.rules import InputError
from solver.readers.limits import MEGABYTE

STANDARD_INPUT = Path("-")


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


def text_of(source: Path | str, limit: int) -> str:
    """A file's text, or the text that was pasted."""
    return decode_text(read_bytes(source, limit)) if isinstance(source, Path) else source


def decode_text(data: bytes) -> str:
    """UTF-8 text, without its byte-order mark."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(
            "The file is not UTF-8 text. Save a spreadsheet as CSV UTF-8, a document as UTF-8 text"
            " and a picture as PNG or JPEG. Unpack a ZIP file first."
        ) from None


@contextmanager
def parsing(form: str) -> Iterator[None]:
    """Words the complaints of the parsers of CSV and JSON for the player."""
    try:
        yield
    except InputError:
        raise
    except (ValueError, csv.Error) as error:
        raise InputError(f"The file is not valid {form}: {error}.") from None
    except RecursionError:
        raise InputError(f"The {form} is nested too deeply.") from None

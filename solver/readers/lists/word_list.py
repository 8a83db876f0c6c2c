"""Word lists: their length, and JSON as a table."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from threading import Event
from typing import Any

from solver.game.rules import LENGTHS, InputError, Rules
from solver.game.wording import spelled
from solver.readers.cancel import watched, watching
from solver.readers.dates import with_iso_dates
from solver.readers.files import parsing, text_of
from solver.readers.history.reader import refuse_history
from solver.readers.limits import MAX_LIST_BYTES, MAX_LIST_COLUMNS, MEGABYTE
from solver.readers.lists import table
from solver.readers.lists.entries import WordList, limited, plain_cell
from solver.readers.lists.lines import read_lines
from solver.readers.text import unwrapped, visible

Cells = dict[tuple[Any, ...], Any]  # The name of a row starts with the nearest key above it.
_CONSTANTS = {True: "yes", False: "no", None: ""}


def read_word_list(given: Path | str, rules: Rules | None, cancel: Event | None = None) -> WordList:
    """The list in any form of docs/formats.md. With no rules, it settles its own length."""
    if len(text := text_of(given, MAX_LIST_BYTES)) > MAX_LIST_BYTES:
        raise InputError(f"The list is larger than the limit of {MAX_LIST_BYTES // MEGABYTE} MB.")
    text = unwrapped(visible(text))
    with watching(cancel):
        refuse_history(text)
        text = with_iso_dates(text)
        read = _read_json if re.match(r'\s*(\{|\[\s*["\[\]{\d])', text) else read_lines
        read(found := WordList((rules or Rules).length), text)
        if not rules and (length := _usual_length(found)) != found.length and length in LENGTHS:
            read(found := WordList(length), text)
    if not found.entries:
        shape = f"{spelled(found.length)}-letter word" if rules else "list of words of one length"
        raise InputError(f"No {shape} could be read. {found.report()}".strip())
    return found


def _usual_length(found: WordList) -> int:
    """The length of all the words but a few strays. If there is none, that gets a note."""
    strays = " ".join(skip.text for skip in found.skipped if "letter" in skip.reason)
    sizes = Counter(map(len, filter(str.isalpha, map(plain_cell, strays.split()))))
    common = (sizes := Counter({found.length: len(found.entries)}) + sizes).most_common(3)
    if common and (top := common[0][1]) > 1 and sizes.total() - top <= max(top // 4, 1):
        return common[0][0]
    if common[1:]:
        shares = ", ".join(f"{number:,} of {size} letters" for size, number in common)
        found.notes.append(f"The list mixes words of different lengths, such as {shares}.")
    return common[0][0] if len(common) == 1 and len(found.skipped) < 3 else found.length


def _read_json(found: WordList, text: str) -> None:
    """A value's field gives its column, and the places and keys above it give its row."""
    with parsing("JSON"):
        root = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
        fields = limited(_fields(found, "", {("",): root}), "columns")
    keys = {row: row[0] for _, cells in fields for row in cells if row[0]}
    # Numbers name puzzles if each keys one row, and is not itself under a key such as a month.
    numbered = len({*keys.values()}) == len(keys) and all(
        len(row) == 2 and key.isdecimal() for row, key in keys.items()
    )
    if keys or not fields:
        fields.insert(0, ("number" if numbered else "", keys))
    samples = [(name, table.sample_of(cells.values())) for name, cells in fields]
    rows, found.unit = limited(fields[table.word_column(found, samples)][1]), "item"
    beside = [field for field in fields if not rows or not field[1].keys().isdisjoint(rows)]
    columns = [(name, [cells.get(row, "") for row in rows]) for name, cells in beside]
    table.read_table(found, columns, range(1, len(rows) + 1), commas=True)


def _fields(found: WordList, name: str, cells: Cells) -> Iterator[tuple[str, Cells]]:
    """The columns under these cells. The name of a list's items ends in brackets."""
    texts, inner = Cells(), defaultdict[Any, Cells](dict)
    for row, value in watched(cells.items()):
        if not isinstance(value, dict | list):
            texts[row] = value.strip() if isinstance(value, str) else _CONSTANTS[value]
        elif isinstance(value, dict) and _is_keyed(found, value, outermost=len(row) == 1):
            inner[None] |= {(key, *row): value[key] for key in limited(value)}
        elif isinstance(value, list) and not name.endswith("[]"):
            inner[name + "[]"] |= {(*row, at): each for at, each in enumerate(limited(value))}
        else:  # A list in a list is a record whose fields have no names.
            for field, each in value.items() if isinstance(value, dict) else enumerate(value):
                inner[field][row] = each
    if texts:
        yield name.removesuffix("[]"), texts
    for field, values in inner.items():
        yield from _fields(found, field if isinstance(field, str) else "", values)


def _is_keyed(found: WordList, record: dict[str, Any], outermost: bool) -> bool:
    """Whether the keys are data, such as words, numbers or dates, and not the names of fields."""
    if table.NUMERIC.fullmatch(first := next(iter(record), "")) or len(record) > MAX_LIST_COLUMNS:
        return True
    if not outermost or len(kinds := {type(value) for value in record.values() if value}) > 1:
        return False
    if list in kinds or not table.WORD_ROLES.keys().isdisjoint(map(table.role, record)):
        return len(record) > 2 and all(map(found.fits, record))
    return len(record) > 1 or found.fits(first)

"""Word lists: bare words, a table or JSON."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from threading import Event

from solver.game.letters import Spelling, is_turkish
from solver.game.rules import LENGTHS, InputError, Rules
from solver.game.wording import spelled
from solver.readers.cancel import blocks, watched
from solver.readers.files import decode_text, read_bytes
from solver.readers.limits import MAX_LIST_BYTES, MEGABYTE
from solver.readers.lists.entries import Skipped, WordList, not_a_word, spelling, within_limit
from solver.readers.lists.table import (
    MAX_COLUMNS,
    SAMPLE_ROWS,
    TableRow,
    is_numeric,
    read_table,
    role,
)
from solver.readers.lists.values import with_iso_dates
from solver.readers.text import quoted, visible
from solver.words.entries import Entry

NumberedText = tuple[int, str]  # The number is that of the line that holds the text.

_JSON = re.compile(r'\s*(\{|\[\s*["\[\]{\d])')
# A spreadsheet's #N/A or #REF! does not start a comment.
_COMMENT = re.compile(r" *(//|#(?!N/A|[A-Z/0]+[!?])[# ]*[^\W\d])")
_PUZZLE_NAME = re.compile(r"(?:Wordle|wordle|WORDLE) #?(\d)(?:[,.](?=\d{3}\b))?|#(\d),(?=\d{3}\b)")
_CELL = re.compile(r"[^,;\t|\s][^,;\t|]*")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)]) +|^\[|\]$")
_DELIMITERS = "\t;|, "
_SAMPLE_LINES = 30
_LONGEST_ROW = 5_000


def read_word_list(path: Path, rules: Rules | None, cancel: Event | None = None) -> WordList:
    """The word list in a file."""
    return parse_word_list(decode_text(read_bytes(path, MAX_LIST_BYTES)), rules, cancel)


def parse_word_list(text: str, rules: Rules | None, cancel: Event | None = None) -> WordList:
    """The list in any form of docs/formats.md. With no rules, it settles its own length."""
    if len(text) > MAX_LIST_BYTES:
        raise InputError(f"The list is larger than the limit of {MAX_LIST_BYTES // MEGABYTE} MB.")
    text = with_iso_dates(visible(text), cancel)
    if is_turkish(text):
        text = Spelling(turkish=True).read(text)
    read = _read_json if _JSON.match(text) else _read_lines
    found = read(text, rules or Rules(), cancel)
    if not rules:
        length, notes = _usual_length(found)
        rules = Rules(length)
        found = found if rules == Rules() else read(text, rules, cancel)
        found = replace(found, notes=(*notes, *found.notes))
    if not found.entries:
        problem = f"No {spelled(rules.length)}-letter word could be read."
        raise InputError(f"{problem} {found.report()}".strip())
    return found


def _usual_length(found: WordList) -> tuple[int, list[str]]:
    """The length that a list means, given what it holds for the usual game, and any doubt."""
    lengths = Counter(len(word) for skip in found.skipped for word in skip.words)
    lengths = Counter({Rules.length: len(found.entries)}) + lengths
    [(length, most)] = lengths.most_common(1) or [(Rules.length, 0)]
    if lengths.total() - most <= max(most // 4, 1 if most > 1 else 0):
        return (length if length in LENGTHS else Rules.length), []
    shares = ", ".join(f"{number:,} of {size} letters" for size, number in lengths.most_common(3))
    mixed = f"The list mixes words of different lengths, such as {shares}."
    if not found.entries:
        raise InputError(f"{mixed} Keep those of one length.")
    return Rules.length, [f"{mixed} Only those of {Rules.length} were taken."]


def _read_json(text: str, rules: Rules, cancel: Event | None) -> WordList:
    try:
        items = json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"The list is not valid JSON at {place}: {error.msg}.") from None
    except RecursionError:
        raise InputError("The JSON is nested too deeply to be a word list.") from None
    headings = []
    if isinstance(items, dict):
        arrays = [value for value in items.values() if isinstance(value, list)]
        if len(arrays) > 1:
            raise InputError("The JSON holds several arrays. Keep only the one to be read.")
        items = arrays[0] if arrays else list(items.items())
    items = within_limit(items, cancel)
    if items and all(isinstance(item, dict) for item in items):
        headings = list(dict.fromkeys(key for item in items for key in item))[: MAX_COLUMNS + 1]
        items = [[item.get(key) for key in headings] for item in watched(items, cancel)]
    rows = [
        TableRow(number, [cell.strip() if isinstance(cell, str) else "" for cell in cells])
        for number, item in enumerate(watched(items, cancel), 1)
        for cells in [item if isinstance(item, list | tuple) else [item]]
    ]
    return read_table(headings, rows, rules, cancel, unit="item")


def _read_lines(text: str, rules: Rules, cancel: Event | None) -> WordList:
    text = "".join(_PUZZLE_NAME.sub(r"#\1\2", block) for block in blocks(text, cancel))
    numbered = enumerate(text.splitlines(), 1)
    lines, comments = [], []
    filled = within_limit((pair for pair in numbered if pair[1].strip(' \t,;"')), cancel)
    for number, line in watched(filled, cancel):
        if ("#" in line or "//" in line) and _COMMENT.match(line):
            comments.append(Skipped(number, line, "a comment"))
        else:
            lines.append((number, line.strip(" ")))
    tables = (_read_columns(lines, delimiter, rules, cancel) for delimiter in _DELIMITERS)
    found = next(filter(None, tables), None) or _read_bare_words(lines, rules, cancel)
    return replace(found, skipped=tuple(sorted([*comments, *found.skipped])))


def _read_columns(
    lines: list[NumberedText], delimiter: str, rules: Rules, cancel: Event | None
) -> WordList | None:
    """The table that this delimiter makes, if it makes one."""
    sample = [
        next(_table_rows([(number, line[:_LONGEST_ROW])], delimiter, strict=False)).cells
        for number, line in lines[:_SAMPLE_LINES]
    ]
    data = [index for index, cells in enumerate(sample) if _is_data(cells, rules)]
    start = data[0] if data else len(sample)
    header = next((index for index in range(start) if _is_header(sample[index], rules)), None)
    if delimiter == " " and not data:
        return None  # Headings between spaces, with no numbers below, are the words of a title.
    if header is None:
        if 2 * len(data) < len(sample) - min(start, 3) or not data:
            return None
        if start and _heads(sample[start - 1], sample[start], rules):
            header = start - 1
    first = 0 if header is None else header + 1
    headings = [] if header is None else sample[header]
    if delimiter == " " and not _lines_up(headings, sample[start], rules):
        headings = []  # They are a title, or headings that hold spaces themselves.
    rows = watched(_table_rows(lines[first:], delimiter, strict=True), cancel)
    # Files that were joined end to end repeat their header.
    body = [row for row in rows if row.cells != headings]
    table = read_table(headings, body, rules, cancel, comma_separated=delimiter == ",")
    titles = [Skipped(*line, "above the header") for line in lines[: header or 0]]
    return replace(table, skipped=(*titles, *table.skipped))


def _table_rows(lines: list[NumberedText], delimiter: str, *, strict: bool) -> Iterator[TableRow]:
    texts = (line for _, line in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=strict)
    start = 0
    try:
        for cells in reader:
            if delimiter == " ":
                cells = [cell.strip(":,()") for cell in cells if cell not in "-–—:="]
            yield TableRow(lines[start][0], [cell.strip() for cell in cells])
            start = reader.line_num
    except csv.Error as error:
        raise InputError(
            f"Line {lines[start][0]} is not valid CSV ({error}). Check its quotation marks."
        ) from None


def _is_data(cells: list[str], rules: Rules) -> bool:
    """Whether cells are one word and some numbers or dates, and perhaps other text."""
    spelt = [spelling(cell) for cell in cells[: MAX_COLUMNS + 1]]
    return (
        any(map(is_numeric, spelt))
        and any(cell.isalpha() for cell in spelt)
        and sum(map(rules.is_word, spelt)) <= 1
    )


def _is_header(cells: list[str], rules: Rules) -> bool:
    """Whether cells are headings. WORDS and GUESS are not if another word stands beside them."""
    if not 1 < len(cells) <= MAX_COLUMNS:
        return False
    roles = [(role(cell, rules.length), rules.is_word(spelling(cell))) for cell in cells]
    other_words = roles.count((None, True))
    if ("word", False) in roles:  # A heading that cannot be a guess outweighs one other word.
        return other_words <= 1
    return ("word", True) in roles and not other_words


def _heads(cells: list[str], below: list[str], rules: Rules) -> bool:
    """Whether unfamiliar cells are headings, and not a word with its number missing."""
    has_word = any(rules.is_word(spelling(cell)) for cell in cells)
    has_heading = any(role(cell, rules.length) for cell in cells)
    return len(cells) == len(below) and (has_heading or not has_word)


def _lines_up(headings: list[str], below: list[str], rules: Rules) -> bool:
    return len(headings) == len(below) and not any(
        role(heading, rules.length) == "word" and is_numeric(cell)
        for heading, cell in zip(headings, below, strict=True)
    )


def _read_bare_words(lines: list[NumberedText], rules: Rules, cancel: Event | None) -> WordList:
    notes = []
    # GUESS is a likely first word, but a list that starts with WORDS is naming its column.
    heading = lines[0][1] if len(lines) > 1 else ""
    if role(heading, rules.length) == "word" and spelling(heading) != "guess":
        notes.append(f"Line {lines[0][0]}, {quoted(heading)}, was read as a heading.")
        lines = lines[1:]
    found = within_limit(_texts(lines, rules), cancel)
    entries, skipped = [], []
    unpaired = {number for number, line in lines if line.count('"') % 2}
    for number, text in watched(found, cancel):
        if number in unpaired and text.count('"') % 2:
            skipped.append(Skipped(number, text, "a stray quotation mark"))
        elif rules.is_word(word := spelling(text)):
            entries.append(Entry(word))
        elif word:
            skipped.append(not_a_word(number, text, rules.length))
    return WordList(tuple(entries), tuple(skipped), tuple(notes))


def _texts(lines: list[NumberedText], rules: Rules) -> Iterator[NumberedText]:
    """Each text that may be a word. A phrase stays whole unless most words share their cells."""
    sample = list(islice((cell for _, line in lines for cell in _cells(line)), SAMPLE_ROWS))
    spaced = sum(_words_in(cell, rules) * (1 if " " in cell else -1) for cell in sample) > 0
    for number, line in lines:
        for cell in (line,) if line.isalpha() else _cells(line):
            if " " not in cell or cell.endswith(":"):
                yield number, cell
            elif spaced or _words_in(cell, rules) == len(cell.split()):
                yield from ((number, match[0]) for match in re.finditer(r"\S+", cell))
            else:
                yield number, cell


def _cells(line: str) -> Iterator[str]:
    return (_BULLET.sub("", match[0].strip()) for match in _CELL.finditer(line))


def _words_in(cell: str, rules: Rules) -> int:
    return sum(rules.is_word(spelling(text)) for text in cell[:_LONGEST_ROW].split())

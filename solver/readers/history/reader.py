"""From a file to a history: which of the readers it needs."""

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Any

from solver.game.puzzles import puzzle_day
from solver.game.rules import InputError
from solver.readers.boards.header import HEADER
from solver.readers.cancel import OnProgress, blocks, raise_if_cancelled, through, watched, watching
from solver.readers.cells import most
from solver.readers.files import parsing, text_of
from solver.readers.history.games import Findings, History, HistoryError, Sender
from solver.readers.history.messages import Message, message_of, read_chat, take_games
from solver.readers.history.nyt import JsonObject, read_state, read_totals
from solver.readers.history.sheets import SheetColumn, columns_of, read_sheet
from solver.readers.limits import MAX_HISTORY_BYTES, MAX_SHEET_CELLS
from solver.readers.text import unwrapped, visible

# Twitter's archive gives its JSON a name, as a script would.
_JSON = re.compile(r'\s*(?:[\w.]{1,60} = )?(?=\{\s*["}]|\[\s*["\[{\]])')
_SPACE = re.compile(r"\s*")
_SAMPLE = 100_000

Tables = list[list[JsonObject]]


def read_history(
    source: Path | str,
    cancel: Event | None = None,
    progress: OnProgress | None = None,
    today: date | None = None,
) -> History:
    """The games in any form of docs/formats.md. `progress` is called on the thread that reads."""
    with watching(cancel, progress):
        _read(found := Findings(), text_of(source, MAX_HISTORY_BYTES))
    history = found.history(today or date.today())
    if not history.games and not history.totals:
        wanted = (
            "No Wordle game was found. A history is a chat with shared games, a sheet with scores"
            " and their puzzles' numbers or full dates, or the NYT's statistics."
        )
        raise InputError(" ".join([wanted, *history.notes]))
    return history


def refuse_history(text: str) -> None:
    """One player's sheet with a column of answers passes, since it does list past answers."""
    if HEADER.search(text):
        raise HistoryError("shared games")
    found, columns = Findings(), []
    with suppress(InputError):  # The reader of lists has its own words for a broken file.
        columns = _read(found, text if _JSON.match(text) else text[:_SAMPLE])
    if found.totals or (found.games and not columns):
        raise HistoryError("the NYT's statistics")
    # With no headings, the numbers beside a word could be anything.
    if not (found.games and any(column.heading for column in columns)):
        return
    if len(dict(found.games)) > 1 or all(column.role != "word" for column in columns):
        raise HistoryError("a score sheet")


def _read(found: Findings, text: str) -> list[SheetColumn]:
    """Fills in the found, and returns the columns if the text is a table."""
    parts = (visible(block) for block in blocks(text))
    text, columns = unwrapped("".join(parts)).replace("\r\n", "\n").replace("\r", "\n"), []
    if re.match(r"\s*<[!?\w]+[^>]*>\s*<", text):
        raise InputError("That is a web page or XML. Export the chat as text, CSV or JSON.")
    if start := _JSON.match(text):
        read_sheet(found, columns := _read_json(found, text, start.end()))
    elif not (HEADER.search(text) and read_chat(found, text)):
        read_sheet(found, columns := columns_of(_rows(text)))
        if not found.games:
            take_games(found, ((Sender(), part) for part in blocks(text)))
    return columns


@parsing("CSV")
def _rows(text: str) -> list[list[str]]:
    """The rows by the first mark that gives most of them several cells, if any does."""

    def split(part: str, mark: str) -> Iterator[list[str]]:
        rows = csv.reader(io.StringIO(part), delimiter=mark, skipinitialspace=True)
        cells = ([cell.strip() for cell in row] for row in rows)
        return (row for row in cells if any(cell.strip(":-") for cell in row))

    for mark in "\t;|," if HEADER.search(text) else "\t;|, ":
        sample = list(islice(split(text[:_SAMPLE], mark), 200))[-20:]
        if most(row[1:] and (mark != " " or any(map(str.isdigit, row))) for row in sample):
            rows = list(watched(islice(split(text, mark), MAX_SHEET_CELLS)))
            _check_size(len(rows) * max(map(len, rows)))
            return rows
    return []


def _check_size(cells: int) -> None:
    if cells > MAX_SHEET_CELLS:
        raise InputError(f"The table has more than the limit of {MAX_SHEET_CELLS:,} cells.")


@parsing("JSON")
def _read_json(found: Findings, text: str, end: int) -> list[SheetColumn]:
    """Looks at any depth for the NYT's data and for messages. Other records make a table."""

    def checked(record: JsonObject) -> JsonObject:
        raise_if_cancelled()  # Each call also lets the window's thread have a turn.
        return record

    decoder, values = json.JSONDecoder(object_hook=checked), []
    while (space := _SPACE.match(text, end)) and space.end() < len(text):  # It may be one a line.
        value, end = decoder.raw_decode(text, space.end())
        values.append(value)
    tables: Tables = [[]]
    take_games(found, _messages(found, values, {}, tables))
    if found.totals and (days := [puzzle_day(g.number) for _, g in found.games if not g.archive]):
        found.totals = found.totals._replace(through=max(*days, found.totals.through or date.min))
    if found.games or found.totals:
        return []
    records = max(tables, key=len)
    headings = dict.fromkeys(field for record in records for field in record)
    _check_size(len(headings) * len(records))
    return [
        SheetColumn.of(heading, [str(record.get(heading, "")) for record in records])
        for heading in watched(headings, every=1)
    ]


def _messages(found: Findings, value: Any, parent: JsonObject, tables: Tables) -> Iterator[Message]:
    match value:
        case str() if _JSON.match(value):  # A browser's storage holds JSON as text.
            with suppress(json.JSONDecodeError):
                yield from _messages(found, json.loads(value), parent, tables)
        case str() if not parent:
            yield Sender(), visible(value)
        case list():
            tables.append([each for each in value if isinstance(each, dict)])
            for each in through(value) if len(value) > 1000 else value:
                yield from _messages(found, each, {}, tables)
        case {"boardState": list()}:
            read_state(found, value, parent)
        case {"gamesPlayed": _}:
            read_totals(found, value, parent)
        case dict() if message := message_of(value):
            yield message
        case dict():
            for each in value.values():
                yield from _messages(found, each, value, tables)

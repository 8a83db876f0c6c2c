"""`past`: the past answers in a file, or from the NYT."""

from argparse import Namespace
from collections.abc import Iterable
from datetime import date
from threading import Event
from typing import Any

from solver.commands.common import DONE, NOTHING_FOUND, Report, load_list, remark
from solver.game.puzzles import FIRST_PUZZLE, puzzle_number
from solver.game.rules import Rules
from solver.player.past.download import NYT, DownloadError, download
from solver.player.past.known import missing_days
from solver.words.entries import Entry

COLUMNS = ("number", "date", "word")


def past(options: Namespace) -> Report:
    if options.file:
        return _listing(load_list(options.file, Rules()).past, DONE)
    today = date.today()
    days = [day for day in missing_days((), today) if day >= (options.since or FIRST_PUZZLE)]
    entries: list[Entry] = []
    status = DONE
    try:
        for batch in download(days, today, Event(), options.source or NYT):
            entries += batch
    except DownloadError as error:
        remark(f"wordle-helper: {error}")
        status = NOTHING_FOUND
    return _listing(sorted(entries, key=lambda entry: entry.day or date.min), status)


def _listing(entries: Iterable[Entry], status: int) -> Report:
    rows = list(map(_cells, entries))
    lines = [
        ",".join("" if cell is None else str(cell) for cell in row) for row in [COLUMNS, *rows]
    ]
    answers = [dict(zip(COLUMNS, row, strict=True)) for row in rows]
    return Report({"answers": answers}, lines, status)


def _cells(entry: Entry) -> tuple[Any, ...]:
    if not entry.day:
        return None, None, entry.word
    return puzzle_number(entry.day), entry.day.isoformat(), entry.word

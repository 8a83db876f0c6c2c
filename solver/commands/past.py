"""`past`: the past answers in a file, or from the NYT."""

from argparse import Namespace
from collections.abc import Iterable
from datetime import date
from threading import Event

from solver.commands.common import DONE, NOTHING_FOUND, Report, load_list, remark
from solver.game.puzzles import FIRST_PUZZLE, puzzle_number
from solver.player.past.download import NYT, DownloadError, download
from solver.player.past.known import missing_days
from solver.words.entries import Entry


def past(options: Namespace) -> Report:
    if options.file:
        return _listing(load_list(options.file).past, DONE)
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
    answers, lines = [], ["number,date,word"]
    for word, _, day in entries:
        number = day and puzzle_number(day)
        answers.append({"number": number, "date": day and day.isoformat(), "word": word})
        lines.append(f"{number},{day},{word}" if day else f",,{word}")
    return Report({"answers": answers}, lines, status)

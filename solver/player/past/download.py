"""Fetches past answers from the NYT's undocumented service. docs/formats.md describes it."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from datetime import date
from threading import Event

import msgspec

from solver.game.puzzles import FIRST_PUZZLE
from solver.game.wording import count
from solver.words.entries import Entry
from solver.words.pipeline import accepted_corpus

NYT = "https://www.nytimes.com"
RANGE_DAYS = 31

# A path is taken to be broken when it has given nothing this many times running, or for this long.
MAX_FAILURES = 8
MAX_FRUITLESS_SECONDS = 20


_Request = tuple[str, list[date]]  # a path, and the days that are wanted of it


class DownloadError(Exception):
    """Some days did not arrive. The message is one sentence, fit for a player."""

    def __init__(self, message: str, retry_after: float) -> None:
        super().__init__(message)
        self.retry_after = retry_after  # The site wants no request for this many seconds.


class _Puzzle(msgspec.Struct):
    solution: str
    print_date: date


def download(
    days: Iterable[date], today: date, cancel: Event, source: str = NYT
) -> Iterator[tuple[Entry, ...]]:
    """Yields the answers of those days that are before today, in batches as they arrive.

    Raises DownloadError at the end if any stay missing, unless it was cancelled.
    """
    # Loading TLS and HTTP would slow every start, and most starts have nothing to fetch.
    from solver.player.past.web import Site, UnreachableError

    missing = {day for day in days if FIRST_PUZZLE <= day < today}
    if not missing:
        return
    try:
        with closing(Site(source, cancel)) as site:
            for plan in (_ranges, _single_days):
                for batch in _batches(plan(missing), site.get, cancel):
                    missing.difference_update(entry.day for entry in batch)
                    yield batch
        cause, retry_after = f"{site.host} did not give every answer", 0.0
    except UnreachableError as error:
        cause, retry_after = str(error), error.retry_after
    if missing and not cancel.is_set():
        left = count(len(missing), "day is", "days are")
        raise DownloadError(f"{cause}, so {left} missing.", retry_after)


def _ranges(days: set[date]) -> list[_Request]:
    """The newest come first, because the shipped list lacks them."""
    groups: list[list[date]] = []
    for day in sorted(days, reverse=True):
        if not groups or (groups[-1][0] - day).days >= RANGE_DAYS:
            groups.append([])
        groups[-1].append(day)
    return [(f"/svc/games/v1/archive/wordle/{group[-1]}/{group[0]}", group) for group in groups]


def _single_days(days: set[date]) -> list[_Request]:
    """They go a week apart, so that a run of bad days is not taken for a broken service."""
    spread = sorted(days, key=lambda day: (day.weekday(), day), reverse=True)
    return [(f"/svc/wordle/v2/{day}.json", [day]) for day in spread]


def _batches(
    requests: list[_Request], get: Callable[[str], bytes], cancel: Event
) -> Iterator[tuple[Entry, ...]]:
    failures, last_success = 0, time.monotonic()
    for path, days in requests:
        fruitless_seconds = time.monotonic() - last_success
        if cancel.is_set() or failures >= MAX_FAILURES or fruitless_seconds > MAX_FRUITLESS_SECONDS:
            return
        answers = _answers(get(path))
        # Only the days that were asked for are kept, which leaves out today and the future.
        if batch := tuple(Entry(answers[day], day=day) for day in sorted(days) if day in answers):
            yield batch
            failures, last_success = 0, time.monotonic()
        else:
            failures += 1


def _answers(reply: bytes) -> dict[date, str]:
    """The puzzles with an accepted word, of a reply that holds one or an array of them."""
    try:
        content = msgspec.json.decode(reply)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return {}
    answers = {}
    for item in content if isinstance(content, list) else [content]:
        with suppress(msgspec.ValidationError):
            puzzle = msgspec.convert(item, _Puzzle)
            if (word := puzzle.solution.lower()) in accepted_corpus():
                answers[puzzle.print_date] = word
    return answers

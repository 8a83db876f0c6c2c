"""The answers that the daily game has used: what may be known on a day, and what is missing."""

from collections.abc import Iterable
from datetime import date

from solver.game.puzzles import puzzle_day, puzzle_number
from solver.words.daily import SHIPPED_PAST_ENDS
from solver.words.entries import Entry
from solver.words.pools import shipped_past


def known_before(
    day: date, entries: Iterable[Entry], today: date | None = None
) -> frozenset[Entry]:
    """One entry for each use of a word before `day`, from these entries and the shipped list.

    Undated entries are taken to be from before `today`, so an earlier puzzle goes without them.
    """
    uses = {Entry(entry.word, day=entry.day) for entry in entries}
    dated = [(entry, entry.day) for entry in uses if entry.day]
    known = {entry for entry, used in dated if used < day}
    accounted_for = {entry.word for entry, _ in dated}
    if day > SHIPPED_PAST_ENDS:
        # A use after the shipped list's end is a repeat, so the list's own entry stands too.
        twins = {entry.word for entry, used in dated if used <= SHIPPED_PAST_ENDS}
        known.update(entry for entry in shipped_past() if entry.word not in twins)
    if day >= (today or date.today()):
        known.update(entry for entry in uses if entry.word not in accounted_for)
    return frozenset(known)


def missing_days(entries: Iterable[Entry], today: date) -> list[date]:
    """The days from puzzle 0 to yesterday that no entry bears."""
    dated = {entry.day for entry in entries}
    return [day for day in map(puzzle_day, range(puzzle_number(today))) if day not in dated]


def days_behind(entries: Iterable[Entry], today: date) -> int:
    """How many answers since the shipped list's end are unknown.

    Gaps count, so that yesterday's game alone does not make an old list look up to date.
    """
    known = known_before(today, entries, today)
    gaps = sum(day > SHIPPED_PAST_ENDS for day in missing_days(known, today))
    undated = sum(not entry.day for entry in known - shipped_past())
    return max(gaps - undated, 0)

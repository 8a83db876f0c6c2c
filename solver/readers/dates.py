"""Dates and puzzle numbers. A column is read as a whole, since one cell alone can be ambiguous."""

import re
from datetime import date, datetime, timedelta
from functools import cache
from itertools import zip_longest

from solver.game.puzzles import puzzle_day
from solver.readers.cancel import blocks, watched
from solver.readers.cells import most, one_reading

Day = date | None

MONTHS = "January February March April May June July August September October November December"
# A weekday may come before it, and a time or a footnote's mark after it.
DATE = re.compile(
    r"(?:[^\W\d]{2,3}\.?,? )?(\d{1,4})[-/.] ?(\d\d?)[-/.] ?(\d{1,4})(?:[T ,]+\d\d?:\d\d.*|[*†‡]+)?"
)
NO_YEAR = "0000"

_MONTH = "|".join(f"{name}|{name[:3]}" for name in MONTHS.split()) + "|Sept"
_DAY = r"(\d\d?)(?:st|nd|rd|th)?\b"
_NAMED_DATE = re.compile(
    r"(?ia)\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?,? )?(?:"
    rf"({_MONTH})\.? {_DAY}(?![ -](?:{_MONTH})[ -]\d)|{_DAY}[ -]({_MONTH})\b\.?(?! {_DAY}))"
    r"(?:(?:,? 20|-(?:20)?)(\d\d)\b)?"
)


def with_iso_dates(text: str) -> str:
    """Rewrite ``March 3, 2022`` as ``2022-03-03``: MARCH is a word, and the comma a separator."""
    # Without a year, "march 25" is a word and its count, unless most lines hold the like.
    yearless = most(map(_NAMED_DATE.search, filter(None, text[:1000].splitlines())))

    def iso(match: re.Match[str]) -> str:
        # strptime would know the months only in the computer's own language.
        month = MONTHS[: MONTHS.index((match[1] or match[4])[:3].title())].count(" ") + 1
        day, year = match[2] or match[3], f"20{match[6]}" if match[6] else NO_YEAR
        return f"{year}-{month:02}-{day:0>2}" if match[6] or yearless else match[0]

    if yearless or re.search(r" 20\d\d\b|-[A-Za-z]{3,9}-\d", text):  # This is much the quicker.
        return "".join(_NAMED_DATE.sub(iso, block) for block in blocks(text))
    return text


def numbered_day(cell: str) -> Day:
    """The day of a puzzle number such as ``1,010``, ``#1010`` or ``Wordle 1010``."""
    match = re.fullmatch(r"(?i:wordle )?#? ?(\d{1,4}|\d[,. '’]\d{3})(?:[.,]0{1,2})?[.:]?", cell)
    return puzzle_day(int(re.sub(r"\D", "", match[1]))) if match else None


def days_of(numbers: list[str], dates: list[str], trusted: bool) -> list[tuple[Day, Day]]:
    """Each row's day by its number and by its date. Either column may be empty.

    Numbers that are not ``trusted`` may be a mere index, so the dates have to bear them out.
    """
    numbered = list(map(cache(numbered_day), watched(numbers)))
    days = list(zip_longest(numbered, _read_dates(dates, numbered)))
    return days if trusted or agree(days) else [(None, dated) for _, dated in watched(days)]


def agree(days: list[tuple[Day, Day]]) -> bool:
    return most(numbered == dated for numbered, dated in watched(days) if numbered and dated)


def _read_dates(cells: list[str], hints: list[Day]) -> list[Day]:
    """Dates in the order of day and month that fits the whole column, and the puzzles' days."""
    pairs = list(map(cache(readings), watched(cells)))
    for index, (cell, (one, other), hint) in enumerate(zip(cells, pairs, hints, strict=False)):
        if hint and one != other and hint in (one, other):
            pairs[index] = (hint, None) if hint == one else (None, hint)
        elif hint and not one and cell == NO_YEAR + hint.isoformat()[4:]:
            pairs[index] = hint, hint
    # Dates with dots start with the day, unless something shows otherwise.
    dotted = most("." in cell for cell in cells[:100] if cell)
    problem = "could have the day or the month first. Write dates as 2022-01-31."
    return one_reading(cells, pairs, "" if dotted else problem)


def readings(cell: str) -> tuple[Day, Day]:
    """What a cell means with the day first, and with the month first."""
    if len(cell) == 5 and cell.isdecimal():  # A spreadsheet stores a date as a count of days.
        return (day := date(1899, 12, 30) + timedelta(int(cell))), day
    if not (match := DATE.fullmatch(cell) or re.fullmatch(r"(20\d\d)(\d\d)(\d\d)", cell)):
        return None, None
    year, text = "%Y" if len(match[3]) == 4 else "%y", " ".join(match.groups())
    forms = ["%Y %m %d"] * 2 if len(match[1]) == 4 else [f"%d %m {year}", f"%m %d {year}"]
    return _parsed(text, forms[0]), _parsed(text, forms[1])


def _parsed(text: str, form: str) -> Day:
    try:
        return datetime.strptime(text, form).date()
    except ValueError:
        return None

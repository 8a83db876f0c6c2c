"""Numbers and dates. A column is read as a whole, since one cell alone can be ambiguous."""

import math
import re
from datetime import date, timedelta
from functools import cache
from threading import Event

from solver.game.puzzles import puzzle_day
from solver.readers.cancel import Item, blocks, watched
from solver.readers.lists.entries import most

Day = date | None

MONTHS = "January February March April May June July August September October November December"
DATE = re.compile(r"(\d{1,4})[-/.] ?(\d\d?)[-/.] ?(\d{1,4})(?:[T ,]+\d\d?:\d\d.*)?")
NO_YEAR = "0000"

_MONTH = "|".join(f"{name}|{name[:3]}" for name in MONTHS.split()) + "|Sept"
_DAY = r"(\d\d?)(?:st|nd|rd|th)?\b"
_NAMED_DATE = re.compile(
    r"(?ia)\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?,? )?(?:"
    rf"({_MONTH})\.? {_DAY}(?![ -](?:{_MONTH})[ -]\d)|{_DAY}[ -]({_MONTH})\b\.?(?! {_DAY}))"
    r"(?:(?:,? 20|-(?:20)?)(\d\d)\b)?"
)
_GROUPED = r"\+?([1-9]\d{0,2}([, '’_]\d{2,3})*[, '’_]\d{3}|\d*)(\.\d+)?([eE][-+]?\d+)? ?%?"
_NUMBER = re.compile(rf"(?P<plain>\d[\d.eE+-]*)|(?!.{{61}}){_GROUPED}")
_OTHER_MARKS = str.maketrans(".,", ",.")


class Ambiguous(ValueError):
    """Its arguments are the index of a cell that has two readings, and what to do about it."""


def with_iso_dates(text: str, cancel: Event | None) -> str:
    """Rewrite ``March 3, 2022`` as ``2022-03-03``: MARCH is a word, and the comma a separator."""
    # Without a year, "march 25" is a word and its count, unless most lines hold the like.
    yearless = most(map(_NAMED_DATE.search, filter(None, text[:1000].splitlines())))

    def iso(match: re.Match[str]) -> str:
        month = MONTHS[: MONTHS.index((match[1] or match[4])[:3].title())].count(" ") + 1
        day, year = match[2] or match[3], f"20{match[6]}" if match[6] else NO_YEAR
        return f"{year}-{month:02}-{day:0>2}" if match[6] or yearless else match[0]

    if yearless or re.search(r" 20\d\d\b|-[A-Za-z]{3,9}-\d", text):  # This is much the quicker.
        return "".join(_NAMED_DATE.sub(iso, block) for block in blocks(text, cancel))
    return text


def numbered_day(cell: str) -> Day:
    """The day of a puzzle number such as ``1,010`` or ``#1010``."""
    match = re.fullmatch(r"#? ?(\d{1,4}|\d[,. ]\d{3})(?:[.,]0{1,2})?[.:]?", cell)
    return puzzle_day(int(re.sub(r"\D", "", match[1]))) if match else None


def read_dates(cells: list[str], hints: list[Day], cancel: Event | None) -> list[Day]:
    """Dates in the order of day and month that fits the whole column, and the puzzles' days."""
    pairs = list(map(cache(_dates), watched(cells, cancel)))
    for index, (cell, (one, other), hint) in enumerate(zip(cells, pairs, hints, strict=False)):
        if hint and one != other and hint in (one, other):
            pairs[index] = (hint, None) if hint == one else (None, hint)
        elif hint and not one and cell == NO_YEAR + hint.isoformat()[4:]:
            pairs[index] = hint, hint
    # Dates with dots start with the day, unless something shows otherwise.
    problem = "could have the day or the month first. Write dates as 2022-01-31."
    return _only(pairs, "" if most("." in cell for cell in cells[:100] if cell) else problem)


def read_numbers(cells: list[str], commas: bool, cancel: Event | None) -> list[float | None]:
    """Numbers with whichever decimal mark fits the whole column."""
    with_point = list(map(_number, watched(cells, cancel)))
    # Points that are in every cell, or in a file that commas divide, do not group thousands.
    points = {cell.count(".") for cell in cells if cell}
    if "," not in "".join(cells) and (points in ({0}, {1}) or (commas and points == {0, 1})):
        return with_point
    with_comma = (_number(cell.translate(_OTHER_MARKS)) for cell in watched(cells, cancel))
    problem = "could be a decimal or thousands. Write numbers as 1234 or 1.2340."
    return _only(list(zip(with_point, with_comma, strict=True)), problem)


def _only(pairs: list[tuple[Item | None, Item | None]], problem: str) -> list[Item | None]:
    """The reading that some cell needs. Failing that, the two must agree if that is a problem."""
    needed = {int(one is None) for one, other in pairs if (one is None) != (other is None)}
    if len(needed) == 1:
        return [pair[side] for side in needed for pair in pairs]
    for index, (one, other) in enumerate(pairs):
        if one != other and None not in (one, other) and problem:
            raise Ambiguous(index, problem)
    return [other if one is None else one for one, other in pairs]


def _dates(cell: str) -> tuple[Day, Day]:
    """What a cell means with the day first, and with the month first."""
    if len(cell) == 5 and cell.isdecimal():  # A spreadsheet stores a date as a count of days.
        return (day := date(1899, 12, 30) + timedelta(int(cell))), day
    match = DATE.fullmatch(cell) or re.fullmatch(r"(20\d\d)(\d\d)(\d\d)", cell)
    first, second, third = match.groups() if match else ("", "", "")
    if len(first) == 4:
        return (known := _date(first, second, third)), known
    return _date(third, second, first), _date(third, first, second)


def _date(year: str, month: str, day: str) -> Day:
    try:
        return date(int("20" + year if len(year) == 2 else year), int(month), int(day))
    except ValueError:
        return None


def _number(cell: str) -> float | None:
    if not (match := _NUMBER.fullmatch(cell)):
        return None
    try:
        number = float(match["plain"] or re.sub(r"[^\deE.+-]", "", cell))
    except ValueError:
        return None
    return number / (100 if cell[-1] == "%" else 1) if math.isfinite(number) else None

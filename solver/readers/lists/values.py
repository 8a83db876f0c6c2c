"""Numbers and dates. A column is read as a whole, since one cell alone can be ambiguous."""

import math
import re
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import cache, partial
from threading import Event
from typing import TypeVar

from solver.game.puzzles import puzzle_day
from solver.game.rules import InputError
from solver.readers.cancel import blocks, watched
from solver.readers.text import quoted

Value = TypeVar("Value")

_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?,? )?"
_NAMED_DATES = [
    re.compile(rf"\b{_WEEKDAY}{pattern}\b", re.IGNORECASE | re.ASCII)
    for pattern in (
        rf"{_MONTH} {_DAY},? (?P<year>20\d\d)",
        rf"{_DAY}[ -]{_MONTH}(?:,? 20|-(?:20)?)(?P<year>\d\d)",
    )
]
_YEAR_AFTER_NAME = re.compile(r" 20\d\d\b|-[A-Za-z]{3,9}-\d")
_DATE = re.compile(r"(\d{1,4})([-/.]) ?(\d\d?)\2 ?(\d{1,4})(?:[T ,]+\d\d?:\d\d.*)?")
_COMPACT_DATE = re.compile(r"(20\d\d)()(\d\d)(\d\d)")
_PUZZLE = re.compile(r"#? ?(\d{1,4}|\d[,. ]\d{3})(?:[.,]0{1,2})?[.:]?")
_NUMBERS = {
    point: re.compile(
        rf"\+?(?:[1-9]\d{{0,2}}(?:[{group} '’_]\d{{2,3}})*[{group} '’_]\d{{3}}|\d*)"
        rf"(?:[{point}]\d+)?(?:[eE][-+]?\d+)? ?%?"
    )
    for point, group in (".,", ",.")
}
_PLAIN_NUMBER = re.compile(r"\d[\d.eE+-]*")
_LONGEST_NUMBER = 60


def with_iso_dates(text: str, cancel: Event | None) -> str:
    """Rewrite ``March 3, 2022`` as ``2022-03-03``: MARCH is a word, and the comma a separator."""

    def iso(match: re.Match[str]) -> str:
        month = _MONTHS.index(match["month"][:3].lower()) + 1
        return f"20{match['year'][-2:]}-{month:02}-{match['day']:0>2}"

    if _YEAR_AFTER_NAME.search(text):  # This is much quicker than the full patterns.
        for pattern in _NAMED_DATES:
            text = "".join(pattern.sub(iso, block) for block in blocks(text, cancel))
    return text


def looks_like_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def numbered_day(cell: str) -> date | None:
    """The day of a puzzle number such as ``1,010`` or ``#1010``."""
    match = _PUZZLE.fullmatch(cell)
    return puzzle_day(int(re.sub(r"\D", "", match[1]))) if match else None


def read_dates(
    cells: Sequence[str], places: Callable[[int], str], cancel: Event | None
) -> list[date | None]:
    """Dates in whichever order of day and month fits the whole column."""
    day_first = list(map(cache(partial(_date, day_first=True)), watched(cells, cancel)))
    if all(cell[:4].isdigit() for cell in cells if cell):
        return day_first
    month_first = list(map(cache(partial(_date, day_first=False)), watched(cells, cancel)))
    problem = "could have the day or the month first. Write dates as 2022-01-31."
    return _only_reading(day_first, month_first, cells, places, problem)


def read_numbers(
    cells: Sequence[str],
    places: Callable[[int], str],
    cancel: Event | None,
    *,
    comma_separated: bool,
) -> list[float | None]:
    """Numbers with whichever decimal mark fits the whole column."""
    with_point = [_number(cell, ".") for cell in watched(cells, cancel)]
    # Points that are in every cell, or in a file that commas divide, do not group thousands.
    points = {cell.count(".") for cell in cells if cell}
    if "," not in "".join(cells) and points <= ({0, 1} if comma_separated else {1}):
        return with_point
    if all(map(str.isdecimal, cells)):
        return with_point
    with_comma = [_number(cell, ",") for cell in watched(cells, cancel)]
    problem = "could be a decimal or thousands. Write numbers as 1234 or 1.2340."
    return _only_reading(with_point, with_comma, cells, places, problem)


def _only_reading(
    first: list[Value | None],
    second: list[Value | None],
    cells: Sequence[str],
    places: Callable[[int], str],
    problem: str,
) -> list[Value | None]:
    """The reading that some cell needs. If both or neither are needed, the two must agree."""
    pairs = list(zip(first, second, strict=True))
    needs_first = any(one is not None and other is None for one, other in pairs)
    needs_second = any(one is None and other is not None for one, other in pairs)
    if needs_first != needs_second:
        return first if needs_first else second
    for index, (one, other) in enumerate(pairs):
        if one is not None and other is not None and one != other:
            raise InputError(f"{places(index)}: {quoted(cells[index])} {problem}")
    return [other if one is None else one for one, other in pairs]


def _date(cell: str, *, day_first: bool) -> date | None:
    if len(cell) == 5 and cell.isdecimal():  # A spreadsheet stores a date as a count of days.
        return _SPREADSHEET_DAY_ZERO + timedelta(int(cell))
    match = _DATE.fullmatch(cell) or _COMPACT_DATE.fullmatch(cell)
    if not match:
        return None
    day, separator, month, year = match.groups()
    if len(day) == 4:
        year, day = day, year
    elif not day_first and separator != ".":  # Dates with dots start with the day everywhere.
        day, month = month, day
    try:
        return date(int("20" + year if len(year) == 2 else year), int(month), int(day))
    except ValueError:
        return None


def _number(cell: str, point: str) -> float | None:
    scale = 100 if cell.endswith("%") else 1
    if point == "," or not _PLAIN_NUMBER.fullmatch(cell):
        if len(cell) > _LONGEST_NUMBER or not _NUMBERS[point].fullmatch(cell):
            return None
        cell = re.sub(rf"[^\deE+{point}-]", "", cell).replace(",", ".")
    try:
        number = float(cell) / scale
    except ValueError:
        return None
    return number if math.isfinite(number) else None

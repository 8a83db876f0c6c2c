"""The daily puzzles are numbered by their days."""

from datetime import date, timedelta

FIRST_PUZZLE = date(2021, 6, 19)
ONE_DAY = timedelta(days=1)


def puzzle_number(day: date) -> int:
    return (day - FIRST_PUZZLE).days


def puzzle_day(number: int) -> date:
    return FIRST_PUZZLE + number * ONE_DAY

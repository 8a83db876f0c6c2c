"""A word as a list gives it."""

from datetime import date
from typing import NamedTuple


class Entry(NamedTuple):
    word: str
    frequency: float | None = None
    day: date | None = None

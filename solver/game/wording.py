"""Numbers and days as the app says them."""

from datetime import date
from enum import IntEnum

_SMALL_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen"


class Sureness(IntEnum):
    """How far a figure can be relied on."""

    ESTIMATE = 0
    BOUND = 1  # The truth is at least as good for the player.
    EXACT = 2


ESTIMATE_MARK = "~"


def spelled(number: int) -> str:
    return _SMALL_NUMBERS.split()[number]


def ordinal(index: int) -> str:
    """The name of a place that is counted from 0: ``ordinal(1) == "2nd"``."""
    return {0: "1st", 1: "2nd", 2: "3rd"}.get(index, f"{index + 1}th")


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def long_day(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def time_span(days: int) -> str:
    return count(days, "day") if days < 60 else count(round(days / 30.4), "month")


def percent(chance: float) -> str:
    """Only a certainty reads 100%, and only an impossibility 0%."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    if chance > 0.9999:
        return ">99.99%"
    if chance < 0.0001:
        return "<0.01%"
    return f"{chance:.2%}" if not 0.01 <= chance <= 0.99 else f"{chance:.1%}"


def rough_percent(chance: float) -> str:
    if chance in (0, 1) or 0.01 <= chance <= 0.99:
        return f"{chance:.0%}"
    return "<1%" if chance < 0.01 else ">99%"


def odds(chance: float) -> str:
    """Such as "3 times in 4", in the smallest numbers that come close. It is never a certainty."""
    for games in (2, 3, 4, 5, 10, 20, 100, 1000, 10_000):
        times = min(max(round(chance * games), 1), games - 1)
        if abs(times / games - chance) <= min(chance, 1 - chance) / 8:
            break
    return f"{count(times, 'time')} in {games:,}"


def marked(figure: str, sureness: Sureness) -> str:
    """A figure in a table, where all but exact ones have a mark."""
    return figure if sureness == Sureness.EXACT else ESTIMATE_MARK + figure.lstrip(">")


def hedged(figure: str, sureness: Sureness) -> str:
    """A figure in a sentence."""
    if sureness is Sureness.EXACT:
        return figure
    return f"{'at least' if sureness is Sureness.BOUND else 'about'} {figure.lstrip('>')}"

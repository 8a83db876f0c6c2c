"""Numbers and days as the app says them."""

from datetime import date

ESTIMATE = "~"
_SMALL_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen"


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


def marked(text: str, exact: bool) -> str:
    return text if exact else ESTIMATE + text.lstrip(">")


def about(text: str, exact: bool) -> str:
    return text if exact else f"about {text.lstrip('>')}"

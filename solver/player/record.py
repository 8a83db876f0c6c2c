"""The player's results together: one for each puzzle, the streak and the totals."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from statistics import fmean

from solver.game.puzzles import ONE_DAY, puzzle_number
from solver.game.rules import InputError
from solver.game.wording import count
from solver.player.attempt import DAILY_RULES
from solver.player.results import Result

# Flying east by this much can swallow a day. The change to summer time cannot.
LONG_FLIGHT = timedelta(hours=3)


@dataclass(frozen=True)
class Baseline:
    """The figures that the New York Times showed the player, from which the app carries on."""

    through: date  # They cover the daily games up to and including this day.
    entered: datetime
    played: int
    win_percent: int
    streak: int
    longest: int
    wins: tuple[int, ...]  # in one guess, in two, and so on

    def __post_init__(self) -> None:
        won, puzzles = sum(self.wins), puzzle_number(self.through) + 1
        if len(self.wins) != DAILY_RULES.guesses or min(self.streak, *self.wins) < 0:
            raise InputError("Give the wins in 1 to 6 guesses, and no figure below 0.")
        if self.played > puzzles:
            raise InputError(f"Played is {self.played:,}, but there were only {puzzles:,} puzzles.")
        if won > self.played:
            raise InputError(f"The wins add up to {won:,}, which is more than you have played.")
        percent = 100 * won / max(self.played, 1)
        if abs(percent - self.win_percent) >= 1:
            raise InputError(
                f"{count(won, 'win')} in {count(self.played, 'game')} is {percent:.0f}%, not "
                f"{self.win_percent}%. Check the wins in 1 to 6 guesses."
            )
        if self.streak > self.longest:
            raise InputError("The current streak cannot be longer than the max streak.")
        if self.longest > won:
            raise InputError(f"A streak of {self.longest:,} needs more than {count(won, 'win')}.")

    def covers(self, result: Result) -> bool:
        if result.late and result.recorded:
            return result.recorded.timestamp() <= self.entered.timestamp()
        return result.day <= self.through


@dataclass(frozen=True)
class Totals:
    played: int
    wins: Counter[int]  # by the number of guesses
    skill: float | None  # This and the next are means over the reviewed games.
    luck: float | None

    @property
    def lost(self) -> int:
        return self.played - self.wins.total()

    @property
    def mean_guesses(self) -> float | None:
        return _mean(self.wins.elements())


class Record:
    def __init__(self, results: Iterable[Result], baseline: Baseline | None = None) -> None:
        self.results = sorted(results, key=_precedence)
        self.baseline = baseline
        # Two computers may each have a result for a puzzle. The first one stands.
        self.by_day = {result.day: result for result in reversed(self.results)}

    def stands(self, result: Result) -> bool:
        return self.by_day.get(result.day) == result

    @cached_property
    def totals(self) -> Totals:
        counted = [result for result in self.results if result.extra or self.stands(result)]
        scores = [result.scores for result in counted if result.scores]
        played, wins = 0, Counter[int]()
        if baseline := self.baseline:
            counted = [result for result in counted if not baseline.covers(result)]
            played, wins = baseline.played, Counter(dict(enumerate(baseline.wins, 1)))
        return Totals(
            played + len(counted),
            wins + Counter(result.guesses for result in counted if result.guesses),
            _mean(each.skill for each in scores),
            _mean(each.luck for each in scores),
        )

    @property
    def longest_streak(self) -> int:
        known = self.baseline.longest if self.baseline else 0
        return max([known, *(length for length, _ in self._streaks.values())])

    def streak(self, now: datetime) -> int:
        """A streak lasts until a whole day has gone by without a win."""
        # After a flight west, the latest result may be that of tomorrow.
        days = [day for day in self._streaks if day <= now.date() + ONE_DAY]
        if not days:
            return 0
        length, recorded = self._streaks[days[-1]]
        return length if _follows(days[-1], recorded, now.date(), now) else 0

    @cached_property
    def _streaks(self) -> dict[date, tuple[int, datetime | None]]:
        """For each day that counts, in order: the streak after it, and when it was recorded."""
        daily = {day: result for day, result in self.by_day.items() if not result.late}
        baseline = self.baseline
        streaks: dict[date, tuple[int, datetime | None]] = {}
        length, last_day, last_time = 0, date.min, None
        for day in sorted({*daily, baseline.through} if baseline else daily):
            time: datetime | None
            if baseline and day == baseline.through:
                length, time = baseline.streak, baseline.entered
            else:
                time = daily[day].recorded
                if not _follows(last_day, last_time, day, time):
                    length = 0
                length = length + 1 if daily[day].guesses else 0
            streaks[day] = length, time
            last_day, last_time = day, time
        return streaks


def _follows(day: date, time: datetime | None, later: date, later_time: datetime | None) -> bool:
    """Whether no day was missed between these two, but for one that a flight swallowed."""
    allowed = ONE_DAY
    if time and later_time:
        shift = (later_time.utcoffset() or timedelta()) - (time.utcoffset() or timedelta())
        if shift >= LONG_FLIGHT:
            allowed += ONE_DAY
    return later - day <= allowed


def _precedence(result: Result) -> tuple[date, int, bool, float]:
    recorded = result.recorded.timestamp() if result.recorded else 0
    return result.day, result.extra, result.late, recorded


def _mean(values: Iterable[int | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None

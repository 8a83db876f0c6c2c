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
from solver.player.results import LONG_AGO, Result, Slot

# Results of format 2 were forgiven one missed day if the clock had moved ahead by this much.
LONG_FLIGHT = timedelta(hours=3)
TICK = timedelta(milliseconds=1)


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

    def has_in_streak(self, day: date) -> bool:
        return 0 <= (self.through - day).days < self.streak

    def covers(self, result: Result) -> bool:
        """They hold their streak and the loss before it, but no archive game played later."""
        days_back = (self.through - result.day).days
        ended_a_streak = not result.guesses and days_back == self.streak
        ended_a_streak &= self.played > sum(self.wins)
        every_day = self.played > puzzle_number(self.through)
        known = self.has_in_streak(result.day) or ended_a_streak or every_day
        if result.late and result.recorded and not known:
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
    """For each puzzle, the player's latest decision counts, and a removal is a decision.

    What is dated after `last_day` comes from a wrong clock, then or now. It is kept, and left out.
    """

    def __init__(
        self,
        decisions: Iterable[Result],
        baselines: Iterable[Baseline] = (),
        last_day: date = date.max,
    ) -> None:
        self.decisions = sorted(decisions, key=_precedence)
        self.latest: dict[Slot, Result] = {each.slot: each for each in reversed(self.decisions)}
        # Format 2 lists a puzzle's other results too, though they do not count.
        listed = [
            each
            for each in self.decisions
            if not each.removed and (self.stands(each) or not self.latest[each.slot].decided)
        ]
        self.results = [result for result in listed if result.day <= last_day]
        self.ahead = [result for result in listed if result.day > last_day]
        self.by_day = {result.day: result for result in reversed(self.results)}
        due = (each for each in baselines if each.through <= last_day)
        self.last_entered = last = max(due, key=lambda each: each.entered.timestamp(), default=None)
        # Figures of no games stand for the decision to do without any.
        self.baseline = last if last and last.played else None

    def time_after(self, slot: Slot, now: datetime) -> datetime:
        """A decision takes the place of all that came before it, whatever the clock says."""
        return max(now, (self.latest[slot].time if slot in self.latest else LONG_AGO) + TICK)

    def stands(self, result: Result) -> bool:
        return self.latest[result.slot] is result

    @cached_property
    def totals(self) -> Totals:
        counted = [result for result in self.results if self.stands(result)]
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
        return max([known, *self._streaks.values()])

    def streak(self, today: date) -> int:
        """A streak lasts until a whole day has gone by without a win."""
        # After a flight west, tomorrow's result may already follow today's.
        if today in self._streaks:
            return self._streaks.get(today + ONE_DAY, self._streaks[today])
        return self._streaks.get(today - ONE_DAY, 0)

    @cached_property
    def _streaks(self) -> dict[date, int]:
        """The streak after each day that counts."""
        daily = {day: result for day, result in self.by_day.items() if not result.late}
        baseline = self.baseline
        streaks: dict[date, int] = {}
        times = {day: result.recorded for day, result in daily.items()}
        for day in sorted({*daily, baseline.through} if baseline else daily):
            if baseline and day == baseline.through:
                streaks[day], times[day] = baseline.streak, baseline.entered
                continue
            last = day - ONE_DAY
            if last not in streaks and _was_forgiven(daily[day], times.get(last - ONE_DAY)):
                last -= ONE_DAY
            streaks[day] = streaks.get(last, 0) + 1 if daily[day].guesses else 0
        return streaks


def _was_forgiven(result: Result, earlier: datetime | None) -> bool:
    if result.decided or not (result.recorded and earlier):
        return False
    shift = (result.recorded.utcoffset() or timedelta()) - (earlier.utcoffset() or timedelta())
    return shift >= LONG_FLIGHT


def _precedence(result: Result) -> tuple[Slot, bool, float, bool, datetime]:
    """The latest decision comes first. Format 2 has none, and counted its first result."""
    decided = result.decided.timestamp() if result.decided else 0
    return result.slot, not result.decided, -decided, result.late, result.time


def _mean(values: Iterable[int | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None

"""How the player is getting on, and which turns are worth another try."""

from collections.abc import Mapping
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

from solver.coach.retry import Mistake
from solver.player.record import Record
from solver.player.results import LOST, Result

MEAN_DAYS = 14
SHOWN_DAYS = 180
RECENT_GAMES, MISTAKES = 14, 3

Series = Mapping[date, float]


class Progress(NamedTuple):
    guesses: Series
    app_guesses: Series  # This and the next are known for the games that were reviewed.
    skill: Series


def progress(record: Record) -> Progress:
    first = max(record.by_day, default=date.max) - timedelta(SHOWN_DAYS)
    games = {day: result for day, result in record.by_day.items() if day > first}
    scores = {day: result.scores for day, result in games.items() if result.scores}
    return Progress(
        {day: result.guesses or LOST for day, result in games.items()},
        {day: each.app_guesses for day, each in scores.items() if each.app_guesses},
        {day: each.skill for day, each in scores.items() if each.skill is not None},
    )


def running_mean(series: Series) -> Series:
    """For each day, the mean of the fortnight that it ends."""
    spans = {day: [day - timedelta(back) for back in range(MEAN_DAYS)] for day in sorted(series)}
    return {day: fmean(series[it] for it in span if it in series) for day, span in spans.items()}


def recent_mistakes(record: Record) -> list[tuple[Result, Mistake]]:
    """The worst come first."""
    recent = [result for result in record.results if result.scores][-RECENT_GAMES:]
    found = [(each, each.scores.worst) for each in recent if each.scores and each.scores.worst]
    return sorted(found, key=lambda pair: pair[1].skill)[:MISTAKES]

"""How a guess divides the possible answers, and what to play next in each case."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from solver.game.feedback import Row
from solver.search.analysis import Analysis
from solver.search.engine import Budget, Engine
from solver.search.position import Position

SECONDS_PER_FOLLOW_UP = 0.4


@dataclass(frozen=True)
class Group:
    row: Row
    chance: float
    words: tuple[str, ...]  # likeliest first
    likely_count: int
    follow_up: str | None = None
    proven: bool = False


def groups_of(position: Position, guess: str) -> tuple[Group, ...]:
    """A group for each colour pattern that the guess can get, likeliest first."""
    codes = position.pool.corpus.patterns(guess, position.candidates)
    chances = np.bincount(codes, position.weights) / position.weights.sum()
    groups = []
    for code in np.argsort(-chances, kind="stable")[: np.count_nonzero(chances)]:
        members = np.flatnonzero(codes == code)
        groups.append(
            Group(
                Row(guess, position.pool.corpus.colours(code)),
                float(chances[code]),
                tuple(position.words(position.candidates[members])),
                int((members < position.likely_count).sum()),
            )
        )
    return tuple(groups)


def with_follow_ups(
    position: Position, groups: tuple[Group, ...], engine: Engine, budget: Budget
) -> Iterator[tuple[Group, ...]]:
    """Yields all the groups each time one more has its best next guess."""
    for index, group in enumerate(groups):
        if group.follow_up or group.row.won or position.guesses_left < 2:
            continue
        after = position.after(group.row)
        word, proven = Analysis(after, engine).first_suggestion(budget.part(SECONDS_PER_FOLLOW_UP))
        if budget.spent:
            return
        groups = (
            *groups[:index],
            replace(group, follow_up=word, proven=proven),
            *groups[index + 1 :],
        )
        yield groups

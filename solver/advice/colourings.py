"""How a guess divides the possible answers, and what to play next in each case."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from solver.game.feedback import Row
from solver.search.analyse import analyse
from solver.search.board import Board
from solver.search.engine import Budget, Engine
from solver.search.position import Position

SECONDS_PER_FOLLOW_UP = 0.4


@dataclass(frozen=True)
class Colouring:
    row: Row
    chance: float
    words: tuple[str, ...]  # the ordinary ones, likeliest first
    unlikely: tuple[str, ...]
    follow_up: str | None = None

    def followed(self, position: Position, engine: Engine, budget: Budget) -> "Colouring":
        word, _ = analyse(position.after(self.row), engine).first_suggestion(budget)
        return replace(self, follow_up=word)


def colourings_of(board: Board, guess: str) -> tuple[Colouring, ...]:
    """The colours that the guess can get, likeliest first."""
    codes = board.pool.corpus.patterns(guess, board.candidates)
    chances = np.bincount(codes, board.weights) / board.weights.sum()
    colourings = []
    for code in np.argsort(-chances, kind="stable")[: np.count_nonzero(chances)]:
        row, members = Row(guess, board.pool.corpus.colours(code)), board.candidates[codes == code]
        ordinary = board.pool.ordinary[members]
        words, unlikely = (tuple(board.words(members[kind])) for kind in (ordinary, ~ordinary))
        colourings.append(Colouring(row, float(chances[code]), words, unlikely))
    return tuple(colourings)


def with_follow_ups(
    position: Position, colourings: tuple[Colouring, ...], engine: Engine, budget: Budget
) -> Iterator[tuple[Colouring, ...]]:
    """Yields all the colourings each time one more has its best next guess."""
    for index, colouring in enumerate(colourings):
        if colouring.follow_up or colouring.row.won or position.guesses_left < 2:
            continue
        followed = colouring.followed(position, engine, budget.part(SECONDS_PER_FOLLOW_UP))
        if budget.spent:
            return
        colourings = (*colourings[:index], followed, *colourings[index + 1 :])
        yield colourings

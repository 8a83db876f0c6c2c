"""A moment in a game. A game has boards, and may have just one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solver.game.feedback import Row, feedback, rows_of_board, yellows_first
from solver.game.rules import GUESS_LIMITS
from solver.search.board import Board, Moment, Status, advisable_words
from solver.words.pools import Weights


@dataclass(frozen=True)
class Position(Moment):
    """The boards' answers are drawn from the pool, and all differ."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "everyday", self.everyday or self.pool.has_loose_words)

    def before(self, turn: int) -> "Position":
        """As it stood then, when a sequence had not yet shown its later boards."""
        earlier = replace(self, rows=self.rows[:turn])
        if not (self.rules.in_sequence and earlier.open):
            return earlier
        shown = earlier.open[0] + 1
        hidden = [""] * (self.rules.boards - shown)
        rows = (Row.across(row.word, row.colourings[:shown] + hidden) for row in earlier.rows)
        return replace(self, rows=tuple(rows))

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        """Boards with the same rows are one object, so their words are found once."""
        rows = [rows_of_board(self.rows, number) for number in range(self.rules.boards)]
        boards = {own: self._board(own) for own in rows}
        return tuple(boards[own] for own in rows)

    def _board(self, rows: tuple[Row, ...]) -> Board:
        # A guess that a board does not show is spent all the same.
        guesses = max(len(rows) + self.guesses_left, GUESS_LIMITS[0])
        rules = replace(self.rules, boards=1, guesses=guesses, in_sequence=False)
        if not self.pool.is_nyts:
            rows = tuple(map(yellows_first, rows))
        return Board(self.pool, rules, rows, self.notes, self.everyday)

    @cached_property
    def open(self) -> tuple[int, ...]:
        """The numbers of the boards that are still to be solved, from 0."""
        return tuple(number for number, board in enumerate(self.boards) if not board.answer)

    @cached_property
    def hidden(self) -> tuple[int, ...]:
        """The open boards that do not show the last guess."""
        if not self.rows:
            return self.open[1:] if self.rules.in_sequence else ()
        colourings = self.rows[-1].colourings
        return tuple(number for number in self.open if not colourings[number])

    @cached_property
    def shown(self) -> dict[int, Board]:
        """The open boards that will colour the next guess: if all are hidden, the first."""
        numbers = [number for number in self.open if number not in self.hidden] or self.open[:1]
        return {number: self.boards[number] for number in numbers}

    @property
    def only_board(self) -> Board | None:
        """The last open board, once what is left is a game on that alone."""
        return self.focus if len(self.open) == 1 and not self.hidden else None

    @cached_property
    def focus(self) -> Board:
        """The shown board with the least uncertainty, or the first if all are solved."""
        return min(self.shown.values(), key=lambda b: entropy(b.weights), default=self.boards[0])

    @property
    def status(self) -> Status:
        if any(board.status is Status.NO_WORD for board in self.boards):
            return Status.NO_WORD
        if not self.open:
            return Status.SOLVED
        return Status.OPEN if self.guesses_left > 0 else Status.OUT_OF_GUESSES

    def objection(self, guess: str) -> str | None:
        """Why hard mode refuses a guess here, or None."""
        return self.boards[0].objection(guess)

    @cached_property
    def advisable(self) -> NDArray[np.bool_]:
        boards = list(self.shown.values()) or [self.focus]
        return advisable_words(boards, self.guesses_left - len(self.open))

    def likeliest_board(self, word: str) -> int:
        """The shown board on which the word has the best chance of being the answer."""
        return max(self.shown, key=lambda number: self.boards[number].chance_of(word), default=0)

    def row_for(self, guess: str, answers: Sequence[str]) -> Row:
        """The row that a guess gets when every board is shown."""
        colourings = (feedback(guess, it) if n in self.open else "" for n, it in enumerate(answers))
        return Row.across(guess, colourings)


def entropy(weights: Weights) -> float:
    """In bits, rounded so that boards with the same chances are equal."""
    chances = weights / weights.sum()
    return round(float(-np.sum(chances * np.log2(chances))), 9)

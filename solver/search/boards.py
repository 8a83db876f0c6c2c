"""A moment in a game on several boards."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solver.game.feedback import NO_COLOURS, Row, feedback, rows_of_board
from solver.game.rules import GUESS_LIMITS, Rules
from solver.search.position import Position, Status
from solver.words.familiarity import familiarity
from solver.words.pools import Pool, Weights

# With no more guesses than this to spare, an unfamiliar word that fits may save the game.
LAST_RESORT_SPARES = 1


@dataclass(frozen=True)
class Boards:
    """Each board's answer is drawn from the pool, whatever the others are."""

    pool: Pool
    rules: Rules
    rows: tuple[Row, ...] = ()
    everyday: bool = False  # only words that most people know may be advised

    def after(self, row: Row) -> "Boards":
        return replace(self, rows=(*self.rows, row))

    @property
    def guesses_left(self) -> int:
        return self.rules.guesses - len(self.rows)

    @property
    def is_opening(self) -> bool:
        return not self.rows

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """Boards with the same rows share a position, so its words are found once."""
        rows = [rows_of_board(self.rows, board) for board in range(self.rules.boards)]
        positions = {own: self._position(own) for own in rows}
        return tuple(positions[own] for own in rows)

    def _position(self, rows: tuple[Row, ...]) -> Position:
        # A guess that a board does not show is spent all the same.
        guesses = max(len(rows) + self.guesses_left, GUESS_LIMITS[0])
        rules = replace(self.rules, boards=1, guesses=guesses, in_sequence=False)
        return Position(self.pool, rules, rows, everyday=self.everyday)

    @cached_property
    def open(self) -> tuple[int, ...]:
        """The boards that are still to be solved."""
        return tuple(board for board, each in enumerate(self.positions) if not each.answer)

    @cached_property
    def hidden(self) -> tuple[int, ...]:
        """The open boards that do not show the last guess."""
        if not self.rows:
            return self.open[1:] if self.rules.in_sequence else ()
        colours = self.rows[-1].colours.split(",")
        return tuple(board for board in self.open if colours[board] == NO_COLOURS)

    @cached_property
    def shown(self) -> tuple[int, ...]:
        """The open boards that will colour the next guess: if all are hidden, the first."""
        return tuple(board for board in self.open if board not in self.hidden) or self.open[:1]

    @property
    def is_down_to_one(self) -> bool:
        """Whether what is left is a game on one board."""
        return len(self.open) == 1 and not self.hidden

    @cached_property
    def focus(self) -> int:
        """The open, shown board with the least uncertainty, or the first if all are solved."""
        return min(self.shown, key=lambda board: entropy(self.positions[board].weights), default=0)

    @property
    def status(self) -> Status:
        if any(position.status is Status.NO_WORD for position in self.positions):
            return Status.NO_WORD
        if not self.open:
            return Status.SOLVED
        return Status.OPEN if self.guesses_left > 0 else Status.OUT_OF_GUESSES

    def objection(self, guess: str) -> str | None:
        """Several boards have no hard mode, so there is none."""
        return None

    @cached_property
    def sure_word(self) -> str | None:
        """The best known of the words that are the last on a shown board."""
        boards = (self.positions[board].candidates for board in self.shown)
        last = sorted(int(words[0]) for words in boards if len(words) == 1)
        corpus = self.pool.corpus
        return corpus.words[max(last, key=familiarity(corpus).score.item)] if last else None

    @cached_property
    def advisable(self) -> NDArray[np.bool_]:
        """For each word of the corpus, whether it may be advised.

        An offensive word may be if nothing else fits a board. So may an unfamiliar one under
        `everyday`, and also if it fits and the guesses are running out. A word that the game
        might refuse has to fit.
        """
        _, everyday, offensive = familiarity(self.pool.corpus)
        usual = everyday if self.everyday else ~offensive
        advisable = usual & self.pool.corpus.probes
        running_out = self.guesses_left - len(self.open) <= LAST_RESORT_SPARES
        for fit in (self.positions[board].candidates for board in self.shown):
            advisable[fit] |= usual[fit]
            if running_out or not usual[fit].any():
                advisable[fit] |= ~offensive[fit] | offensive[fit].all()
        return advisable

    def row_for(self, guess: str, answers: tuple[str, ...]) -> Row:
        """The row that a guess gets when every board is shown."""
        colours = (
            feedback(guess, answer) if board in self.open else NO_COLOURS
            for board, answer in enumerate(answers)
        )
        return Row(guess, ",".join(colours))


def entropy(weights: Weights) -> float:
    """In bits, rounded so that boards with the same chances are equal."""
    chances = weights / weights.sum()
    return round(float(-np.sum(chances * np.log2(chances))), 9)

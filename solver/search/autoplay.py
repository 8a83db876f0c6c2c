"""Plays the app's own advice against known answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from solver.game.feedback import Row
from solver.search.analyse import analyse
from solver.search.board import Status
from solver.search.engine import Budget, Engine
from solver.search.position import Position

# A few seconds of one core.
WORK_PER_GUESS = 6 * 10**9


@dataclass
class Autoplay:
    """Remembers its guesses, so each position is searched once for many games."""

    start: Position
    engine: Engine
    work: int = WORK_PER_GUESS
    budget: Budget = field(default_factory=Budget)
    opener: str | None = None  # in place of the app's own
    _guesses: dict[tuple[Row, ...], str] = field(default_factory=dict, init=False)

    def play(self, answers: Sequence[str]) -> Position:
        """The game as it ends, with one answer for each board."""
        position = self.start
        while position.status is Status.OPEN:
            position = position.after(position.row_for(self._guess(position), answers))
        return position

    def _guess(self, position: Position) -> str:
        if self.opener and not position.rows:
            return self.opener
        if position.rows not in self._guesses:
            budget = self.budget.part(work=self.work)
            self._guesses[position.rows], _ = analyse(position, self.engine).first_suggestion(
                budget
            )
        return self._guesses[position.rows]

"""Plays the app's own advice against known answers."""

from dataclasses import dataclass, field

from solver.game.feedback import Row, feedback
from solver.search.analysis import Analysis
from solver.search.engine import Budget, Engine
from solver.search.position import Position, Status

# A few seconds of one core.
WORK_PER_GUESS = 6 * 10**9


@dataclass
class Autoplay:
    """Remembers its guesses, so each position is searched once for many answers."""

    start: Position
    engine: Engine
    work: int = WORK_PER_GUESS
    budget: Budget = field(default_factory=Budget)
    _guesses: dict[tuple[Row, ...], str | None] = field(default_factory=dict)

    def play(self, answer: str) -> tuple[Row, ...]:
        position = self.start
        while guess := self._guess(position):
            position = position.after(Row(guess, feedback(guess, answer)))
        return position.rows

    def _guess(self, position: Position) -> str | None:
        if position.rows not in self._guesses:
            guess = None
            if position.status is Status.OPEN:
                budget = self.budget.part(work=self.work)
                guess, _ = Analysis(position, self.engine).first_suggestion(budget)
            self._guesses[position.rows] = guess
        return self._guesses[position.rows]

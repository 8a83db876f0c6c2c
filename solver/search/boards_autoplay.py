"""Plays the app's own advice on several boards, against known answers."""

from dataclasses import dataclass, field

from solver.game.feedback import Row
from solver.search.autoplay import WORK_PER_GUESS
from solver.search.boards import Boards
from solver.search.boards_analysis import BoardsAnalysis
from solver.search.engine import Budget, Engine
from solver.search.position import Status


@dataclass
class BoardsAutoplay:
    """Remembers its guesses, so each position is searched once for many games."""

    start: Boards
    engine: Engine
    work: int = WORK_PER_GUESS
    budget: Budget = field(default_factory=Budget)
    _guesses: dict[tuple[Row, ...], str] = field(default_factory=dict)

    def play(self, answers: tuple[str, ...]) -> Boards:
        """The game as it ends, with one answer for each board."""
        boards = self.start
        while boards.status is Status.OPEN:
            if boards.rows not in self._guesses:
                analysis = BoardsAnalysis(boards, self.engine)
                guess, _ = analysis.first_suggestion(self.budget.part(work=self.work))
                self._guesses[boards.rows] = guess
            boards = boards.after(boards.row_for(self._guesses[boards.rows], answers))
        return boards

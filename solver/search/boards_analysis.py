"""Advice on several boards as a stream: a ranking at once, then an exact search or a look-ahead."""

from collections.abc import Iterator, Sequence

import numpy as np

from solver.search.advice import Advice
from solver.search.analysis import RUNNERS_UP, Analysis, snapshots_during
from solver.search.boards import Boards
from solver.search.boards_endgame import CHOSEN_WORD_WORK, WORK, ExactSearch, has_few_words
from solver.search.boards_lookahead import LookAhead
from solver.search.boards_ranking import rank
from solver.search.engine import Budget, Engine, Steps, finish
from solver.search.openings import Openers
from solver.search.position import Position, Status
from solver.search.ranking import Ranking, first_to_rank
from solver.search.verdict import Verdict


def analysis_of(
    game: Position | Boards, engine: Engine, remembered: Sequence[Openers] = ()
) -> "Analysis | BoardsAnalysis":
    if isinstance(game, Boards):
        return BoardsAnalysis(game, engine)
    return Analysis(game, engine, remembered)


class BoardsAnalysis:
    """Keeps what it finds, so a stream that was cancelled can be asked for again at no loss.

    The advice depends on no clock or thread, nor on the words that were asked about on the way.
    """

    def __init__(self, boards: Boards, engine: Engine) -> None:
        if boards.status is Status.NO_WORD:
            raise ValueError("no word fits one of the boards")
        self.boards, self.position = boards, boards.positions[boards.focus]
        self._engine = engine
        self._ranking: Ranking | None = None
        self._look_ahead: LookAhead | None = None
        self._exact: ExactSearch | None = None
        self._alone: Analysis | None = None
        self._shortlist: list[str] = []
        self._search_seconds = 0.0
        if boards.status is Status.SOLVED:
            self._alone = Analysis(self.position, engine)
        elif boards.guesses_left > 0 and has_few_words(boards):
            self._exact = ExactSearch(boards, engine)
        elif boards.is_down_to_one:
            self._alone = Analysis(self.position, engine)

    def best_guess(self, budget: Budget, words: Sequence[str] = ()) -> Iterator[Advice]:
        """Ends when the best guess is settled. The `words` get a verdict on the way."""
        if self._alone:
            return self._alone.best_guess(budget, words)
        return self._stream(self._find_best(budget, words), budget)

    def values_of(self, words: Sequence[str], budget: Budget) -> Iterator[Advice]:
        """Ends when these guesses have the best values that they can get."""
        if self._alone:
            return self._alone.values_of(words, budget)
        return self.best_guess(budget, words)

    def runners_up(self, budget: Budget, count: int = RUNNERS_UP) -> Iterator[Advice]:
        """Ends when the rows behind a settled best guess have such values."""
        if self._alone:
            return self._alone.runners_up(budget, count)
        return self._stream(self._evaluate_runners_up(budget, count), budget)

    def first_suggestion(self, budget: Budget) -> tuple[str, bool]:
        """The word to play and whether it is proven best, often without the cost of a ranking."""
        if self._alone:
            return self._alone.first_suggestion(budget)
        if word := self.boards.sure_word:
            return word, True
        finish(self._settle(Budget(cancel=budget.cancel)))
        if best := self._best(self._estimates()):
            return best.word, best.exact
        return self.position.words(self.position.candidates)[0], False

    def snapshot(self) -> Advice:
        if self._alone:
            return self._alone.snapshot()
        assert self._ranking
        estimates = self._estimates()
        best = self._best(estimates)
        searched = estimates | (self._exact.verdicts if self._exact else {})
        return Advice(
            self.position,
            self._ranking,
            searched,
            best,
            frozenset(self._shortlist),
            proven=bool(best and best.exact),
            can_improve=self._progress < 1,
            progress=self._progress,
            search_seconds=self._search_seconds,
        )

    def _estimates(self) -> dict[str, Verdict]:
        return self._look_ahead.verdicts() if self._look_ahead else {}

    def _best(self, estimates: dict[str, Verdict]) -> Verdict | None:
        if self._exact and self._exact.best:
            return self._exact.best
        return estimates.get(self._look_ahead.leader) if self._look_ahead else None

    @property
    def _progress(self) -> float:
        if self.boards.guesses_left <= 0 or (self._exact and self._exact.best):
            return 1
        return self._look_ahead.progress if self._look_ahead else 0

    def _stream(self, steps: Steps[None], budget: Budget) -> Iterator[Advice]:
        # Even a budget that is too small for any search gets the ranking.
        for _ in self._rank(Budget(cancel=budget.cancel)):
            yield self.snapshot()
        if budget.cancel.is_set():
            return
        yield from snapshots_during(steps, self.snapshot, budget)

    def _rank(self, budget: Budget) -> Iterator[None]:
        """Yields each time there is a new ranking."""
        guesses = self.boards.pool.corpus.everything
        if not self._ranking:
            first = np.sort(first_to_rank(self.position, guesses, ()))
            self._ranking = finish(rank(self.boards, first, self._engine, budget))
            if self._ranking:
                yield
        if not self._ranked_all and finish(self._rank_all(budget)):
            yield

    @property
    def _ranked_all(self) -> bool:
        return bool(self._ranking and len(self._ranking.guesses) == len(self.boards.pool.corpus))

    def _rank_all(self, budget: Budget) -> Steps[Ranking | None]:
        if not self._ranked_all:
            guesses = self.boards.pool.corpus.everything
            if not (ranking := (yield from rank(self.boards, guesses, self._engine, budget))):
                return None
            self._ranking = ranking
        return self._ranking

    def _settle(self, budget: Budget) -> Steps[None]:
        if self.boards.guesses_left <= 0:
            return
        if self._exact:
            yield from self._exact.settle(budget)
            if not self._exact.given_up:
                return
        if not self._look_ahead and (ranking := (yield from self._rank_all(budget))):
            self._look_ahead = LookAhead(self.boards, ranking, self._engine)
        if self._look_ahead:
            yield from self._look_ahead.settle(budget)

    def _find_best(self, budget: Budget, words: Sequence[str]) -> Steps[None]:
        before, busy = self._search_seconds, self._engine.busy_seconds
        try:
            yield from self._settle(budget)
            yield from self._evaluate(words, budget, CHOSEN_WORD_WORK)
        finally:
            self._search_seconds = before + self._engine.busy_seconds - busy

    def _evaluate(self, words: Sequence[str], budget: Budget, exact_work: int) -> Steps[None]:
        if self._look_ahead:
            yield from self._look_ahead.evaluate(words, budget)
        elif self._exact:
            yield from self._exact.evaluate(words, budget, exact_work)

    def _evaluate_runners_up(self, budget: Budget, count: int) -> Steps[None]:
        if self._progress == 1:
            if len(self._shortlist) < count:
                self._shortlist = self.snapshot().top(count)
            yield from self._evaluate(self._shortlist, budget, WORK)

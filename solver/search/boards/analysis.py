"""The analysis of several boards: an exact search, or else a look-ahead."""

from collections.abc import Sequence
from functools import cached_property

from solver.search.boards.endgame import CHOSEN_WORD_WORK, WORK, ExactSearch, has_few_words
from solver.search.boards.lookahead import LookAhead, sure_word
from solver.search.boards.ranking import rank_on_all
from solver.search.engine import Budget, Engine, Steps, finish
from solver.search.position import Position
from solver.search.ranking import Ranking, stages_of
from solver.search.snapshot import Advice
from solver.search.stream import Analysis
from solver.search.verdict import Verdict
from solver.words.corpus import Indexes


class BoardsAnalysis(Analysis):
    """The advice depends on no clock or thread, nor on the words that were asked about."""

    def __init__(self, position: Position, engine: Engine) -> None:
        super().__init__(position, engine)
        self._look_ahead: LookAhead | None = None
        self._exact = ExactSearch(position, engine) if has_few_words(position) else None

    def first_suggestion(self, budget: Budget) -> tuple[str, bool]:
        if word := sure_word(self.position):
            return word, True
        finish(self._settle(Budget(cancel=budget.cancel)))
        if best := self._best:
            return best.word, best.exact
        return self.position.focus.words(self.position.focus.candidates)[0], False

    def snapshot(self) -> Advice:
        assert self._ranking
        exact, ahead = self._exact, self._look_ahead
        verdicts = (ahead.verdicts() if ahead else {}) | (exact.verdicts if exact else {})
        best = self._best
        proven = bool(best and best.exact)
        ended = proven or self.position.guesses_left <= 0 or (ahead and ahead.settled)
        return Advice(
            self.position,
            self._ranking,
            verdicts,
            best,
            frozenset(self._shortlist),
            proven,
            not ended,
            self._search_seconds,
        )

    @property
    def _best(self) -> Verdict | None:
        if ahead := self._look_ahead:
            return ahead.verdicts().get(ahead.leader)
        return self._exact.best if self._exact else None

    @cached_property
    def _stages(self) -> list[Indexes]:
        return stages_of(self.position.focus, self.position.pool.corpus.everything)

    def _measure(self, guesses: Indexes, budget: Budget) -> Steps[Ranking | None]:
        return rank_on_all(self.position, guesses, self._engine, budget)

    def _settle(self, budget: Budget) -> Steps[None]:
        if self._exact:
            yield from self._exact.settle(budget)
            if not self._exact.given_up:
                return
        if not self._look_ahead:
            yield from self._rank(self._stages[-1:], budget)
            if budget.cancel.is_set() or not self._ranking:
                return
            self._look_ahead = LookAhead(self.position, self._ranking, self._engine)
        yield from self._look_ahead.settle(budget)

    def _find_best(self, budget: Budget, words: Sequence[str]) -> Steps[None]:
        return self._timed(self._evaluate(words, budget))

    def _evaluate(
        self, words: Sequence[str], budget: Budget, exact_work: int = CHOSEN_WORD_WORK
    ) -> Steps[None]:
        yield from self._settle(budget)
        if self._look_ahead:
            yield from self._look_ahead.evaluate(words, budget)
        elif self._exact:
            yield from self._exact.evaluate(words, budget, exact_work)

    def _evaluate_shortlist(self, budget: Budget) -> Steps[None]:
        return self._evaluate(self._shortlist, budget, WORK)

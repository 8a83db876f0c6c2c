"""Advice on one position as a stream: the ranking at once, a look-ahead next, then the proof."""

import time
from collections.abc import Iterator, Sequence

import numpy as np

from solver.search.advice import Advice
from solver.search.engine import Budget, Engine, Steps, finish
from solver.search.openings import stored_opening
from solver.search.position import Position, Status
from solver.search.ranking import Ranking, rank
from solver.search.rounds import EVERY_GUESS, NARROW
from solver.search.search import Search

SNAPSHOT_SECONDS = 0.1
RUNNERS_UP = 36
RUNNERS_UP_AT_ONCE = 12


class Analysis:
    """Keeps what it finds, so a stream that was cancelled can be asked for again at no loss."""

    def __init__(self, position: Position, engine: Engine) -> None:
        if not len(position.candidates):
            raise ValueError("no word fits this position")
        self.position = position
        self._engine = engine
        self._opening = stored_opening(position)
        self._search = Search(position, engine)
        self._whole_search = Search(position, engine, len(position.candidates))
        self._ranking: Ranking | None = None
        self._shortlist: list[str] = []
        self._search_seconds = 0.0

    def best_guess(self, budget: Budget, words: Sequence[str] = ()) -> Iterator[Advice]:
        """Ends when the best guess is proven. Legal `words` get a look-ahead on the way."""
        return self._stream(self._find_best(budget, words), budget)

    def values_of(self, words: Sequence[str], budget: Budget) -> Iterator[Advice]:
        """Ends when these legal guesses have exact values."""
        return self._stream(self._evaluate(words, budget), budget)

    def runners_up(self, budget: Budget) -> Iterator[Advice]:
        """Ends when the rows behind the best guess have exact values."""
        return self._stream(self._evaluate_runners_up(budget), budget)

    def first_suggestion(self, budget: Budget) -> tuple[str, bool]:
        """The word to play and whether it is proven best, without the cost of a ranking."""
        if self._opening:
            return self._opening.best, False
        [likeliest] = self.position.words(self.position.candidates[:1])
        if len(self.position.candidates) <= 2:
            return likeliest, True
        # The first look-ahead has no time limit.
        finish(self._search.look_ahead(Budget(work=budget.work, cancel=budget.cancel)))
        finish(self._search.prove(budget))
        return self._search.best or likeliest, self._search.proven

    def snapshot(self) -> Advice:
        assert self._ranking
        search, opening = self._search, self._opening
        outcomes = dict(search.outcomes)
        win_chances = {
            word: 1 - outcome.loss_chance
            for word, outcome in self._whole_search.outcomes.items()
            if not self.position.sampled
        }
        best = search.best
        rough_floor = min((outcome.expected_guesses for outcome in outcomes.values()), default=0)
        if opening:
            outcomes |= {
                word: outcome
                for word, outcome in opening.outcomes.items()
                if not search.is_exact(word)
            }
            win_chances |= opening.win_chances
            best = opening.best
            rough_floor = max(outcome.expected_guesses for outcome in opening.outcomes.values())
            if search.best and outcomes[search.best].cost < outcomes[best].cost:
                best = search.best
        return Advice(
            self.position,
            self._ranking,
            outcomes,
            win_chances,
            best,
            frozenset(opening.outcomes if opening else self._shortlist),
            rough_floor,
            search.proven,
            not (opening or search.finished),
            search.progress,
            self._search_seconds,
        )

    def _stream(self, steps: Steps[None], budget: Budget) -> Iterator[Advice]:
        # Even a budget that is too small for any search gets the ranking.
        for _ in self._rank(Budget(cancel=budget.cancel)):
            yield self.snapshot()
        if not self._ranking or self.position.status is not Status.OPEN:
            return
        shown = time.perf_counter()
        try:
            for _ in steps:
                if time.perf_counter() - shown > SNAPSHOT_SECONDS:
                    yield self.snapshot()
                    shown = time.perf_counter()
        finally:
            steps.close()
        if not budget.cancel.is_set():
            yield self.snapshot()

    def _rank(self, budget: Budget) -> Iterator[None]:
        """Yields each time there is a new ranking."""
        position = self.position
        stages = [position.legal if position.status is Status.OPEN else position.candidates]
        if self._opening:
            corpus = position.pool.corpus
            stages.insert(0, corpus.everything[corpus.mask(self._opening.outcomes)])
        for guesses in stages:
            if not self._ranking or len(self._ranking.guesses) < len(guesses):
                ascending = np.sort(guesses)
                if ranking := finish(rank(position, ascending, self._engine, budget)):
                    self._ranking = ranking
                    yield

    def _timed(self, steps: Steps[None]) -> Steps[None]:
        before, busy = self._search_seconds, self._engine.busy_seconds
        try:
            yield from steps
        finally:
            self._search_seconds = before + self._engine.busy_seconds - busy

    def _find_best(self, budget: Budget, words: Sequence[str]) -> Steps[None]:
        search = self._search
        if not self._opening:
            yield from self._timed(search.look_ahead(budget))
        yield from self._look_at(words, budget)
        if not self._opening:
            yield from self._timed(search.prove(budget))
        yield from self._count_every_word([search.best] if search.best else [], budget)

    def _look_at(self, words: Sequence[str], budget: Budget) -> Steps[None]:
        known = self.snapshot().outcomes
        unseen = [word for word in words if word not in known]
        yield from self._timed(self._search.evaluate(unseen, budget, NARROW))
        yield from self._count_every_word(words, budget)

    def _evaluate(self, words: Sequence[str], budget: Budget) -> Steps[None]:
        yield from self._look_at(words, budget)
        known = self.snapshot().outcomes
        inexact = [word for word in words if word not in known or not known[word].exact]
        yield from self._timed(self._search.evaluate(inexact, budget, EVERY_GUESS))

    def _evaluate_runners_up(self, budget: Budget) -> Steps[None]:
        if not self._opening:
            self._shortlist = self._shortlist or self.snapshot().top(RUNNERS_UP)
            for start in range(0, RUNNERS_UP, RUNNERS_UP_AT_ONCE):
                yield from self._evaluate(
                    self._shortlist[start : start + RUNNERS_UP_AT_ONCE], budget
                )

    def _count_every_word(self, words: Sequence[str], budget: Budget) -> Steps[None]:
        """Find each guess's win chance over the words that the search left out too."""
        advice = self.snapshot()
        if not advice.searched_all and not self.position.sampled:
            uncounted = [word for word in words if word not in advice.win_chances]
            yield from self._whole_search.evaluate(uncounted, budget, NARROW)

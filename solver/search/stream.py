"""Advice on a position as a stream: a ranking at once, and ever better snapshots after it."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import closing

import numpy as np

from solver.search.board import Status
from solver.search.engine import Budget, Engine, Steps, finish
from solver.search.position import Position
from solver.search.ranking import Ranking
from solver.search.snapshot import Advice
from solver.words.corpus import Indexes

SNAPSHOT_SECONDS = 0.1
RUNNERS_UP = 36


class Analysis(ABC):
    """Keeps what it finds, so a stream that was cancelled can be asked for again at no loss."""

    def __init__(self, position: Position, engine: Engine) -> None:
        if position.status is Status.NO_WORD:
            raise ValueError("no word fits this position")
        self.position = position
        self._engine = engine
        self._ranking: Ranking | None = None
        self._shortlist: list[str] = []
        self._search_seconds = 0.0

    def best_guess(self, budget: Budget, words: Sequence[str] = ()) -> Iterator[Advice]:
        """Ends when the best guess is settled. Legal `words` get a verdict on the way."""
        return self._stream(self._find_best(budget, words), budget)

    def values_of(self, words: Sequence[str], budget: Budget) -> Iterator[Advice]:
        """Ends when these legal guesses have the best values that they can get."""
        return self._stream(self._timed(self._evaluate(words, budget)), budget)

    def runners_up(self, budget: Budget, count: int = RUNNERS_UP) -> Iterator[Advice]:
        """Ends when the rows behind a settled best guess have such values."""

        def steps() -> Steps[None]:
            if not (advice := self.snapshot()).can_improve:
                if len(self._shortlist) < count:
                    self._shortlist = advice.top(count)
                yield from self._evaluate_shortlist(budget)

        return self._stream(steps(), budget)

    @abstractmethod
    def first_suggestion(self, budget: Budget) -> tuple[str, bool]:
        """The word to play and whether it is proven best, mostly without the cost of a ranking."""

    @abstractmethod
    def snapshot(self) -> Advice: ...

    @property
    @abstractmethod
    def _stages(self) -> Sequence[Indexes]:
        """The guesses to rank first, if it takes long to rank them all, and then all."""

    @abstractmethod
    def _measure(self, guesses: Indexes, budget: Budget) -> Steps[Ranking | None]: ...

    @abstractmethod
    def _find_best(self, budget: Budget, words: Sequence[str]) -> Steps[None]: ...

    @abstractmethod
    def _evaluate(self, words: Sequence[str], budget: Budget) -> Steps[None]: ...

    @abstractmethod
    def _evaluate_shortlist(self, budget: Budget) -> Steps[None]: ...

    def _stream(
        self, steps: Steps[None], budget: Budget, stages: Sequence[Indexes] = ()
    ) -> Iterator[Advice]:
        """Runs the steps, with a snapshot now and then and one at the end."""
        for _ in self._rank(stages or self._stages, budget):
            yield self.snapshot()
        if not self._ranking or self.position.status is not Status.OPEN or budget.cancel.is_set():
            return
        shown = time.perf_counter()
        with closing(steps):
            for _ in steps:
                if time.perf_counter() - shown > SNAPSHOT_SECONDS:
                    yield self.snapshot()
                    shown = time.perf_counter()
        if not budget.cancel.is_set():
            yield self.snapshot()

    def _rank(self, stages: Sequence[Indexes], budget: Budget) -> Iterator[None]:
        """Yields each time there is a new ranking. Even a budget too small to search gets one."""
        for stage in stages:
            if self._ranking and len(self._ranking.guesses) >= len(stage):
                continue
            if ranking := finish(self._measure(np.sort(stage), Budget(cancel=budget.cancel))):
                self._ranking = ranking
                yield

    def _timed(self, steps: Steps[None]) -> Steps[None]:
        before, busy = self._search_seconds, self._engine.busy_seconds
        try:
            yield from steps
        finally:
            self._search_seconds = before + self._engine.busy_seconds - busy

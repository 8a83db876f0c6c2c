"""Advice on one position as a stream: the ranking at once, a look-ahead next, then the proof."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cached_property

import numpy as np

from solver.search.advice import Advice
from solver.search.book import book_verdict
from solver.search.engine import Budget, Engine, Steps, finish
from solver.search.openings import (
    Openers,
    OpenerSearch,
    fingerprint,
    has_openers,
    kept_openers,
    quick_heats,
    shipped_openers,
    with_proven_best,
)
from solver.search.position import Position, Status
from solver.search.ranking import Ranking, first_to_rank, rank
from solver.search.rounds import EVERY_GUESS
from solver.search.search import Search
from solver.search.verdict import Verdict
from solver.words.corpus import Indexes

SNAPSHOT_SECONDS = 0.1
# Ranking every guess can take longer than the proof, so on up to this many answers the proof goes
# first for a moment.
HEAD_START_ANSWERS = 3000
HEAD_START_SECONDS = 0.15
RUNNERS_UP = 36
# A chosen word is played out exactly if this much work will do, and else by a look-ahead.
GLANCE_WORK = 10**8
GLANCE_WIDTH = 4
# Past this many answers, a proof over every first guess would never end.
MOST_ANSWERS_TO_PROVE = 6000


def snapshots_during(
    steps: Steps[None], snapshot: Callable[[], Advice], budget: Budget
) -> Iterator[Advice]:
    """Runs the steps, with a snapshot now and then and one at the end."""
    shown = time.perf_counter()
    with closing(steps):
        for _ in steps:
            if time.perf_counter() - shown > SNAPSHOT_SECONDS:
                yield snapshot()
                shown = time.perf_counter()
    if not budget.cancel.is_set():
        yield snapshot()


class Analysis:
    """Keeps what it finds, so a stream that was cancelled can be asked for again at no loss."""

    def __init__(
        self, position: Position, engine: Engine, remembered: Sequence[Openers] = ()
    ) -> None:
        if not len(position.candidates):
            raise ValueError("no word fits this position")
        self.position = position
        self._engine = engine
        self._search = Search(position, engine)
        self._ranking: Ranking | None = None
        self._shortlist: list[str] = []
        self._search_seconds = 0.0
        self._openers: Openers | None = None
        self._new_openers: Openers | None = None
        self._heats: OpenerSearch | None = None
        self._needs_heats, self._needs_proof = False, True
        self._book = None if position.is_opening else book_verdict(position)
        if has_openers(position):
            self._openers = kept = kept_openers(position, remembered)
            self._needs_heats = not kept or kept.fingerprint != fingerprint(position)
            provable = len(position.candidates) <= MOST_ANSWERS_TO_PROVE and not position.sampled
            final = shipped_openers(position) or (kept and kept.proven)
            self._needs_proof = provable and not final

    def best_guess(self, budget: Budget, words: Sequence[str] = ()) -> Iterator[Advice]:
        """Ends when the best guess is settled. Legal `words` get a verdict on the way."""
        # Chosen words need their rows, which only the full ranking is sure to have.
        if not words and self._gets_head_start:
            head_start = self._find_best(budget.part(HEAD_START_SECONDS), words)
            yield from self._stream(head_start, budget, self._stages[:1])
        yield from self._stream(self._find_best(budget, words), budget)

    def values_of(self, words: Sequence[str], budget: Budget) -> Iterator[Advice]:
        """Ends when these legal guesses have exact values."""
        return self._stream(self._timed(self._evaluate(words, budget)), budget)

    def runners_up(self, budget: Budget, count: int = RUNNERS_UP) -> Iterator[Advice]:
        """Ends when the rows behind a settled best guess have exact values."""
        return self._stream(self._evaluate_runners_up(budget, count), budget)

    def first_suggestion(self, budget: Budget) -> tuple[str, bool]:
        """The word to play and whether it is proven best, mostly without the cost of a ranking.

        A kept opener is played even if the weights have changed since it was searched.
        """
        search, unlimited = self._search, Budget(cancel=budget.cancel)
        if self._needs_heats and not self._openers:
            list(self._rank(self._stages, budget))
            finish(self._run_heats(unlimited))
        if not self._openers:
            # The first look-ahead has no time limit.
            finish(search.look_ahead(unlimited.part(work=budget.work)))
            finish(search.settle(budget))
        best = self._best
        return best.word if best else self.position.words(self.position.candidates)[0], self._proven

    def snapshot(self) -> Advice:
        assert self._ranking
        search = self._search
        kept = {each.word: each for each in self._openers.verdicts} if self._openers else {}
        fresh = {
            word: verdict
            for word, verdict in search.evaluated.items()
            if verdict.exact or word not in kept
        }
        return Advice(
            self.position,
            self._ranking,
            kept | fresh,
            self._best,
            frozenset(kept or self._shortlist),
            self._proven,
            self._needs_heats or (self._needs_proof and not search.settled),
            self._progress,
            self._search_seconds,
            self._new_openers,
        )

    @property
    def _best(self) -> Verdict | None:
        search = self._search
        if search.settled:
            return search.best
        if not self._openers:
            return self._book or search.best
        return min(filter(None, (self._openers.verdicts[0], search.best)), key=search.terms.cost)

    @property
    def _proven(self) -> bool:
        return self._search.proven or bool(self._openers and self._openers.proven)

    @property
    def _progress(self) -> float:
        if self._needs_heats:
            return self._heats.progress if self._heats else 0
        return self._search.progress if self._needs_proof else 1

    @property
    def _gets_head_start(self) -> bool:
        if self._ranking or has_openers(self.position):
            return False
        return len(self._stages) > 1 and len(self.position.candidates) <= HEAD_START_ANSWERS

    def _stream(
        self, steps: Steps[None], budget: Budget, stages: Sequence[Indexes] = ()
    ) -> Iterator[Advice]:
        for _ in self._rank(stages or self._stages, budget):
            yield self.snapshot()
        if not self._ranking or self.position.status is not Status.OPEN or budget.cancel.is_set():
            return
        yield from snapshots_during(steps, self.snapshot, budget)

    @cached_property
    def _stages(self) -> list[Indexes]:
        """The guesses to rank first, if it takes long to rank them all, and then all."""
        position = self.position
        guesses = position.legal if position.status is Status.OPEN else position.candidates
        kept = [verdict.word for verdict in self._openers.verdicts] if self._openers else []
        first = first_to_rank(position, guesses, kept)
        return [first, guesses] if len(first) < len(guesses) else [guesses]

    def _rank(self, stages: Sequence[Indexes], budget: Budget) -> Iterator[None]:
        """Yields each time there is a new ranking. Even a budget too small to search gets one."""
        unlimited = Budget(cancel=budget.cancel)
        for stage in stages:
            if self._ranking and len(self._ranking.guesses) >= len(stage):
                continue
            if ranking := finish(rank(self.position, np.sort(stage), self._engine, unlimited)):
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
        if not has_openers(self.position):
            yield from self._timed(search.look_ahead(budget))
        yield from self._glance(words, budget)
        yield from self._timed(self._run_heats(budget))
        if self._needs_heats or not self._needs_proof:
            return
        yield from self._timed(search.prove(budget))
        yield from search.settle(budget)
        if self._openers and search.proven and search.best and not self._openers.proven:
            self._openers = self._new_openers = with_proven_best(self._openers, search.best)

    def _run_heats(self, budget: Budget) -> Steps[None]:
        if not self._needs_heats or not self._ranking or budget.spent:
            return
        if not self._heats:
            # The heats have a search of their own, which no typed word can reach.
            search = Search(self.position, self._engine)
            shipped = shipped_openers(self.position)
            seeds = [verdict.word for verdict in shipped.verdicts] if shipped else []
            self._heats = OpenerSearch(search, self._ranking, quick_heats(self.position), seeds)
        if openers := (yield from self._heats.run(budget)):
            self._openers = self._new_openers = openers
            self._needs_heats = False

    def _glance(self, words: Sequence[str], budget: Budget) -> Steps[None]:
        """Give these words a first verdict."""
        if not words:
            return
        unseen = [word for word in words if word not in self.snapshot().searched]
        yield from self._search.evaluate(unseen, budget.part(work=GLANCE_WORK))
        yield from self._search.evaluate(unseen, budget, GLANCE_WIDTH)

    def _evaluate(self, words: Sequence[str], budget: Budget) -> Steps[None]:
        yield from self._glance(words, budget)
        known = self.snapshot().searched
        inexact = [word for word in words if word not in known or not known[word].exact]
        yield from self._search.evaluate(inexact, budget, EVERY_GUESS)

    def _evaluate_runners_up(self, budget: Budget, count: int) -> Steps[None]:
        if self._search.settled and not self._openers:
            if len(self._shortlist) < count:
                self._shortlist = self.snapshot().top(count)
            yield from self._search.evaluate(self._shortlist, budget)

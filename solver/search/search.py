"""The search of one position: ever wider look-aheads, then the proof. It can stop and resume."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from solver.kernel._native import LOSS, NO_CUTOFF, UNFINISHED, UNLIMITED, Race, Root
from solver.search.engine import Budget, Engine, Steps
from solver.search.position import Position
from solver.search.rounds import EVERY_GUESS, Aim, plan_rounds


@dataclass(frozen=True)
class Outcome:
    """How a guess turns out over the searched words, if a real strategy follows it."""

    loss_chance: float
    expected_guesses: float  # a lost game counts the guesses that it used
    exact: bool  # no strategy does better after this guess

    @property
    def cost(self) -> tuple[float, float]:
        """Lower is better: winning comes before winning quickly."""
        return self.loss_chance, self.expected_guesses


class Search:
    def __init__(self, position: Position, engine: Engine, count: int | None = None) -> None:
        """Plans for the `count` likeliest candidates, by default the position's own choice."""
        self.position = position
        self.outcomes: dict[str, Outcome] = {}
        self.best: str | None = None
        self.proven = False
        self._engine = engine
        self._answers, self._weights = position.sample(count or position.searched_count)
        self.total_weight = int(self._weights.sum())
        self._costs: dict[str, int] = {}
        self._root: Root | None = None
        self._race: Race | None = None
        self._rounds = plan_rounds(len(self._answers), len(position.legal), position.rules.hard)

    @property
    def finished(self) -> bool:
        return not self._rounds

    @property
    def progress(self) -> float:
        """The share of the guesses that the proof has dealt with."""
        if self._race and self._rounds[0].width == EVERY_GUESS:
            return float((self._race.costs != UNFINISHED).mean())
        return float(self.finished)

    def look_ahead(self, budget: Budget) -> Steps[None]:
        """Find a first best guess."""
        while not self.best and not budget.spent:
            yield from self._run_round(budget)

    def prove(self, budget: Budget) -> Steps[None]:
        while not self.finished and not budget.spent:
            yield from self._run_round(budget)

    def evaluate(
        self, words: Sequence[str], budget: Budget, width: int = EVERY_GUESS
    ) -> Steps[None]:
        """Give each of these legal guesses an outcome, whether or not it is the best."""
        words = [word for word in words if not self.is_exact(word)]
        root = (yield from self._prepare(budget)) if words else None
        if root:
            letters = np.array([self.position.pool.corpus.encode(word) for word in words])
            race = Race(root, letters, width, NO_CUTOFF, False)
            yield from self._run(race, words, width, budget)

    def is_exact(self, word: str) -> bool:
        return word in self.outcomes and self.outcomes[word].exact

    def _prepare(self, budget: Budget) -> Steps[Root | None]:
        if not self._root and not budget.spent:
            position = self.position
            kernel = self._engine.kernel(position.pool.corpus)
            arguments = (self._answers, self._weights, position.legal, position.guesses_left)
            build = partial(Root, kernel, *arguments, position.rules.hard)
            [root] = yield from self._engine.run([build], budget)
            self._root = root if len(root.guesses) else None
        return self._root

    def _run_round(self, budget: Budget) -> Steps[None]:
        root = yield from self._prepare(budget)
        if not root:
            return
        breadth, width, aim = self._rounds[0]
        if not self._race:
            # One above the best so far, so that the proof meets that guess or its equal again.
            cutoff = self._costs[self.best] + 1 if self.best else NO_CUTOFF
            if aim is not Aim.BEST and not LOSS < cutoff < NO_CUTOFF:
                del self._rounds[0]
                return
            cutoff = {Aim.ORDER: NO_CUTOFF, Aim.SURE_WIN: LOSS}.get(aim, cutoff)
            self._race = Race(root, breadth, width, cutoff, aim is not Aim.ORDER)
        words = self.position.pool.corpus.text[root.guesses]
        # A survey's values are too rough to show.
        shown = () if aim is Aim.ORDER else words
        yield from self._run(self._race, shown, width, budget)
        costs = self._race.costs
        if (costs != UNFINISHED).all():
            self._race = None
            del self._rounds[0]
            if aim is Aim.ORDER:
                root.reorder(costs)
            if width == EVERY_GUESS and (costs >= 0).any():
                self.best = str(words[np.where(costs < 0, NO_CUTOFF, costs).argmin()])
                self.proven = not self.position.sampled
                self._rounds.clear()

    def _run(
        self, race: Race, words: Sequence[str] | np.ndarray, width: int, budget: Budget
    ) -> Steps[None]:
        # Threads would make the outcome of a work limit depend on timing.
        counted = budget.work < UNLIMITED
        race.rewind()
        task = partial(race.run, work_limit=budget.work)
        steps = self._engine.run([task] * (1 if counted else self._engine.threads), budget)
        try:
            while True:
                next(steps)
                if not counted:
                    self._note(race, words, width)
                yield
        except StopIteration as end:
            budget.work -= sum(end.value) * counted
        finally:
            steps.close()
        self._note(race, words, width)

    def _note(self, race: Race, words: Sequence[str] | np.ndarray, width: int) -> None:
        exact = width == EVERY_GUESS and not self.position.sampled
        for index in np.flatnonzero(race.costs[: len(words)] >= 0).tolist():
            word, cost = str(words[index]), int(race.costs[index])
            if cost < self._costs.get(word, NO_CUTOFF) or exact:
                lost, guesses = divmod(cost, LOSS)
                self._costs[word] = cost
                self.outcomes[word] = Outcome(
                    lost / self.total_weight, guesses / self.total_weight, exact
                )
            # Any word can be evaluated, but only an accepted one can be advised.
            playable = word in self.position.pool.corpus
            if playable and (not self.best or cost < self._costs[self.best]):
                self.best = word

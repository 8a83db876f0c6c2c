"""The search of one position: look-aheads, the proof, then the choice. It can stop and resume."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from solver.kernel._native import (
    BEATEN,
    NO_CUTOFF,
    PRICELESS,
    UNFINISHED,
    UNLIMITED,
    Cancel,
    Race,
    Root,
)
from solver.search.engine import Budget, Engine, Result, Steps
from solver.search.position import Position
from solver.search.rounds import EVERY_GUESS, Aim, plan_rounds
from solver.search.verdict import BEST_ROUGH_WIN_CHANCE, Terms, Verdict

# Such a table is made or read in a few milliseconds, and most races on it end within this work.
SMALL_TABLE_BYTES = 3_000_000
BRIEF_WORK = 2 * 10**7


class Search:
    def __init__(self, position: Position, engine: Engine) -> None:
        self.position = position
        self.terms = Terms.of(position)
        # Evaluating words never changes the best one.
        self.best: Verdict | None = None
        self.evaluated: dict[str, Verdict] = {}
        self.settled = False
        self._engine = engine
        self._answers, self._weights = position.sample
        self.total_weight = int(self._weights.sum())
        self._least = self._best_cost = NO_CUTOFF
        self._roots: dict[bool, Root] = {}
        self._race: Race | None = None
        self._rounds = plan_rounds(len(self._answers), self.terms)

    @property
    def proven(self) -> bool:
        return self.settled and not self.position.sampled

    @property
    def progress(self) -> float:
        """The share of the guesses that the proof has dealt with."""
        if self._race and (not self._rounds or self._rounds[0].is_proof):
            return float((self._race.costs != UNFINISHED).mean())
        return 0.0

    def look_ahead(self, budget: Budget) -> Steps[None]:
        """Find a first best guess."""
        while self._rounds and not self.best and not budget.spent:
            yield from self._run_round(budget)

    def prove(self, budget: Budget) -> Steps[None]:
        """Find the least cost, and the guesses that come close to it."""
        while self._rounds and not budget.spent:
            yield from self._run_round(budget)

    def settle(self, budget: Budget) -> Steps[None]:
        """Prove, then choose among the best guesses by playing them out."""
        yield from self.prove(budget)
        if self.settled or budget.spent:
            return
        root, proof = self._roots[False], self._race
        assert proof
        out = (proof.costs == BEATEN) | (proof.costs > root.limit(self._least))
        choose = partial(root.choose, self._least, root.guesses[out], work_limit=budget.work)
        # Every thread makes the same choice, and they share the work through the memo.
        threads = self._threads(budget)
        (work, choice), *_ = yield from self._engine.run([choose] * threads, budget)
        budget.spend(work)
        if choice:
            word = self.position.pool.corpus.words[choice[0]]
            self.best = self.evaluated[word] = self._verdict(word, choice[1], EVERY_GUESS)
            self.settled = True

    def evaluate(
        self, words: Sequence[str], budget: Budget, width: int = EVERY_GUESS
    ) -> Steps[None]:
        """Play out each of these legal guesses, exactly or by a look-ahead of this width."""
        words = [word for word in words if not self.is_exact(word)]
        # On a bare root a look-ahead is the same every time, and leaves nothing in the memo.
        bare = width != EVERY_GUESS or False not in self._roots
        root = (yield from self._root(bare, budget)) if words else None
        if not root:
            return
        race = Race(root, np.array([self.position.pool.corpus.encode(w) for w in words]), width)

        def note() -> None:
            for index in np.flatnonzero(race.costs >= 0).tolist():
                word = words[index]
                self.evaluated[word] = self._verdict(word, race.outcome(index), width)

        yield from self._run(race, note, budget)

    def is_exact(self, word: str) -> bool:
        return word in self.evaluated and self.evaluated[word].exact

    def _verdict(self, word: str, outcome: tuple[int, int, int], width: int) -> Verdict:
        lost, guesses, longest = outcome
        whole = not self.position.sampled
        exact = whole and width == EVERY_GUESS
        # Where safety comes first, the advice loses nothing if any strategy does not.
        sure = whole and self.terms.safety_first and not lost
        return Verdict(
            word,
            guesses / self.total_weight,
            1 - lost / self.total_weight if lost or exact or sure else BEST_ROUGH_WIN_CHANCE,
            exact,
            exact or sure,
            longest if exact and not lost else None,
        )

    def _root(self, bare: bool, budget: Budget) -> Steps[Root | None]:
        if bare not in self._roots and not budget.spent:
            position = self.position
            kernel = self._engine.kernel(position.pool.corpus)
            arguments = (self._answers, self._weights, position.legal, position.guesses_left)
            build = partial(Root, kernel, *arguments, self.terms, bare)
            root = yield from self._pass_over_table(build, budget)
            if root.ready:
                self._roots[bare] = root
        return self._roots.get(bare)

    @property
    def _has_small_table(self) -> bool:
        return len(self._answers) * self.position.row_bytes <= SMALL_TABLE_BYTES

    def _pass_over_table(self, task: Callable[[Cancel], Result], budget: Budget) -> Steps[Result]:
        if self._has_small_table:
            return self._engine.run_briefly(task)
        [result] = yield from self._engine.run([task], budget)
        return result

    def _run_round(self, budget: Budget) -> Steps[None]:
        root = yield from self._root(False, budget)
        if not root:
            return
        breadth, width, aim = current = self._rounds[0]
        if not self._race:
            if aim is not Aim.BEST and not self._may_lose:
                del self._rounds[0]
                return
            if aim is Aim.ESCAPE:
                yield from self._put_escapes_first(root, breadth, budget)
                return
            # The proof keeps every guess that may count as equal to the best.
            margin = root.limit(0) + 1 if current.is_proof else 0
            least = PRICELESS - 1 if aim is Aim.SURE_WIN else self._least
            self._race = Race(root, breadth or len(root.guesses), width, least, margin)
        race = self._race
        yield from self._run(race, partial(self._note_leader, root, race), budget)
        if (race.costs == UNFINISHED).any():
            return
        found = int(race.costs[race.costs >= 0].min(initial=NO_CUTOFF))
        if current.is_proof and found == self._least < NO_CUTOFF:
            self._rounds.clear()
            return
        self._race = None
        if current.is_proof and aim is Aim.BEST:
            # The proof estimates rare crowds, so it can fall just short of a look-ahead. It then
            # runs again from its own least cost.
            self._least = found
        else:
            del self._rounds[0]

    @property
    def _may_lose(self) -> bool:
        """Whether no guess is known to lose nothing, which a priced cost never shows."""
        return not self.terms.safety_first or self._least >= PRICELESS

    def _put_escapes_first(self, root: Root, count: int, budget: Budget) -> Steps[None]:
        risks = yield from self._pass_over_table(root.risks, budget)
        if not budget.spent:
            places = np.full(len(risks), count)
            safest = np.argsort(risks, kind="stable")[:count]
            places[safest] = np.arange(len(safest))
            root.reorder(places)
            del self._rounds[0]

    def _note_leader(self, root: Root, race: Race) -> None:
        costs = np.where(race.costs < 0, NO_CUTOFF, race.costs)
        self._least = min(self._least, int(costs.min()))
        costs[~self.position.advisable[root.guesses[: len(costs)]]] = NO_CUTOFF
        index = int(costs.argmin())
        if costs[index] >= self._best_cost:
            return
        self._best_cost = int(costs[index])
        lost, guesses = divmod(self._best_cost, PRICELESS)
        if not self.terms.safety_first:
            # A priced cost does not tell losses from guesses until the word is played out.
            assumed_losses = (1 - BEST_ROUGH_WIN_CHANCE) * self.total_weight
            lost, guesses = 0, self._best_cost - int(self.terms.price * assumed_losses)
        word = self.position.pool.corpus.words[root.guesses[index]]
        self.best = self._verdict(word, (lost, guesses, 0), width=1)

    def _threads(self, budget: Budget) -> int:
        """Threads would make the outcome of a work limit depend on timing."""
        return 1 if budget.work < UNLIMITED else self._engine.threads

    def _run(self, race: Race, note: Callable[[], None], budget: Budget) -> Steps[None]:
        counted = budget.work < UNLIMITED
        if not counted and self._has_small_table and not budget.spent:
            race.rewind(1)
            self._engine.run_briefly(partial(race.run, work_limit=BRIEF_WORK))
            if (race.costs != UNFINISHED).all():
                note()
                return
        threads = self._threads(budget)
        race.rewind(threads)
        task = partial(race.run, work_limit=budget.work)
        steps = self._engine.run([task] * threads, budget)
        try:
            while True:
                next(steps)
                if not counted:
                    note()
                yield
        except StopIteration as end:
            budget.spend(sum(end.value))
        finally:
            steps.close()
            note()

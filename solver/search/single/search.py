"""The search of one board: look-aheads, the proof, then the choice. It can stop and resume."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from solver.game.wording import Sureness
from solver.kernel._native import BEATEN, NO_CUTOFF, UNFINISHED, Race, Root
from solver.search.board import Board
from solver.search.engine import Budget, Engine, Steps
from solver.search.single.outcomes import Outcome, outcome_at, verdict_of
from solver.search.single.races import Races
from solver.search.single.rounds import EVERY_GUESS, NARROW, Aim, plan_rounds
from solver.search.terms import Terms
from solver.search.verdict import Verdict

# For a sure win with everyday words, before unfamiliar ones are tried.
EVERYDAY_WORK = 5 * 10**8


class Search:
    def __init__(self, board: Board, engine: Engine) -> None:
        self.board = board
        self.terms = Terms.of(board)
        # Evaluating words never changes the best one.
        self.best: Verdict | None = None
        self.evaluated: dict[str, Verdict] = {}
        self.sure_wins: dict[str, bool] = {}
        self.settled = False
        self.ended = False  # It is settled, or has a stored guess.
        self._engine = engine
        self.total_weight = int(board.sample.weights.sum())
        self._least = NO_CUTOFF
        self._races = Races(board, self.terms, engine)
        self._verdict = partial(verdict_of, board, self.terms)
        self._race: Race | None = None
        self._rounds = plan_rounds(len(board.sample.words), self.terms)

    @property
    def proven(self) -> bool:
        return self.settled and not self.board.sampled

    def look_ahead(self, budget: Budget) -> Steps[None]:
        """Find a first best guess."""
        while self._rounds and not self.best and not budget.spent:
            yield from self._run_round(budget)

    def secure(self, budget: Budget) -> Steps[None]:
        """Go on to a guess that wins every ordinary word, if that can be found without a proof."""
        while any(each.aim is Aim.ORDINARY for each in self._rounds) and not budget.spent:
            yield from self._run_round(budget)

    def adopt(self, word: str, budget: Budget) -> Steps[None]:
        """End the search with a stored guess, if that still wins every ordinary word."""
        yield from self.check_sure_wins([word], budget)
        if self.sure_wins.get(word):
            yield from self.evaluate([word], budget, NARROW)
            if word in self.evaluated:
                self.best = self.evaluated[word].with_sure_win(self.board.guesses_left)
                self.ended = True

    def prove(self, budget: Budget) -> Steps[None]:
        """Find the least cost, and the guesses that come close to it."""
        while self._rounds and not budget.spent:
            yield from self._run_round(budget)

    def settle(self, budget: Budget) -> Steps[None]:
        """Prove, then choose among the best guesses by playing them out."""
        yield from self.prove(budget)
        if self.settled or budget.spent:
            return
        root, proof = (yield from self._races.root(False, budget)), self._race
        assert root and proof
        out = (proof.costs == BEATEN) | (proof.costs > root.limit(self._least))
        choose = partial(root.choose, self._least, root.guesses[out], work_limit=budget.work)
        # Every thread makes the same choice, and they share the work through the memo.
        threads = self._races.threads(budget)
        (work, choice), *_ = yield from self._engine.run([choose] * threads, budget)
        budget.spend(work)
        if choice:
            word = self.board.pool.corpus.words[choice[0]]
            self.best = self.evaluated[word] = self._verdict(
                word, Outcome(*choice[1]), Sureness.EXACT
            )
            self.settled = self.ended = True

    def evaluate(
        self, words: Sequence[str], budget: Budget, width: int = EVERY_GUESS
    ) -> Steps[None]:
        """Play out each of these legal guesses, exactly or by a look-ahead of this width."""
        words = [word for word in words if not self.is_exact(word)]
        # On a bare root a look-ahead is the same every time, and leaves nothing in the memo.
        bare = width != EVERY_GUESS or not self._races.has_table
        root = (yield from self._races.root(bare, budget)) if words else None
        if not root:
            return
        race = self._races.among(words, root, width)
        sureness = Sureness.EXACT if width == EVERY_GUESS else Sureness.BOUND

        def note() -> None:
            for index in np.flatnonzero(race.costs >= 0).tolist():
                word = words[index]
                self.evaluated[word] = self._verdict(word, Outcome(*race.outcome(index)), sureness)

        yield from self._races.run(race, note, budget)

    def is_exact(self, word: str) -> bool:
        return word in self.evaluated and self.evaluated[word].exact

    def check_sure_wins(self, words: Sequence[str], budget: Budget) -> Steps[None]:
        """Find which of these legal guesses leave a play that wins every ordinary word."""
        words = [word for word in words if word not in self.sure_wins]
        if not (words and len(self.board.ordinary)) or self.board.ordinary_part.sampled:
            return
        root = yield from self._ordinary_searches[-1]._races.root(True, budget)
        if not root:
            return
        race = self._races.among(words, root, EVERY_GUESS, losses_only=True)

        def note() -> None:
            costs = zip(words, race.costs.tolist(), strict=True)
            self.sure_wins |= {word: cost != BEATEN for word, cost in costs if cost != UNFINISHED}

        yield from self._races.run(race, note, budget)

    @cached_property
    def _ordinary_searches(self) -> list["Search"]:
        """Of the ordinary words alone: with everyday guesses if those are wanted, then with any."""
        part = self.board.ordinary_part
        parts = [replace(part, everyday=True)] * self.board.everyday + [part]
        return [Search(each, self._engine) for each in parts]

    def _run_round(self, budget: Budget) -> Steps[None]:
        root = yield from self._races.root(False, budget)
        if not root:
            return
        breadth, width, aim = current = self._rounds[0]
        if not self._race:
            losing = self._may_lose if aim is Aim.ORDINARY else self._least >= self.terms.loss_step
            if aim is not Aim.BEST and not losing:
                del self._rounds[0]
                return
            if aim is Aim.ORDINARY:
                yield from self._put_safest_first(root, budget)
                return
            if aim is Aim.ESCAPE:
                yield from self._put_escapes_first(root, breadth, budget)
                return
            # The proof keeps every guess that may count as equal to the best.
            margin = root.limit(0) + 1 if current.is_proof else 0
            least = self.terms.loss_step - 1 if aim is Aim.SURE_WIN else self._least
            self._race = Race(root, breadth or len(root.guesses), width, least, margin)
        race = self._race
        yield from self._races.run(race, partial(self._note_leader, root, race), budget)
        if (race.costs == UNFINISHED).any():
            return
        found = int(race.costs[race.costs >= 0].min(initial=NO_CUTOFF))
        if current.is_proof and found == self._least < NO_CUTOFF:
            self._rounds.clear()
            return
        self._race = None
        if current.is_proof and aim is Aim.BEST:
            # The proof estimates light crowds, so it can fall just short of a look-ahead. It then
            # runs again from its own least cost.
            self._least = found
        else:
            del self._rounds[0]

    @property
    def _may_lose(self) -> bool:
        """Whether no guess is known to win every ordinary word."""
        lost = outcome_at(self.board, self.terms, self._least).ordinary_lost
        return lost > 0 and len(self.board.ordinary) > 0

    def _put_safest_first(self, root: Root, budget: Budget) -> Steps[None]:
        """The ordinary words are few, so their safest guess is found long before the proof ends."""
        for search in self._ordinary_searches:
            # That everyday words cannot do it takes long to prove, and need not be known yet.
            own = budget.part(work=EVERYDAY_WORK) if search.terms.everyday else budget
            while search._rounds and search._may_lose and not own.spent:
                yield from search._run_round(own)
            if search.best and not search.board.sampled:
                self._note_safest(search.best, search.total_weight)
            if budget.spent:
                return
            if not search._may_lose:
                break
        if self.best:
            root.reorder(root.guesses != self.board.pool.corpus.index(self.best.word))
        del self._rounds[0]

    def _note_safest(self, verdict: Verdict, ordinary_weight: int) -> None:
        """At worst every unlikely word is lost."""
        lost = round(verdict.ordinary_loss * ordinary_weight)
        unlikely, guesses = self.total_weight - ordinary_weight, verdict.expected_guesses
        outcome = Outcome(round(guesses * self.total_weight), lost + unlikely, ordinary_lost=lost)
        if not self.best or lost < round(self.best.ordinary_loss * self.total_weight):
            self.best = self._verdict(verdict.word, outcome, Sureness.BOUND)

    def _put_escapes_first(self, root: Root, count: int, budget: Budget) -> Steps[None]:
        risks = yield from self._races.pass_over_table(root.risks, budget)
        if not budget.spent:
            places = np.full(len(risks), count)
            safest = np.argsort(risks, kind="stable")[:count]
            places[safest] = np.arange(len(safest))
            root.reorder(places)
            del self._rounds[0]

    def _note_leader(self, root: Root, race: Race) -> None:
        costs = np.where(race.costs < 0, NO_CUTOFF, race.costs)
        self._least = min(self._least, int(costs.min()))
        costs[~self.board.advisable[root.guesses[: len(costs)]]] = NO_CUTOFF
        index = int(costs.argmin())
        if costs[index] < NO_CUTOFF:
            word = self.board.pool.corpus.words[root.guesses[index]]
            outcome = outcome_at(self.board, self.terms, int(costs[index]))
            found = self._verdict(word, outcome, Sureness.BOUND)
            self.best = min(filter(None, (self.best, found)), key=self.terms.cost)

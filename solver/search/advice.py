"""A frozen snapshot of what is known about a position."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solver.search.position import Position
from solver.search.ranking import Column, Ranking
from solver.search.search import Outcome

# A guess that has not been searched is never shown as a sure win.
BEST_ROUGH_WIN_CHANCE = 0.999
# Nor as the equal of the best guess found.
LEAST_ROUGH_MARGIN = 0.005


@dataclass(frozen=True)
class Verdict:
    word: str
    expected_guesses: float  # this guess included
    win_chance: float  # over every word that fits
    exact: bool  # `expected_guesses` is proven, over the searched words
    win_exact: bool


@dataclass(frozen=True, eq=False)
class Verdicts:
    """The verdicts on all the ranked guesses, as arrays."""

    expected_guesses: Column
    win_chance: Column
    exact: NDArray[np.bool_]
    win_exact: NDArray[np.bool_]
    order: NDArray[np.intp]  # rows of the ranking, best first
    places: NDArray[np.intp]  # where each row stands in that order


@dataclass(frozen=True, eq=False)
class Advice:
    position: Position
    ranking: Ranking
    outcomes: Mapping[str, Outcome]
    win_chances: Mapping[str, float]  # what a strategy reaches over the unsearched words too
    searched_best: str | None
    shortlist: frozenset[str]  # the most promising guesses, which were searched for that reason
    rough_floor: float  # the other guesses take about this many at least
    proven: bool  # no guess beats the best one, over the searched words
    can_improve: bool  # more search could still change the best guess
    progress: float
    search_seconds: float

    @property
    def searched_all(self) -> bool:
        position = self.position
        return position.searched_count == len(position.candidates) and not position.sampled

    def row_of(self, word: str) -> int | None:
        corpus, guesses = self.position.pool.corpus, self.ranking.guesses
        if word not in corpus:
            return None
        row = int(np.searchsorted(guesses, corpus.index(word)))
        return row if row < len(guesses) and guesses[row] == corpus.index(word) else None

    def top(self, count: int) -> list[str]:
        return self.position.words(self.ranking.guesses[self.verdicts.order[:count]])

    @property
    def best(self) -> Verdict:
        verdict = self.verdict(self.top(1)[0])
        assert verdict
        return verdict

    def verdict(self, word: str) -> Verdict | None:
        if word in self.outcomes:
            return self._searched_verdict(word)
        if (row := self.row_of(word)) is None:
            return None
        verdicts = self.verdicts
        expected, win = verdicts.expected_guesses[row], verdicts.win_chance[row]
        return Verdict(word, float(expected), float(win), False, False)

    def guaranteed_within(self, word: str) -> int | None:
        """In how many guesses a strategy that was found wins against every searched word."""
        outcome = self.outcomes.get(word)
        if not outcome or outcome.loss_chance or self.position.sampled:
            return None
        if self.position.is_opening and not outcome.exact:
            return None  # stored for other weights, and so perhaps for other likely words
        left, row = self.position.guesses_left, self.row_of(word)
        # Each later guess removes a word at least.
        return left if row is None else min(left, 1 + round(self.ranking.worst_case[row]))

    def _searched_verdict(self, word: str) -> Verdict:
        outcome = self.outcomes[word]
        win = 1 - outcome.loss_chance
        win_exact = self.searched_all and (outcome.exact or win == 1)
        if not self.searched_all:
            win = self.win_chances.get(word, min(win, self._rough_win_chance(word)))
            win_exact = win == 1
        return Verdict(word, outcome.expected_guesses, win, outcome.exact, win_exact)

    def _rough_win_chance(self, word: str) -> float:
        row = self.row_of(word)
        rough = 1.0 if row is None else float(self.ranking.rough_win_chance[row])
        return min(rough, BEST_ROUGH_WIN_CHANCE)

    @cached_property
    def verdicts(self) -> Verdicts:
        ranking = self.ranking
        expected = ranking.rough_guesses.astype(np.float64)
        loss = 1 - ranking.rough_win_chance.astype(np.float64).round(6)
        win = np.minimum(1 - loss, BEST_ROUGH_WIN_CHANCE)
        exact, win_exact, tier = (np.full(len(loss), fill) for fill in (False, False, 2))

        if self.searched_best and (best_row := self.row_of(self.searched_best)) is not None:
            # Line the estimates up behind the best result, so that the two kinds can be compared.
            best = self.outcomes[self.searched_best]
            expected += best.expected_guesses - expected[best_row]
            least = self.rough_floor + LEAST_ROUGH_MARGIN
            expected = np.maximum(expected, least).clip(max=self.position.guesses_left)
            loss = np.maximum(loss - loss[best_row], 0) + best.loss_chance
            win = np.minimum(win, self._searched_verdict(self.searched_best).win_chance)
            tier[best_row] = 0
        for word, outcome in self.outcomes.items():
            if (row := self.row_of(word)) is not None:
                verdict = self._searched_verdict(word)
                expected[row], win[row] = verdict.expected_guesses, verdict.win_chance
                exact[row], win_exact[row] = verdict.exact, verdict.win_exact
                loss[row] = outcome.loss_chance
                tier[row] = min(tier[row], 1 if word in self.shortlist else 2)
        pool, guesses = self.position.pool, ranking.guesses
        commonness = pool.commonness[guesses].astype(np.int64)
        ties = (-commonness, ~pool.familiar[guesses], ranking.rough_guesses)
        order = np.lexsort((*ties, expected, loss, tier))
        return Verdicts(expected, win, exact, win_exact, order, order.argsort())

"""A frozen snapshot of what is known about a position."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solver.game.wording import Sureness
from solver.search.position import Position
from solver.search.ranking import Column, Ranking
from solver.search.terms import Terms
from solver.search.verdict import LOSS_PRICE, Openers, Verdict
from solver.words.familiarity import familiarity

# A guess that is less safe than the advice, or was not searched, is never shown as its equal.
LEAST_MARGIN = 0.01

ADVISED, SHORTLISTED, OTHER, UNFAMILIAR, OFFENSIVE = range(5)


@dataclass(frozen=True, eq=False)
class Verdicts:
    """The verdicts on all the ranked guesses, as arrays."""

    expected_guesses: Column
    win_chance: Column
    regret: Column
    sureness: NDArray[np.uint8]
    win_sureness: NDArray[np.uint8]
    gives_up: NDArray[np.bool_]  # it is known to give up a sure win
    order: NDArray[np.intp]  # rows of the ranking: the advice first, words not to be advised last


@dataclass(frozen=True, eq=False)
class Advice:
    position: Position
    ranking: Ranking
    searched: Mapping[str, Verdict]  # the guesses that were played out, without their regret
    searched_best: Verdict | None  # until there is one, the ranking alone picks the advice
    shortlist: frozenset[str]  # the most promising guesses, which were searched for that reason
    proven: bool  # no guess that may be advised beats the best one
    can_improve: bool  # more search could still change the best guess
    search_seconds: float
    openers: Openers | None = None  # newly searched, and worth remembering
    losing: frozenset[str] = frozenset()  # Every play after these can lose an ordinary word.

    def row_of(self, word: str) -> int | None:
        corpus, guesses = self.position.pool.corpus, self.ranking.guesses
        if word not in corpus:
            return None
        row = int(np.searchsorted(guesses, corpus.index(word)))
        return row if row < len(guesses) and guesses[row] == corpus.index(word) else None

    def top(self, count: int) -> list[str]:
        return self.position.focus.words(self.ranking.guesses[self.verdicts.order[:count]])

    def is_searched(self, word: str) -> bool:
        """Whether its verdict comes from a look-ahead or better, and not from the ranking."""
        best = self.searched_best
        return word in self.searched or (best is not None and word == best.word)

    def gives_up_sure_win(self, word: str) -> bool:
        """Whether the advice is sure to win the words left, and this guess is known not to be."""
        best, verdict = self.best, self.searched.get(word)
        if not (best.ordinary_guaranteed_in or best.guaranteed_in) or word == best.word:
            return False
        if not (verdict and verdict.exact):
            return word in self.losing
        return not (verdict.ordinary_guaranteed_in or verdict.guaranteed_in)

    @cached_property
    def best(self) -> Verdict:
        best = self.searched_best or self._rough_verdict(self._roughly_best_row())
        if best.exact:
            return best
        if (played := self.searched.get(best.word)) and (played.exact or not self.searched_best):
            return played
        # An estimate errs on the high side, so it gives way to any row that seems to beat it.
        corpus = self.position.pool.corpus
        for rival in self.searched.values():
            quicker = rival.expected_guesses <= best.expected_guesses
            advisable = rival.word in corpus and self.position.advisable[corpus.index(rival.word)]
            if advisable and quicker and rival.win_chance >= best.win_chance:
                best = replace(best, expected_guesses=rival.expected_guesses)
        return best

    def verdict(self, word: str) -> Verdict | None:
        if word == self.best.word:
            return self.best
        if verdict := self.searched.get(word):
            return replace(verdict, regret=self._regret(verdict))
        if (row := self.row_of(word)) is None:
            return None
        rows = self.verdicts
        return Verdict(
            word,
            float(rows.expected_guesses[row]),
            float(rows.win_chance[row]),
            win_sureness=Sureness(int(rows.win_sureness[row])),
            regret=float(rows.regret[row]),
        )

    @cached_property
    def verdicts(self) -> Verdicts:
        best, best_row = self.best, self.row_of(self.best.word)
        expected, win, loss = self._estimates(best_row)
        regret = np.maximum(expected + LOSS_PRICE * loss - best.priced, self._least_regret)
        sureness, win_sureness = np.zeros(len(win), np.uint8), self._sure * np.uint8(Sureness.EXACT)
        gives_up, tier = np.zeros(len(win), np.bool_), self._tiers.copy()
        ordinary_loss = np.where(self._sure, 0, best.ordinary_loss + loss - 1 + best.win_chance)
        for verdict in (*self.searched.values(), best):
            if (row := self.row_of(verdict.word)) is None:
                continue
            expected[row], win[row] = verdict.expected_guesses, verdict.win_chance
            sureness[row], win_sureness[row] = verdict.sureness, verdict.win_sureness
            loss[row], ordinary_loss[row] = 1 - verdict.win_chance, verdict.ordinary_loss
            regret[row], gives_up[row] = self._regret(verdict), self.gives_up_sure_win(verdict.word)
            if verdict is best:
                tier[row] = ADVISED
            elif verdict.word in self.shortlist and tier[row] == OTHER:
                tier[row] = SHORTLISTED
        for word in filter(self.gives_up_sure_win, self.losing):
            if (row := self.row_of(word)) is not None:
                gives_up[row] = True
        order = self._ordered(tier, expected, loss, ordinary_loss.round(9))
        return Verdicts(expected, win, regret, sureness, win_sureness, gives_up, order)

    @property
    def _least_regret(self) -> float:
        """Of a guess that was not searched. An opener like that may well lose, so it comes last."""
        kept = self.shortlist & self.searched.keys() if self.position.is_opening else ()
        return max([LEAST_MARGIN, *(self._regret(self.searched[word]) for word in kept)])

    def _regret(self, verdict: Verdict) -> float:
        best = self.best
        riskier = (verdict.ordinary_loss, best.win_chance) > (
            best.ordinary_loss,
            verdict.win_chance,
        )
        return (
            0
            if verdict.word == best.word
            else max(verdict.priced - best.priced, LEAST_MARGIN * riskier)
        )

    @cached_property
    def _sure(self) -> NDArray[np.bool_]:
        """The rows that leave no more words than guesses, since each guess removes a word."""
        return self.ranking.largest_group < self.position.guesses_left

    @cached_property
    def _tiers(self) -> NDArray[np.int64]:
        guesses = self.ranking.guesses
        offensive = familiarity(self.position.pool.corpus).offensive[guesses]
        barred = np.where(offensive, OFFENSIVE, UNFAMILIAR)
        return np.where(self.position.advisable[guesses], OTHER, barred)

    def _estimates(self, best_row: int | None) -> tuple[Column, Column, Column]:
        """Each row's guesses, win chance and likely loss, lined up behind the advice."""
        best, ranking = self.best, self.ranking
        expected = ranking.rough_guesses.astype(np.float64)
        loss = 1 - ranking.rough_win_chance.astype(np.float64).round(6)
        if best_row is not None:
            expected += best.expected_guesses - expected[best_row]
            loss = np.maximum(loss - loss[best_row], 0)
        loss = np.where(self._sure, 0, np.minimum(loss + 1 - best.win_chance, 1))
        expected = np.maximum(expected, best.expected_guesses + LEAST_MARGIN / 2)
        expected = expected.clip(max=max(self.position.guesses_left, 1))
        return expected, 1 - loss, loss

    def _ordered(
        self, tier: NDArray[np.int64], expected: Column, loss: Column, ordinary_loss: Column
    ) -> NDArray[np.intp]:
        score = familiarity(self.position.pool.corpus).score[self.ranking.guesses]
        terms = Terms.of(self.position.focus)
        if terms.prices_unlikely_words:
            expected, loss = expected + terms.price * loss, ordinary_loss
        return np.lexsort((-score, self.ranking.rough_guesses, expected, loss, ordinary_loss, tier))

    def _roughly_best_row(self) -> int:
        loss = np.where(self._sure, 0, 1 - self.ranking.rough_win_chance.round(6))
        return int(self._ordered(self._tiers, self.ranking.rough_guesses, loss, loss)[0])

    def _rough_verdict(self, row: int) -> Verdict:
        ranking, sure = self.ranking, bool(self._sure[row])
        word = self.position.pool.corpus.words[ranking.guesses[row]]
        guesses, win = float(ranking.rough_guesses[row]), float(ranking.rough_win_chance[row])
        if sure:
            return Verdict(word, guesses, 1, win_sureness=Sureness.EXACT)
        return Verdict(word, guesses, win)

"""A moment in a game, as the solver sees it."""

import random
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solver.game.clues import NO_NOTES, Clues, Notes
from solver.game.feedback import Row, feedback, hard_mode_violation
from solver.game.letters import capitals
from solver.game.rules import Rules
from solver.words.corpus import Indexes
from solver.words.familiarity import familiarity
from solver.words.pipeline import fitting
from solver.words.pools import Pool, Weights

# The feedback table has a cell for each answer and guess: a byte up to five letters, then four.
MAX_TABLE_BYTES = 230_000_000


class Status(Enum):
    OPEN = auto()
    SOLVED = auto()
    OUT_OF_GUESSES = auto()
    NO_WORD = auto()


@dataclass(frozen=True)
class Position:
    pool: Pool
    rules: Rules
    rows: tuple[Row, ...] = ()
    notes: Notes = NO_NOTES
    everyday: bool = False  # only words that most people know may be advised

    def after(self, row: Row) -> "Position":
        return replace(self, rows=(*self.rows, row))

    @property
    def guesses_left(self) -> int:
        return self.rules.guesses - len(self.rows)

    @property
    def is_opening(self) -> bool:
        return not self.rows and not self.notes

    @cached_property
    def clues(self) -> Clues:
        return Clues.of(self.rows, self.notes)

    @cached_property
    def fitting(self) -> Indexes:
        """Every accepted word that fits, in the pool or not."""
        return fitting(self.pool.corpus, self.clues)

    @cached_property
    def outside_pool(self) -> bool:
        """Whether words fit, but none of the pool's."""
        return len(self.fitting) > 0 and not self.pool.weights[self.fitting].any()

    @property
    def _word_weights(self) -> Weights:
        return self.pool.commonness if self.outside_pool else self.pool.weights

    @cached_property
    def candidates(self) -> Indexes:
        """The possible answers: likeliest first, but offensive ones last."""
        words = self.fitting[self._word_weights[self.fitting] > 0]
        keys = np.array([self.pool.commonness[words], self._word_weights[words]], np.int64)
        return words[np.lexsort((*-keys, familiarity(self.pool.corpus).offensive[words]))]

    @cached_property
    def weights(self) -> Weights:
        return self._word_weights[self.candidates]

    @cached_property
    def likely_count(self) -> int:
        """How many of the candidates come before the first unlikely one."""
        unlikely = np.flatnonzero(self.pool.weights[self.candidates] < self.pool.likely_weight)
        return int(unlikely[0]) if len(unlikely) else len(self.candidates)

    @cached_property
    def legal(self) -> Indexes:
        """The words that may be played, in alphabetical order."""
        corpus = self.pool.corpus
        return (
            fitting(corpus, self.clues.hard_mode_demands())
            if self.rules.hard
            else corpus.everything
        )

    @cached_property
    def advisable(self) -> NDArray[np.bool_]:
        """For each word of the corpus, whether it may be advised where it is legal.

        An offensive word may be if nothing else fits. So may an unfamiliar one under `everyday`,
        and also if it fits and could save the game in the last two guesses. A word that the
        game might refuse has to fit, and that means nothing on an empty board.
        """
        _, everyday, offensive = familiarity(self.pool.corpus)
        advisable = everyday.copy() if self.everyday else ~offensive
        fit, left = self.candidates, self.guesses_left
        tolerated = advisable[fit]
        advisable &= self.pool.corpus.probes
        if not (self.is_opening and advisable[fit].any()):
            advisable[fit] = tolerated
        if not tolerated.any() or (left <= 2 and len(fit) > left):
            advisable[fit] = ~offensive[fit] | offensive[fit].all()
        return advisable

    @property
    def sampled(self) -> bool:
        """Whether the candidates are too many for a feedback table."""
        return len(self.candidates) > self._table_rows

    @property
    def row_bytes(self) -> int:
        """What each answer takes in a feedback table."""
        return len(self.legal) * (1 if self.pool.corpus.length <= 5 else 4)

    @property
    def _table_rows(self) -> int:
        return MAX_TABLE_BYTES // max(self.row_bytes, 1)

    @cached_property
    def sample(self) -> tuple[Indexes, Weights]:
        """The candidates and their weights, or as even a spread of them as fits in a table."""
        if not self.sampled:
            return self.candidates, self.weights
        # Taking a word at each equal step of weight makes the sample stand for them all.
        totals = np.cumsum(self.weights, dtype=np.float64)
        steps = (np.arange(self._table_rows) + 0.5) * totals[-1] / self._table_rows
        taken, times = np.unique(np.searchsorted(totals, steps), return_counts=True)
        words = self.candidates[taken]
        order = np.lexsort((-times, familiarity(self.pool.corpus).offensive[words]))
        return words[order], times[order].astype(np.uint32)

    @cached_property
    def answer(self) -> str | None:
        """The word of an all-green row, if the other rows agree with it."""
        for word in (row.word for row in self.rows if row.won):
            if all(feedback(row.word, word) == row.colours for row in self.rows):
                return word
        return None

    @property
    def status(self) -> Status:
        if self.answer:
            return Status.SOLVED
        if not len(self.fitting):
            return Status.NO_WORD
        return Status.OPEN if self.guesses_left > 0 else Status.OUT_OF_GUESSES

    def objection(self, guess: str) -> str | None:
        """Why hard mode refuses a guess here, or None."""
        if not self.rules.hard:
            return None
        if reason := hard_mode_violation(guess, self.rows):
            return reason
        clues = self.clues
        unmet = [letter for place, letter in sorted(clues.greens) if guess[place] != letter]
        unmet += [letter for letter, least in clues.at_least.items() if guess.count(letter) < least]
        return f"Guess must use the {capitals(unmet[0])} of your clues" if unmet else None

    def draw(self) -> str:
        """A possible answer, each as often as its weight says."""
        return random.choices(self.words(self.candidates), self.weights.tolist())[0]

    def words(self, indexes: Indexes) -> list[str]:
        words: list[str] = self.pool.corpus.text[indexes].tolist()
        return words

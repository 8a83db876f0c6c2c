"""One board at a moment in a game, as the solver sees it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from solver.game.clues import NO_NOTES, Clues, Notes
from solver.game.feedback import Row, feedback, hard_mode_violation
from solver.game.letters import capitals
from solver.game.rules import Rules
from solver.words.corpus import Corpus, Indexes
from solver.words.familiarity import familiarity
from solver.words.pipeline import fitting
from solver.words.pools import Pool, Weights

# The feedback table has a cell for each answer and guess: a byte up to five letters, then four.
MAX_TABLE_BYTES = 230_000_000


class Sample(NamedTuple):
    """Possible answers, heaviest first."""

    words: Indexes
    weights: Weights
    ordinary: NDArray[np.bool_]


class Status(Enum):
    OPEN = auto()
    SOLVED = auto()
    OUT_OF_GUESSES = auto()
    NO_WORD = auto()


@dataclass(frozen=True)
class Moment:
    """What a whole game and each of its boards have alike."""

    pool: Pool
    rules: Rules
    rows: tuple[Row, ...] = ()
    notes: Notes = NO_NOTES
    everyday: bool = False  # words that most people know are advised, where they will do

    def after(self, row: Row) -> Self:
        return replace(self, rows=(*self.rows, row))

    @property
    def guesses_left(self) -> int:
        return self.rules.guesses - len(self.rows)

    @property
    def is_opening(self) -> bool:
        return not self.rows and not self.notes


class Board(Moment):
    @cached_property
    def clues(self) -> Clues:
        """Outside the NYT's game, surplus yellows are the explanation if no word fits without."""
        clues, corpus = Clues.of(self.rows, self.notes), self.pool.corpus
        if self.pool.is_nyts or (loose := Clues.of(self.rows, self.notes, True)) == clues:
            return clues
        return loose if len(fitting(corpus, loose)) and not len(fitting(corpus, clues)) else clues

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
    def ordinary(self) -> Indexes:
        """The candidates that are ordinary words. The others are unlikely."""
        return self.candidates[self.pool.ordinary[self.candidates]]

    @property
    def words_left(self) -> Indexes:
        """Those that a player is told of: the ordinary ones, for as long as there are any."""
        return self.ordinary if len(self.ordinary) else self.candidates

    @cached_property
    def ordinary_part(self) -> "Board":
        """The same moment, if the answer is an ordinary word and any word may be advised."""
        return replace(self, pool=self.pool.ordinary_part, everyday=False)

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
        return advisable_words([self], self.guesses_left - 1)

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

    def sample_of(self, most: int) -> Sample:
        """The candidates, or up to `most` that stand for them."""
        order = np.argsort(-self.weights.astype(np.int64), kind="stable")
        words, weights = self.candidates[order], self.weights[order]
        if len(words) > most:
            # The heavy words stay. Of the others, one is taken at each equal step of their weight.
            remaining = np.cumsum(weights[::-1], dtype=np.float64)[::-1]
            steps = remaining[:most] / np.arange(most, 0, -1)
            heavy = int(np.argmax(weights[:most] < steps))
            marks = (np.arange(most - heavy) + 0.5) * steps[heavy]
            light = heavy + np.searchsorted(np.cumsum(weights[heavy:], dtype=np.float64), marks)
            each = np.full(len(light), int(steps[heavy]), np.uint32)
            words, weights = words[np.r_[:heavy, light]], np.concatenate([weights[:heavy], each])
        return Sample(words, weights, self.pool.ordinary[words])

    @cached_property
    def sample(self) -> Sample:
        """As many candidates as fit in a table, with the offensive ones last."""
        sample = self.sample_of(self._table_rows)
        order = np.argsort(familiarity(self.pool.corpus).offensive[sample.words], kind="stable")
        return Sample(sample.words[order], sample.weights[order], sample.ordinary[order])

    def chance_of(self, word: str) -> float:
        corpus = self.pool.corpus
        if word not in corpus or not len(self.candidates):
            return 0
        return float(self.weights[self.candidates == corpus.index(word)].sum() / self.weights.sum())

    @cached_property
    def answer(self) -> str | None:
        """The word of an all-green row, if the other rows agree with it."""
        for word in (row.word for row in self.rows if row.won):
            if all(feedback(row.word, word) == row.colours for row in self.rows):
                return word
            loose = Clues.of(self.rows, surplus=True)
            if not self.pool.is_nyts and len(fitting(Corpus([word]), loose)):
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
        clues = self.clues
        counted = clues == Clues.of(self.rows, self.notes)
        if counted and (reason := hard_mode_violation(guess, self.rows)):
            return reason
        unmet = [letter for place, letter in sorted(clues.greens) if guess[place] != letter]
        unmet += [letter for letter, least in clues.at_least.items() if guess.count(letter) < least]
        return f"Guess must use the {capitals(unmet[0])} of your clues" if unmet else None

    def draw(self, count: int = 1) -> str:
        """Answers as an editor picks them: by weight, and well known if the pool has both kinds.

        Commas divide them, and they differ if there are enough words.
        """
        words = self.words_left
        known = words[familiarity(self.pool.corpus).everyday[words]]
        if self.pool.has_unlikely_words and len(known):
            words = known
        weights = self._word_weights[words]
        dice = np.random.default_rng(random.getrandbits(64))
        drawn = dice.choice(words, count, len(words) < count, weights / weights.sum())
        return ",".join(self.words(drawn))

    def words(self, indexes: Indexes) -> list[str]:
        words: list[str] = self.pool.corpus.text[indexes].tolist()
        return words


def advisable_words(boards: Sequence[Board], spare_guesses: int) -> NDArray[np.bool_]:
    """For each word of the corpus, whether it may be advised on these boards where it is legal.

    An offensive word may be if nothing else fits a board. So may an unfamiliar one under
    `everyday`, and also if it fits and could save the game in its last guesses. A word that the
    game might refuse has to fit, and that means nothing on an empty board.
    """
    first = boards[0]
    _, everyday, offensive = familiarity(first.pool.corpus)
    probes = first.pool.corpus.probes
    # An opener is played in every game, so where words may be refused it is an everyday one.
    usual = everyday if first.everyday or (first.is_opening and not probes.all()) else ~offensive
    advisable = usual & probes
    words = sum(len(board.candidates) for board in boards)
    running_out = spare_guesses <= 1 and words > first.guesses_left
    for board in boards:
        fit = board.candidates
        if not (board.is_opening and advisable[fit].any()):
            advisable[fit] |= usual[fit]
        if running_out or not usual[fit].any():
            advisable[fit] |= ~offensive[fit] | offensive[fit].all()
    return advisable

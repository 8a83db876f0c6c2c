"""The one-step measures of guesses."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.search.board import Board
from solver.words.corpus import Indexes
from solver.words.pipeline import letter_scores

Column = NDArray[np.floating]

# A ranking of this many pairs of a guess and an answer takes a few milliseconds.
FIRST_PAIRS = 4_000_000


@dataclass(frozen=True, eq=False)
class Ranking:
    """Arrays with an entry for each guess."""

    guesses: Indexes  # ascending
    answer_chance: Column
    words_left: Column  # this and the next count as `Board.words_left` does
    worst_case: Column
    largest_group: Column  # of all the words that fit
    bits: Column
    letter_score: Column
    rough_guesses: Column
    rough_win_chance: Column


def stages_of(board: Board, guesses: Indexes, wanted: Sequence[str] = ()) -> list[Indexes]:
    """The guesses to show at once, if ranking them all would keep the player waiting, then all."""
    corpus = board.pool.corpus
    count = max(FIRST_PAIRS // len(board.sample.words), 1)
    if len(guesses) <= 2 * count:
        return [guesses]
    scores = letter_scores(corpus, guesses, board.candidates) + board.advisable[guesses]
    first = corpus.mask(wanted)
    first[guesses[np.argpartition(-scores, count)[:count]]] = True
    return [corpus.everything[first], guesses]

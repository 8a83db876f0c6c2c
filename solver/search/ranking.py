"""The one-step measures of guesses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solver.search.board import Board, Sample
from solver.search.engine import Budget, Engine, Steps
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
    next_miss: Column  # the chance that neither it nor the likeliest word after it is right
    letter_score: Column
    rough_guesses: Column
    rough_win_chance: Column


def rank(
    board: Board, guesses: Indexes, engine: Engine, budget: Budget, sample: Sample | None = None
) -> Steps[Ranking | None]:
    """None if the budget ran out first. On a given sample it looks no further than one guess."""
    depth = 1 if sample else max(board.guesses_left, 1)
    corpus, sample = board.pool.corpus, sample or board.sample
    sample = sample._replace(ordinary=np.isin(sample.words, board.words_left))
    measure = partial(engine.kernel(corpus).rank, sample, depth)
    shares = np.array_split(guesses, min(engine.threads, len(guesses)))
    parts = yield from engine.run_whole([partial(measure, share) for share in shares], budget)
    if not parts:
        return None
    words_left, worst_case, largest, bits, next_miss, *rough = np.concatenate(parts).T
    scale = len(board.words_left) / max(int(sample.ordinary.sum()), 1)
    return Ranking(
        guesses,
        answer_chances(board)[guesses],
        words_left * scale,
        worst_case * scale,
        # This one decides whether a win is sure, so it must never be too low.
        largest + len(board.candidates) - len(sample.words),
        bits,
        next_miss,
        letter_scores(corpus, guesses, board.candidates),
        *rough,
    )


def answer_chances(board: Board, copies: int = 1) -> Column:
    """For each word, the chance that it is among the different answers of so many alike boards."""
    weights, copies = board.weights.astype(np.float64), min(copies, len(board.weights))
    # The weight of all the sets of 0, 1, 2... words that stand before each word, and after it.
    before, after = [np.ones(len(weights))], [np.ones(len(weights))]
    for _ in range(copies - 1):
        before.append(np.r_[0, np.cumsum(weights * before[-1])[:-1]])
        after.append(np.r_[0, np.cumsum(weights[::-1] * after[-1])[:-1]])
    sets = weights * np.sum(np.array(before) * np.array(after)[::-1, ::-1], axis=0)
    chances = np.zeros(len(board.pool.corpus))
    chances[board.candidates] = copies * sets / sets.sum()
    return chances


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

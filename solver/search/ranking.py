"""The one-step measures of guesses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solver.search.engine import Budget, Engine, Steps
from solver.search.position import Position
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
    words_left: Column  # this and the next leave out the rare words
    worst_case: Column
    largest_group: Column  # of all the words that fit
    bits: Column
    letter_score: Column
    rough_guesses: Column
    rough_win_chance: Column


def first_to_rank(position: Position, guesses: Indexes, wanted: Sequence[str]) -> Indexes:
    """The guesses to show at once where ranking them all would keep the player waiting."""
    corpus = position.pool.corpus
    count = max(FIRST_PAIRS // len(position.sample[0]), 1)
    if len(guesses) <= 2 * count:
        return guesses
    scores = letter_scores(corpus, guesses, position.candidates) + position.advisable[guesses]
    first = corpus.mask(wanted)
    first[guesses[np.argpartition(-scores, count)[:count]]] = True
    return corpus.everything[first]


def rank(
    position: Position, guesses: Indexes, engine: Engine, budget: Budget
) -> Steps[Ranking | None]:
    """None if the budget ran out first."""
    corpus, candidates = position.pool.corpus, position.candidates
    answers, weights = position.sample
    likely = len(answers) if position.sampled else position.shown_count
    depth = max(position.guesses_left, 1)
    measure = partial(engine.kernel(corpus).rank, answers, weights, likely, depth)
    shares = np.array_split(guesses, min(engine.threads, len(guesses)))
    parts = yield from engine.run([partial(measure, share) for share in shares], budget)
    if budget.spent:
        return None
    words_left, worst_case, largest, bits, rough_guesses, rough_win_chance = np.concatenate(parts).T
    chances = np.zeros(len(corpus))
    chances[candidates] = position.weights / position.weights.sum()
    scale = len(candidates) / len(answers)
    return Ranking(
        guesses,
        chances[guesses],
        words_left * scale,
        worst_case * scale,
        largest * scale,
        bits,
        letter_scores(corpus, guesses, candidates),
        rough_guesses,
        rough_win_chance,
    )

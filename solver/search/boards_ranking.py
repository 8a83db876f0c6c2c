"""The one-step measures of guesses, over several boards."""

import math
from collections import Counter
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solver.search.boards import Boards
from solver.search.boards_kernel import kernel_words, run, sample_of
from solver.search.engine import Budget, Engine, Steps
from solver.search.ranking import Column, Ranking
from solver.words.corpus import Indexes
from solver.words.pipeline import letter_scores

# Pairs of a guess and an answer: enough for the original answers, in about a tenth of a second.
MOST_PAIRS = 36_000_000
LEAST_SAMPLE = 100


def rank(boards: Boards, guesses: Indexes, engine: Engine, budget: Budget) -> Steps[Ranking | None]:
    """Sums over the shown boards. None if the budget ran out first."""
    corpus = boards.pool.corpus
    copies = Counter(boards.positions[board] for board in boards.shown)
    most = max(MOST_PAIRS // len(corpus) // len(copies), LEAST_SAMPLE)
    samples = [sample_of(position, most) for position in copies]
    shares = np.array_split(guesses, min(engine.threads, len(guesses)))
    measure = kernel_words(corpus).measure
    tasks = [partial(measure, sample, share) for sample in samples for share in shares]
    if not (parts := (yield from run(engine, tasks, budget))):
        return None
    measures = np.concatenate(parts, axis=1).reshape(-1, len(samples), len(guesses))
    mean_left, most_left, bits_left, next_miss = measures
    times = np.array(list(copies.values()), np.float32)[:, None]
    chances = np.zeros((len(samples), len(corpus)), np.float32)
    bits = 0.0
    for board, (position, (words, weights)) in enumerate(zip(copies, samples, strict=True)):
        chances[board, position.candidates] = position.weights / position.weights.sum()
        share = weights / weights.sum()
        bits -= copies[position] * float(np.sum(share * np.log2(share)))
        if len(words) < len(position.candidates):
            scale = len(position.candidates) / len(words)
            mean_left[board] *= scale
            # Fewer words than guesses would pass for a sure win, which a sample cannot show.
            most_left[board] = np.maximum(most_left[board] * scale, boards.guesses_left)
    chances = chances[:, guesses]
    unseen = sum(len(boards.positions[b].candidates) for b in boards.open if b not in boards.shown)
    all_bits_left = (times * bits_left).sum(axis=0)
    rough = _rough_guesses(boards, (times * chances).sum(axis=0), all_bits_left, next_miss, times)
    return Ranking(
        guesses,
        1 - np.prod((1 - chances) ** times, axis=0),
        (times * mean_left).sum(axis=0) + unseen,
        (times * most_left).sum(axis=0) + unseen,
        np.maximum(bits - all_bits_left, 0),
        letter_scores(corpus, guesses, boards.positions[boards.focus].candidates),
        np.minimum(rough, boards.guesses_left + 0.01 * rough),
        _rough_win_chance(boards.guesses_left - rough),
    )


def _rough_guesses(
    boards: Boards, solved: Column, bits_left: Column, next_miss: Column, times: NDArray[np.float32]
) -> Column:
    """A guess for each board, and a fit to the look-ahead for the guesses that solve none."""
    shown = len(boards.shown)
    mean_miss = (times * next_miss).sum(axis=0) / shown
    # One board that comes down to a single word is enough to keep the game going.
    all_miss = np.prod(next_miss**times, axis=0) ** (1 / math.sqrt(shown))
    wasted = 1 - 0.75 * solved + 0.2 * bits_left / shown + 0.6 * mean_miss + 0.2 * all_miss
    rough: Column = len(boards.open) + wasted
    return rough


def _rough_win_chance(spare_guesses: Column) -> Column:
    chance: Column = 1 / (1 + np.exp(-4 * (spare_guesses + 0.5)))
    return chance

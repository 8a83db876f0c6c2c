"""The one-step measures of guesses on one board."""

from functools import partial

import numpy as np

from solver.search.board import Board
from solver.search.engine import Budget, Engine, Steps
from solver.search.ranking import Ranking
from solver.words.corpus import Indexes
from solver.words.pipeline import letter_scores


def rank(board: Board, guesses: Indexes, engine: Engine, budget: Budget) -> Steps[Ranking | None]:
    """None if the budget ran out first."""
    corpus, candidates = board.pool.corpus, board.candidates
    sample = board.counted(board.sample)
    depth = max(board.guesses_left, 1)
    measure = partial(engine.kernel(corpus).rank, sample, depth)
    shares = np.array_split(guesses, min(engine.threads, len(guesses)))
    parts = yield from engine.run_whole([partial(measure, share) for share in shares], budget)
    if not parts:
        return None
    words_left, worst_case, largest, bits, rough_guesses, rough_win_chance = np.concatenate(parts).T
    chances = np.zeros(len(corpus))
    chances[candidates] = board.weights / board.weights.sum()
    scale = len(board.words_left) / max(int(sample.ordinary.sum()), 1)
    return Ranking(
        guesses,
        chances[guesses],
        words_left * scale,
        worst_case * scale,
        largest * len(candidates) / len(sample.words),
        bits,
        letter_scores(corpus, guesses, candidates),
        rough_guesses,
        rough_win_chance,
    )

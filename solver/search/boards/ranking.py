"""The one-step measures of guesses, over several boards."""

import math
from dataclasses import replace

import numpy as np

from solver.search.engine import Budget, Engine, Steps
from solver.search.position import Position, entropy
from solver.search.ranking import Column, Ranking, answer_chances, rank
from solver.words.corpus import Indexes

# Pairs of a guess and an answer: enough for the original answers, in about a tenth of a second.
MOST_PAIRS = 36_000_000
LEAST_SAMPLE = 100


def rank_on_all(
    position: Position, guesses: Indexes, engine: Engine, budget: Budget
) -> Steps[Ranking | None]:
    """None if the budget ran out first."""
    shown, left = list(position.shown.values()), position.guesses_left
    most = max(MOST_PAIRS // len(position.pool.corpus) // len(set(shown)), LEAST_SAMPLE)
    ranked, entropies = {}, {}
    for board in dict.fromkeys(shown):
        sample = board.sample_of(most)
        if not (ranking := (yield from rank(board, guesses, engine, budget, sample))):
            return None
        ranked[board], entropies[board] = ranking, entropy(sample.weights)
    each = [ranked[board] for board in shown]
    total = Ranking(*np.sum([list(vars(one).values()) for one in each], axis=0))
    # The guesses that will solve no board, by a formula that was fitted to the look-ahead. One
    # board that comes down to a single word is enough to keep the game going.
    all_miss = np.prod([one.next_miss for one in each], axis=0) ** (1 / math.sqrt(len(each)))
    unknown = 0.2 * (sum(map(entropies.__getitem__, shown)) - total.bits) + 0.6 * total.next_miss
    wasted = 1 - 0.75 * total.answer_chance + unknown / len(each) + 0.2 * all_miss
    rough = len(position.open) + wasted
    solving = np.sum([answer_chances(board, shown.count(board)) for board in ranked], axis=0)
    # Nothing is known of a hidden board, so all its words are left.
    hidden = [position.boards[number] for number in position.open if number not in position.shown]
    return replace(
        total,
        guesses=guesses,
        answer_chance=solving[guesses].clip(max=1),
        largest_group=total.largest_group + sum(len(board.candidates) for board in hidden),
        letter_score=ranked[position.focus].letter_score,
        # Past the guesses that are left, a slight slope keeps the words in order.
        rough_guesses=np.minimum(rough, left - 0.01 * (left - rough)),
        rough_win_chance=rough_win_chance(left - rough),
    )


def rough_win_chance(spare_guesses: Column) -> Column:
    chance: Column = 1 / (1 + np.exp(-4 * (spare_guesses + 0.5)))
    return chance

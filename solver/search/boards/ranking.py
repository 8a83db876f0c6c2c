"""The one-step measures of guesses, over several boards."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from solver.search.board import Board, Sample
from solver.search.boards.kernel import kernel_words
from solver.search.engine import Budget, Engine, Steps
from solver.search.position import Position, entropy
from solver.search.ranking import Column, Ranking
from solver.words.corpus import Indexes
from solver.words.pipeline import letter_scores

# Pairs of a guess and an answer: enough for the original answers, in about a tenth of a second.
MOST_PAIRS = 36_000_000
LEAST_SAMPLE = 100


class Measures(NamedTuple):
    """Arrays with an entry for each guess, on one board."""

    answer_chance: Column
    words_left: Column
    worst_case: Column
    largest_group: Column
    bits: Column
    bits_left: Column
    next_miss: Column  # the chance that neither the guess nor the likeliest word after it is right


def rank(
    position: Position, guesses: Indexes, engine: Engine, budget: Budget
) -> Steps[Ranking | None]:
    """None if the budget ran out first."""
    corpus = position.pool.corpus
    shown = [position.boards[number] for number in position.shown]
    boards = list(dict.fromkeys(shown))
    most = max(MOST_PAIRS // len(corpus) // len(boards), LEAST_SAMPLE)
    shares = np.array_split(guesses, min(engine.threads, len(guesses)))
    samples = [board.counted(board.sample_of(most)) for board in boards]
    tasks = [
        partial(kernel_words(corpus).measure, sample, sample.ordinary.view(np.uint8), share)
        for sample in samples
        for share in shares
    ]
    if not (parts := (yield from engine.run_whole(tasks, budget))):
        return None
    tables = np.split(np.concatenate(parts, axis=1), len(boards), axis=1)
    measured = {
        board: _measures(board, sample, guesses, table)
        for board, sample, table in zip(boards, samples, tables, strict=True)
    }
    each = [measured[board] for board in shown]
    total = Measures(*np.sum(each, axis=0))
    # Nothing is known of a hidden board, so all its words are left.
    hidden = [position.boards[number] for number in position.open if number not in position.shown]
    rough = len(position.open) + _wasted_guesses(each, total)
    solving = np.sum([_chances(board, shown.count(board)) for board in boards], axis=0).clip(max=1)
    return Ranking(
        guesses,
        solving[guesses],
        total.words_left,
        total.worst_case,
        total.largest_group + sum(len(board.candidates) for board in hidden),
        total.bits,
        letter_scores(corpus, guesses, position.focus.candidates),
        # Past the guesses that are left, a slight slope keeps the words in order.
        np.minimum(rough, position.guesses_left - 0.01 * (position.guesses_left - rough)),
        rough_win_chance(position.guesses_left - rough),
    )


def _measures(board: Board, sample: Sample, guesses: Indexes, table: Column) -> Measures:
    words_left, worst_case, largest_group, bits_left, next_miss = table
    if len(sample.words) < len(board.candidates):
        scale = len(board.words_left) / max(int(sample.ordinary.sum()), 1)
        words_left, worst_case = words_left * scale, worst_case * scale
        # This one decides whether a win is sure, so it must never be too low.
        largest_group = largest_group + len(board.candidates) - len(sample.words)
    bits = np.maximum(entropy(sample.weights) - bits_left, 0)
    chances = _chances(board)[guesses]
    return Measures(chances, words_left, worst_case, largest_group, bits, bits_left, next_miss)


def _chances(board: Board, copies: int = 1) -> Column:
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


def _wasted_guesses(each: Sequence[Measures], total: Measures) -> Column:
    """The guesses that will solve no board, by a formula that was fitted to the look-ahead."""
    boards = len(each)
    # One board that comes down to a single word is enough to keep the game going.
    all_miss = np.prod([board.next_miss for board in each], axis=0) ** (1 / math.sqrt(boards))
    unknown = (0.2 * total.bits_left + 0.6 * total.next_miss) / boards
    wasted: Column = 1 - 0.75 * total.answer_chance + unknown + 0.2 * all_miss
    return wasted


def rough_win_chance(spare_guesses: Column) -> Column:
    chance: Column = 1 / (1 + np.exp(-4 * (spare_guesses + 0.5)))
    return chance

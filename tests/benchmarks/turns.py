"""Proof times in daily games, the pipeline's scaling and the repairs' hit rate.

``python -m tests.benchmarks.turns``
"""

import itertools
import random
import time
import timeit
from collections import Counter

import numpy as np

import resources
from solver.game.clues import Clues
from solver.game.feedback import Row, feedback
from solver.search.board import Status
from solver.search.engine import Budget, Engine
from solver.words.corpus import Corpus
from solver.words.pipeline import fitting, score
from tests.solver.positions import analysis_on, board_of, rows_of
from tests.solver.slips import repair_places

GAMES = 200
SLOWEST_SHOWN = 5
POPULAR_OPENERS = ("adieu", "audio", "house", "crane", "stare", "raise", "slate", "arise")


def settle(board, engine):
    """The advice, and the seconds until its first snapshot and its first proven one."""
    started = time.perf_counter()
    stream = analysis_on(board, engine).best_guess(Budget())
    next(stream).top(1)
    first = time.perf_counter() - started
    advice = next(each for each in stream if each.proven)
    return advice.best.word, first, time.perf_counter() - started


def second_guess_times(hard):
    """Every colouring of each opener starts with an empty memo, and counts by its chance."""
    start, chances = board_of(hard=hard), Counter()
    answers, weights = start.words(start.candidates), start.weights / start.weights.sum()
    for opener in POPULAR_OPENERS:
        for answer, weight in zip(answers, weights.tolist(), strict=True):
            chances[Row(opener, feedback(opener, answer))] += weight / len(POPULAR_OPENERS)
    times = {}
    for row in chances:
        if start.after(row).status is Status.OPEN:
            with Engine() as engine:
                engine.set_up(start.pool.corpus)
                times[row] = settle(start.after(row), engine)[2]
    odds = [chances[row] for row in times]
    usual = np.quantile(list(times.values()), 0.9, weights=odds, method="inverted_cdf")
    print(
        f"{'Hard' if hard else 'Normal'} mode, {len(times)} second guesses: settled in"
        f" {usual:.3f} s nine times in ten. The slowest:"
    )
    for row in sorted(times, key=times.get, reverse=True)[:SLOWEST_SHOWN]:
        print(f"  {'='.join(row)}: {times[row]:.2f} s, 1 game in {1 / chances[row]:,.0f}")


def later_guess_times(hard):
    """Each game is drawn from the daily pool and starts with an empty memo."""
    start, dice = board_of(hard=hard), random.Random(1)
    firsts, later = [], []
    for answer in dice.choices(start.words(start.candidates), start.weights.tolist(), k=GAMES):
        with Engine() as engine:
            engine.set_up(start.pool.corpus)
            board, guess = start, dice.choice(POPULAR_OPENERS)
            while (board := board.after(Row(guess, feedback(guess, answer)))).status is Status.OPEN:
                guess, first, seconds = settle(board, engine)
                firsts.append(first)
                if board.rows[1:]:
                    later.append(seconds)
    print(
        f"In {GAMES} games: {len(later)} later guesses in {max(later):.3f} s at most;"
        f" first advice in {max(firsts):.3f} s at most"
    )


def pipeline_scaling():
    """Larger corpora mix the heads and tails of real words, which keeps their letter shares."""
    dice, words = random.Random(1), resources.accepted_words()
    mixed = (dice.choice(words)[:2] + dice.choice(words)[2:] for _ in range(10**6))
    distinct = dice.sample(supply := list(dict.fromkeys(mixed)), len(supply))
    clues = Clues.of(rows_of("slate=BBYBB"))
    for times in (1, 2, 5, 10):
        corpus = Corpus(itertools.islice(distinct, times * len(words)))
        run = timeit.Timer(lambda corpus=corpus: score(corpus, fitting(corpus, clues)))
        each = min(run.repeat(9, 5)) / 5 / len(corpus)
        print(f"Pipeline over {len(corpus):,} words: {each * 1e9:.1f} ns a word")


def repair_rate():
    for pool in ("nyt", "classic", "all"):
        places = list(repair_places(board_of(pool=pool).pool, 1000, seed=1))
        hits = sum(place in (0, 1, 2) for place in places)
        print(f"Repairs, {pool}: true board in the first three in {hits} of {len(places)} games")


if __name__ == "__main__":
    for hard_mode in (False, True):
        second_guess_times(hard_mode)
        later_guess_times(hard_mode)
    pipeline_scaling()
    repair_rate()

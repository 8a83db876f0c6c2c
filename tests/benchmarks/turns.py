"""Proof times in daily games, the pipeline's scaling and the repairs' hit rate.

``python -m tests.benchmarks.turns``
"""

import itertools
import random
import time
import timeit
from dataclasses import replace

import numpy as np

import resources
from solver.advice.colourings import colourings_of
from solver.game.clues import Clues
from solver.player.questions import SEARCH_WORK
from solver.search.engine import Budget, Engine
from solver.search.single.openings import shipped_openers
from solver.words.corpus import Corpus
from solver.words.pipeline import fitting, score
from tests.solver.positions import analysis_on, board_of, rows_of
from tests.solver.slips import repair_places

SLOWEST_SHOWN = 3
POPULAR_OPENERS = ("adieu", "audio", "house", "crane", "stare", "raise", "slate", "arise")


def timed(board, until):
    """The advice, and the seconds until it meets the condition, from an empty memo."""
    with Engine() as engine:
        engine.set_up(board.pool.corpus)
        started = time.perf_counter()
        budget = Budget(work=sum(SEARCH_WORK), repeatable=False)
        for advice in analysis_on(board, engine).best_guess(budget):
            if until(advice):
                break
        return advice, time.perf_counter() - started


def is_settled(advice):
    return not advice.can_improve


def is_sure(advice):
    return advice.best.ordinary_guaranteed_in or is_settled(advice)


def second_guess_times(name, start, openers, until):
    """Every colouring of each opener counts by its chance."""
    chances = {
        each.row: each.chance / len(openers)
        for opener in openers
        for each in colourings_of(start, opener)
        if not each.row.won
    }
    results = {row: timed(start.after(row), until) for row in chances}
    times = {row: seconds for row, (_, seconds) in results.items()}
    usual = np.quantile([*times.values()], 0.9, weights=[*chances.values()], method="inverted_cdf")
    sure = sum(chances[row] for row in chances if results[row][0].best.ordinary_guaranteed_in)
    print(f"{name}: {usual:.3f} s nine times in ten; a guarantee in {sure:.2%} of games. Slowest:")
    for row in sorted(times, key=times.get, reverse=True)[:SLOWEST_SHOWN]:
        print(f"  {row}: {times[row]:.2f} s, 1 game in {1 / chances[row]:,.0f}", flush=True)


def daily_turns(hard):
    mode, start = "Hard" if hard else "Normal", board_of(hard=hard)
    for everyday in (False, True):
        board = replace(start, everyday=everyday)
        opener = shipped_openers(board).verdicts[0].word
        name = f"{mode}{', everyday words' * everyday}, settled after {opener}"
        second_guess_times(name, board, [opener], is_settled)
    second_guess_times(
        f"{mode}, a guarantee after popular openers", start, POPULAR_OPENERS, is_sure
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
        daily_turns(hard_mode)
    pipeline_scaling()
    repair_rate()

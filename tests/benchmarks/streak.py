"""Follows the daily advice against every accepted word: ``python -m tests.benchmarks.streak``."""

import argparse
from datetime import date
from itertools import product
from pathlib import Path

import numpy as np

from solver.game.rules import Rules
from solver.player.past.known import known_before
from solver.readers.lists.word_list import read_word_list
from solver.search.autoplay import Autoplay
from solver.search.engine import Engine
from solver.search.position import Position
from solver.words.pools import PoolChoice, make_pool


def measure(start, opener):
    pool = start.pool
    with Engine(1) as engine:
        player = Autoplay(start, engine, opener=opener)
        ends = [player.play([word]).rows for word in pool.corpus.words]
    lost = np.array([not rows[-1].won for rows in ends])
    guesses = np.average(list(map(len, ends)), weights=pool.weights)
    loss = np.average(lost, weights=pool.weights)
    print(
        f"{'Hard' if start.rules.hard else 'Normal'}{', everyday words' * start.everyday},"
        f" {ends[0][0].word}: lost {lost[pool.ordinary].sum()} ordinary words and {lost.sum()} in"
        f" all{f', 1 game in {1 / loss:,.0f}' if loss else ''}; {guesses:.3f} guesses",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--past", type=Path)
    parser.add_argument("--date", type=date.fromisoformat, default=date.today())
    parser.add_argument("--opener")
    options = parser.parse_args()
    entries = read_word_list(options.past, Rules()).past if options.past else ()
    past = known_before(options.date, entries, options.date)
    pool = make_pool(PoolChoice(past=past, day=options.date))
    for hard, everyday in product((False, True), repeat=2):
        measure(Position(pool, Rules(hard=hard), everyday=everyday), options.opener)


if __name__ == "__main__":
    main()

"""Published totals: ``python -m tests.benchmarks.totals ANSWERS_3158``."""

import sys
import time
from pathlib import Path

from solver.game.rules import Rules
from solver.readers.lists.word_list import read_word_list
from solver.search.board import Board
from solver.search.engine import Budget, Engine, finish
from solver.search.single.search import Search
from solver.words.pools import CLASSIC, OwnWords, PoolChoice, make_pool
from tests.solver.positions import totals


def main():
    answers = read_word_list(Path(sys.argv[1]), Rules()).words
    old_guesses = PoolChoice(CLASSIC)
    more_answers = PoolChoice("answers", own=OwnWords(answers))
    for choice, word, hard, published in (
        (old_guesses, "salet", False, 7920),
        (old_guesses, "salet", True, 8122),
        (more_answers, "tarse", False, 11219),
        (more_answers, "tarse", True, 11627),
    ):
        with Engine() as engine:
            search = Search(Board(make_pool(choice), Rules(hard=hard)), engine)
            started = time.perf_counter()
            finish(search.evaluate([word], Budget()))
        seconds = time.perf_counter() - started
        lost, total = totals(search, word)
        print(f"{word} {'hard' if hard else 'normal'}: {total} in {seconds:.2f} s")
        assert (total, lost, search.is_exact(word)) == (published, 0, True)


if __name__ == "__main__":
    main()

"""Peak memory with the window open: ``python -m tests.benchmarks.memory [ANSWERS]`` (Linux)."""

import itertools
import random
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from string import ascii_lowercase

from solver.game.rules import Rules
from solver.readers import read_word_list
from solver.words.pools import OwnWords, PoolChoice
from tests.benchmarks.window import open_window, run_until, set_rows

SECONDS = 20


def measure(pool, rows):
    with open_window() as window:
        if isinstance(pool, str):
            window.session.configure(pool=pool)
        else:
            window.session.add_list(pool.name, pool)
        set_rows(window, rows)
        started, bests = time.perf_counter(), {}

        def note():
            if (advice := window.adviser.advice) and advice.searched_best:
                best = advice.best
                found = f"{best.word} {best.expected_guesses:.3f} wins {best.win_chance:.4f}"
                bests.setdefault(found, time.perf_counter() - started)
            return window.worker.idle or time.perf_counter() - started > SECONDS

        stall = run_until(note)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    found = [f"{best} at {seconds:.1f} s" for best, seconds in bests.items()]
    return (
        f"{peak:.0f} MB, longest stall {stall:.0f} ms, {' ... '.join(found[:1] + found[1:][-1:])}"
    )


def main():
    every_word = list(map("".join, itertools.product(ascii_lowercase[:12], repeat=5)))
    lists = {"150,000 words": tuple(random.Random(1).sample(every_word, 150_000))}
    lists |= {name: read_word_list(Path(name), Rules()).words for name in sys.argv[1:]}
    own = [PoolChoice(Path(name).name, own=OwnWords(words)) for name, words in lists.items()]
    for pool in ("classic", "nyt", "all", *own):
        for rows in ("", "fuzzy=BBBBB", "qajaq=BBBBB"):
            with ProcessPoolExecutor(1) as fresh:
                result = fresh.submit(measure, pool, rows).result()
            print(f"{getattr(pool, 'name', pool)} {rows}: {result}", flush=True)


if __name__ == "__main__":
    main()

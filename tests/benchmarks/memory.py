"""Peak memory with the window open: ``python -m tests.benchmarks.memory [ANSWERS]`` (Linux)."""

import itertools
import random
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from pathlib import Path
from string import ascii_lowercase

from solver.game.rules import Rules
from solver.player.attempt import BOARD_GAMES, Puzzle
from solver.player.profile import OwnList
from solver.readers.lists.word_list import read_word_list
from solver.words.pools import OwnWords
from tests.benchmarks.window import open_window, run_until, set_rows

SECONDS = 10


def measure(game, rows):
    with open_window() as app:
        window = app.window
        if isinstance(game, OwnList):
            game = Puzzle(app.profile.add_list("list", game))
        app.session.open(game)
        set_rows(app, rows)
        started, bests = time.perf_counter(), {}

        def note():
            if (advice := window.adviser.advice) and advice.searched_best:
                best = advice.best
                found = f"{best.word} {best.expected_guesses:.3f} wins {best.win_chance:.4f}"
                bests.setdefault(found, time.perf_counter() - started)
            return not window.adviser.worker.busy or time.perf_counter() - started > SECONDS

        stall = run_until(note)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    found = [f"{best} at {seconds:.1f} s" for best, seconds in bests.items()]
    return (
        f"{peak:.0f} MB, longest stall {stall:.0f} ms, {' ... '.join(found[:1] + found[1:][-1:])}"
    )


def main():
    every_word = list(map("".join, itertools.product(ascii_lowercase[:12], repeat=5)))
    lists = {"150,000 words": tuple(random.Random(1).sample(every_word, 150_000))}
    lists |= {Path(name).name: read_word_list(Path(name), Rules()).words for name in sys.argv[1:]}
    games = {name: OwnList(name, OwnWords(words)) for name, words in lists.items()}
    games |= {"Daily": Puzzle(day=date.today()), "Classic": Puzzle("classic"), "Any": Puzzle("all")}
    cases = [(*game, rows) for game in games.items() for rows in ("", "qajaq=BBBBB")]
    largest = [Puzzle(rules=Rules(8, 13, 8), language="fr"), Puzzle(rules=Rules(8), language="de")]
    largest += [Puzzle(rules=Rules(length)) for length in (6, 8, 11)]
    cases += [(puzzle.name, puzzle, "") for puzzle in (BOARD_GAMES["Octordle"], *largest)]
    for name, game, rows in cases:
        with ProcessPoolExecutor(1) as fresh:
            print(f"{name} {rows}: {fresh.submit(measure, game, rows).result()}", flush=True)


if __name__ == "__main__":
    main()

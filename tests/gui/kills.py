"""Kills the app's session while it saves without pause: ``python -m tests.gui.kills 100``."""

import random
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

import resources
from solver.game.feedback import Row, feedback
from solver.game.game import Game
from solver.game.puzzles import puzzle_day
from solver.player.attempt import Puzzle
from solver.player.session import Session
from tests.solver.saved import opened


def won_game():
    guess, answer = random.sample(resources.accepted_words(), 2)
    return Row(guess, feedback(guess, answer)), Row(answer, "GGGGG")


def save_for_ever(folder):
    """Finishes one day's game after another, and prints the key of each result."""
    with opened(folder) as profile:
        session = Session(profile, lambda: datetime(2100, 1, 1, tzinfo=UTC))
        for number in count(len(profile.record.results)):
            session.open(Puzzle(day=puzzle_day(number)))
            session.edit(Game.with_rows, won_game())
            session.configure(high_contrast=bool(number % 2))
            print(session.result.key.replace(" ", "+"), flush=True)


def kill_during_saves(folder, kills):
    """Returns how many games were finished, having checked that each one was kept."""
    dice, finished = random.Random(1), set()
    script = f"from {__spec__.name} import *; save_for_ever(Path(sys.argv[1]))"
    for _ in range(kills):
        with subprocess.Popen(
            [sys.executable, "-c", script, folder],
            stdout=subprocess.PIPE,
            text=True,
            cwd=Path(__file__).parents[2],
        ) as child:
            finished.add(child.stdout.readline().strip())
            time.sleep(dice.uniform(0, 0.1))
            child.kill()
            finished.update(child.stdout.read().split())
        with opened(folder) as profile:
            assert not profile.store.reports
            assert finished <= {result.key.replace(" ", "+") for result in profile.record.results}
    return len(finished)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print(f"All {kill_during_saves(Path(name), int(sys.argv[1])):,} finished games were kept.")

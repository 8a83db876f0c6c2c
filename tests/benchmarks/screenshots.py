"""Read a folder of screenshots, or drawn ones: ``python -m tests.benchmarks.screenshots``.

A folder's expected.json maps each file name to ``{"rows": ["slate=BBYBG", ...]}``. It may add the
``language``, the ``game``, and ``"whole": false`` where some of the boards are out of view.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QImage

from gui.system.images import decode_image
from gui.system.importing import import_board
from solver.commands.read import shipped_words
from solver.game.feedback import Row
from solver.game.rules import InputError, Rules
from solver.words.languages import ENGLISH
from tests.solver.positions import row_of
from tests.solver.scenes import KINDS, scene

UNMARKED = "WRONG, UNMARKED"


def verdict(image: QImage, expected: Sequence[Row], language: str = ENGLISH) -> str:
    """How the picture was read. A misreading is marked only if each wrong tile or gap is."""
    try:
        board = import_board(image, Rules(), partial(shipped_words, language=language))
    except InputError:
        return "refused"
    if board.rows == tuple(expected):
        return "exact, with marks" if board.doubtful else "exact"
    if not board.rows:
        return "not found"
    shapes = [
        [(len(row.word), len(row.colours)) for row in rows] for rows in (board.rows, expected)
    ]
    if shapes[0] != shapes[1]:
        last_marked = any(row >= len(expected) for row, _ in board.doubtful)
        return "wrong, marked" if board.warnings or last_marked else UNMARKED
    length = board.rules.length
    for number, (row, right) in enumerate(zip(board.rows, expected, strict=True)):
        marked = {column for place, column in board.doubtful if place == number}
        found, wanted = row.colours, right.colours
        colours = {column for column in range(len(found)) if found[column] != wanted[column]}
        letters = {column for column in range(length) if row.word[column] != right.word[column]}
        if colours - marked or letters - {column % length for column in marked}:
            return UNMARKED
    return "wrong, marked"


def read_folder(folder: Path, apart: Sequence[str]) -> None:
    every, whole = [], []
    for name, label in json.loads((folder / "expected.json").read_bytes()).items():
        image = decode_image((folder / name).read_bytes())
        rows = [row_of(row.replace(" ", "=")) for row in label["rows"]]
        start = time.process_time()
        every.append(verdict(image, rows, label.get("language", ENGLISH)))
        print(f"{name:52} {time.process_time() - start:5.2f} s of CPU  {every[-1]}", flush=True)
        if label.get("whole", True) and label.get("game") not in apart:
            whole.append(every[-1])
    exact = sum(text.startswith("exact") for text in whole)
    for measure, count in (("Exact", exact), ("Exact, with no tile marked", whole.count("exact"))):
        print(f"{measure}: {count} of {len(whole)} whole games, {count / max(len(whole), 1):.0%}")
    print(f"Wrong with no mark: {every.count(UNMARKED)} of all {len(every)} pictures")


def read_drawn(kinds: Sequence[str], seeds: range) -> None:
    for kind in kinds:
        verdicts = {seed: verdict(*scene(kind, seed)) for seed in seeds}
        missed = {seed: text for seed, text in verdicts.items() if not text.startswith("exact")}
        print(f"{kind:8}", dict(Counter(verdicts.values())), missed or "", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--apart", nargs="+", default=[], help="games that need not be exact")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--seed", type=int, default=0, help="the first seed of each kind")
    parser.add_argument("--count", type=int, default=100)
    options = parser.parse_args()
    QGuiApplication(["screenshots", "-platform", "offscreen"])
    if options.folder:
        read_folder(options.folder, options.apart)
    else:
        read_drawn(options.kinds, range(options.seed, options.seed + options.count))


if __name__ == "__main__":
    main()

"""Read a folder of screenshots, or drawn ones: ``python -m tests.benchmarks.screenshots``.

A folder's expected.json maps each file name to ``{"rows": ["slate BBYBG", ...]}``.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QImage

from gui.system.images import decode_image
from gui.system.importing import import_board
from gui.system.read_command import english_words
from solver.game.feedback import Row
from solver.game.rules import InputError, Rules
from tests.solver.scenes import KINDS, scene


def verdict(image: QImage, expected: Sequence[Row]) -> str:
    """How the picture was read. A misreading is marked only if each wrong tile or gap is."""
    try:
        board = import_board(image, Rules(), english_words)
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
        return "wrong, marked" if board.warnings or last_marked else "WRONG, UNMARKED"
    length = board.rules.length
    for number, (row, right) in enumerate(zip(board.rows, expected, strict=True)):
        marked = {column for place, column in board.doubtful if place == number}
        found, wanted = (
            "".join(part.ljust(length) for part in one.colours.split(",")) for one in (row, right)
        )
        colours = {column for column in range(len(found)) if found[column] != wanted[column]}
        letters = {column for column in range(length) if row.word[column] != right.word[column]}
        if colours - marked or letters - {column % length for column in marked}:
            return "WRONG, UNMARKED"
    return "wrong, marked"


def read_folder(folder: Path) -> None:
    for name, label in json.loads((folder / "expected.json").read_bytes()).items():
        start = time.perf_counter()
        image = decode_image((folder / name).read_bytes())
        result = verdict(image, [Row(*row.split()) for row in label["rows"]])
        print(f"{name:40} {time.perf_counter() - start:5.2f} s  {result}")


def read_drawn(kinds: Sequence[str], seeds: range) -> None:
    for kind in kinds:
        verdicts = {seed: verdict(*scene(kind, seed)) for seed in seeds}
        missed = {seed: text for seed, text in verdicts.items() if not text.startswith("exact")}
        print(f"{kind:8}", dict(Counter(verdicts.values())), missed or "", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--seed", type=int, default=0, help="the first seed of each kind")
    parser.add_argument("--count", type=int, default=100)
    options = parser.parse_args()
    QGuiApplication(["screenshots", "-platform", "offscreen"])
    if options.folder:
        read_folder(options.folder)
    else:
        read_drawn(options.kinds, range(options.seed, options.seed + options.count))


if __name__ == "__main__":
    main()

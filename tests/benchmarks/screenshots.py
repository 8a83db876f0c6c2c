"""Read a folder of screenshots: ``python -m tests.benchmarks.screenshots FOLDER``.

The folder's expected.json maps each file name to ``{"rows": ["slate BBYBG", ...]}``.
"""

import argparse
import json
import time
from pathlib import Path

import numpy as np

from gui.system.images import decode_image, image_pixels
from solver.game.rules import Rules
from solver.readers.screenshot import read_screenshot

DATA = Path(__file__).resolve().parents[2] / "resources" / "data"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    glyphs = dict(np.load(DATA / "glyphs.npz"))
    words = (DATA / "en" / "accepted.txt").read_text(encoding="utf-8").split()
    exact = unmarked = 0
    slowest = 0.0
    for name, label in expected.items():
        start = time.perf_counter()
        pixels = image_pixels(decode_image((folder / name).read_bytes()))
        reading = read_screenshot(pixels, glyphs, Rules(), words)
        seconds = time.perf_counter() - start
        rows = [f"{word} {colours}" for word, colours in reading.rows]
        right = rows == label["rows"]
        exact += right
        unmarked += bool(rows and not right and not reading.doubtful)
        slowest = max(slowest, seconds)
        verdict = "exact" if right else f"WRONG {rows}"
        print(f"{name:40} {seconds:5.2f} s {len(reading.doubtful):2} doubtful  {verdict}")
    print(f"{exact} of {len(expected)} exact, {unmarked} wrong with no warning")
    print(f"slowest: {slowest:.2f} s")


if __name__ == "__main__":
    main()

"""From pasted or opened bytes, image or text, to a board."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtGui import QImage

import resources
from gui.system.images import decode_image, image_pixels, is_image
from solver.game.feedback import Row
from solver.game.game import Place
from solver.readers import MAX_IMAGE_BYTES, decode_text, parse_board, read_bytes


@dataclass(frozen=True)
class Imported:
    rows: tuple[Row, ...]  # none if there was no board
    source: str  # "image" or "text"
    doubtful: frozenset[Place] = frozenset()
    hard: bool = False

    @property
    def nothing_found(self) -> str:
        return f"No board with a played row was found in the {self.source}."


def import_board(source: Path | QImage | str, words: Sequence[str]) -> Imported:
    if isinstance(source, Path):
        data = read_bytes(source, MAX_IMAGE_BYTES)
        source = decode_image(data) if is_image(data) else decode_text(data)
    if isinstance(source, str):
        board = parse_board(source)
        return Imported(board.rows, "text", hard=board.hard)
    # Most runs read no image, so they are spared this import.
    from solver.readers.screenshot import read_screenshot

    reading = read_screenshot(image_pixels(source), resources.glyphs(), words)
    return Imported(reading.rows, "image", reading.doubtful)

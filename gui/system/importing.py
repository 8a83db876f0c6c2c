"""From pasted or opened bytes, image or text, to a board."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QImage

import resources
from gui.system.images import decode_image, image_pixels, is_image
from gui.system.worker import Cancel
from solver.game.feedback import Row
from solver.game.rules import Rules
from solver.readers import MAX_IMAGE_BYTES, decode_text, parse_board, read_bytes
from solver.readers.cancel import raise_if_cancelled
from solver.readers.imported import Imported
from solver.readers.parts import matched, tiles_of
from solver.readers.shape import WordsOfLength

__all__ = ["Imported", "import_board"]


def import_board(
    source: Path | bytes | QImage | str,
    rules: Rules,
    words: WordsOfLength,
    cancel: Cancel | None = None,
    in_hand: Sequence[Row] = (),
) -> Imported:
    """The game in a file, an image or a text. ``rules`` only settle a doubt about its shape.

    They and ``in_hand`` are the player's game, among whose boards a picture of some is looked for.
    """
    if isinstance(source, Path):
        source = read_bytes(source, MAX_IMAGE_BYTES)
    if isinstance(source, bytes):
        source = decode_image(source) if is_image(source) else decode_text(source)
    raise_if_cancelled(cancel)
    if isinstance(source, str):
        board = parse_board(source, rules, words)
        return Imported(source="text", **board._asdict())
    # Most runs read no image, so they are spared this import.
    from solver.readers.screenshot import read_screenshot

    pixels = image_pixels(source)
    raise_if_cancelled(cancel)
    reading = read_screenshot(pixels, resources.glyphs(), rules, words, cancel)
    rows, doubtful, part = reading.rows, reading.doubtful, reading.part
    if part and part.game == rules:
        part = matched(part, tiles_of(rows, doubtful), tiles_of(in_hand))
    return Imported(rows, "image", reading.rules, doubtful, warnings=reading.warnings, part=part)

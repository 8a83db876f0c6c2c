"""From pasted or opened bytes, image or text, to a board."""

from pathlib import Path

from PySide6.QtGui import QImage

import resources
from gui.system.images import decode_image, image_pixels, is_image
from gui.system.worker import Cancel
from solver.game.rules import Rules
from solver.readers.boards.text import parse_board
from solver.readers.cancel import raise_if_cancelled
from solver.readers.files import decode_text, read_bytes
from solver.readers.limits import MAX_IMAGE_BYTES
from solver.readers.reading import Reading
from solver.readers.screenshot import read_screenshot
from solver.readers.shape import WordsOfLength
from solver.words.pools import PoolChoice, make_pool


def accepted_beside(choice: PoolChoice, length: int) -> tuple[str, ...]:
    """The words that a reader expects: the game's own, or English ones of another length."""
    same = length == (choice.own.length or choice.length)
    return make_pool(choice if same else PoolChoice(length=length)).corpus.words


def import_board(
    source: Path | bytes | QImage | str,
    rules: Rules,
    words: WordsOfLength,
    cancel: Cancel | None = None,
) -> Reading:
    """The game in a file, an image or a text. ``rules`` only settle a doubt about its shape."""
    if isinstance(source, Path):
        source = read_bytes(source, MAX_IMAGE_BYTES)
    if isinstance(source, bytes):
        source = decode_image(source) if is_image(source) else decode_text(source)
    raise_if_cancelled(cancel)
    if isinstance(source, str):
        return parse_board(source, rules, words)
    return read_screenshot(image_pixels(source), resources.glyphs(), rules, words, cancel)

"""Read the boards of a game together: the words that they share, and the colours of each."""

from statistics import mode

import numpy as np

from solver.game.feedback import GREEN, Row
from solver.game.rules import BOARD_COUNTS
from solver.readers.screenshot.colours import read_colours
from solver.readers.screenshot.layout import Layout, Shown
from solver.readers.screenshot.rows import seen_tiles
from solver.readers.screenshot.sampling import Floats, Mask
from solver.readers.screenshot.spelling import Speller, spell
from solver.readers.screenshot.tiles import Tile
from solver.readers.shape import joined

# A typed row differs from the grey of played rows by more than this many levels, if at all.
SAME_GREY = 12


def read_turns(layout: Layout, speller: Speller) -> tuple[tuple[Row, ...], Mask, Mask]:
    """The rows, the tiles in doubt and those covered. Boards that are out of sight go last."""
    shown, boards = layout.shown, len(layout.boards)
    letters = _shared_letters(shown)
    options = [speller.options(row) for row in letters]
    words = [row[0].word for row in options]
    count = min((count for count in BOARD_COUNTS if count >= boards), default=boards)
    doubts, covered = np.zeros((2, len(words), count, letters.shape[1]), dtype=bool)
    named, unsure = read_colours(
        [tile for one in shown.values() for tile in one.tiles],
        np.concatenate([seen_tiles(one.tiles, one.outlines) for one in shown.values()]),
        [np.vstack(list(map(speller.implied, words[one.turns]))) for one in shown.values()],
        trust=sum(word in speller for word in words) / len(words),
    )
    colours, spelled, start = [[""]] * count, {}, 0
    for board, one in shown.items():
        tiles, rows = slice(start, start := start + len(one.tiles)), one.turns
        own = named[tiles].reshape(one.covered.shape)
        guesses, own, misspelt = spell(letters[rows], options[rows], own, speller)
        spelled[board] = dict(enumerate(guesses, one.first))
        colours[board] = [""] * one.first + ["".join(row) for row in own]
        won = (own[-1] == GREEN).all()
        covered[: rows.stop if won else None, board] = True  # Rows out of view stay so.
        covered[rows, board] = one.covered
        doubts[rows, board] = misspelt | unsure[tiles].reshape(misspelt.shape)
    words = [mode(one[n] for one in spelled.values() if n in one) for n in range(len(words))]
    for board, own_words in spelled.items():
        for number, word in own_words.items():
            doubts[number, board] |= np.array(list(word)) != np.array(list(words[number]))
    doubts, covered = (mask.reshape(len(words), -1) for mask in (doubts | covered, covered))
    return tuple(map(Row, words, joined(colours, len(words[0])))), doubts, covered


def without_typed_row(layout: Layout, speller: Speller) -> Layout:
    words = [speller.options(row)[0].word for row in _shared_letters(layout.shown)]
    if not _ends_typed(layout.shown, words, speller, layout.maybe_typed):
        return layout
    parts = {board: one.part(0, len(words) - 1 - one.first) for board, one in layout.shown.items()}
    shown = {board: one for board, one in parts.items() if one.tiles}
    return layout._replace(shown=shown, maybe_typed=False)


def _ends_typed(shown: Shown, words: list[str], speller: Speller, looks_played: bool) -> bool:
    """Whether the last row has no colours, and cannot be a guess that came out all grey."""
    length, last, earlier, present = len(words[0]), list[Tile](), list[Tile](), set()
    for one in shown.values():
        tiles = one.tiles
        if one.turns.stop == len(words):
            tiles, last = tiles[:-length], last + tiles[-length:]
            pairs = zip("".join(words[one.turns]), tiles, strict=False)
            present |= {letter for letter, tile in pairs if tile.coloured and tile.plain}
        earlier += tiles
    if any(tile.coloured or not tile.plain for tile in last):
        return False
    if greys := [tile.fill for tile in earlier if tile.plain and not tile.coloured]:
        fills = np.array([tile.fill for tile in last])[:, None]
        if np.abs(fills - np.array(greys)).max(axis=2).min() > SAME_GREY:
            return True
    refused = words[-1] not in speller and all(word in speller for word in words[:-1])
    return looks_played and (refused or bool(present & set(words[-1])))


def _shared_letters(shown: Shown) -> Floats:
    """The mismatches of each row's letters, as a mean over the boards that show them well."""
    last = max(shown.values(), key=lambda one: one.turns.stop)
    total, weight = np.zeros((2, last.turns.stop, *last.mismatches.shape[1:]))
    for one in shown.values():
        weights = np.where(one.covered, 0.01, 1)[..., None]
        total[one.turns] += weights * one.mismatches
        weight[one.turns] += weights
    return np.asarray(total / np.maximum(weight, 0.01))

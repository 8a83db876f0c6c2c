"""From pixels to rows: find grids, keep those with letters, read the fullest."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from threading import Event
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.game.feedback import GREEN, GREY, YELLOW, Row, rows_of_board
from solver.game.rules import InputError, Rules
from solver.readers import reading as says
from solver.readers.cancel import watching
from solver.readers.parts import part_shown
from solver.readers.reading import Box, Reading
from solver.readers.screenshot import edges
from solver.readers.screenshot.grids import Grid, find_grids
from solver.readers.screenshot.layout import Layout, find_layout
from solver.readers.screenshot.sampling import Pixels
from solver.readers.screenshot.shapes import Alphabet
from solver.readers.screenshot.sightings import find_sightings, same_letters
from solver.readers.screenshot.spelling import Speller
from solver.readers.screenshot.tiles import Picture
from solver.readers.screenshot.turns import read_turns, without_typed_row
from solver.readers.shape import USUAL_GUESSES, WordsOfLength, rules_for, wrong_tiles

Glyphs = Mapping[str, NDArray[Any]]
CROP = "If it shows two games, crop it to one."


def read_screenshot(
    pixels: Pixels, glyphs: Glyphs, rules: Rules, words: WordsOfLength, cancel: Event | None = None
) -> Reading:
    """Read the game in a (height, width, 3) RGB image. ``rules`` only settle a doubt."""
    with watching(cancel):
        return Reader(glyphs, words).read(pixels, rules)


class Reader:
    """Reads one picture after another, and of each only the tiles that the last did not have."""

    def __init__(
        self,
        glyphs: Glyphs,
        words: WordsOfLength,
        ignored: Callable[[Pixels, Grid], bool] = lambda *_: False,
    ) -> None:
        alphabet = self._alphabet = Alphabet(glyphs)
        self._speller = cache(lambda length: Speller(words(length), alphabet.letters, length))
        self._ignored = ignored
        self._picture: Picture | None = None
        self._grids: list[Grid] = []

    def read(self, pixels: Pixels, rules: Rules) -> Reading:
        picture = self._picture = Picture(pixels, self._alphabet, self._picture)
        grids = find_grids(pixels, rules.length)
        grids = [grid.steadied(self._grids) for grid in grids if not self._ignored(pixels, grid)]
        self._grids = grids
        seen = find_sightings(picture, grids, self._speller)
        if not seen:
            tall = (one for one in grids if one.rows >= rules.guesses)
            empty = [one for one in tall if one.columns % rules.length == 0]
            return Reading(rules=rules, box=_box(empty, rules.guesses) if empty else None)
        layout = find_layout(picture, seen, grids)
        speller = self._speller(layout.best.grid.columns)
        if not (layout := without_typed_row(layout, speller)).shown:
            return Reading(rules=rules, box=_box(layout.boards, rules.guesses))
        return _reading(picture, layout, speller, rules)


def _reading(picture: Picture, layout: Layout, speller: Speller, rules: Rules) -> Reading:
    """The rows, with a warning of each way in which the picture may not be the whole game."""
    (rows, doubts, covered), boards = read_turns(layout, speller), layout.boards
    shape = rules_for(len(rows[0].word), len(rows[0].colourings), len(rows), rules)
    too_tall = len(rows) > max(USUAL_GUESSES[shape.boards], rules.guesses)
    if too_tall and shape.boards == 1 and wrong_tiles(rows, speller.words):
        raise InputError(f"The picture has {len(rows)} rows that fit no one answer. {CROP}")
    across, height = _extent(picture, layout, len(rows), shape)
    warnings = _missing_rows(picture, layout, rows, height, shape)
    if layout.maybe_typed and not {GREEN, YELLOW} & set(rows[-1].colours):
        doubts[-1] = True
        warnings.append(says.MAYBE_TYPED)
    elif layout.maybe_typed and shape.boards == 1:  # Its tiles may still be turning over.
        doubts[-1] |= np.array(list(rows[-1].colours)) == GREY
    # A word that has lost letters is seldom a word, or else it is not as long as was expected.
    unexpected, unknown = shape.length != rules.length, any(r.word not in speller for r in rows)
    suspect = shape.boards == 1 and (unexpected or unknown)
    if suspect and edges.hides_column(picture, layout.best, edge_counts=unexpected):
        warnings.append(says.COLUMN_BESIDE)
        doubts |= unknown
    if _has_second_game(picture, layout):
        doubts[:] = True
        warnings.append(says.SECOND_GAME)
    if part := part_shown(len(boards), across, height, shape, rules):
        warnings.append(says.SOME_BOARDS)
    marked, hidden = (
        frozenset((row, column) for row, column in np.argwhere(mask).tolist())
        for mask in (doubts, covered)
    )
    return Reading(rows, marked, shape, tuple(warnings), part, hidden, _box(boards, shape.guesses))


def _extent(picture: Picture, layout: Layout, rows: int, shape: Rules) -> tuple[int, int]:
    """How many boards stand abreast, and how many rows they have, played or not."""
    boards, across = layout.boards, len({board.x for board in layout.boards})
    if len(boards) > across:
        height = int((boards[across].y - boards[0].y) / layout.best.grid.pitch_y + 0.1)
    else:
        height = edges.rows_in_view(picture, boards[0].part(0, rows))
    if len(boards) == 1:
        height = max(height, min(layout.best.whole.rows, shape.guesses))
    elif len(boards) == 2 and edges.has_rows_above(picture, *boards):
        height = max(height, USUAL_GUESSES[4])
    return across, height


def _missing_rows(
    picture: Picture, layout: Layout, rows: Sequence[Row], height: int, rules: Rules
) -> list[str]:
    """A row is missing only if every board that would show it has that place hidden."""
    shown, warnings = layout.shown, []
    tops = {board for board, one in shown.items() if not one.first}
    ends = {board for board, one in shown.items() if one.turns.stop == len(rows)}
    solved = {board for board in shown if rows_of_board(rows, board)[-1].won}
    short = height != rules.guesses  # If not, two boards may still be part of a taller game.
    above = (edges.hides_row(picture, shown[n], below=False, edge_counts=short) for n in tops)
    if (short or rules.boards == 2) and all(above):
        warnings.append(says.ROW_ABOVE)
    goes_on = len(rows) < rules.guesses and len(solved) < len(shown)
    if goes_on and all(edges.hides_row(picture, shown[n], below=True) for n in ends):
        warnings.append(says.ROW_BELOW)
    if len(tops & (ends | solved)) < rules.boards:
        warnings.append(says.BOARD_UNSEEN)
    return warnings


def _has_second_game(picture: Picture, layout: Layout) -> bool:
    """The same game in a second window is no cause for doubt, but another game is."""
    best, alone = layout.best, len(layout.boards) == 1
    others = [
        one.grid
        for one in layout.rivals
        if one.grid.columns != best.grid.columns
        or not same_letters(best.mismatches, one.mismatches, strays=0)
    ]
    for grid in others:
        if alone and grid.same_size(best.grid) and abs(grid.x - best.grid.x) < grid.width / 5:
            raise InputError(f"The picture has one board above another, or covered rows. {CROP}")
    return bool(others) or (alone and edges.has_neighbour(picture, best))


def _box(grids: Sequence[Grid], rows: int) -> Box:
    """Its margin shows what stands beside the boards, and holds a taller row for typing."""
    starts = np.min([grid.centre(-1.5, -1.6) for grid in grids], axis=0)
    ends = np.max([grid.centre(rows + 1, grid.columns + 0.6) for grid in grids], axis=0)
    return (*starts.tolist(), *ends.tolist())

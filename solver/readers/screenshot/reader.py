"""From pixels to rows: find grids, keep those with letters, read the fullest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from threading import Event
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.game.feedback import GREEN, GREY, YELLOW
from solver.game.rules import InputError, Rules
from solver.readers import reading as says
from solver.readers.cancel import watching
from solver.readers.parts import part_shown
from solver.readers.reading import Box, Reading
from solver.readers.screenshot.edges import (
    has_neighbour,
    has_rows_above,
    hides_column,
    hides_row,
    rows_in_view,
)
from solver.readers.screenshot.grids import Grid, find_grids
from solver.readers.screenshot.layout import SeenBoard, find_boards
from solver.readers.screenshot.sampling import Pixels
from solver.readers.screenshot.shapes import Alphabet
from solver.readers.screenshot.sightings import Sighting, find_sightings, same_letters
from solver.readers.screenshot.spelling import Speller
from solver.readers.screenshot.tiles import Picture
from solver.readers.screenshot.turns import Turns, read_turns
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
        picture = self._picture = Picture(pixels, self._picture)
        grids = find_grids(pixels, rules.length)
        grids = [grid.steadied(self._grids) for grid in grids if not self._ignored(pixels, grid)]
        self._grids = grids
        seen = find_sightings(picture, grids, self._alphabet, self._speller)
        if not seen:
            empty = [
                one for one in grids if one.rows >= rules.guesses > 0 == one.columns % rules.length
            ]
            return Reading(rules=rules, box=_box(empty, rules.guesses) if empty else None)
        best = max(seen, key=lambda one: (one.words, one.coloured, one.merit))
        boards = find_boards(picture, best, seen, grids, self._alphabet)
        speller = self._speller(best.played.grid.columns)
        own = [one for one in seen if any(one.played.grid.overlaps(_all(b)) for b in boards)]
        turns = read_turns(boards, own, speller)
        if not turns.rows:
            return Reading(rules=rules, box=_box([board.grid for board in boards], rules.guesses))
        rivals = [
            one for one in seen if one.words and one.coloured and not any(one is o for o in own)
        ]
        return _checked(picture, best, boards, turns, rivals, speller, rules)


def _checked(
    picture: Picture,
    best: Sighting,
    boards: list[SeenBoard],
    turns: Turns,
    rivals: list[Sighting],
    speller: Speller,
    rules: Rules,
) -> Reading:
    """The reading, with a warning of each way in which the picture may not be the whole game."""
    rows, doubts = turns.rows, turns.doubts
    shape = rules_for(len(rows[0].word), len(rows[0].colourings), len(rows), rules)
    too_tall = len(rows) > max(USUAL_GUESSES[shape.boards], rules.guesses)
    if too_tall and shape.boards == 1 and wrong_tiles(rows, speller.words):
        raise InputError(f"The picture has {len(rows)} rows that fit no one answer. {CROP}")
    across = len({board.grid.x for board in boards})
    if len(boards) > across:
        height = int((boards[across].grid.y - boards[0].grid.y) / best.played.grid.pitch_y + 0.1)
    else:
        height = rows_in_view(picture.pixels, replace(boards[0].grid, rows=len(rows)))
    if len(boards) == 1:
        height = max(height, min(best.played.whole.rows, shape.guesses))
    elif len(boards) == 2 and has_rows_above(picture.pixels, boards[0].grid, boards[1].grid):
        height = max(height, USUAL_GUESSES[4])
    warnings = _missing_rows(picture, turns, height, shape)
    if turns.maybe_typed and not {GREEN, YELLOW} & set(rows[-1].colours):
        doubts[-1] = True
        warnings.append(says.MAYBE_TYPED)
    elif turns.maybe_typed and shape.boards == 1:  # Its tiles may still be turning over.
        doubts[-1] |= np.array(list(rows[-1].colours)) == GREY
    # A word that has lost letters is seldom a word, or else it is not as long as was expected.
    unexpected, unknown = shape.length != rules.length, any(r.word not in speller for r in rows)
    suspect = shape.boards == 1 and (unexpected or unknown)
    if suspect and hides_column(picture.pixels, best.played, edge_counts=unexpected):
        warnings.append(says.COLUMN_BESIDE)
        doubts |= unknown
    others = [other for other in rivals if _is_another_game(other, best, len(boards))]
    if others or (shape.boards == 1 and has_neighbour(picture, best.played)):
        doubts[:] = True
        warnings.append(says.SECOND_GAME)
    if part := part_shown(len(boards), across, height, shape, rules):
        warnings.append(says.SOME_BOARDS)
    doubtful, covered = (
        frozenset((row, column) for row, column in np.argwhere(mask).tolist())
        for mask in (doubts, turns.covered)
    )
    box = _box([board.grid for board in boards], shape.guesses)
    return Reading(rows, doubtful, shape, tuple(warnings), part, covered, box)


def _missing_rows(picture: Picture, turns: Turns, height: int, rules: Rules) -> list[str]:
    """A row is missing only if every board that would show it has that place hidden."""
    shown = [(board.first, board.sighting.played) for board in turns.boards if board.sighting]
    tops = [played for first, played in shown if not first]
    ends = [played for first, played in shown if first + played.grid.rows == len(turns.rows)]
    warnings = []
    short = height != rules.guesses  # If not, two boards may still be part of a taller game.
    above = (hides_row(picture.pixels, one, below=False, edge_counts=short) for one in tops)
    if (short or rules.boards == 2) and all(above):
        warnings.append(says.ROW_ABOVE)
    goes_on = len(turns.rows) < rules.guesses and turns.solved < len(shown)
    if goes_on and all(hides_row(picture.pixels, one, below=True) for one in ends):
        warnings.append(says.ROW_BELOW)
    if turns.in_full < rules.boards:
        warnings.append(says.BOARD_UNSEEN)
    return warnings


def _is_another_game(other: Sighting, best: Sighting, boards: int) -> bool:
    """The same game in a second window is no cause for doubt, but another game is."""
    grid, model = other.played.grid, best.played.grid
    if grid.columns == model.columns and same_letters(best.mismatches, other.mismatches, strays=0):
        return False
    if boards == 1 and grid.same_size(model) and abs(grid.x - model.x) < grid.width / 5:
        raise InputError(f"The picture has one board above another, or covered rows. {CROP}")
    return True


def _all(board: SeenBoard) -> Grid:
    return replace(board.grid, rows=board.first + board.grid.rows)


def _box(grids: Sequence[Grid], rows: int) -> Box:
    """Its margin shows what stands beside the boards, and holds a taller row for typing."""
    starts = np.min([grid.centre(-1.5, -1.6) for grid in grids], axis=0)
    ends = np.max([grid.centre(rows + 1, grid.columns + 0.6) for grid in grids], axis=0)
    return Box(*starts.tolist(), *ends.tolist())

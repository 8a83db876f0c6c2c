"""From pixels to rows: find grids, keep those with letters, read the fullest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.game.feedback import Row
from solver.game.rules import Rules
from solver.readers.screenshot.colours import read_colours
from solver.readers.screenshot.grids import Grid, find_grids
from solver.readers.screenshot.sampling import Floats, Mask, Pixels
from solver.readers.screenshot.shapes import Alphabet
from solver.readers.screenshot.spelling import WordList, spell
from solver.readers.screenshot.tiles import Board, cut_board

# Marks less like a letter than this are icons or noise.
MAX_LETTER_MISMATCH = 0.13
MIN_LETTERS = 2
MIN_EVIDENCE = 7


@dataclass(frozen=True)
class Reading:
    """The played rows, none if there is no board, and the (row, column) of each doubtful tile."""

    rows: tuple[Row, ...] = ()
    doubtful: frozenset[tuple[int, int]] = frozenset()


class _Sighting(NamedTuple):
    board: Board
    mismatches: Floats
    covered: Mask

    @property
    def letters(self) -> int:
        """How many tiles are in plain view and pass for letters."""
        return int((self.mismatches[~self.covered].min(axis=1) < MAX_LETTER_MISMATCH).sum())

    @property
    def merit(self) -> int:
        """Letters less other tiles, so that a misplaced grid gains nothing from a row of scraps."""
        return 2 * self.letters - len(self.covered)

    @property
    def is_board(self) -> bool:
        """Most marks are letters, and they and the tiles round them are too many for chance."""
        is_lettered = self.letters >= max(MIN_LETTERS, (~self.covered).sum() / 2)
        return bool(is_lettered and self.letters + self.board.grid.patches >= MIN_EVIDENCE)


def read_screenshot(
    pixels: Pixels, glyphs: Mapping[str, NDArray[Any]], words: Sequence[str]
) -> Reading:
    """Read the board in a (height, width, 3) RGB image, given the accepted lower-case words."""
    grids = find_grids(pixels)
    if not grids:
        return Reading()
    alphabet = Alphabet(glyphs)
    sightings = _sightings(pixels, grids, alphabet)
    if not sightings:
        return Reading()
    word_list = WordList(words, alphabet.letters)
    readings = [_read(sighting, word_list) for sighting in sightings]
    best, *others = sorted(readings, key=_sure_tiles, reverse=True)
    # The same game in a second window is no cause for doubt, but another game is.
    if any(
        other.rows != best.rows[: len(other.rows)] and _sure_tiles(other) >= MIN_LETTERS
        for other in others
    ):
        return Reading(best.rows, _places(np.ones((len(best.rows), Rules().length), dtype=bool)))
    return best


def _sightings(pixels: Pixels, grids: list[Grid], alphabet: Alphabet) -> list[_Sighting]:
    """One board for each place that has one, from the best supported grid that shows it."""
    found: list[_Sighting] = []
    for grid in grids:
        if any(_adds_nothing(grid, other.board.grid) for other in found):
            continue
        board = cut_board(pixels, grid)
        if board and (sighting := _Sighting(board, *alphabet.mismatches(board))).is_board:
            rivals = [other for other in found if board.grid.overlaps(other.board.grid)]
            if all(sighting.merit > rival.merit for rival in rivals):
                found = [other for other in found if not board.grid.overlaps(other.board.grid)]
                found.append(sighting)
    return found


def _adds_nothing(grid: Grid, board: Grid) -> bool:
    """Whether the grid is a poorer view of a board already found, and starts no higher."""
    starts_higher = grid.y < board.y - board.pitch_y / 2
    return grid.patches < board.patches and grid.overlaps(board) and not starts_higher


def _sure_tiles(reading: Reading) -> int:
    return Rules().length * len(reading.rows) - len(reading.doubtful)


def _read(sighting: _Sighting, words: WordList) -> Reading:
    colours, colour_doubts = read_colours(sighting.board)
    shown = ["".join(row) for row in np.reshape(colours, (-1, Rules().length))]
    guesses, completed, doubts = spell(
        sighting.mismatches.reshape(len(shown), Rules().length, -1), shown, words
    )
    doubts |= (sighting.covered | np.array(colour_doubts)).reshape(doubts.shape)
    return Reading(tuple(map(Row, guesses, completed)), _places(doubts))


def _places(marked: Mask) -> frozenset[tuple[int, int]]:
    return frozenset((row, column) for row, column in np.argwhere(marked).tolist())

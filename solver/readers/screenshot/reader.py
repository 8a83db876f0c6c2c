"""From pixels to rows: find grids, keep those with letters, read the fullest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.game.feedback import Row
from solver.game.rules import InputError, Rules
from solver.readers.cancel import watched
from solver.readers.screenshot.colours import read_colours
from solver.readers.screenshot.grids import Grid, find_grids
from solver.readers.screenshot.sampling import Floats, Mask, Pixels
from solver.readers.screenshot.shapes import Alphabet
from solver.readers.screenshot.spelling import Lexicon, spell
from solver.readers.screenshot.tiles import PlayedRows, cut_played_rows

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
    played: PlayedRows
    mismatches: Floats
    covered: Mask

    @property
    def letters(self) -> int:
        """How many tiles are in plain view and pass for letters."""
        return int((self.mismatches[~self.covered].min(axis=1) < MAX_LETTER_MISMATCH).sum())

    @property
    def merit(self) -> int:
        """Each letter adds one and any other tile takes one off, so stray rows do not help."""
        return 2 * self.letters - len(self.covered)

    @property
    def is_board(self) -> bool:
        """Whether most marks are letters, with too many letters and tiles to be chance."""
        is_lettered = self.letters >= max(MIN_LETTERS, (~self.covered).sum() / 2)
        return bool(is_lettered and self.letters + self.played.grid.patches >= MIN_EVIDENCE)


def read_screenshot(
    pixels: Pixels,
    glyphs: Mapping[str, NDArray[Any]],
    rules: Rules,
    words: Sequence[str],
    cancel: Event | None = None,
) -> Reading:
    """Read the board in a (height, width, 3) RGB image, given the accepted lower-case words."""
    grids = find_grids(pixels, rules.length, cancel)
    if not grids:
        return Reading()
    alphabet = Alphabet(glyphs)
    sightings = _sightings(pixels, grids, alphabet, cancel)
    if not sightings:
        return Reading()
    lexicon = Lexicon(words, alphabet.letters, rules.length)
    readings = [_read(sighting, lexicon) for sighting in watched(sightings, cancel, every=1)]
    best, *others = sorted(readings, key=_sure_tiles, reverse=True)
    _refuse_impossible(best.rows, rules)
    # The same game in a second window is no cause for doubt, but another game is.
    if any(
        other.rows != best.rows[: len(other.rows)] and _sure_tiles(other) >= MIN_LETTERS
        for other in others
    ):
        return Reading(best.rows, _places(np.ones((len(best.rows), rules.length), dtype=bool)))
    return best


def _refuse_impossible(rows: tuple[Row, ...], rules: Rules) -> None:
    advice = "If it shows two games, crop it to one."
    if len(rows) > rules.guesses:
        raise InputError(
            f"The image has {len(rows)} rows, but a board has at most {rules.guesses}. {advice}"
        )
    for number, row in enumerate(rows[:-1], 1):
        if row.won:
            raise InputError(f"The image has rows after the win in row {number}. {advice}")


def _sightings(
    pixels: Pixels, grids: list[Grid], alphabet: Alphabet, cancel: Event | None
) -> list[_Sighting]:
    """One board for each place that has one, from the best supported grid that shows it."""
    found: list[_Sighting] = []
    for grid in watched(grids, cancel, every=1):
        if any(_adds_nothing(grid, other.played.grid) for other in found):
            continue
        played = cut_played_rows(pixels, grid)
        if played and (sighting := _Sighting(played, *alphabet.mismatches(played))).is_board:
            rivals = [other for other in found if played.grid.overlaps(other.played.grid)]
            if all(sighting.merit > rival.merit for rival in rivals):
                found = [other for other in found if not played.grid.overlaps(other.played.grid)]
                found.append(sighting)
    return found


def _adds_nothing(grid: Grid, found: Grid) -> bool:
    """Whether the grid is a poorer view of a board already found, and starts no higher."""
    starts_higher = grid.y < found.y - found.pitch_y / 2
    return grid.patches < found.patches and grid.overlaps(found) and not starts_higher


def _sure_tiles(reading: Reading) -> int:
    return sum(len(row.colours) for row in reading.rows) - len(reading.doubtful)


def _read(sighting: _Sighting, words: Lexicon) -> Reading:
    colours, colour_doubts = read_colours(sighting.played)
    shape = sighting.played.grid.rows, sighting.played.grid.columns
    shown = ["".join(row) for row in np.reshape(colours, shape)]
    guesses, completed, doubts = spell(sighting.mismatches.reshape(*shape, -1), shown, words)
    doubts |= (sighting.covered | np.array(colour_doubts)).reshape(doubts.shape)
    return Reading(tuple(map(Row, guesses, completed)), _places(doubts))


def _places(marked: Mask) -> frozenset[tuple[int, int]]:
    return frozenset((row, column) for row, column in np.argwhere(marked).tolist())

"""Keep the grids that hold a board: played rows of letters that are no keyboard."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from solver.game.rules import LENGTHS
from solver.readers.cancel import watched
from solver.readers.screenshot.grids import Grid
from solver.readers.screenshot.rows import PlayedRows, cut_played_rows
from solver.readers.screenshot.sampling import Floats, Mask
from solver.readers.screenshot.shapes import LATIN, Alphabet
from solver.readers.screenshot.spelling import Speller
from solver.readers.screenshot.tiles import MIN_INK_CONTRAST, Picture

# Marks less like a letter than this are icons or noise.
MAX_LETTER_MISMATCH = 0.13
MIN_LETTERS = 2
MIN_EVIDENCE = 7
# A letter is the same on two boards if its mismatch is within this of the best on both.
SAME_LETTER = 0.03
KEY_ROWS = "qwertyuiop tzu aze asdfghjklm qs zxcvbnm wx yx"


class Sighting(NamedTuple):
    played: PlayedRows
    mismatches: Floats  # They are arranged by row, column and letter.
    covered: Mask
    words: int = 0  # So many of its tiles plainly spell accepted words, as keys and buttons do not.

    @classmethod
    def of(cls, played: PlayedRows, alphabet: Alphabet) -> "Sighting":
        mismatches, covered = alphabet.mismatches(played)
        shape = played.grid.rows, played.grid.columns
        return cls(played, mismatches.reshape(*shape, -1), covered.reshape(shape))

    def part(self, first: int, stop: int) -> "Sighting | None":
        stop = min(stop, len(self.covered))
        rest = self.played.part(first, stop), self.mismatches[first:stop], self.covered[first:stop]
        return Sighting(*rest) if stop > first else None

    @property
    def letters(self) -> int:
        """How many tiles are in plain view and pass for letters."""
        return int((self.mismatches[~self.covered].min(axis=1) < MAX_LETTER_MISMATCH).sum())

    @property
    def coloured(self) -> bool:
        return any(tile.coloured for tile in self.played.tiles)

    @property
    def merit(self) -> int:
        """Letters and words add to it and other tiles take from it, so stray rows do not help."""
        return 2 * (self.letters + self.words) - self.covered.size

    @property
    def has_title(self) -> bool:
        """Whether the first row is hardly letters, as when buttons stand in line with the tiles."""
        legible = self.mismatches[0].min(axis=1) < MAX_LETTER_MISMATCH
        if (legible & ~self.covered[0]).sum() >= MIN_LETTERS:
            return False
        played, length = self.played, len(legible)
        first, rest = played.tiles[:length], np.array([tile.fill for tile in played.tiles[length:]])
        # A row under a toast is illegible too, but it shows some of the board's own colours.
        alike = (np.abs(rest - tile.fill).max(axis=1).min() < MIN_INK_CONTRAST for tile in first)
        covered = any(alike) or any(tile.coloured for tile in first)
        return played.outlines or played.grid.flanked or not covered

    @property
    def is_board(self) -> bool:
        """Whether most marks are letters, with too many letters and tiles to be chance."""
        is_lettered = self.letters >= max(MIN_LETTERS, (~self.covered).sum() / 2)
        enough = self.letters + self.played.grid.patches >= MIN_EVIDENCE
        return bool(is_lettered and enough)


def find_sightings(
    picture: Picture,
    grids: list[Grid],
    alphabet: Alphabet,
    speller: Callable[[int], Speller],
) -> list[Sighting]:
    """One board for each place that has one. A grid of two boards adds its halves to ``grids``."""
    found: list[Sighting] = []
    for grid in watched(grids, every=1):
        if any(_adds_nothing(grid, other.played.grid) for other in found if other.words):
            continue
        played = cut_played_rows(picture, grid)
        if not (played and (sighting := Sighting.of(played, alphabet)).is_board):
            continue
        if any(_are_keys(row, speller(grid.columns)) for row in sighting.mismatches):
            continue
        if played.grid.rows > 1 and sighting.has_title:
            sighting = Sighting.of(played := played.part(1, played.grid.rows), alphabet)
        plain = sighting.mismatches[~sighting.covered.any(axis=1)]
        words = sum(map(speller(grid.columns).spells, plain))
        sighting = sighting._replace(words=words * grid.columns)
        letters, (half, odd) = sighting.mismatches, divmod(grid.columns, 2)
        if half in LENGTHS and not odd and same_letters(letters[:, :half], letters[:, half:]):
            # These are two boards with little space between them, and not one of long words.
            left = replace(grid, columns=half, patches=grid.patches // 2, flanked=True)
            grids += [left, replace(left, x=grid.centre(0, half)[0])]
        else:
            rivals = [other for other in found if played.grid.overlaps(other.played.grid)]
            if not rivals or sighting.merit > sum(rival.merit for rival in rivals):
                found = [other for other in found if not played.grid.overlaps(other.played.grid)]
                found.append(sighting)
    return found


def same_letters(first: Floats, second: Floats, strays: int = 1) -> bool:
    """Whether the rows that both have hold the same letters, but for strays in each."""
    rows = min(len(first), len(second))
    costs = [some[:rows] - some[:rows].min(axis=2, keepdims=True) for some in (first, second)]
    unlike = np.maximum(*costs).min(axis=2) > SAME_LETTER
    return bool(unlike.sum(axis=1).max(initial=0) <= strays)


def _adds_nothing(grid: Grid, found: Grid) -> bool:
    """Whether the grid is a poorer view of a board already found, and starts no higher."""
    starts_higher = grid.y < found.y - found.pitch_y / 2
    return grid.patches < found.patches and grid.overlaps(found) and not starts_higher


def _are_keys(row: Floats, words: Speller) -> bool:
    """Whether the letters follow one another as on a keyboard: all, or most if they are no word."""
    letters = "".join(LATIN[number] for number in row[:, : len(LATIN)].argmin(axis=1))
    pairs = [left + right in KEY_ROWS for left, right in pairwise(letters)]
    return all(pairs) or (2 * sum(pairs) > len(pairs) and not words.spells(row))

"""Keep the grids that hold a board: played rows of letters that are no keyboard."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from solver.game.rules import LENGTHS
from solver.readers.cancel import watched
from solver.readers.screenshot.grids import Grid
from solver.readers.screenshot.rows import MIN_LETTERS, Sighting, cut_played_rows
from solver.readers.screenshot.sampling import Floats
from solver.readers.screenshot.shapes import LATIN
from solver.readers.screenshot.spelling import Speller
from solver.readers.screenshot.tiles import MIN_INK_CONTRAST, Picture

# A letter is the same on two boards if its mismatch is within this of the best on both.
SAME_LETTER = 0.03
KEY_ROWS = "qwertyuiop tzu aze asdfghjklm qs zxcvbnm wx yx"


def find_sightings(
    picture: Picture, grids: list[Grid], speller: Callable[[int], Speller]
) -> list[Sighting]:
    """One board for each place that has one. A grid of two boards adds its halves to ``grids``."""
    found: list[Sighting] = []
    for grid in watched(grids, every=1):
        if any(_adds_nothing(grid, other.grid) for other in found if other.words):
            continue
        if not ((sighting := cut_played_rows(picture, grid)) and sighting.is_board):
            continue
        if any(_are_keys(row, speller(grid.columns)) for row in sighting.mismatches):
            continue
        if _has_title(sighting):
            sighting = sighting.part(1, sighting.grid.rows)
        plain = sighting.mismatches[~sighting.covered.any(axis=1)]
        words = sum(map(speller(grid.columns).spells, plain))
        sighting = sighting._replace(words=words * grid.columns)
        letters, (half, odd) = sighting.mismatches, divmod(grid.columns, 2)
        if half in LENGTHS and not odd and same_letters(letters[:, :half], letters[:, half:]):
            # These are two boards with little space between them, and not one of long words.
            left = replace(grid, columns=half, patches=grid.patches // 2, flanked=True)
            grids += [left, replace(left, x=grid.centre(0, half)[0])]
        else:
            rivals = [other for other in found if sighting.grid.overlaps(other.grid)]
            if not rivals or sighting.merit > sum(rival.merit for rival in rivals):
                found = [other for other in found if not sighting.grid.overlaps(other.grid)]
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


def _has_title(sighting: Sighting) -> bool:
    """Whether the first row is hardly letters, as when buttons stand in line with the tiles."""
    if sighting.grid.rows == 1 or sighting.letters[0].sum() >= MIN_LETTERS:
        return False
    first = sighting.tiles[: sighting.grid.columns]
    rest = np.array([tile.fill for tile in sighting.tiles[len(first) :]])
    # A row under a toast is illegible too, but it shows some of the board's own colours.
    alike = (np.abs(rest - tile.fill).max(axis=1).min() < MIN_INK_CONTRAST for tile in first)
    covered = any(alike) or any(tile.coloured for tile in first)
    return sighting.outlines or sighting.grid.flanked or not covered


def _are_keys(row: Floats, words: Speller) -> bool:
    """Whether the letters follow one another as on a keyboard: all, or most if they are no word."""
    letters = "".join(LATIN[number] for number in row[:, : len(LATIN)].argmin(axis=1))
    pairs = [left + right in KEY_ROWS for left, right in pairwise(letters)]
    return all(pairs) or (2 * sum(pairs) > len(pairs) and not words.spells(row))

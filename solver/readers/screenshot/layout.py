"""Find the boards of a game that has several, which show the same words in other colours."""

from dataclasses import replace

import numpy as np

from solver.readers.screenshot.grids import Grid
from solver.readers.screenshot.rows import cut_known_rows
from solver.readers.screenshot.sampling import Pixels
from solver.readers.screenshot.shapes import Alphabet
from solver.readers.screenshot.sightings import Sighting, same_letters
from solver.readers.screenshot.tiles import MIN_CHROMA

# This is in tiles. Boards that are further apart may be in different windows.
MAX_CLOSE_GAP = 1.6


def find_boards(
    pixels: Pixels, best: Sighting, sightings: list[Sighting], grids: list[Grid], alphabet: Alphabet
) -> list[Sighting | None]:
    """The boards that belong with the best, in reading order. One that shows no row is None."""
    model, height = best.played.grid, best.played.whole.rows
    kin = [other.played for other in sightings if _are_kin(best, other)]
    places = [played.grid for played in kin]
    # A board may be empty, hidden or too faint to have been sighted, but its grid is still there.
    spare = [grid for grid in grids if grid.same_size(model) and grid.rows >= height / 2]
    for grid in sorted(spare, key=lambda grid: abs(grid.x - model.x)):
        gap = min(abs(grid.x - place.x) for place in places) / model.pitch_x - model.columns
        if -0.5 < gap < MAX_CLOSE_GAP and replace(grid, x=model.x).overlaps(best.played.whole):
            places.append(replace(grid, y=model.y))
    lefts = _distinct([place.x for place in places], (model.columns - 1) * model.pitch_x)
    for grid in spare if len(lefts) > 1 else ():
        in_line = min(abs(grid.x - left) for left in lefts) < model.pitch_x / 10
        if in_line and all(
            abs(grid.y - place.y) > (height - 1) * model.pitch_y for place in places
        ):
            places.append(grid)
    tops = _distinct([place.y for place in places], 2 * model.pitch_y)
    if len(lefts) * len(tops) == 1:
        return [best]
    rows, outlines = max(one.grid.rows for one in kin), any(one.outlines for one in kin)
    cells = [replace(model, x=left, y=top, rows=rows) for top in tops for left in lefts]
    cut = [cut_known_rows(pixels, cell, outlines) for cell in cells]
    boards = [played and Sighting.of(played, alphabet) for played in cut]
    if all(same_letters(best.mismatches, one.mismatches) for one in boards if one and one.is_board):
        return [one if one and one.letters else None for one in boards]
    return [best]


def _are_kin(best: Sighting, other: Sighting) -> bool:
    """Whether they are boards of one game, and not two games or one game in two windows."""
    first, second = best.played.grid, other.played.grid
    if not first.same_size(second) or not same_letters(best.mismatches, other.mismatches):
        return False
    pairs = zip(best.played.tiles, other.played.tiles, strict=False)
    recoloured = any(np.ptp(one.fill - two.fill) > 2 * MIN_CHROMA for one, two in pairs)
    gap = abs(first.x - second.x) / first.pitch_x - first.columns
    return recoloured or gap < MAX_CLOSE_GAP or first.flanked


def _distinct(places: list[float], apart: float) -> list[float]:
    """The middle one of each set of places that are close together."""
    ordered = np.sort(places)
    sets = np.split(ordered, np.flatnonzero(np.diff(ordered) > apart) + 1)
    return [float(some[(len(some) - 1) // 2]) for some in sets]

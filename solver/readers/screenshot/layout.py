"""Find the boards of a game that has several, which show the same words in other colours."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from solver.readers.screenshot.grids import Grid
from solver.readers.screenshot.rows import cut_known_rows
from solver.readers.screenshot.shapes import Alphabet
from solver.readers.screenshot.sightings import Sighting, same_letters
from solver.readers.screenshot.tiles import MIN_CHROMA, Picture

# This is in tiles. Boards that are further apart may be in different windows.
MAX_CLOSE_GAP = 1.6


class SeenBoard(NamedTuple):
    sighting: Sighting | None  # There is none if it shows no row.
    grid: Grid  # It starts at the game's first row, which may have scrolled out of view.
    first: int = 0  # This is the first row in view.


def find_boards(
    picture: Picture, best: Sighting, seen: list[Sighting], grids: list[Grid], alphabet: Alphabet
) -> list[SeenBoard]:
    """The boards that belong with the best, in reading order."""
    model, height = best.played.grid, best.played.whole.rows
    alone, step = [SeenBoard(best, model)], model.pitch_y
    kin = [(other.played, shift) for other in seen if (shift := _shift(best, other)) is not None]
    places = [replace(played.grid, y=played.grid.y - shift * step) for played, shift in kin]
    # A board may be empty, hidden or too faint to have been sighted, but its grid is still there.
    spare = [grid for grid in grids if grid.same_size(model) and grid.rows >= height / 2]
    for grid in sorted(spare, key=lambda grid: abs(grid.x - model.x)):
        gap = min(abs(grid.x - place.x) for place in places) / model.pitch_x - model.columns
        if -0.5 < gap < MAX_CLOSE_GAP and replace(grid, x=model.x).overlaps(best.played.whole):
            places.append(replace(grid, y=model.y))
    lefts = _distinct([place.x for place in places], (model.columns - 1) * model.pitch_x)
    tops = _distinct([place.y for place in places], 2 * step)
    for grid in spare if len(lefts) > 1 else ():
        in_line = min(abs(grid.x - left) for left in lefts) < model.pitch_x / 10
        apart = min(abs(grid.y - top) for top in tops) > (height - 1) * step
        if in_line and apart and grid.rows == height > model.rows + 1:
            tops.append(grid.y)
    if len(lefts) * len(tops) == 1:
        return alone
    start = min(shift for _, shift in kin)
    end = max(shift + played.grid.rows for played, shift in kin)
    no_greys = all(tile.coloured for played, _ in kin for tile in played.tiles)
    outlines, boards = no_greys or any(played.outlines for played, _ in kin), []
    for top in sorted(tops):
        line = [(one.grid, n) for one, n in kin if abs(one.grid.y - n * step - top) < 2 * step]
        first = min((shift for _, shift in line), default=start)
        own = max((grid for grid, _ in line), key=lambda grid: grid.rows, default=model)
        y = min((grid.y for grid, _ in line), default=top + start * step)
        for left in lefts:
            cell = replace(own, x=left, y=y, rows=end - first)
            played = cut_known_rows(picture, cell, outlines)
            one = played and Sighting.of(played, alphabet)
            while one and one.is_board and not _agree(best, one, first):
                # A keyboard may stand over the board's last rows.
                if not (one := one.part(0, len(one.covered) - 1)):
                    return alone
            whole = replace(cell, y=top + start * step)
            boards.append(SeenBoard(one if one and one.letters else None, whole, first - start))
    return boards if any(board.sighting for board in boards) else alone


def _agree(best: Sighting, other: Sighting, shift: int) -> bool:
    """Whether their letters are the same, if the other starts at that row of the best."""
    own, others = best.mismatches[max(shift, 0) :], other.mismatches[max(-shift, 0) :]
    return same_letters(own, others, strays=0 if shift else 1)


def _shift(best: Sighting, other: Sighting) -> int | None:
    """The row of the best at which the other starts, if they are boards of one game."""
    first, second = best.played.grid, other.played.grid
    if not first.same_size(second):
        return None
    pairs = zip(best.played.tiles, other.played.tiles, strict=False)
    recoloured = any(np.ptp(one.fill - two.fill) > 2 * MIN_CHROMA for one, two in pairs)
    gap = abs(first.x - second.x) / first.pitch_x - first.columns
    if not (recoloured or gap < MAX_CLOSE_GAP or first.flanked):
        return None  # This is one game in two windows.
    # One row of a keyboard may pass for a board's last, so a shift takes a word to bear it out.
    shifts = sorted(range(1 - second.rows, first.rows), key=abs) if other.words else [0]
    return next((shift for shift in shifts if _agree(best, other, shift)), None)


def _distinct(places: list[float], apart: float) -> list[float]:
    """The middle one of each set of places that are close together."""
    ordered = np.sort(places)
    sets = np.split(ordered, np.flatnonzero(np.diff(ordered) > apart) + 1)
    return [float(some[(len(some) - 1) // 2]) for some in sets]

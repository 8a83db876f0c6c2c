"""Find the boards of a game that has several, which show the same words in other colours."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from solver.readers.screenshot.grids import Grid
from solver.readers.screenshot.rows import Sighting, cut_known_rows
from solver.readers.screenshot.sightings import same_letters
from solver.readers.screenshot.tiles import MIN_CHROMA, Picture

# This is in tiles. Boards that are further apart may be in different windows.
MAX_CLOSE_GAP = 1.6

Shown = dict[int, Sighting]  # These are the boards that show a row, by their numbers.
Kin = list[tuple[Sighting, int]]  # Each starts at that row of the best.


class Layout(NamedTuple):
    best: Sighting
    boards: list[Grid]  # They start at the game's first row, which may have scrolled out of view.
    shown: Shown
    rivals: list[Sighting]  # These are boards too, but not of this game.
    maybe_typed: bool


def find_layout(picture: Picture, seen: list[Sighting], grids: list[Grid]) -> Layout:
    """The fullest board and those that belong with it, in reading order."""
    best = max(seen, key=lambda one: (one.words, one.coloured, one.merit))
    boards, shown = _several(picture, best, seen, grids) or ([best.grid], {0: best})
    rows, rivals = max(one.turns.stop for one in shown.values()), []
    maybe_typed = len(boards) > 1 and rows == 1
    for one in seen:
        if any(map(one.grid.overlaps, boards)):
            maybe_typed |= one.maybe_typed and one.grid.rows == rows
        elif one.words and one.coloured:
            rivals.append(one)
    return Layout(best, boards, shown, rivals, maybe_typed)


def _several(
    picture: Picture, best: Sighting, seen: list[Sighting], grids: list[Grid]
) -> tuple[list[Grid], Shown] | None:
    model, step = best.grid, best.grid.pitch_y
    kin = [(other, shift) for other in seen if (shift := _shift(best, other)) is not None]
    lefts, tops = _corners(best, kin, grids)
    if len(lefts) * len(tops) == 1:
        return None
    start, end = min(shift for _, shift in kin), max(shift + one.grid.rows for one, shift in kin)
    no_greys = all(tile.coloured for one, _ in kin for tile in one.tiles)
    outlines = no_greys or any(one.outlines for one, _ in kin)
    boards, shown = list[Grid](), Shown()
    for top, left in product(sorted(tops), lefts):
        own, first = _line_at(top, kin, step) or (replace(model, y=top + start * step), start)
        one = cut_known_rows(picture, replace(own, x=left, rows=end - first), outlines)
        while one and one.is_board and not _agree(best, one, first):
            if one.grid.rows == 1:
                return None
            one = one.part(0, one.grid.rows - 1)  # A keyboard may stand over the board's last rows.
        if one and one.letters.any():
            shown[len(boards)] = one._replace(first=first - start)
        boards.append(replace(own, x=left, y=top + start * step, rows=end - start))
    return (boards, shown) if shown else None


def _corners(best: Sighting, kin: Kin, grids: list[Grid]) -> tuple[list[float], list[float]]:
    """Where each column and each line of boards starts."""
    model, height = best.grid, best.whole.rows
    places = [replace(one.grid, y=one.grid.y - shift * model.pitch_y) for one, shift in kin]
    # A board may be empty, hidden or too faint to have been sighted, but its grid is still there.
    spare = [grid for grid in grids if grid.same_size(model) and grid.rows >= height / 2]
    for grid in sorted(spare, key=lambda grid: abs(grid.x - model.x)):
        gap = min(abs(grid.x - place.x) for place in places) / model.pitch_x - model.columns
        if -0.5 < gap < MAX_CLOSE_GAP and replace(grid, x=model.x).overlaps(best.whole):
            places.append(replace(grid, y=model.y))
    lefts = _distinct([place.x for place in places], (model.columns - 1) * model.pitch_x)
    tops = _distinct([place.y for place in places], 2 * model.pitch_y)
    for grid in spare if len(lefts) > 1 else ():
        in_line = min(abs(grid.x - left) for left in lefts) < model.pitch_x / 10
        apart = min(abs(grid.y - top) for top in tops) > (height - 1) * model.pitch_y
        if in_line and apart and grid.rows == height > model.rows + 1:
            tops.append(grid.y)
    return lefts, tops


def _line_at(top: float, kin: Kin, step: float) -> tuple[Grid, int] | None:
    """A grid that starts at the first row in view of a line of boards, and that row's number."""
    line = {one.grid: n for one, n in kin if abs(one.grid.y - n * step - top) < 2 * step}
    if not line:
        return None
    tallest = max(line, key=lambda grid: grid.rows)
    return replace(tallest, y=min(grid.y for grid in line)), min(line.values())


def _agree(best: Sighting, other: Sighting, shift: int) -> bool:
    """Whether their letters are the same, if the other starts at that row of the best."""
    own, others = best.mismatches[max(shift, 0) :], other.mismatches[max(-shift, 0) :]
    return same_letters(own, others, strays=0 if shift else 1)


def _shift(best: Sighting, other: Sighting) -> int | None:
    """The row of the best at which the other starts, if they are boards of one game."""
    first, second = best.grid, other.grid
    if not first.same_size(second):
        return None
    pairs = zip(best.tiles, other.tiles, strict=False)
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

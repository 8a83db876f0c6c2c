"""Find the boards of a game that has several, which show the same words in other colours."""

from dataclasses import replace

import numpy as np

from solver.readers.screenshot.grids import Grid
from solver.readers.screenshot.rows import cut_known_rows
from solver.readers.screenshot.sampling import Pixels
from solver.readers.screenshot.shapes import Alphabet
from solver.readers.screenshot.sightings import Sighting, same_letters

# This is in tiles. Boards that are further apart may be in different windows.
MAX_CLOSE_GAP = 1.6


def find_boards(
    pixels: Pixels, best: Sighting, sightings: list[Sighting], grids: list[Grid], alphabet: Alphabet
) -> list[Sighting | None]:
    """The boards that belong with the best, in reading order. One with no letters is None."""
    model = best.played.grid
    kin = [other for other in sightings if _are_kin(best, other)]
    places = [other.played.grid for other in kin]
    bare = [grid for grid in grids if grid.same_size(model) and grid.rows > 2]
    bare = [grid for grid in bare if not any(grid.overlaps(s.played.whole) for s in sightings)]
    lefts = [grid.x for grid in places]
    for grid in sorted(bare, key=lambda grid: abs(grid.x - model.x)):
        gap = min(abs(grid.x - left) for left in lefts) / model.pitch_x - model.columns
        if -0.5 < gap < MAX_CLOSE_GAP and abs(grid.y - model.y) < 1.5 * model.pitch_y:
            lefts.append(grid.x)
    lefts = _distinct(lefts, model.pitch_x)
    tops = [grid.y for grid in places]
    if len(lefts) > 1:
        lined_up = (g for g in bare if min(abs(g.x - x) for x in lefts) < model.pitch_x / 10)
        tops += [grid.y for grid in lined_up if grid.rows >= best.played.whole.rows - 1]
    tops = _distinct(tops, (best.played.whole.rows - 1.5) * model.pitch_y)
    if len(lefts) * len(tops) == 1:
        return [best]
    rows = max(other.played.grid.rows for other in kin)
    outlines = any(other.played.outlines for other in kin)
    boards = [
        cut_known_rows(pixels, replace(model, x=x, y=y, rows=rows), outlines)
        for y in tops
        for x in lefts
    ]
    return [played and Sighting.of(played, alphabet) for played in boards]


def _are_kin(best: Sighting, other: Sighting) -> bool:
    """Whether they are boards of one game, and not two games or one game in two windows."""
    first, second = best.played.grid, other.played.grid
    if not first.same_size(second) or not same_letters(best.mismatches, other.mismatches):
        return False
    pairs = zip(best.played.tiles, other.played.tiles, strict=False)
    recoloured = any(
        one.coloured != two.coloured or np.ptp(one.fill - two.fill) > 40 for one, two in pairs
    )
    gap = abs(first.x - second.x) / first.pitch_x - first.columns
    return recoloured or gap < MAX_CLOSE_GAP or first.flanked


def _distinct(places: list[float], apart: float) -> list[float]:
    """The first of each set of places that are close together."""
    kept: list[float] = []
    for place in sorted(places):
        if not kept or place - kept[-1] > max(apart, 1):
            kept.append(place)
    return kept

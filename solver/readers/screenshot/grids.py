"""Join tile-shaped patches into grids that are one word wide."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from solver.game.rules import GUESS_LIMITS, LENGTHS
from solver.readers.cancel import watched
from solver.readers.screenshot.groups import ALIGNMENT_TOLERANCE, MIN_PATCHES, find_groups
from solver.readers.screenshot.patches import MIN_ASPECT, find_patches
from solver.readers.screenshot.sampling import Floats, Integers, Pixels

MAX_GRIDS = 40
# Taller grids are not looked for, since patterns in a wallpaper would crowd real boards out.
MAX_ROWS = GUESS_LIMITS[-1]
# A tile takes at least this share of the pitch.
MIN_TILE_SHARE = 0.86


@dataclass(frozen=True)
class Grid:
    """Where a board may be: the centre of its first tile, their spacing and their size."""

    x: float
    y: float
    pitch_x: float
    pitch_y: float
    width: float
    height: float
    rows: int
    columns: int
    patches: int
    flanked: bool  # Another board may stand within a tile's side of it.

    @property
    def xs(self) -> Floats:
        return self.x + np.arange(self.columns, dtype=float) * self.pitch_x

    def centre(self, row: float, column: float) -> tuple[float, float]:
        return self.x + column * self.pitch_x, self.y + row * self.pitch_y

    def part(self, first: int, stop: int) -> "Grid":
        return replace(self, y=self.centre(first, 0)[1], rows=stop - first)

    def overlaps(self, other: "Grid") -> bool:
        starts = [grid.centre(-0.25, -0.25) for grid in (self, other)]
        ends = [grid.centre(grid.rows - 0.75, grid.columns - 0.75) for grid in (self, other)]
        return all(left < right and top < bottom for left, top in starts for right, bottom in ends)

    def same_size(self, other: "Grid") -> bool:
        return self.columns == other.columns and abs(self.pitch_x / other.pitch_x - 1) < 0.05

    def is_scrap_of(self, other: "Grid") -> bool:
        # Half of a wide grid may be one of two boards.
        share = 2 if self.columns == other.columns else 4
        return share * self.patches <= other.patches and self.overlaps(other)

    def steadied(self, known: list["Grid"]) -> "Grid":
        """A known grid within a pixel of this one, so that its tiles need not be cut again."""
        for grid in filter(self.repeats, known):
            ends = [
                (g.x, g.y, *g.centre(g.rows, g.columns), g.width, g.height) for g in (self, grid)
            ]
            if np.ptp(ends, axis=0).max() < 1:
                return replace(grid, patches=self.patches, flanked=self.flanked)
        return self

    def repeats(self, other: "Grid") -> bool:
        shift = max(abs(self.x - other.x), abs(self.y - other.y), abs(self.width - other.width))
        same_shape = (self.rows, self.columns) == (other.rows, other.columns)
        return same_shape and shift < ALIGNMENT_TOLERANCE * self.width


def find_grids(pixels: Pixels, length: int) -> list[Grid]:
    """The distinct grids in the image, best supported first, then most finely measured.

    ``length`` is the likeliest width, to which a grid with hidden columns is made up.
    """
    found = [
        grid
        for patches in watched(find_patches(pixels), every=1)
        for group, flanked in watched(find_groups(patches, length), every=1)
        for grid in _fitted(_uncut(group, pixels), length, flanked)
    ]
    grids: list[Grid] = []
    for grid in sorted(found, key=lambda grid: -grid.patches):
        if len(grids) < MAX_GRIDS and not any(
            grid.repeats(other) or grid.is_scrap_of(other) for other in grids
        ):
            grids.append(grid)
    return grids


def _uncut(group: Floats, pixels: Pixels) -> Floats:
    """The patches, with those that an edge of the image cuts grown back to the others' size."""
    group = group.copy()
    for axis, length in enumerate(pixels.shape[1::-1]):
        centres, sides = group[:, axis], group[:, axis + 2]
        reach = (0.5 + ALIGNMENT_TOLERANCE) * sides
        at_start, at_end = centres < reach, centres > length - reach
        whole = ~at_start & ~at_end
        if whole.any():
            lost = np.maximum(np.median(sides[whole]) - sides, 0) * ~whole
            centres += lost / 2 * (at_end.astype(int) - at_start)
            sides += lost
    return group


def _ranks(centres: Floats, sides: Floats) -> Integers:
    """The number of each patch's column, or of its row, counting those that were missed."""
    order = np.argsort(centres)
    jumps = np.diff(centres[order], prepend=centres.min()) / np.median(sides)
    ranks = np.empty(len(centres), dtype=int)
    ranks[order] = np.cumsum(np.rint(jumps / 1.2))
    return ranks


def _fitted(group: Floats, length: int, flanked: bool) -> Iterator[Grid]:
    """The grid through the patches, once for each place that its missing columns could have."""
    columns, rows = _ranks(group[:, 0], group[:, 2]), _ranks(group[:, 1], group[:, 3])
    if not MIN_PATCHES <= columns.max() + 1 <= LENGTHS[-1]:
        return
    if rows.max() >= MAX_ROWS:
        if rows.max() % 2 and rows.max() < 2 * MAX_ROWS and columns.max() + 1 >= 2 * LENGTHS[0]:
            # These may be four boards with no space between them.
            upper = 2 * rows < rows.max()
            yield from _fitted(group[upper], length, flanked=True)
            yield from _fitted(group[~upper], length, flanked=True)
        return
    pitch_x = _pitch(columns, group[:, 0])
    # A patch as wide as the pitch has run over a faint edge, so the others say where tiles are.
    inner = group[:, 2] < pitch_x
    inner |= inner.sum() < MIN_PATCHES
    width, height = np.median(group[inner, 2:], axis=0).tolist()
    pitch_y = _pitch(rows, group[:, 1]) if rows.any() else height + pitch_x - width
    starts = group[:, :2] - np.column_stack([columns * pitch_x, rows * pitch_y])
    x, y = np.median(starts[inner], axis=0).tolist()
    # Patches stop short of soft edges, so the pitch is the better guide to a tile's size.
    width, height = max(width, MIN_TILE_SHARE * pitch_x), max(height, MIN_TILE_SHARE * pitch_y)
    misses = np.hypot(*(starts - (x, y)).T)
    patches = int((misses < ALIGNMENT_TOLERANCE * width).sum())
    if patches < MIN_PATCHES or pitch_x < MIN_ASPECT * pitch_y:
        return
    wide, tall = int(columns.max()) + 1, int(rows.max()) + 1
    grid = Grid(x, y, pitch_x, pitch_y, width, height, tall, wide, patches, flanked)
    if wide < length:
        for missing in range(length - wide + 1):
            yield replace(grid, x=x - missing * pitch_x, columns=length)
    if wide in LENGTHS:
        yield grid


def _pitch(ranks: Integers, centres: Floats) -> float:
    """It is a median, so that a partly covered tile does not move it."""
    apart = ranks - ranks[:, None]
    return float(np.median((centres - centres[:, None])[apart > 0] / apart[apart > 0]))

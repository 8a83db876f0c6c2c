"""Join tile-shaped patches into grids that are one word wide."""

from collections.abc import Iterator
from dataclasses import dataclass
from threading import Event

import numpy as np

from solver.game.rules import GUESS_LIMITS
from solver.readers.cancel import watched
from solver.readers.screenshot.patches import MIN_ASPECT, connected_labels, find_patches
from solver.readers.screenshot.sampling import Floats, Integers, Pixels

MAX_PATCHES = 1500
MAX_GRIDS = 24
MIN_PATCHES = 3
# Taller grids are not looked for, since patterns in a wallpaper would crowd real boards out.
MAX_ROWS = GUESS_LIMITS[-1]
# Lengths below are shares of a tile's side.
SIZE_TOLERANCE = 0.16
ALIGNMENT_TOLERANCE = 0.1
MAX_PITCH = 1.5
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

    def centre(self, row: float, column: float) -> tuple[float, float]:
        return self.x + column * self.pitch_x, self.y + row * self.pitch_y

    def overlaps(self, other: "Grid") -> bool:
        (x, y), (other_x, other_y) = (
            grid.centre((grid.rows - 1) / 2, (grid.columns - 1) / 2) for grid in (self, other)
        )
        return (
            2 * abs(x - other_x) < self.columns * (self.pitch_x + other.pitch_x)
            and 2 * abs(y - other_y) < self.rows * self.pitch_y + other.rows * other.pitch_y
        )

    def is_scrap_of(self, other: "Grid") -> bool:
        return 2 * self.patches <= other.patches and self.overlaps(other)

    def repeats(self, other: "Grid") -> bool:
        shift = max(abs(self.x - other.x), abs(self.y - other.y), abs(self.width - other.width))
        return self.rows == other.rows and shift < ALIGNMENT_TOLERANCE * self.width


def find_grids(pixels: Pixels, length: int, cancel: Event | None) -> list[Grid]:
    """The distinct grids in the image, best supported first, then most finely measured."""
    found = [
        grid
        for patches in watched(find_patches(pixels), cancel, every=1)
        for group in watched(_groups(patches, length), cancel, every=1)
        for grid in _fitted(_uncut(group, pixels), length)
    ]
    grids: list[Grid] = []
    for grid in sorted(found, key=lambda grid: -grid.patches):
        if len(grids) < MAX_GRIDS and not any(
            grid.repeats(other) or grid.is_scrap_of(other) for other in grids
        ):
            grids.append(grid)
    return grids


def _groups(patches: Floats, length: int) -> Iterator[Floats]:
    """Sets of patches of one size that stand in line, side by side or one above the other."""
    if len(patches) < MIN_PATCHES:
        return
    patches = patches[np.argsort(-patches[:, 2], kind="stable")[:MAX_PATCHES]].astype(np.float32)
    across, down, widths, heights = (np.abs(values - values[:, None]) for values in patches.T)
    width, height = patches[:, 2], patches[:, 3]
    alike = (widths <= SIZE_TOLERANCE * width + 1) & (heights <= SIZE_TOLERANCE * height + 1)
    # Neighbours in a row may have a covered tile between them.
    beside = alike & (down <= ALIGNMENT_TOLERANCE * height) & (across <= (1 + MAX_PITCH) * width)
    above = alike & (across <= ALIGNMENT_TOLERANCE * width) & (down <= MAX_PITCH * height)
    # Rows that are longer than a word are keyboards, which can stand right under the board.
    rows = connected_labels(len(patches), *np.nonzero(beside))
    short = np.bincount(rows)[rows] <= length
    labels = connected_labels(len(patches), *np.nonzero((beside | above) & short & short[:, None]))
    for label in np.flatnonzero(np.bincount(labels) >= MIN_PATCHES):
        yield patches[labels == label]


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


def _fitted(group: Floats, length: int) -> Iterator[Grid]:
    """The grid through the patches, once for each place that its missing columns could have."""
    columns, rows = _ranks(group[:, 0], group[:, 2]), _ranks(group[:, 1], group[:, 3])
    if not MIN_PATCHES <= columns.max() + 1 <= length or rows.max() >= MAX_ROWS:
        return
    width, height = np.median(group[:, 2:], axis=0).tolist()
    x, pitch_x = _start_and_pitch(columns, group[:, 0])
    y, pitch_y = (
        _start_and_pitch(rows, group[:, 1])
        if rows.any()
        else (float(np.median(group[:, 1])), height + pitch_x - width)
    )
    # Patches stop short of soft edges, so the pitch is the better guide to a tile's size.
    width, height = max(width, MIN_TILE_SHARE * pitch_x), max(height, MIN_TILE_SHARE * pitch_y)
    misses = np.hypot(x + columns * pitch_x - group[:, 0], y + rows * pitch_y - group[:, 1])
    patches = int((misses < ALIGNMENT_TOLERANCE * width).sum())
    if patches < MIN_PATCHES or pitch_x < MIN_ASPECT * pitch_y:
        return
    for missing in range(length - columns.max()):
        left = x - missing * pitch_x
        yield Grid(left, y, pitch_x, pitch_y, width, height, int(rows.max()) + 1, length, patches)


def _start_and_pitch(ranks: Integers, centres: Floats) -> tuple[float, float]:
    """Both are medians, so that a partly covered tile does not move them."""
    apart = ranks - ranks[:, None]
    pitch = np.median((centres - centres[:, None])[apart > 0] / apart[apart > 0])
    return float(np.median(centres - pitch * ranks)), float(pitch)

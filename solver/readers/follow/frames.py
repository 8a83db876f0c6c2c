"""Pictures of the screen, and how the app's own tiles are told from a game's."""

from typing import NamedTuple

import numpy as np

from solver.readers.screenshot.grids import Grid
from solver.readers.screenshot.sampling import Pixels

# The app's tiles have the NYT's colours, so it darkens their top left and bottom right quarters by
# this many levels. No eye sees that, and no game's gradient or shadow looks like it.
WATERMARK = 2
# A change of fewer levels is no guess, but a cursor that glows or a screen that dims.
MIN_CHANGE = 14


class Area(NamedTuple):
    """A part of a screen, from that screen's corner and in its own units, whatever their scale."""

    screen: str
    left: int
    top: int
    right: int
    bottom: int


class Frame(NamedTuple):
    area: Area
    pixels: Pixels
    masks: tuple[Area, ...] = ()  # These are the app's own windows.

    @property
    def scale(self) -> float:
        return float(self.pixels.shape[1] / (self.area.right - self.area.left))

    def part(self, area: Area) -> "Frame":
        """Of a whole screen."""
        left, top, right, bottom = (round(edge * self.scale) for edge in area[1:])
        return Frame(area, self.pixels[top:bottom, left:right], self.masks)

    def masked(self, step: int = 1) -> Pixels:
        """Every so many lines. A mask is the page's opposite, so that it is seen to be a cover."""
        pixels = self.pixels[::step].copy() if self.masks else self.pixels[::step]
        for mask in self.masks:
            corners = np.subtract(mask[1:], self.area[1:3] * 2) * self.scale / (1, step, 1, step)
            left, top, right, bottom = np.maximum(corners, 0).round().astype(int)
            pixels[top:bottom, left:right] = 0 if np.median(self.pixels[::16, ::16]) > 127 else 255
        return pixels

    def sketch(self) -> Pixels:
        """Enough to show a change: every letter crosses some fourth line."""
        return self.masked(4)[..., 1].copy()


def differ(sketch: Pixels, other: Pixels | None) -> bool:
    if other is None or sketch.shape != other.shape:
        return True
    return bool((np.maximum(sketch, other) - np.minimum(sketch, other)).max() >= MIN_CHANGE)


def is_own(pixels: Pixels, grid: Grid) -> bool:
    """Whether most of some row has the watermark, as in another copy of the app."""
    xs, ys = grid.centre(*np.indices((grid.rows, grid.columns))[..., None])
    xs = np.clip(xs + np.array([-1, 1, 1, -1]) * 0.38 * grid.width, 0, pixels.shape[1] - 1)
    ys = np.clip(ys + np.array([-1, 1, -1, 1]) * 0.15 * grid.height, 0, len(pixels) - 1)
    levels = pixels[ys.astype(int), xs.astype(int)].mean(axis=-1)
    steps = levels[..., 2:, None] - levels[..., None, :2]
    marked = (np.abs(steps - WATERMARK) < WATERMARK).all(axis=(2, 3))
    return bool((marked.mean(axis=1) > 0.5).any())

"""Cut a tile out of a grid: its fill, its ink and what covers it."""

from dataclasses import dataclass

import numpy as np

from solver.readers.screenshot.grids import Grid
from solver.readers.screenshot.sampling import LUMA, Floats, Mask, Pixels, sample, spread

TILE_SIZE = 64
# This share of a tile's side is sampled, which keeps clear of its edge.
INTERIOR = 0.88
# These are levels of brightness or colour, out of 255.
MIN_INK_CONTRAST = 16
MIN_COVER_CONTRAST = 22
MIN_CHROMA = 24
COVER_MARGIN = 2


@dataclass(frozen=True)
class Tile:
    """One cell of a grid, resampled to a square."""

    fill: Floats
    ink: Floats  # It runs from 0 to 1, for light letters and dark ones alike.
    contrast: float  # This is the letter's brightness minus the fill's.
    hidden: Mask
    body: Floats  # This is the commonest colour, which a thick outline does not change.
    lightest: Floats
    page: Floats

    @property
    def brightness(self) -> float:
        return float(self.fill @ LUMA)

    @property
    def lettered(self) -> bool:
        return abs(self.contrast) >= MIN_INK_CONTRAST

    @property
    def coloured(self) -> bool:
        chroma = float(min(np.ptp(self.fill), np.ptp(self.fill - self.page)))
        return self.lettered and chroma >= MIN_CHROMA

    @property
    def filled(self) -> bool:
        """Whether it has a letter and its own colour. A typed tile has the page's colour."""
        if self.coloured or not self.lettered:
            return self.lettered
        # Blurred outlines pull the gaps of a typed row a little way towards its letters' shade.
        towards_ink = float(self.page @ LUMA - self.brightness) / self.contrast
        return not -0.05 < towards_ink < 0.45

    @property
    def outlined(self) -> bool:
        """Whether it is a letter on the bare page: typed or, in some games, grey."""
        return self.lettered and not self.filled

    @property
    def blank(self) -> bool:
        on_page = abs(self.brightness - float(self.page @ LUMA)) < MIN_INK_CONTRAST / 2
        return on_page and not self.filled

    @property
    def plain(self) -> bool:
        return not self.hidden.any()


def page_colour(pixels: Pixels, grid: Grid) -> Floats:
    """The colour behind the board, taken from a gap that the tiles have blurred into little."""
    gaps = np.concatenate([gap_colours(pixels, grid, row) for row in range(grid.rows)])
    gaps = gaps[np.argsort(gaps @ LUMA)]
    left, top = grid.centre(-0.4, -0.4)
    right, bottom = grid.centre(grid.rows - 0.6, grid.columns - 0.6)
    step = int(grid.width / 20) + 1
    area = pixels[
        max(int(top), 0) : int(bottom) + 1 : step, max(int(left), 0) : int(right) + 1 : step
    ]
    darkest, lightest = np.percentile(area @ LUMA, [1, 99])
    outwards = -1 if gaps[len(gaps) // 2] @ LUMA < (darkest + lightest) / 2 else 1
    page = gaps[::-outwards][len(gaps) // 4]
    # Narrow gaps are all blurred, so the margin is the better guide if blur explains the change.
    if len(margin := _margin(pixels, grid)):
        around = np.median(margin, axis=0)
        even = np.median(np.abs(margin - around).max(axis=1)) < MIN_INK_CONTRAST / 2
        change = outwards * (around - page) @ LUMA
        if even and -MIN_INK_CONTRAST / 2 < change < 0.45 * (lightest - darkest):
            return np.asarray(around)
    return np.asarray(page)


def _margin(pixels: Pixels, grid: Grid) -> Floats:
    """The colours just outside the grid, as far as that is in the image."""
    beside = [(row, column) for row in range(grid.rows) for column in (-0.7, grid.columns - 0.3)]
    ends = [(row, column) for row in (-0.7, grid.rows - 0.3) for column in range(grid.columns)]
    xs, ys = np.array([grid.centre(*place) for place in beside + ends]).astype(int).T
    inside = (xs >= 0) & (xs < pixels.shape[1]) & (ys >= 0) & (ys < pixels.shape[0])
    return np.asarray(pixels[ys[inside], xs[inside]], dtype=np.float32)


def gap_colours(pixels: Pixels, grid: Grid, row: int) -> Floats:
    """The colours between the tiles of a row."""
    centres = [grid.centre(row, column + 0.5) for column in range(grid.columns - 1)]
    strips = [
        sample(pixels, y + spread(9) * grid.height * INTERIOR, np.array([x])) for x, y in centres
    ]
    return np.asarray(np.median(strips, axis=(1, 2)))


def cut_tile(pixels: Pixels, grid: Grid, row: int, column: int, page: Floats) -> Tile:
    x, y = grid.centre(row, column)
    ys = y + spread(TILE_SIZE) * min(grid.height * INTERIOR, grid.height - 2)
    xs = x + spread(TILE_SIZE) * min(grid.width * INTERIOR, grid.width - 2)
    image = sample(pixels, ys, xs)
    fill = _fill(image, page)
    relief = (image - fill) @ LUMA
    hidden = _covered(relief)
    hidden |= ((ys < 0) | (ys > pixels.shape[0]))[:, None] | (xs < 0) | (xs > pixels.shape[1])
    relief[hidden] = 0
    darkest, lightest = np.percentile(relief, [0.5, 99.5]).tolist()
    contrast = lightest if lightest > -darkest else darkest
    # The offset drops JPEG ripples.
    ink = np.clip((relief / (contrast or 1) - 0.25) / 0.65, 0, 1)
    light = image[relief >= min(lightest, relief.max())].mean(axis=0)
    return Tile(fill, ink, contrast, hidden, np.median(image[::4, ::4], axis=(0, 1)), light, page)


def _fill(image: Floats, page: Floats) -> Floats:
    """The colour round the edge of a tile, from a part that no toast covers."""
    rim = np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]])
    parts = np.median(rim.reshape(8, -1, 3), axis=1)
    brightness = parts @ LUMA
    # A toast is the page's opposite: white on a dark page, black on a light one.
    from_page = np.abs(brightness - page @ LUMA)
    if np.ptp(brightness) > 2 * MIN_COVER_CONTRAST:
        usable = from_page > MIN_COVER_CONTRAST / 2
        if usable.any():
            parts = parts[usable & (from_page < from_page[usable].min() + MIN_COVER_CONTRAST)]
    return np.asarray(np.median(parts, axis=0))


def _covered(relief: Floats) -> Mask:
    """The rectangle that reaches into a tile, judged by where it crosses the rim."""
    foreign = np.abs(relief) > max(MIN_COVER_CONTRAST, 0.35 * np.abs(relief).max())
    window = np.ones(2 * COVER_MARGIN + 1)
    rows = np.convolve(foreign[:, 0] | foreign[:, -1], window, "same") > 0
    columns = np.convolve(foreign[0] | foreign[-1], window, "same") > 0
    # A band across the middle crosses only two sides.
    if rows.any() != columns.any():
        return rows[:, None] | columns
    return rows[:, None] & columns

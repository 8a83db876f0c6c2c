"""Cut a tile out of a grid: its fill, its ink and what covers it."""

from dataclasses import dataclass
from functools import cached_property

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

    @cached_property
    def brightness(self) -> float:
        return float(self.fill @ LUMA)

    @cached_property
    def lettered(self) -> bool:
        return abs(self.contrast) >= MIN_INK_CONTRAST

    @cached_property
    def coloured(self) -> bool:
        chroma = float(min(np.ptp(self.fill), np.ptp(self.fill - self.page)))
        return self.lettered and chroma >= MIN_CHROMA

    @cached_property
    def filled(self) -> bool:
        """Whether it has a letter and its own colour. A typed tile has the page's colour."""
        if self.coloured or not self.lettered:
            return self.lettered
        # Blurred outlines pull the gaps of a typed row a little way towards its letters' shade.
        towards_ink = float(self.page @ LUMA - self.brightness) / self.contrast
        return not -0.03 < towards_ink < 0.2

    @cached_property
    def outlined(self) -> bool:
        """Whether it is a letter on the bare page: typed or, in some games, grey."""
        return self.lettered and not self.filled

    @cached_property
    def blank(self) -> bool:
        on_page = abs(self.brightness - float(self.page @ LUMA)) < MIN_INK_CONTRAST / 2
        return on_page and not self.filled

    @cached_property
    def plain(self) -> bool:
        return not self.hidden.any()


class Picture:
    """Pixels, and the tiles cut from them. A tile that the picture before had is not cut again."""

    def __init__(self, pixels: Pixels, before: "Picture | None" = None) -> None:
        self.pixels = pixels
        self._tiles: dict[int, Tile] = {}
        self._earlier = before._tiles if before else {}

    def tile(self, grid: Grid, row: int, column: int, page: Floats) -> Tile:
        x, y = grid.centre(row, column)
        left, top = int(x - grid.width / 2), int(y - grid.height / 2)
        right, bottom = max(left + int(grid.width), 0), max(top + int(grid.height), 0)
        content = self.pixels[max(top, 0) : bottom, max(left, 0) : right].tobytes()
        key = hash((content, left, top, right, bottom, *page.tolist()))
        known = self._tiles.get(key) or self._earlier.get(key)
        self._tiles[key] = known or _cut_tile(self.pixels, grid, row, column, page)
        return self._tiles[key]


def page_colour(pixels: Pixels, grid: Grid) -> Floats:
    """The colour beside the board, if it is even. The gaps may be blurred, shaded or ruled."""
    places = [(row, column) for row in range(grid.rows) for column in (-0.6, grid.columns - 0.4)]
    xs, ys = np.array([grid.centre(*place) for place in places]).astype(int).T
    inside = (xs >= 0) & (xs < pixels.shape[1]) & (ys >= 0) & (ys < pixels.shape[0])
    if len(margin := pixels[ys[inside], xs[inside]]):
        around = np.median(margin, axis=0)
        if np.median(np.abs(margin - around).max(axis=1)) < MIN_INK_CONTRAST / 2:
            return np.asarray(around)
    gaps = np.concatenate([gap_colours(pixels, grid, row) for row in range(grid.rows)])
    return np.asarray(np.median(gaps, axis=0))


def gap_colours(pixels: Pixels, grid: Grid, row: int) -> Floats:
    """The colours between the tiles of a row."""
    centres = [grid.centre(row, column + 0.5) for column in range(grid.columns - 1)]
    strips = [
        sample(pixels, y + spread(9) * grid.height * INTERIOR, np.array([x])) for x, y in centres
    ]
    return np.asarray(np.median(strips, axis=(1, 2)))


def _cut_tile(pixels: Pixels, grid: Grid, row: int, column: int, page: Floats) -> Tile:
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

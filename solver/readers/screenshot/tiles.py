"""Cut a tile out of a grid: its fill, its ink and what covers it."""

from collections.abc import Iterable
from itertools import product

import numpy as np

from solver.readers.screenshot.grids import Grid
from solver.readers.screenshot.sampling import LUMA, Floats, Mask, Pixels, sample, spread
from solver.readers.screenshot.shapes import TILE_SIZE, Alphabet

# This share of a tile's side is sampled, which keeps clear of its edge.
INTERIOR = 0.88
# These are levels of brightness or colour, out of 255.
MIN_INK_CONTRAST = 16
MIN_COVER_CONTRAST = 22
MIN_CHROMA = 24
COVER_MARGIN = 2


class Tile:
    """One cell of a grid, resampled to a square."""

    def __init__(self, pixels: Pixels, grid: Grid, row: int, column: int, page: Floats) -> None:
        x, y = grid.centre(row, column)
        ys = y + spread(TILE_SIZE) * min(grid.height * INTERIOR, grid.height - 2)
        xs = x + spread(TILE_SIZE) * min(grid.width * INTERIOR, grid.width - 2)
        image = sample(pixels, ys, xs)
        self.page, self.fill = page, _fill(image, page)
        self.brightness = float(self.fill @ LUMA)
        # This is the commonest colour, which a thick outline does not change.
        self.body = np.median(image[::4, ::4], axis=(0, 1))

        relief = (image - self.fill) @ LUMA
        outside = ((ys < 0) | (ys > pixels.shape[0]))[:, None] | (xs < 0) | (xs > pixels.shape[1])
        self.hidden: Mask = _covered(relief) | outside
        self.plain = not self.hidden.any()
        relief[self.hidden] = 0
        darkest, lightest = np.percentile(relief, [0.5, 99.5]).tolist()
        self.lightest = image[relief >= min(lightest, relief.max())].mean(axis=0)
        # This is the letter's brightness minus the fill's.
        self.contrast: float = lightest if lightest > -darkest else darkest
        # It runs from 0 to 1, for light letters and dark ones alike. The offset drops JPEG ripples.
        self.ink = np.clip((relief / (self.contrast or 1) - 0.25) / 0.65, 0, 1)

        chroma = float(min(np.ptp(self.fill), np.ptp(self.fill - page)))
        to_page = float(page @ LUMA) - self.brightness
        self.lettered = abs(self.contrast) >= MIN_INK_CONTRAST
        self.coloured = self.lettered and chroma >= MIN_CHROMA
        # A letter on the bare page is typed or, in some games, grey.
        # Blurred outlines pull the gaps of a typed row a little way towards its letters' shade.
        on_page = self.lettered and -0.03 < to_page / self.contrast < 0.2
        self.outlined = on_page and not self.coloured
        self.filled = self.lettered and not self.outlined
        self.blank = abs(to_page) < MIN_INK_CONTRAST / 2 and not self.filled


class Picture:
    """Pixels, and the tiles cut from them. A tile that the picture before had is not cut again."""

    def __init__(self, pixels: Pixels, alphabet: Alphabet, before: "Picture | None") -> None:
        self.pixels, self.alphabet = pixels, alphabet
        self._tiles: dict[int, Tile] = {}
        self._earlier = before._tiles if before else {}

    def tile(self, grid: Grid, row: int, column: int, page: Floats) -> Tile:
        x, y = grid.centre(row, column)
        left, top = int(x - grid.width / 2), int(y - grid.height / 2)
        right, bottom = max(left + int(grid.width), 0), max(top + int(grid.height), 0)
        content = self.pixels[max(top, 0) : bottom, max(left, 0) : right].tobytes()
        key = hash((content, left, top, right, bottom, *page.tolist()))
        known = self._tiles.get(key) or self._earlier.get(key)
        self._tiles[key] = known or Tile(self.pixels, grid, row, column, page)
        return self._tiles[key]

    def row(self, grid: Grid, row: int, page: Floats) -> list[Tile]:
        return [self.tile(grid, row, column, page) for column in range(grid.columns)]

    def page_colour(self, grid: Grid) -> Floats:
        """The colour beside the board, if it is even. The gaps may be blurred, shaded or ruled."""
        places = product(range(grid.rows), (-0.6, grid.columns - 0.4))
        xs, ys = np.array([grid.centre(*place) for place in places]).astype(int).T
        inside = (xs >= 0) & (xs < self.pixels.shape[1]) & (ys >= 0) & (ys < len(self.pixels))
        if len(margin := self.pixels[ys[inside], xs[inside]]):
            around = np.median(margin, axis=0)
            if np.median(np.abs(margin - around).max(axis=1)) < MIN_INK_CONTRAST / 2:
                return np.asarray(around)
        gaps = np.concatenate([self.gap_colours(grid, row) for row in range(grid.rows)])
        return np.asarray(np.median(gaps, axis=0))

    def gap_colours(self, grid: Grid, row: int) -> Floats:
        """The colours between the tiles of a row."""
        ys = grid.centre(row, 0)[1] + spread(9) * grid.height * INTERIOR
        return np.asarray(np.median(self.lines(ys, grid.xs[1:] - grid.pitch_x / 2), axis=0))

    def lines(self, ys: Floats, xs: Iterable[float]) -> Floats:
        """The colours down thin lines, by row and line."""
        return np.hstack([sample(self.pixels, ys, np.array([x])) for x in xs])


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

"""Cut the played rows out of a grid: each tile's fill, its ink and what covers it."""

from dataclasses import dataclass, replace
from functools import cache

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

    @property
    def brightness(self) -> float:
        return float(self.fill @ LUMA)

    @property
    def lettered(self) -> bool:
        return abs(self.contrast) >= MIN_INK_CONTRAST


@dataclass(frozen=True)
class PlayedRows:
    """``filled`` marks the tiles whose letter and colour were seen, and not only inferred."""

    grid: Grid
    page: Floats
    tiles: list[Tile]
    filled: Mask


def cut_played_rows(pixels: Pixels, grid: Grid) -> PlayedRows | None:
    """The played rows of the grid, or None if it has none."""
    page = _page(pixels, grid)

    @cache
    def tiles(row: int) -> list[Tile]:
        return [_cut_tile(pixels, grid, row, column, page) for column in range(grid.columns)]

    @cache
    def is_played(row: int) -> bool:
        if not 0 <= grid.centre(row, 0)[1] < len(pixels) or not _is_coloured(tiles(row), page):
            return False
        # A row that goes on beyond the grid belongs to a keyboard or to another game.
        beyond = (_cut_tile(pixels, grid, row, column, page) for column in (-1, grid.columns))
        if any(_is_plainly_filled(tile, page) for tile in beyond):
            return False
        return 0 <= row < grid.rows or _is_parted(tiles(row), _gaps(pixels, grid, row), page)

    def is_written(row: int) -> bool:
        return 0 <= row < grid.rows and all(
            tile.lettered or not _is_blank(tile, page) for tile in tiles(row)
        )

    # The grid lacks any rows at its ends that are covered or cut off.
    first = next(filter(is_played, range(-1, grid.rows)), None)
    if first is None:
        return None
    last = first
    # Whatever stands above a played row was played too, however faint or covered it is.
    while is_played(first - 1) or is_written(first - 1):
        first -= 1
    while is_played(last + 1) or (is_written(last + 1) and is_played(last + 2)):
        last += 1
    # A row caught as it turns over, or mostly covered, is better doubted than dropped.
    if last + 1 < grid.rows and _is_plainly_filled(tiles(last + 1)[0], page):
        last += 1
    played = [tile for row in range(first, last + 1) for tile in tiles(row)]
    filled = np.array([_is_filled(tile, page) for tile in played])
    if not filled.reshape(-1, grid.columns)[:, [0, -1]].any(axis=0).all():
        return None
    return PlayedRows(
        replace(grid, y=grid.centre(first, 0)[1], rows=last - first + 1), page, played, filled
    )


def _page(pixels: Pixels, grid: Grid) -> Floats:
    """The colour behind the board, taken from a gap that the tiles have blurred into little."""
    gaps = np.concatenate([_gaps(pixels, grid, row) for row in range(grid.rows)])
    gaps = gaps[np.argsort(gaps @ LUMA)]
    left, top = grid.centre(-0.4, -0.4)
    right, bottom = grid.centre(grid.rows - 0.6, grid.columns - 0.6)
    step = int(grid.width / 20) + 1
    area = pixels[
        max(int(top), 0) : int(bottom) + 1 : step, max(int(left), 0) : int(right) + 1 : step
    ]
    is_dark = gaps[len(gaps) // 2] @ LUMA < np.percentile(area @ LUMA, [1, 99]).mean()
    return np.asarray(gaps[len(gaps) // 4] if is_dark else gaps[::-1][len(gaps) // 4])


def _gaps(pixels: Pixels, grid: Grid, row: int) -> Floats:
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
    return Tile(fill, ink, contrast, hidden)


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


def _is_filled(tile: Tile, page: Floats) -> bool:
    """Whether the tile has a letter and its own colour. A typed tile has the page's colour."""
    if not tile.lettered:
        return False
    if min(np.ptp(tile.fill), np.ptp(tile.fill - page)) >= MIN_CHROMA:
        return True
    # Blurred outlines pull the gaps of a typed row a little way towards its letters' shade.
    towards_ink = float(page @ LUMA - tile.brightness) / tile.contrast
    return not -0.05 < towards_ink < 0.45


def _is_plainly_filled(tile: Tile, page: Floats) -> bool:
    return _is_filled(tile, page) and not tile.hidden.any()


def _is_blank(tile: Tile, page: Floats) -> bool:
    return abs(tile.brightness - float(page @ LUMA)) < MIN_INK_CONTRAST / 2 and not _is_filled(
        tile, page
    )


def _is_coloured(row: list[Tile], page: Floats) -> bool:
    """Most of the row is filled, or some of it is and something lies over the rest."""
    filled = [tile for tile in row if _is_filled(tile, page)]
    if any(_is_blank(tile, page) for tile in row):
        return sum(not tile.hidden.any() for tile in filled) > len(row) / 2
    return len(filled) >= 2


def _is_parted(row: list[Tile], gaps: Floats, page: Floats) -> bool:
    """Whether the page shows between the tiles, as it does not in a title bar or a toast."""
    fills = np.array([tile.brightness for tile in row])
    between = (fills[1:] + fills[:-1]) / 2
    parted = np.abs((gaps - page) @ LUMA) < 0.8 * np.abs(between - page @ LUMA)
    return bool(parted.sum() >= 2)

"""Look just beyond the played rows for what a crop or a cover may have taken."""

import numpy as np

from solver.readers.screenshot.rows import PlayedRows
from solver.readers.screenshot.sampling import LUMA, Pixels, sample, spread
from solver.readers.screenshot.tiles import MIN_COVER_CONTRAST, cut_tile, gap_colours

# This share of a tile must be in the image to tell whether the tile is there.
SLIVER = 0.12


def hides_row(pixels: Pixels, played: PlayedRows, below: bool) -> bool:
    """Whether the image's edge, or something over the page, is where the next row would be."""
    grid, whole, page = played.grid, played.whole, played.tiles[0].page
    row, inwards = (grid.rows, 1) if below else (-1, -1)
    x, y = grid.centre(row, (grid.columns - 1) / 2)
    ys = np.sort(y - inwards * grid.height * (0.5 - SLIVER * np.array([0.6, 0.8, 1])))
    # The rim of an outlined tile looks like the page, so there the whole row must be in the image.
    is_whole = grid.height / 2 < y < len(pixels) - grid.height / 2
    if ys[0] < 0 or ys[-1] > len(pixels) or (played.outlines and not is_whole):
        return True
    if below and y < whole.centre(whole.rows - 0.5, 0)[1]:
        # Empty tiles may have a colour of their own, but the page still shows between them.
        shown = gap_colours(pixels, grid, row)
        page = np.median(gap_colours(pixels, grid, grid.rows - 1), axis=0)
        return bool(np.median(np.abs((shown - page) @ LUMA)) > 3 * MIN_COVER_CONTRAST)
    shown = sample(pixels, ys, x + spread(40) * grid.columns * grid.pitch_x)
    return bool(np.median(np.abs(shown - page).max(axis=2)) > MIN_COVER_CONTRAST)


def hides_column(pixels: Pixels, played: PlayedRows, edge_counts: bool) -> bool:
    """Whether anything but the page, or the image's edge, is where one more letter would be."""
    grid = played.grid
    ys = grid.centre((grid.rows - 1) / 2, 0)[1] + spread(20) * grid.rows * grid.pitch_y
    for column, outwards in ((-1, -1), (grid.columns, 1)):
        x = grid.centre(0, column)[0]
        if not played.outlines:
            x -= outwards * grid.width * (0.5 - SLIVER)
        shown = np.abs(sample(pixels, ys, np.array([x])) - played.tiles[0].page).max(axis=2)
        if np.median(shown) > MIN_COVER_CONTRAST if 0 < x < pixels.shape[1] else edge_counts:
            return True
    return False


def has_neighbour(pixels: Pixels, played: PlayedRows) -> bool:
    """Whether something goes on beside every row, as it does where another board stands."""
    grid, page = played.grid, played.tiles[0].page
    for column in (-1, grid.columns):
        if (
            grid.flanked
            and grid.width / 2 < grid.centre(0, column)[0] < pixels.shape[1] - grid.width / 2
        ):
            tiles = (cut_tile(pixels, grid, row, column, page) for row in range(grid.rows))
            if all(tile.lettered or not tile.plain for tile in tiles):
                return True
    return False

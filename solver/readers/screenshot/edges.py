"""Look just beyond the played rows for what a crop or a cover may have taken."""

import numpy as np

from solver.readers.screenshot.grids import MAX_ROWS, Grid
from solver.readers.screenshot.patches import EDGE_STEPS
from solver.readers.screenshot.rows import Sighting
from solver.readers.screenshot.sampling import LUMA, sample, spread
from solver.readers.screenshot.tiles import MIN_COVER_CONTRAST, Picture

# This share of a tile must be in the image to tell whether the tile is there.
SLIVER = 0.12


def hides_row(picture: Picture, played: Sighting, below: bool, edge_counts: bool = True) -> bool:
    """Whether the image's edge, or something over the page, is where the next row would be."""
    grid, page, bottom = played.grid, played.tiles[0].page, len(picture.pixels)
    row, inwards = (grid.rows, 1) if below else (-1, -1)
    y = grid.centre(row, 0)[1]
    ys = np.sort(y - inwards * grid.height * (0.5 - SLIVER * np.array([0.6, 0.8, 1])))
    # The rim of an outlined tile looks like the page, so there the whole row must be in the image.
    is_whole = grid.height / 2 < y < bottom - grid.height / 2
    if ys[0] < 0 or ys[-1] > bottom or (played.outlines and not is_whole):
        return edge_counts
    # Empty tiles may have a colour of their own, but the page still shows between them.
    lines = [grid.xs, grid.xs[1:] - grid.pitch_x / 2] if below else [grid.xs]
    shown = (picture.lines(ys, xs) for xs in lines)
    return all(np.median(np.abs(one - page).max(axis=2)) > MIN_COVER_CONTRAST for one in shown)


def rows_in_view(picture: Picture, played: Grid) -> int:
    """The played rows and the empty ones below: flat in the middle, with an edge beneath."""

    def relief(row: float, tall: float, wide: float) -> list[float]:
        ys = played.centre(row, 0)[1] + spread(16) * tall * played.pitch_y
        across = spread(8) * wide * played.pitch_x
        return [float(np.ptp(sample(picture.pixels, ys, x + across) @ LUMA)) for x in played.xs]

    rows = played.rows
    for row in range(played.rows, MAX_ROWS):
        if np.median(relief(row + 0.5, 0.3, 0.1)) > EDGE_STEPS[0] + 2 * max(relief(row, 0.6, 0.6)):
            rows = row + 1
        elif row > played.rows:  # The first may be typed.
            break
    return rows


def has_rows_above(picture: Picture, first: Grid, last: Grid) -> bool:
    """Whether an edge above a line of boards is just as wide, as those of another line are."""
    ys = first.centre(-2, 0)[1] + spread(60) * 2.6 * first.pitch_y
    lines = picture.lines(ys, [first.x - first.pitch_x, *first.xs, *last.xs])
    edges = np.abs(lines[2:] - lines[:-2]) @ LUMA > EDGE_STEPS[0]
    return bool((edges[:, 1:].all(axis=1) & ~edges[:, 0]).any())


def hides_column(picture: Picture, played: Sighting, edge_counts: bool) -> bool:
    """Whether anything but the page, or the image's edge, is where one more letter would be."""
    grid, right = played.grid, picture.pixels.shape[1]
    ys = grid.centre((grid.rows - 1) / 2, 0)[1] + spread(20) * grid.rows * grid.pitch_y
    for column, outwards in ((-1, -1), (grid.columns, 1)):
        x = grid.centre(0, column)[0]
        if not played.outlines:
            x -= outwards * grid.width * (0.5 - SLIVER)
        shown = np.abs(picture.lines(ys, [x]) - played.tiles[0].page).max(axis=2)
        if np.median(shown) > MIN_COVER_CONTRAST if 0 < x < right else edge_counts:
            return True
    return False


def has_neighbour(picture: Picture, played: Sighting) -> bool:
    """Whether something goes on beside every row, as it does where another board stands."""
    grid, page, right = played.grid, played.tiles[0].page, picture.pixels.shape[1]
    for column in (-1, grid.columns) if grid.flanked else ():
        if grid.width / 2 < grid.centre(0, column)[0] < right - grid.width / 2:
            tiles = (picture.tile(grid, row, column, page) for row in range(grid.rows))
            if all(tile.lettered or not tile.plain for tile in tiles):
                return True
    return False

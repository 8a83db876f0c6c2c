"""Decide which rows of a grid were played."""

from functools import cache
from itertools import dropwhile
from typing import NamedTuple

import numpy as np

from solver.readers.screenshot.grids import Grid
from solver.readers.screenshot.sampling import LUMA, Floats, Mask
from solver.readers.screenshot.tiles import MIN_INK_CONTRAST, Picture, Tile

# Marks less like a letter than this are icons or noise.
MAX_LETTER_MISMATCH = 0.13
MIN_LETTERS = 2
MIN_EVIDENCE = 7


class Sighting(NamedTuple):
    """The played rows of one board. Its arrays are arranged by row, column and letter."""

    grid: Grid  # It holds the played rows alone.
    whole: Grid
    tiles: list[Tile]
    mismatches: Floats
    covered: Mask
    outlines: bool  # This game leaves its grey tiles unfilled.
    maybe_typed: bool = False  # The last row's outlines may be grey, or not yet turned over.
    words: int = 0  # So many of its tiles plainly spell accepted words, as keys and buttons do not.
    first: int = 0  # So many of the game's rows have scrolled out of view.

    def part(self, first: int, stop: int) -> "Sighting":
        rows, width = slice(first, stop := min(stop, self.grid.rows)), self.grid.columns
        return self._replace(
            grid=self.grid.part(first, stop),
            tiles=self.tiles[first * width : stop * width],
            mismatches=self.mismatches[rows],
            covered=self.covered[rows],
        )

    @property
    def turns(self) -> slice:
        return slice(self.first, self.first + self.grid.rows)

    @property
    def letters(self) -> Mask:
        """The tiles that are in plain view and pass for letters."""
        return np.asarray(~self.covered & (self.mismatches.min(axis=2) < MAX_LETTER_MISMATCH))

    @property
    def coloured(self) -> bool:
        return any(tile.coloured for tile in self.tiles)

    @property
    def merit(self) -> int:
        """Letters and words add to it and other tiles take from it, so stray rows do not help."""
        return int(2 * (self.letters.sum() + self.words) - self.covered.size)

    @property
    def is_board(self) -> bool:
        """Whether most marks are letters, with too many letters and tiles to be chance."""
        needed = MIN_LETTERS, (~self.covered).sum() / 2, MIN_EVIDENCE - self.grid.patches
        return bool(self.letters.sum() >= max(needed))


def cut_played_rows(picture: Picture, grid: Grid) -> Sighting | None:
    """The played rows of the grid, or None if it has none."""
    page = picture.page_colour(grid)
    tiles = cache(lambda row: picture.row(grid, row, page))

    @cache
    def is_played(row: int) -> bool:
        if not 0 <= grid.centre(row, 0)[1] < len(picture.pixels) or not _is_coloured(tiles(row)):
            return False
        if (inside := 0 <= row < grid.rows) or grid.flanked:
            return inside
        # A row that goes on beyond the grid belongs to a keyboard.
        beyond = (picture.tile(grid, row, column, page) for column in (-1, grid.columns))
        keys = any(tile.filled and tile.plain for tile in beyond)
        return not keys and _is_parted(tiles(row), picture.gap_colours(grid, row))

    def is_written(row: int) -> bool:
        return 0 <= row < grid.rows and _is_written(tiles(row))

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
    outlines = _has_grey_outlines([tile for row in range(first, last + 1) for tile in tiles(row)])
    while outlines and is_written(last + 1) and all(tile.lettered for tile in tiles(last + 1)):
        last += 1
    # A row caught as it turns over, or mostly covered, is better doubted than dropped.
    if last + 1 < grid.rows and not _is_half_typed(tiles(last + 1)):
        last += tiles(last + 1)[0].filled and tiles(last + 1)[0].plain
    played = [tile for row in range(first, last + 1) for tile in tiles(row)]
    if not _fills_its_width(played, outlines, grid.columns):
        return None
    maybe_typed = outlines and not _has_turned_over(played, tiles(last + 1))
    sighting = _sighting(picture, grid.part(first, last + 1), played, outlines)
    return sighting._replace(whole=grid, maybe_typed=maybe_typed)


def cut_known_rows(picture: Picture, grid: Grid, outlines: bool) -> Sighting | None:
    """As many of the grid's rows as have letters, when another board shows that all are played."""
    page, played = picture.page_colour(grid), list[Tile]()
    for row in range(grid.rows):
        tiles = picture.row(grid, row, page)
        if sum(tile.lettered for tile in tiles) < 2 or _is_half_typed(tiles):
            break
        played += tiles
    if not seen_tiles(played, outlines).any():
        return None
    return _sighting(picture, grid.part(0, len(played) // grid.columns), played, outlines)


def seen_tiles(tiles: list[Tile], outlines: bool) -> Mask:
    """The tiles whose letters and colours were seen, and are not only inferred."""
    return np.array([tile.filled or (outlines and tile.lettered) for tile in tiles])


def _sighting(picture: Picture, grid: Grid, tiles: list[Tile], outlines: bool) -> Sighting:
    inks, hidden = np.array([tile.ink for tile in tiles]), np.array([tile.hidden for tile in tiles])
    seen, shape = seen_tiles(tiles, outlines), (grid.rows, grid.columns)
    costs, covered = picture.alphabet.compare(inks, hidden, seen, grid.width / grid.height)
    return Sighting(grid, grid, tiles, costs.reshape(*shape, -1), covered.reshape(shape), outlines)


def _fills_its_width(played: list[Tile], outlines: bool, columns: int) -> bool:
    """Whether both end columns were seen, and none is empty like the space between two boards."""
    seen = seen_tiles(played, outlines).reshape(-1, columns)
    empty = np.reshape([tile.blank and not tile.lettered for tile in played], seen.shape)
    return bool(seen[:, [0, -1]].any(axis=0).all() and not empty.all(axis=0).any())


def _has_turned_over(played: list[Tile], next_row: list[Tile]) -> bool:
    """Tiles turn over from left to right, so an outline before a colour is itself played."""
    later, last_row = dropwhile(lambda tile: not tile.outlined, played), played[-len(next_row) :]
    settled = any(tile.coloured for tile in later) and any(tile.coloured for tile in last_row)
    return settled or (next_row[0].outlined and next_row[0].plain)


def _has_grey_outlines(tiles: list[Tile]) -> bool:
    """Whether the uncoloured tiles of played rows are outlines, and not filled."""
    greys = [tile for tile in tiles if tile.plain and tile.lettered and not tile.coloured]
    return sum(tile.outlined for tile in greys) > 2 * sum(tile.filled for tile in greys)


def _is_written(row: list[Tile]) -> bool:
    return all(tile.lettered or not tile.blank for tile in row) and not _is_half_typed(row)


def _is_half_typed(row: list[Tile]) -> bool:
    """Whether it ends in an empty tile that, unlike a cover, has the colour of the others."""
    unlike = max(np.abs(tile.body - row[-1].body).max() for tile in row)
    return row[-1].plain and not row[-1].lettered and unlike < MIN_INK_CONTRAST


def _is_coloured(row: list[Tile]) -> bool:
    """Most of the row is filled, or some of it is and the rest is covered or has letters."""
    filled = [tile for tile in row if tile.filled]
    if _is_half_typed(row):
        return False
    if all(tile.lettered and tile.plain for tile in row) and any(tile.coloured for tile in row):
        return True
    if any(tile.blank for tile in row):
        return sum(tile.plain for tile in filled) > len(row) / 2
    return len(filled) >= 2


def _is_parted(row: list[Tile], gaps: Floats) -> bool:
    """Whether the page shows between the tiles, as it does not in a title bar or a toast."""
    fills, page = np.array([tile.brightness for tile in row]), row[0].page
    between = (fills[1:] + fills[:-1]) / 2
    parted = np.abs((gaps - page) @ LUMA) < 0.8 * np.abs(between - page @ LUMA)
    return bool(parted.sum() >= 2)

"""Name the colours of tiles by hue, once any tint of the whole picture is taken out."""

import colorsys
from typing import NamedTuple

import numpy as np

from solver.game.feedback import GREEN, GREY, YELLOW
from solver.readers.screenshot.rows import PlayedRows
from solver.readers.screenshot.sampling import LUMA, Floats
from solver.readers.screenshot.tiles import MIN_COVER_CONTRAST, Tile

UNSEEN = "?"


class Shade(NamedTuple):
    colour: str
    hue: float
    tolerance: float
    high_contrast: bool


SHADES = (
    Shade(GREEN, 127, 42, high_contrast=False),
    Shade(YELLOW, 49, 13, high_contrast=False),
    Shade(GREEN, 20, 12, high_contrast=True),
    Shade(YELLOW, 208, 25, high_contrast=True),
)
# Chroma is a share of the board's range of brightness. Between these two it is in doubt.
SURELY_GREY, SURELY_COLOURED = 0.1, 0.16
# The game's blue is vivid; a dull one is a slate grey, unless the board has a plainer grey.
MIN_BLUE_CHROMA = 0.4
# Tiles of one colour differ by less than this share of the range.
SHADE_TOLERANCE = 0.12
# This is in levels out of 255.
JPEG_NOISE = 3
# A white balance that costs at most this much more puts the tiles that it renames in doubt.
# Any other does so if even the best fits badly.
BALANCE_MARGIN = 0.3
# A page with more chroma than this, in levels, is under no mere veil.
MAX_CAST = 100


class _Naming(NamedTuple):
    cost: float
    colours: list[str]
    doubts: list[bool]


def read_colours(played: PlayedRows) -> tuple[list[str], list[bool]]:
    """The colour of each tile, UNSEEN if it is wholly covered, and whether it is in doubt."""
    tiles = [tile for tile, seen in zip(played.tiles, played.seen, strict=True) if seen]
    page, darkest = tiles[0].page, min(tiles, key=lambda tile: (not tile.plain, tile.brightness))
    white, same, none = _white(tiles), np.ones(3), np.zeros(3)
    balances = [(same, none)]
    # A veil or a coloured theme adds the page's own cast, and a night light scales each channel.
    if 2 * JPEG_NOISE < np.ptp(page) < MAX_CAST:
        balances.append((same, page - page @ LUMA))
    if np.ptp(white) > 2 * JPEG_NOISE:
        balances += [(grey.max() / np.maximum(grey, 1), none) for grey in (white, darkest.fill)]
    best, *others = sorted(_named(played, white, gain, cast) for gain, cast in balances)
    doubts = np.array(best.doubts)
    for other in others:
        if other.cost < best.cost + BALANCE_MARGIN or best.cost > 1:
            doubts |= np.array(other.colours) != np.array(best.colours)
    return best.colours, doubts.tolist()


def _white(tiles: list[Tile]) -> Floats:
    """The colour of a light page, or else of light letters, or else plain white."""
    page = tiles[0].page
    light = sorted((t for t in tiles if t.plain and t.contrast > 0), key=lambda t: t.brightness)
    if light:
        # JPEG tints letters with their tiles' colour, which matters least on the darkest.
        letters = np.median([tile.lightest for tile in light[: len(light) // 3 + 1]], axis=0)
        if (letters - page) @ LUMA > MIN_COVER_CONTRAST:
            return np.asarray(letters)
    is_light = page @ LUMA > np.median([tile.brightness for tile in tiles]) - MIN_COVER_CONTRAST
    return page if is_light and page.max() > 127 else np.full(3, 255.0)


def _named(played: PlayedRows, white: Floats, gain: Floats, cast: Floats) -> _Naming:
    """The colours under one white balance, at a cost that grows as they stray from the shades."""
    seen = played.seen
    levels = [
        (float(tile.page @ LUMA), tile.brightness, tile.brightness + tile.contrast)
        for tile in played.tiles
    ]
    span = float(np.median(np.ptp(levels, axis=1)[seen]))
    span *= float((white * gain) @ LUMA / (white @ LUMA))
    fills = np.array([tile.fill for tile in played.tiles]) * gain - cast
    has_grey = (np.ptp(fills[seen], axis=1) < SURELY_GREY * span).any()
    named = [_shade(fill, span, MIN_BLUE_CHROMA / (2 if has_grey else 1)) for fill in fills]
    shades = [shade for shade, _ in named]
    mixed_palettes = len({shade.high_contrast for shade in shades if shade}) > 1
    colours, doubts = [], []
    for fill, is_seen, (shade, miss) in zip(fills, seen, named, strict=True):
        same = fills[seen & np.array([other == shade for other in shades])]
        odd = (
            len(same) == 0
            or np.abs(fill - np.median(same, axis=0)).max()
            > SHADE_TOLERANCE * span + 2 * JPEG_NOISE
        )
        if shade is None:
            colours.append(UNSEEN if odd else GREY)
        else:
            colours.append(shade.colour)
        doubts.append(bool(odd or miss > 1 or not is_seen or (shade and mixed_palettes)))
    misses = np.minimum([miss for _, miss in named], 2) + np.array(doubts)
    # A gain also scales the error in the white, which is not held against it.
    tint = float(np.ptp(white * gain - cast) / gain.max() / white.max()) / SURELY_COLOURED
    return _Naming(float(misses[seen].mean()) + tint / 2, colours, doubts)


def _shade(fill: Floats, span: float, least_blue: float) -> tuple[Shade | None, float]:
    """The nearest shade, or None for grey, and how far off it is. Up to 1 is near enough."""
    chroma = max(float(np.ptp(fill)) - JPEG_NOISE, 0) / span
    if chroma < (SURELY_GREY + SURELY_COLOURED) / 2:
        return None, chroma / SURELY_GREY
    hue = 360 * colorsys.rgb_to_hsv(*(fill - fill.min()).tolist())[0]
    misses = [abs((hue - shade.hue + 180) % 360 - 180) / shade.tolerance for shade in SHADES]
    shade = SHADES[int(np.argmin(misses))]
    if shade is SHADES[-1] and chroma < least_blue:
        return None, chroma / SURELY_GREY
    return shade, max(min(misses), SURELY_COLOURED / chroma)

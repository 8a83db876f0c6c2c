"""Name the colours of tiles by hue, which dimming and colour profiles leave nearly alone."""

import colorsys
from typing import NamedTuple

import numpy as np

from solver.game.feedback import GREEN, GREY, YELLOW
from solver.readers.screenshot.sampling import LUMA, Floats
from solver.readers.screenshot.tiles import PlayedRows

UNSEEN = "?"


class Shade(NamedTuple):
    colour: str
    hue: float
    tolerance: float
    high_contrast: bool


SHADES = (
    Shade(GREEN, 120, 35, high_contrast=False),
    Shade(YELLOW, 49, 13, high_contrast=False),
    Shade(GREEN, 20, 12, high_contrast=True),
    Shade(YELLOW, 208, 25, high_contrast=True),
)
# Chroma is a share of the board's range of brightness. Between these two it is in doubt.
SURELY_GREY, SURELY_COLOURED = 0.1, 0.16
# The game's blue is vivid; a dull one is a slate grey.
MIN_BLUE_CHROMA = 0.4
# Tiles of one colour differ by less than this share of the range.
SHADE_TOLERANCE = 0.12
# This is in levels out of 255.
JPEG_NOISE = 3


def read_colours(played: PlayedRows) -> tuple[list[str], list[bool]]:
    """The colour of each tile, UNSEEN if it is wholly covered, and whether it is in doubt."""
    seen = [tile for tile, filled in zip(played.tiles, played.filled, strict=True) if filled]
    page = float(played.page @ LUMA)
    span = float(
        np.median(
            [np.ptp([page, tile.brightness, tile.brightness + tile.contrast]) for tile in seen]
        )
    )
    fills = np.array([tile.fill for tile in played.tiles])
    named = [_shade(fill, span) for fill in fills]
    shades = [shade for shade, _ in named]
    mixed_palettes = len({shade.high_contrast for shade in shades if shade}) > 1
    colours, doubts = [], []
    for fill, filled, (shade, sure) in zip(fills, played.filled, named, strict=True):
        same = fills[played.filled & np.array([other == shade for other in shades])]
        odd = (
            len(same) == 0
            or np.abs(fill - np.median(same, axis=0)).max()
            > SHADE_TOLERANCE * span + 2 * JPEG_NOISE
        )
        if shade is None:
            colours.append(UNSEEN if odd else GREY)
        else:
            colours.append(shade.colour)
        doubts.append(bool(odd or not sure or not filled or (shade and mixed_palettes)))
    return colours, doubts


def _shade(fill: Floats, span: float) -> tuple[Shade | None, bool]:
    """The nearest shade, or None for grey, and whether it is near enough to be sure."""
    chroma = (float(np.ptp(fill)) - JPEG_NOISE) / span
    if chroma < (SURELY_GREY + SURELY_COLOURED) / 2:
        return None, chroma < SURELY_GREY
    hue = 360 * colorsys.rgb_to_hsv(*fill.tolist())[0]
    misses = [abs((hue - shade.hue + 180) % 360 - 180) / shade.tolerance for shade in SHADES]
    shade = SHADES[int(np.argmin(misses))]
    if shade is SHADES[-1] and chroma < MIN_BLUE_CHROMA:
        return None, False
    return shade, chroma > SURELY_COLOURED and min(misses) <= 1

"""Sort tiles by their shade, and give the shades the meanings that make a possible game."""

import colorsys
from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from solver.game.feedback import COLOURS, GREEN, GREY, YELLOW
from solver.readers.screenshot.sampling import LUMA, Floats, Integers, Mask, TileColours
from solver.readers.screenshot.tiles import MIN_COVER_CONTRAST, Tile

UNSEEN = "?"
# Costs are in tiles that no answer explains. A reading within this of the best casts doubt.
DOUBT_MARGIN = 1
# Few rows make a possible game in several ways, so a hue costs up to this much for being far from
# those that games give to that meaning: each a middle and a reach, in degrees.
MAX_ODDNESS = 2
CUSTOMS = {GREEN: ((130, 45), (12, 18)), YELLOW: ((48, 13), (208, 25)), GREY: ((355, 15),)}
# These are shares of the range of brightness. Chroma between the first two may be grey or not.
SURELY_GREY, SURELY_COLOURED = 0.1, 0.2
SHADE_TOLERANCE = 0.12
# These are levels out of 255. A page with more chroma than MAX_CAST is under no mere veil.
JPEG_NOISE, MAX_CAST = 3, 100
MAX_SHADES = 4


def read_colours(
    tiles: Sequence[Tile], seen: Mask, implied: Sequence[Integers], trust: float
) -> tuple[TileColours, Mask]:
    """The colour of each tile of every board, or UNSEEN, and whether it is in doubt.

    ``implied`` has, for each board, the colours that each answer would give its tiles.
    ``trust`` is how far those answers can be taken for the game's own, from 0 to 1.
    """
    shown = [tile for tile, is_seen in zip(tiles, seen, strict=True) if is_seen]
    levels = [(0, one.contrast, float(one.page @ LUMA) - one.brightness) for one in shown]
    span = float(np.median(np.ptp(levels, axis=1)))
    fills = np.array([tile.fill for tile in tiles])
    shades = _shades(fills, seen, SHADE_TOLERANCE * span + 2 * JPEG_NOISE)
    typical = np.array([np.median(fills[members], axis=0) for members in shades])
    tables = [
        (tint, [_oddness(fill, span * scale, members.sum()) for fill, members in pairs])
        for gain, cast, scale, tint in _balances(shown)
        for pairs in [zip(typical * gain - cast, shades, strict=True)]
    ]
    starts = np.cumsum([len(board) for board in implied])[:-1]
    # By board, shade, meaning and answer: how many tiles that answer would colour otherwise.
    digits = np.arange(len(COLOURS), dtype=np.int8)[:, None, None]
    clashes = [
        [(board[some] != digits).sum(axis=1, dtype=np.uint8) for some in own]
        for board, own in zip(implied, np.split(shades, starts, axis=1), strict=True)
        if board.size
    ]

    def cost(meanings: tuple[str, ...]) -> float:
        odd = min(tint + sum(map(dict.__getitem__, table, meanings)) for tint, table in tables)
        named = [(shade, COLOURS.index(c)) for shade, c in enumerate(meanings) if c != UNSEEN]
        wrong = (np.sum([own[n][digit] for n, digit in named], axis=0).min() for own in clashes)
        return odd + trust * float(sum(wrong))

    choices = set(permutations(COLOURS + UNSEEN * (len(shades) - 1), len(shades)))
    ranked = sorted((cost(meanings), meanings) for meanings in choices)
    least, best = ranked[0]
    colours, doubts = np.full(len(tiles), UNSEEN), np.ones(len(tiles), dtype=bool)
    for number, members in enumerate(shades):
        rivals = {other[number] for total, other in ranked if total < least + DOUBT_MARGIN}
        colours[members], doubts[members] = best[number], rivals != {best[number]} - {UNSEEN}
    return colours, doubts


def _shades(fills: Floats, seen: Mask, tolerance: float) -> Mask:
    """For each shade, the commonest first, the tiles that have it."""
    alike = np.abs(fills - fills[:, None]).max(axis=2) <= tolerance
    shades, left = list[Mask](), seen.copy()
    while left.any() and len(shades) < MAX_SHADES:
        shades.append(left & alike[(alike[:, left].sum(axis=1) * left).argmax()])
        left &= ~shades[-1]
    return np.array(shades)


def _oddness(fill: Floats, span: float, tiles: int) -> dict[str, float]:
    """What each meaning costs a shade. To give it none costs more than any clashes that avoids."""
    chroma = max(float(np.ptp(fill)) - JPEG_NOISE, 0) / span
    vivid = float(np.interp(chroma, [SURELY_GREY, SURELY_COLOURED], [0, 1]))
    hue = 360 * colorsys.rgb_to_hsv(*(fill - fill.min()).tolist())[0]
    costs = {UNSEEN: 1.0 + MAX_ODDNESS + tiles}
    for colour, customs in CUSTOMS.items():
        miss = min(abs((hue - middle + 180) % 360 - 180) / reach for middle, reach in customs)
        if_grey = 0 if colour == GREY else costs[UNSEEN] + DOUBT_MARGIN
        if_vivid = float(np.clip(3 * (miss - 1), 0, MAX_ODDNESS))
        costs[colour] = vivid * if_vivid + (1 - vivid) * if_grey
    return costs


def _balances(tiles: list[Tile]) -> Iterator[tuple[Floats, Floats, float, float]]:
    """Each gain and cast that may undo a tint, how it scales brightness, and the tint left."""
    page, darkest = tiles[0].page, min(tiles, key=lambda tile: (not tile.plain, tile.brightness))
    white, same, none = _white(tiles), np.ones(3), np.zeros(3)
    balances = [(same, none)]
    # A veil or a coloured theme adds the page's own cast, and a night light scales each channel.
    if 2 * JPEG_NOISE < np.ptp(page) < MAX_CAST:
        balances.append((same, page - page @ LUMA))
    if np.ptp(white) > 2 * JPEG_NOISE:
        balances += [(grey.max() / np.maximum(grey, 1), none) for grey in (white, darkest.fill)]
    for gain, cast in balances:
        # A gain also scales the error in the white, which is not held against it.
        tint = float(np.ptp(white * gain - cast) / gain.max() / white.max()) / SURELY_COLOURED
        yield gain, cast, float((white * gain) @ LUMA / (white @ LUMA)), tint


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

"""Find the patches of flat colour that have the shape of a tile."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from solver.readers.screenshot.sampling import Floats, Integers, Mask, Pixels

# A step in brightness ends a patch. Dimmed pages need a small one, and JPEG noise a large one.
EDGE_STEPS = (5, 12, 24)
MAX_SEARCHED_PIXELS = 9_000_000
MIN_SIDE = 9
MIN_RUN = 2
# Games stretch or squash their tiles to fill the window.
MIN_ASPECT, MAX_ASPECT = 0.5, 4
MIN_SOLIDITY = 0.35


def find_patches(pixels: Pixels) -> Iterator[Floats]:
    """Arrays of (centre x, centre y, width, height), one for each scale and edge step.

    Halving the image sharpens soft edges and averages noise away.
    """
    scale = int(np.ceil(np.sqrt(pixels.shape[0] * pixels.shape[1] / MAX_SEARCHED_PIXELS))) or 1
    red, green, blue = (pixels[::scale, ::scale, channel].astype(np.int16) for channel in range(3))
    brightness = (red * 5 + green * 9 + blue * 2) >> 4
    while min(brightness.shape) > MIN_SIDE:
        steps = _steps(brightness)
        for edge_step in EDGE_STEPS:
            yield _tile_shaped(steps < edge_step) * scale
        brightness = _halved(brightness)
        scale *= 2


def _halved(brightness: NDArray[np.int16]) -> NDArray[np.int16]:
    rows = brightness[:-1:2] + brightness[1::2]
    return (rows[:, :-1:2] + rows[:, 1::2]) >> 2


def _steps(brightness: NDArray[np.int16]) -> NDArray[np.int16]:
    """The change of brightness at each inner corner, where four pixels meet."""
    falling = np.abs(brightness[1:, 1:] - brightness[:-1, :-1])
    rising = np.abs(brightness[1:, :-1] - brightness[:-1, 1:])
    steps: NDArray[np.int16] = np.maximum(falling, rising)
    return steps


def _tile_shaped(flat: Mask) -> Floats:
    """The boxes of those connected parts of the mask that could be tiles."""
    stride = flat.shape[1] + 2
    padded = np.pad(flat, ((0, 0), (1, 1))).ravel()
    starts, stops = np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2).T
    kept = stops - starts >= MIN_RUN
    starts, stops = starts[kept], stops[kept]
    labels = connected_labels(len(starts), *_touching_runs(starts, stops, stride))

    ys, xs = np.divmod(starts, stride)
    left, right, bottom = xs.copy(), np.zeros_like(xs), np.zeros_like(ys)
    np.minimum.at(left, labels, xs)
    np.maximum.at(right, labels, xs + stops - starts)
    np.maximum.at(bottom, labels, ys + 1)
    # A patch is labelled by its first run, which is on its top line.
    width, height = right - left, bottom - ys
    area = np.bincount(labels, stops - starts, minlength=len(starts))
    tiles = (
        (np.minimum(width, height) >= MIN_SIDE)
        & (width >= MIN_ASPECT * height)
        & (width <= MAX_ASPECT * height)
        & (area >= MIN_SOLIDITY * width * height)
    )
    left, top, width, height = left[tiles], ys[tiles], width[tiles] + 1, height[tiles] + 1
    return np.column_stack([left + width / 2, top + height / 2, width, height])


def _touching_runs(starts: Integers, stops: Integers, stride: int) -> tuple[Integers, Integers]:
    """Every pair of a run and a run that overlaps it on the next line."""
    first = np.searchsorted(stops, starts + stride, side="right")
    counts = np.searchsorted(starts, stops + stride) - first
    upper = np.repeat(np.arange(len(starts)), counts)
    return upper, np.arange(len(upper)) + (first - np.cumsum(counts) + counts)[upper]


def connected_labels(count: int, these: Integers, those: Integers) -> Integers:
    """For each of ``count`` nodes, the lowest node that the links connect it to."""
    labels = np.arange(count)
    while len(these):
        np.minimum.at(labels, np.maximum(these, those), np.minimum(these, those))
        while not np.array_equal(roots := labels[labels], labels):
            labels = roots
        these, those = labels[these], labels[those]
        apart = these != those
        these, those = these[apart], those[apart]
    return labels

"""Sort tile-shaped patches into the sets that may each be one board."""

from collections.abc import Iterator

import numpy as np

from solver.game.rules import LENGTHS
from solver.readers.screenshot.patches import connected_labels
from solver.readers.screenshot.sampling import Floats, Integers, Mask

MAX_PATCHES = 1500
MIN_PATCHES = 3
# Lengths below are shares of a tile's side.
SIZE_TOLERANCE = 0.16
ALIGNMENT_TOLERANCE = 0.1
MAX_PITCH = 1.5
# A step that is off the usual one by more than this share leads to another board.
PITCH_TOLERANCE = 0.07


def find_groups(patches: Floats, length: int) -> Iterator[tuple[Floats, bool]]:
    """Sets of patches of one size that stand in step, side by side or one above the other.

    With each comes whether it is flanked by others of that size out of step, as by another board.
    """
    if len(patches) < MIN_PATCHES:
        return
    patches = patches[np.argsort(-patches[:, 2], kind="stable")[:MAX_PATCHES]].astype(np.float32)
    across, down, widths, heights = (np.abs(values - values[:, None]) for values in patches.T)
    width, height = patches[:, 2], patches[:, 3]
    alike = (widths <= SIZE_TOLERANCE * width + 1) & (heights <= SIZE_TOLERANCE * height + 1)
    # Neighbours in a row may have a covered tile between them.
    beside = alike & (down <= ALIGNMENT_TOLERANCE * height) & (across <= (1 + MAX_PITCH) * width)
    above = alike & (across <= ALIGNMENT_TOLERANCE * width) & (down <= MAX_PITCH * height)
    near = connected_labels(len(patches), *np.nonzero(beside | above))
    apart = _out_of_step(beside, across, widths, near) | _out_of_step(above, down, heights, near)
    beside &= ~apart
    # In a long row, a wide step is more likely the space between two boards.
    beside &= (_row_lengths(beside) < 2 * LENGTHS[0]) | (across <= MAX_PITCH * width)
    lengths = _row_lengths(beside)
    these, those = np.nonzero(beside | (above & ~apart))
    seen = set()
    # A keyboard can stand right under the board, so rows longer than a word are left out in turn.
    for longest in sorted({length, *LENGTHS} & {length, *lengths.tolist()}):
        kept = np.maximum(lengths[these], lengths[those]) <= longest
        labels = connected_labels(len(patches), these[kept], those[kept])
        for label in np.flatnonzero(np.bincount(labels) >= MIN_PATCHES):
            members = labels == label
            if (key := (label, members.sum())) not in seen:
                seen.add(key)
                flanked = apart[members][:, ~members].sum() >= min(LENGTHS[0], members.sum() / 2)
                # Two boards that only a keyboard joins are out of step all the way down.
                if apart[members][:, members].sum() < members.sum() / 3:
                    yield patches[members], flanked


def _row_lengths(beside: Mask) -> Integers:
    rows = connected_labels(len(beside), *np.nonzero(beside))
    return np.bincount(rows)[rows]


def _out_of_step(linked: Mask, distances: Floats, unequal: Floats, labels: Integers) -> Mask:
    """The links that are no whole number of steps long. Each label has its own step."""
    these, those = np.nonzero(linked & (distances > 0))
    spans = distances[these, those]
    nearest = np.full(len(labels), np.inf)
    equal = unequal[these, those] <= 1 + PITCH_TOLERANCE / 2 * spans
    np.minimum.at(nearest, these[equal], spans[equal])
    steps = np.full(len(labels), np.inf)
    for label in np.flatnonzero(np.bincount(labels[np.isfinite(nearest)]) > LENGTHS[0]):
        steps[label] = np.percentile(nearest[(labels == label) & np.isfinite(nearest)], 40)
    step = steps[labels[these]]
    odd = np.zeros_like(linked)
    # A tile that is cut or partly covered has its centre moved by half of what it lacks.
    slack = PITCH_TOLERANCE + (1 + unequal[these, those] / 2) / step
    odd[these, those] = np.abs(spans / step - np.rint(spans / step)) > slack
    return odd

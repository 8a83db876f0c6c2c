"""Compare the ink of tiles with drawn capitals."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.readers.screenshot.sampling import Floats, Mask, filter_weights, spread

LATIN = "abcdefghijklmnopqrstuvwxyz"
CYRILLIC = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
GLYPH_SIZE, CAPITAL_HEIGHT = 40, 22
TILE_SIZE = 64

NORMAL_SIZE = 20
# The normalised frame spans this many standard deviations of the ink.
NORMAL_EXTENT = 4.6
DIRECTIONS, ZONES = 8, 7
# A covered letter counts at most this much against a word, which is less than a non-word costs.
MAX_COVERED_MISMATCH = 0.02
# It counts half as much when this share of its ink is wrong.
HALF_COST_ERROR = 0.1


class Alphabet:
    """The letters that can be read, each in several typefaces."""

    def __init__(self, glyphs: Mapping[str, NDArray[Any]]) -> None:
        order = np.argsort(glyphs["letters"], kind="stable")
        letters, self._firsts = np.unique(glyphs["letters"][order], return_index=True)
        self.letters = "".join(letters)
        self._images = glyphs["images"][order].astype(np.float32) / 255
        # Small screenshots blur their letters, so each glyph has a blurred twin.
        blur = filter_weights(np.arange(GLYPH_SIZE) + 0.5, GLYPH_SIZE, 4)
        blurred = blur @ self._images @ blur.T
        blurred = np.clip(blurred / blurred.max(axis=(1, 2), keepdims=True) - 0.25, 0, 0.65) / 0.65
        self._features = np.array([_features(self._images), _features(blurred)])

    def compare(self, inks: Floats, hidden: Mask, seen: Mask, aspect: float) -> tuple[Floats, Mask]:
        """How unlike each letter each tile is, from 0 to 1, and which letters are covered."""
        likeness = (self._features @ _features(inks, aspect).T).max(axis=0)
        mismatches = 1 - np.maximum.reduceat(likeness, self._firsts).T
        whole = seen & ~hidden.any(axis=(1, 2))
        middle, height = _capital_band(inks[whole if whole.any() else seen])
        rows = np.abs(np.arange(TILE_SIZE) + 0.5 - middle) < height * 0.55
        columns = np.abs(spread(TILE_SIZE)) * TILE_SIZE < height * 0.6 / aspect
        covered = ~seen | hidden[:, rows][..., columns].any(axis=(1, 2))
        mismatches[~seen] = 0  # A tile that was not seen could hold any letter.
        for index in np.flatnonzero(covered & seen):
            planes = np.array([inks[index], ~hidden[index]])
            mismatches[index] = self._where_visible(planes, middle, height, aspect)
        return mismatches, covered

    def _where_visible(self, planes: Floats, middle: float, height: float, aspect: float) -> Floats:
        """Compare what shows of a letter, pixel by pixel, where the board's other letters stand."""
        step = height / CAPITAL_HEIGHT
        offsets = (spread(GLYPH_SIZE) * GLYPH_SIZE + np.array([[-1], [0], [1]])) * step
        down = filter_weights(middle + offsets, TILE_SIZE, step)[:, None]
        across = filter_weights(TILE_SIZE / 2 + offsets / aspect, TILE_SIZE, step).swapaxes(1, 2)
        ink, visible = ((down @ plane @ across).reshape(-1, GLYPH_SIZE**2) for plane in planes)
        images = self._images.reshape(len(self._images), -1)
        errors = images**2 @ visible.T - 2 * images @ ink.T + (ink**2).sum(axis=1)
        best = np.minimum.reduceat(errors.min(axis=1), self._firsts)
        excess = (best - best.min()) / images.sum(axis=1).mean()
        return np.asarray(MAX_COVERED_MISMATCH * excess / (excess + HALF_COST_ERROR))


def _capital_band(inks: Floats) -> tuple[float, float]:
    """The middle and the height of most letters, in pixels of a tile."""
    inked = inks.max(axis=2) > 0.4
    top = float(np.median(inked.argmax(axis=1)))
    bottom = TILE_SIZE - float(np.median(inked[:, ::-1].argmax(axis=1)))
    return (top + bottom) / 2, bottom - top


def _normalised(inks: Floats, aspect: float) -> Floats:
    """Each letter centred and stretched to one size by its moments, which blur barely moves."""
    size = inks.shape[1]
    positions = np.arange(size) + 0.5
    profiles = np.array([inks.sum(axis=2), inks.sum(axis=1)]) + 1e-6
    profiles /= profiles.sum(axis=2, keepdims=True)
    centres = profiles @ positions
    tall, wide = np.sqrt(np.maximum(profiles @ positions**2 - centres**2, 1))
    # Width is only partly evened out: I must stay narrow.
    wide = wide**0.6 * (tall / aspect) ** 0.4
    extents = NORMAL_EXTENT * np.array([tall, wide])[..., None]
    places = centres[..., None] + spread(NORMAL_SIZE) * extents
    down, across = filter_weights(places, size, 1.3 * extents[..., None] / NORMAL_SIZE)
    return np.asarray(down @ inks @ across.transpose(0, 2, 1))


def _features(inks: Floats, aspect: float = 1.0) -> Floats:
    """Unit vectors of how much edge faces each way in each zone. Stroke weight matters little."""
    down, across = np.gradient(_normalised(inks, aspect), axis=(1, 2))
    slopes = np.array([across, down, np.sqrt(across**2 + down**2)]).reshape(3, -1)
    angles = np.linspace(0, 2 * np.pi, DIRECTIONS, endpoint=False, dtype=np.float32)
    # Each edge counts for the two directions on either side of its own.
    facing = np.array([np.cos(angles), np.sin(angles), np.full_like(angles, -np.cos(angles[1]))])
    edges = facing.T @ slopes
    np.maximum(edges, 0, out=edges)
    middles = (spread(ZONES) + 0.5) * NORMAL_SIZE
    zones = filter_weights(middles, NORMAL_SIZE, 1.2 * NORMAL_SIZE / ZONES)
    pooled = edges.reshape(-1, NORMAL_SIZE**2) @ np.kron(zones, zones).T
    features = np.hstack(list(pooled.reshape(DIRECTIONS, len(inks), -1))) ** 0.7
    return np.asarray(features / (np.linalg.norm(features, axis=1, keepdims=True) + 1e-9))

"""Array types, and resampling as a product of matrices."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Pixels = NDArray[np.uint8]
Floats = NDArray[np.floating]
Integers = NDArray[np.integer]
Mask = NDArray[np.bool_]
TileColours = NDArray[np.str_]

# JPEG keeps this mix of red, green and blue at full resolution, and blurs the rest.
LUMA = np.array([0.299, 0.587, 0.114], dtype=np.float32)


def spread(count: int) -> Floats:
    """The centres of ``count`` equal steps from -0.5 to 0.5."""
    return (np.arange(count) + 0.5) / count - 0.5


def filter_weights(positions: Floats, length: int, radius: ArrayLike) -> Floats:
    """Triangle filters that sample a line of pixels. Pixel i spans i to i + 1."""
    width = np.maximum(radius, 1.0).astype(np.float32)
    centres = np.arange(0.5, length, dtype=np.float32)
    distance = np.abs(positions.astype(np.float32)[..., None] - centres)
    weights: Floats = np.maximum(1 - distance / width, 0) / width
    return weights


def sample(pixels: Pixels, ys: Floats, xs: Floats) -> Floats:
    """The colours at evenly spaced rows and columns. Beyond the image, its edge repeats."""
    row_span, row_weights = _window(ys, pixels.shape[0])
    column_span, column_weights = _window(xs, pixels.shape[1])
    planes = np.ascontiguousarray(pixels[row_span, column_span].transpose(2, 0, 1), np.float32)
    return (row_weights @ planes @ column_weights.T).transpose(1, 2, 0)


def _window(positions: Floats, length: int) -> tuple[slice, Floats]:
    step = float(positions[1] - positions[0]) if len(positions) > 1 else 1.0
    inside = np.clip(positions, 0.5, length - 0.5)
    start, stop = max(int(inside[0] - step - 1), 0), min(int(inside[-1] + step + 2), length)
    weights = filter_weights(inside - start, stop - start, step)
    return slice(start, stop), weights / weights.sum(axis=1, keepdims=True)

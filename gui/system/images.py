"""From the bytes of an image file to the pixels that the screenshot reader takes."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QBuffer, QByteArray, QSize
from PySide6.QtGui import QImage, QImageReader, QPainter

from solver.game.rules import InputError

MAX_PIXELS = 50_000_000
MAX_BYTES_PER_PIXEL = 16  # Four channels of 32 bits are Qt's deepest format.

# Qt's own limit is in mebibytes, and fails a deep image as if it were damaged. It is global, and
# is set on loading because the clipboard decodes under it too.
QImageReader.setAllocationLimit(MAX_PIXELS * MAX_BYTES_PER_PIXEL // 2**20 + 1)


class _BytesReader(QImageReader):
    """A reader that keeps its buffer alive, which Qt leaves to the caller."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        self._buffer = QBuffer()
        self._buffer.setData(QByteArray(data))
        self.setDevice(self._buffer)
        self.setDecideFormatFromContent(True)
        self.setAutoTransform(True)


def picture_patterns() -> str:
    """A file dialog's patterns, such as ``*.png *.jpg``, for all that Qt can decode here."""
    formats = QImageReader.supportedImageFormats()
    return " ".join(f"*.{bytes(name.data()).decode()}" for name in formats)


def is_image(data: bytes) -> bool:
    """Whether the bytes start like an image. They may still be damaged further on."""
    return _BytesReader(data).canRead()


def decode_image(data: bytes) -> QImage:
    """The image in the bytes, whatever their file was called."""
    reader = _BytesReader(data)
    _check_size(reader.size())
    image = reader.read()
    if image.isNull():
        raise InputError(f"The image is damaged or cannot be read: {reader.errorString().lower()}")
    return image


def image_pixels(image: QImage) -> NDArray[np.uint8]:
    """The image as a (height, width, 3) RGB array, with white behind any transparency."""
    if image.isNull():
        raise InputError("The image is empty")
    _check_size(image.size())
    # Painting straight into the array spares a copy, which is slow for a large image.
    pixels = np.full((image.height(), image.width(), 4), 255, dtype=np.uint8)
    opaque = QImage(pixels.data, image.width(), image.height(), QImage.Format.Format_RGBX8888)
    with QPainter(opaque) as painter:
        # Naming the target keeps a high-density image from the clipboard at its full size.
        painter.drawImage(opaque.rect(), image)
    return pixels[..., :3]


def _check_size(size: QSize) -> None:
    if size.width() * size.height() > MAX_PIXELS:
        raise InputError(
            f"The image is too large: {size.width():,} × {size.height():,} pixels, "
            f"and the limit is {MAX_PIXELS // 1_000_000} million"
        )

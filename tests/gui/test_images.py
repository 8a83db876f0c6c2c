import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from PySide6.QtGui import QColor, QImage

from gui.system import images
from gui.system.images import decode_image, image_pixels, is_image
from solver.game.rules import InputError
from tests.solver.drawing import encoded


def plain(colour: QColor, width: int = 7, height: int = 5) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(colour)
    return image


@pytest.mark.parametrize("file_format", ["PNG", "JPEG", "BMP"])
def test_the_format_is_told_from_the_content(file_format):
    data = encoded(plain(QColor(200, 100, 50)), file_format, 100)
    assert is_image(data)
    pixels = image_pixels(decode_image(data))
    assert pixels.shape == (5, 7, 3)
    assert pixels.dtype == "uint8"
    assert pixels[4, 6].tolist() == pytest.approx([200, 100, 50], abs=2)


@pytest.mark.parametrize("data", [b"", b"slate=BBYBG\n", "Wordle 1 3/6\n🟩🟩".encode()])
def test_text_is_not_an_image(data):
    assert not is_image(data)
    with pytest.raises(InputError, match="cannot be read"):
        decode_image(data)


@pytest.mark.qt_log_ignore("libpng.*")
def test_a_cut_off_file_is_called_damaged():
    data = encoded(plain(QColor("red"), 300, 300))
    assert is_image(data[:100])
    with pytest.raises(InputError, match="damaged"):
        decode_image(data[:100])


def test_the_size_is_refused_from_the_header_alone():
    data = encoded(plain(QColor("red")))
    header = b"IHDR" + struct.pack(">II", 10_000, 5_001) + data[24:29]
    with pytest.raises(InputError, match="too large: 10,000 × 5,001"):
        decode_image(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_a_deep_image_within_the_limit_is_read():
    width, height = 7000, 5000  # At 16 bits a channel, this is past Qt's own limit.
    packer, line = zlib.compressobj(1), b"\0" + b"\xc8\xc8\x64\x64\x32\x32" * width
    parts = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 16, 2, 0, 0, 0),
        b"IDAT" + b"".join(packer.compress(line) for _ in range(height)) + packer.flush(),
        b"IEND",
    )
    chunks = (struct.pack(">I", len(p) - 4) + p + struct.pack(">I", zlib.crc32(p)) for p in parts)
    pixels = image_pixels(decode_image(b"\x89PNG\r\n\x1a\n" + b"".join(chunks)))
    assert (pixels.shape, pixels[-1, -1].tolist()) == ((height, width, 3), [200, 100, 50])


@pytest.mark.parametrize("size", [(40_000, 2), (2, 40_000)])
def test_a_very_long_image_is_read_to_its_end(size):
    assert image_pixels(plain(QColor("red"), *size))[-1, -1].tolist() == [255, 0, 0]


def test_a_pasted_image_has_the_same_limit(monkeypatch):
    monkeypatch.setattr(images, "MAX_PIXELS", 35)
    assert image_pixels(plain(QColor("red"), 7, 5)).size
    with pytest.raises(InputError, match="too large"):
        image_pixels(plain(QColor("red"), 6, 6))


def test_a_null_image_is_refused():
    with pytest.raises(InputError, match="empty"):
        image_pixels(QImage())


def test_white_shows_through_transparency():
    assert (image_pixels(plain(QColor(0, 0, 0, 0))) == 255).all()


def test_a_high_density_image_keeps_all_its_pixels():
    image = plain(QColor("red"))
    image.setPixelColor(6, 4, QColor("blue"))
    image.setDevicePixelRatio(2)
    assert image_pixels(image)[4, 5:].tolist() == [[255, 0, 0], [0, 0, 255]]


def test_no_application_is_needed():
    script = (
        "import sys; from gui.system.images import decode_image, image_pixels;"
        "assert image_pixels(decode_image(sys.stdin.buffer.read())).shape == (5, 7, 3)"
    )
    data = encoded(plain(QColor("red")), "JPEG")
    root = Path(__file__).resolve().parents[2]
    subprocess.run([sys.executable, "-c", script], input=data, cwd=root, check=True)


def test_the_file_dialog_offers_what_qt_decodes():
    assert {"*.png", "*.jpg", "*.bmp"} <= set(images.picture_patterns().split())

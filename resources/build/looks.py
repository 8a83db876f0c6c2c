"""Fetches the window's typeface and draws the icon: ``python -m resources.build.looks``."""

import shutil
import tempfile

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from resources import FOLDER, ICON
from resources.build.packages import unpack

SIZE = 256
GREY, YELLOW, GREEN = "#787c7e", "#c9b458", "#6aaa64"
TILES = ((GREY, YELLOW, GREY), (YELLOW, GREEN, GREY), (GREEN, GREEN, GREEN))


def draw_icon() -> QImage:
    image = QImage(SIZE, SIZE, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#121213"))
        painter.drawRoundedRect(QRectF(8, 8, 240, 240), 44, 44)
        for row, colours in enumerate(TILES):
            for column, colour in enumerate(colours):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(QRectF(36 + 64 * column, 36 + 64 * row, 56, 56), 8, 8)
    return image


def main() -> None:
    for suffix in (".png", ".ico", ".icns"):
        if not draw_icon().save(str(ICON.with_suffix(suffix))):
            raise OSError(f"the {suffix} icon was not written")
    with tempfile.TemporaryDirectory() as folder:
        package = unpack("fonts-clear-sans", folder)
        for weight in ("Regular", "Bold"):
            name = f"ClearSans-{weight}.ttf"
            shutil.copyfile(next(package.rglob(name)), FOLDER / "fonts" / name)


if __name__ == "__main__":
    main()

"""Draw the capitals that the screenshot reader compares tiles with.

Run ``python -m resources.build.glyphs``. It needs ``npm`` to download the typefaces.
"""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QGuiApplication, QImage, QPainter, QRawFont

from resources import DATA
from resources.build.packages import unpack
from solver.game.letters import capitals
from solver.readers.screenshot.shapes import CAPITAL_HEIGHT, CYRILLIC, GLYPH_SIZE, LATIN

LETTERS = LATIN + "àáâãäåæçèéêëíîïñòóôõöøùúûüß" + CYRILLIC + "ё"
# Outlines are taken large and scaled down, so that no platform's hinting shows in them.
OUTLINE_SIZE = 1000


# The weights that are drawn of each @fontsource package.
TYPEFACES = {
    "libre-franklin": (500, 700),
    "clear-sans": (500, 700),
    "arimo": (400, 700),
    "roboto": (700,),
    "inter": (600, 800),
    "tinos": (400, 700),
}
LATIN_ONLY = ("clear-sans", "tinos")


def draw_glyph(font: QRawFont, glyph: int) -> NDArray[np.uint8]:
    """The ink of one glyph, centred as on a tile and scaled so that H has a fixed height."""
    scale = (
        CAPITAL_HEIGHT
        / font.pathForGlyph(font.glyphIndexesForString("H")[0]).boundingRect().height()
    )
    outline = font.pathForGlyph(glyph)
    image = QImage(GLYPH_SIZE, GLYPH_SIZE, QImage.Format.Format_Grayscale8)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(GLYPH_SIZE / 2, (GLYPH_SIZE + CAPITAL_HEIGHT) / 2)
        painter.scale(scale, scale)
        painter.translate(-outline.boundingRect().center().x(), 0)
        painter.fillPath(outline, Qt.GlobalColor.white)
    return np.array(image.constBits(), dtype=np.uint8).reshape(GLYPH_SIZE, GLYPH_SIZE)


def build_glyphs(fonts: Sequence[Path], destination: Path) -> None:
    """Save ``letters`` and their ``images``, one for each letter that each font has."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["glyphs", "-platform", "offscreen"])
    letters, images = [], []
    for path in fonts:
        font = QRawFont(str(path), OUTLINE_SIZE, QFont.HintingPreference.PreferNoHinting)
        if not font.isValid():
            raise ValueError(f"{path} is not a font")
        for letter in LETTERS:
            if glyph := font.glyphIndexesForString(capitals(letter))[0]:
                letters.append(letter)
                images.append(draw_glyph(font, glyph))
    np.savez_compressed(destination, letters=np.array(letters), images=np.array(images))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fonts = []
        for name, weights in TYPEFACES.items():
            files = unpack(f"@fontsource/{name}", scratch, "LICENSE", name) / "files"
            for script in ["latin"] if name in LATIN_ONLY else ["latin", "cyrillic"]:
                fonts += [files / f"{name}-{script}-{weight}-normal.woff" for weight in weights]
        build_glyphs(fonts, DATA / "glyphs.npz")

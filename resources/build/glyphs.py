"""Draw the capitals that the screenshot reader compares tiles with.

Run ``python -m resources.build.glyphs``. It needs ``npm`` to download the typefaces.
"""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QGuiApplication, QImage, QPainter, QRawFont

from solver.game.letters import capitals
from solver.readers.screenshot.shapes import CAPITAL_HEIGHT, CYRILLIC, GLYPH_SIZE, LATIN

RESOURCES = Path(__file__).resolve().parents[1]
LETTERS = LATIN + "àáâãäåæçèéêëíîïñòóôõöøùúûüß" + CYRILLIC + "ё"
# Outlines are taken large and scaled down, so that no platform's hinting shows in them.
OUTLINE_SIZE = 1000


class Typeface(NamedTuple):
    """A pinned @fontsource package and the parts of it that are drawn."""

    name: str
    version: str
    weights: tuple[int, ...]
    scripts: tuple[str, ...]
    sha256: str


TYPEFACES = (
    Typeface(
        "libre-franklin",
        "5.3.0",
        (500, 700),
        ("latin", "cyrillic"),
        "8c2f1a01cf1d38fc38da4818248e699d22a069ad947f319c5cbacec4a5bb01c7",
    ),
    Typeface(
        "clear-sans",
        "5.3.0",
        (500, 700),
        ("latin",),
        "5d51640d4988d0dbc1b7ab3d969e8c6e5f9449547d52a484061b2ec0b7116b4b",
    ),
    Typeface(
        "arimo",
        "5.3.0",
        (400, 700),
        ("latin", "cyrillic"),
        "df44945077a74905969f15bba3b442f9fb6773818b2b59c970911deace01132f",
    ),
    Typeface(
        "roboto",
        "5.3.0",
        (700,),
        ("latin", "cyrillic"),
        "77620f437249772e381698224ea1bddd01c985ecd60267a63ddc96b9eb9348f7",
    ),
    Typeface(
        "inter",
        "5.3.1",
        (600, 800),
        ("latin", "cyrillic"),
        "8c63282ca89707fe1cea095ef2f058818d401d5272ca7d5bdbf2b779de85dc65",
    ),
    Typeface(
        "tinos",
        "5.3.0",
        (400, 700),
        ("latin",),
        "218a9f3dfc1f43e595835ba84ffb1f69723f27cab54a50b5acd64c0fe067dbe2",
    ),
)


def fetch_typeface(typeface: Typeface, folder: Path) -> Path:
    """Download, check and unpack a typeface. Returns the folder of its package."""
    package = f"@fontsource/{typeface.name}@{typeface.version}"
    subprocess.run(
        [shutil.which("npm") or "npm", "pack", "--silent", package], cwd=folder, check=True
    )
    archive = folder / f"fontsource-{typeface.name}-{typeface.version}.tgz"
    if hashlib.sha256(archive.read_bytes()).hexdigest() != typeface.sha256:
        raise ValueError(f"{package} does not match its checksum")
    with tarfile.open(archive) as contents:
        contents.extractall(folder / typeface.name, filter="data")
    return folder / typeface.name / "package"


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


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        fonts = []
        for typeface in TYPEFACES:
            package = fetch_typeface(typeface, Path(folder))
            shutil.copyfile(package / "LICENSE", RESOURCES / "licences" / f"{typeface.name}.txt")
            fonts += [
                package / "files" / f"{typeface.name}-{script}-{weight}-normal.woff"
                for script in typeface.scripts
                for weight in typeface.weights
            ]
        build_glyphs(fonts, RESOURCES / "data" / "glyphs.npz")


if __name__ == "__main__":
    main()

"""Draw screenshots of the game for the reader's tests."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen, QRawFont

from solver.game.feedback import GREEN, GREY, YELLOW, Row
from solver.game.letters import capitals

FONTS = Path(__file__).resolve().parents[1] / "fonts"
FRANKLIN = FONTS / "libre-franklin-latin-700-normal.woff"
CLEAR_SANS = FONTS / "clear-sans-latin-700-normal.woff"
CYRILLIC_ROBOTO = FONTS / "roboto-cyrillic-700-normal.woff"
# The reader has no glyphs from this face.
WORK_SANS = FONTS / "work-sans-latin-700-normal.woff"
OUTLINE_SIZE = 200


@dataclass(frozen=True)
class Theme:
    page: str
    text: str
    empty_outline: str
    typed_outline: str
    key: str
    grey: str
    yellow: str
    green: str
    coloured_text: str = "#ffffff"


_LIGHT = ("#ffffff", "#000000", "#d3d6da", "#878a8c", "#d3d6da", "#787c7e")
_DARK = ("#121213", "#f8f8f8", "#3a3a3c", "#565758", "#818384", "#3a3a3c")
THEMES = {
    "light": Theme(*_LIGHT, "#c9b458", "#6aaa64"),
    "dark": Theme(*_DARK, "#b59f3b", "#538d4e"),
    "contrast-light": Theme(*_LIGHT, "#85c0f9", "#f5793a"),
    "contrast-dark": Theme(*_DARK, "#85c0f9", "#f5793a", coloured_text="#000000"),
}


@dataclass(frozen=True)
class Look:
    """How a board is drawn. Lengths are in pixels, except ``letter``, a share of the tile."""

    theme: Theme = THEMES["light"]
    font: Path = FRANKLIN
    tile: float = 62
    margin: float = 20
    letter: float = 0.52
    keyboard: bool = False
    rows: int = 6
    columns: int = 5

    @property
    def pitch(self) -> float:
        return self.tile * 1.085

    def box(self, row: int, column: int) -> QRectF:
        left = self.margin + (1.2 * self.tile if self.keyboard else 0)
        return QRectF(
            left + column * self.pitch, self.margin + row * self.pitch, self.tile, self.tile
        )


def draw_game(rows: Sequence[Row], look: Look, typed: str = "") -> QImage:
    """The board with its played rows, then a typed one, then empty ones."""
    theme, last = look.theme, look.box(look.rows - 1, look.columns - 1)
    width = last.right() + look.box(0, 0).left()
    height = last.bottom() + look.margin + (3.4 * look.tile if look.keyboard else 0)
    image = QImage(round(width), round(height), QImage.Format.Format_RGB32)
    image.fill(QColor(theme.page))
    fills = {GREY: theme.grey, YELLOW: theme.yellow, GREEN: theme.green}
    size = look.letter * look.tile
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for row, played in enumerate(rows):
            for column, (letter, colour) in enumerate(zip(*played, strict=True)):
                painter.fillRect(look.box(row, column), QColor(fills[colour]))
                ink = "#ffffff" if colour == GREY else theme.coloured_text
                _write(painter, look.font, letter, look.box(row, column), size, ink)
        for row in range(len(rows), look.rows):
            for column, letter in enumerate(
                (typed if row == len(rows) else "").ljust(look.columns)
            ):
                box, inset = look.box(row, column), look.tile / 62
                outline = theme.empty_outline if letter == " " else theme.typed_outline
                painter.setPen(QPen(QColor(outline), 2 * inset))
                painter.drawRect(box.adjusted(inset, inset, -inset, -inset))
                _write(painter, look.font, letter, box, size, theme.text)
        if look.keyboard:
            keys = {
                letter: fills[colour] for row in rows for letter, colour in zip(*row, strict=True)
            }
            _draw_keyboard(painter, look, keys, width / 2, last.bottom() + look.tile / 5)
    return image


def draw_toast(image: QImage, look: Look, box: QRectF) -> None:
    with QPainter(image) as painter:
        painter.fillRect(box, QColor(look.theme.text))
        for index, letter in enumerate("splendid"):
            place = box.translated((index - 3.5) * look.tile / 6, 0)
            _write(painter, look.font, letter, place, look.tile / 4.5, look.theme.page)


def encoded(image: QImage, file_format: str = "PNG", quality: int = -1) -> bytes:
    buffer = QBuffer()
    assert image.save(buffer, file_format, quality)
    return bytes(buffer.data().data())


def scaled(image: QImage, factor: float) -> QImage:
    return image.scaledToWidth(
        round(image.width() * factor), Qt.TransformationMode.SmoothTransformation
    )


def _draw_keyboard(
    painter: QPainter, look: Look, fills: dict[str, str], middle: float, top: float
) -> None:
    pitch = look.tile * 0.74
    for line, letters in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm")):
        for index, letter in enumerate(letters):
            left = middle + (index - len(letters) / 2) * pitch
            key = QRectF(left, top + line * look.tile, pitch * 0.88, look.tile * 0.88)
            painter.fillRect(key, QColor(fills.get(letter, look.theme.key)))
            ink = "#ffffff" if letter in fills else look.theme.text
            _write(painter, look.font, letter, key, look.tile / 3, ink)


@cache
def _font(path: Path) -> QRawFont:
    return QRawFont(str(path), OUTLINE_SIZE, QFont.HintingPreference.PreferNoHinting)


def _write(painter: QPainter, path: Path, letter: str, box: QRectF, size: float, ink: str) -> None:
    outline = _font(path).pathForGlyph(_font(path).glyphIndexesForString(capitals(letter))[0])
    painter.save()
    painter.translate(box.center().x(), box.center().y() + 0.36 * size)
    painter.scale(size / OUTLINE_SIZE, size / OUTLINE_SIZE)
    painter.translate(-outline.boundingRect().center().x(), 0)
    painter.fillPath(outline, QColor(ink))
    painter.restore()

"""Draw screenshots of the game for the reader's tests."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPainterPath, QPen, QRawFont

from solver.game.feedback import GREEN, GREY, YELLOW, Row, rows_of_board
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
    grey_text: str = "#ffffff"
    empty: str = ""  # If it is given, it fills the tiles that are not played.


_LIGHT = ("#ffffff", "#000000", "#d3d6da", "#878a8c", "#d3d6da", "#787c7e")
_DARK = ("#121213", "#f8f8f8", "#3a3a3c", "#565758", "#818384", "#3a3a3c")
THEMES = {
    "light": Theme(*_LIGHT, "#c9b458", "#6aaa64"),
    "dark": Theme(*_DARK, "#b59f3b", "#538d4e"),
    "contrast-light": Theme(*_LIGHT, "#85c0f9", "#f5793a"),
    "contrast-dark": Theme(*_DARK, "#85c0f9", "#f5793a", coloured_text="#000000"),
}
# In the first two, a grey tile is an outline on the page.
CLONE_THEMES = {
    "outlines-light": Theme(
        *("#ffffff", "#000000", "#000000", "#000000", "#c0c0c0", ""),
        *("#ffc632", "#00c680", "#000000", "#000000"),
    ),
    "outlines-dark": Theme(*_DARK[:2], "#707070", "#707070", _DARK[4], "", "#c8be10", "#28c814"),
    "dark-letters": Theme(*_DARK[:5], "#606064", "#b59f3b", "#538d4e", "#000000", "#000000"),
    "darker-letters": Theme(*_DARK, "#b59f3b", "#538d4e", "#101010", "#101010"),
    "dark-on-light": Theme(*_LIGHT, "#c9b458", "#6aaa64", "#202020", "#202020"),
    "slate": Theme(
        *("#1f2937", "#ffffff", "#111827", "#4b5563", "#6b7280", "#374151"),
        *("#ffcc00", "#00cc88", "#000000", "#ffffff", "#111827"),
    ),
    "pale": Theme(
        *("#ffffff", "#000000", "#f3f4f6", "#d1d5db", "#d1d5db", "#d4d4d8"),
        *("#ffcc00", "#00cc88", "#000000", "#000000", "#f0f0f2"),
    ),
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
    boards: int = 1
    across: int = 2  # So many boards stand side by side.
    gap: float = 0.4  # This share of a tile is added between boards.
    key_width: float = 0.74
    wide: float = 1  # A tile is so many times as wide as it is tall.
    corner: float = 0  # This is the corners' radius, as a share of the tile.

    @property
    def pitch(self) -> float:
        return self.tile * 1.085

    def box(self, row: int, column: int, board: int = 0) -> QRectF:
        down, along = divmod(board, self.across)
        left = self.margin + (max(5 * self.key_width - 2.5, 0) * self.tile if self.keyboard else 0)
        step = self.pitch + (self.wide - 1) * self.tile
        left += column * step + along * (self.columns * step + self.gap * self.tile)
        top = (
            self.margin + row * self.pitch + down * (self.rows * self.pitch + self.gap * self.tile)
        )
        return QRectF(left, top, self.wide * self.tile, self.tile)


def draw_game(rows: Sequence[Row], look: Look, typed: str = "") -> QImage:
    """The board with its played rows, then a typed one, then empty ones."""
    theme, last = look.theme, look.box(look.rows - 1, look.columns - 1, look.boards - 1)
    width = last.right() + look.box(0, 0).left()
    height = last.bottom() + look.margin + (3.4 * look.tile if look.keyboard else 0)
    image = QImage(round(width), round(height), QImage.Format.Format_RGB32)
    image.fill(QColor(theme.page))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for board in range(look.boards):
            shown = rows_of_board(rows, board)
            lines = [*shown, Row(typed if len(shown) == len(rows) else "", "")]
            for row, column in product(range(look.rows), range(look.columns)):
                word, colours = lines[row] if row < len(lines) else ("", "")
                letter, colour = word.ljust(look.columns)[column], colours[column : column + 1]
                _draw_tile(painter, look, look.box(row, column, board), letter, colour)
        if look.keyboard:
            tiles = (tile for row in rows_of_board(rows, 0) for tile in zip(*row, strict=True))
            keys = {letter: _fill(theme, colour) or "#787c7e" for letter, colour in tiles}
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


def tinted(image: QImage, colour: str) -> QImage:
    """An opaque colour scales each channel, as a night light does. Any other is laid over."""
    image = image.copy()
    with QPainter(image) as painter:
        if QColor(colour).alpha() == 255:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(image.rect(), QColor(colour))
    return image


def _fill(theme: Theme, colour: str) -> str:
    return {GREY: theme.grey, YELLOW: theme.yellow, GREEN: theme.green}.get(colour, theme.empty)


def _draw_tile(painter: QPainter, look: Look, box: QRectF, letter: str, colour: str) -> None:
    theme, inset = look.theme, look.tile / 62
    if _fill(theme, colour):
        shape = QPainterPath()
        shape.addRoundedRect(box, look.corner * look.tile, look.corner * look.tile)
        painter.fillPath(shape, QColor(_fill(theme, colour)))
    else:
        outline = theme.empty_outline if letter == " " else theme.typed_outline
        painter.setPen(QPen(QColor(outline), 2 * inset))
        painter.drawRect(box.adjusted(inset, inset, -inset, -inset))
    ink = {"": theme.text, GREY: theme.grey_text}.get(colour, theme.coloured_text)
    _write(painter, look.font, letter, box, look.letter * look.tile, ink)


def _draw_keyboard(
    painter: QPainter, look: Look, fills: dict[str, str], middle: float, top: float
) -> None:
    pitch = look.tile * look.key_width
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

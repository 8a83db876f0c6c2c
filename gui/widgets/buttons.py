"""Painted buttons: a small drawing, and a word as tiles."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from gui.system.theme import Colours, Theme
from gui.widgets.painted import PaintedButton
from gui.widgets.painting import Strokes, draw_open_tile, draw_strokes, draw_tile
from solver.game.feedback import GREY, Row

PENCIL: Strokes = (((-5, 5), (-4.5, 2), (3, -5.5), (5.5, -3), (-2, 4.5), (-5, 5)),)
CROSS: Strokes = (((-4, -4), (4, 4)), ((-4, 4), (4, -4)))
UNDO: Strokes = (
    ((-3, -7), (-7, -3), (-3, 1)),
    ((-7, -3), (2, -3), (5, -2), (6.5, 1.5), (5, 5), (2, 6), (-2, 6)),
)
REDO: Strokes = tuple(tuple((-x, y) for x, y in stroke) for stroke in UNDO)
ICON_SIZE = 22
WORD_TILE, WORD_GAP = 48, 4


class IconButton(PaintedButton):
    def __init__(self, strokes: Strokes, name: str, theme: Theme, parent: QWidget) -> None:
        super().__init__(theme, parent)
        self._strokes = strokes
        self.active = False
        self.concealed = False
        self.setAccessibleName(name)
        self.setToolTip(name)

    def sizeHint(self) -> QSize:
        return QSize(ICON_SIZE + 4, ICON_SIZE + 4)

    def draw(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        if self.isEnabled() and (self.active or self.underMouse()):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.selection))
            radius = min(box.width(), box.height()) / 2
            painter.drawEllipse(box.center(), radius, radius)
        elif self.concealed:
            return
        ink = colours.accent if self.active else colours.faint
        draw_strokes(
            painter, box.center(), self._strokes, QColor(ink if self.isEnabled() else colours.line)
        )


class WordButton(PaintedButton):
    """Only the letters that are known to be in the answer have a colour."""

    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(theme, parent)
        self.shown = Row("", "")
        self.setMinimumSize(WORD_TILE, WORD_TILE)

    def sizeHint(self) -> QSize:
        return QSize(len(self.shown.colours) * (WORD_TILE + WORD_GAP) - WORD_GAP, WORD_TILE)

    def show_word(self, shown: Row) -> None:
        if shown != self.shown:
            self.shown = shown
            self.setAccessibleName(self._theme.colours.capitals(shown.word))
            self.updateGeometry()
            self.update()

    def draw(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        word, known = self.shown
        pitch = min((box.width() + WORD_GAP) // max(len(known), 1), WORD_TILE + WORD_GAP)
        for place, colour in enumerate(known):
            size = pitch - WORD_GAP
            tile = QRectF(place * pitch, (box.height() - size) // 2, size, size)
            if colour == GREY:
                hovered = self.underMouse() and word
                painter.fillRect(tile, QColor(colours.selection if hovered else colours.page))
                draw_open_tile(painter, tile, word[place : place + 1], colours)
            else:
                draw_tile(painter, tile, word[place], colour, colours)

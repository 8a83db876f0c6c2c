"""One tile of the board."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QInputMethodEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from gui.system.theme import Colours, Theme
from gui.widgets.painted import PaintedButton
from gui.widgets.painting import (
    draw_corner_mark,
    draw_letter,
    draw_open_tile,
    draw_outline,
    draw_tile,
)
from solver.game.feedback import COLOUR_NAMES
from solver.game.letters import capitals

FORECAST_OPACITY = 0.55
FLIP_MS = 140


class Face(NamedTuple):
    letter: str = ""
    colour: str | None = None
    alert: str = ""  # why the tile needs a look
    flagged: bool = False  # The game would refuse its word.
    at_cursor: bool = False
    forecast: bool = False  # The colour is the app's, and the player has not confirmed it.


class Tile(PaintedButton):
    composed = Signal(str)

    def __init__(self, name: str, theme: Theme, parent: QWidget) -> None:
        super().__init__(theme, parent)
        self._name = name
        self.face = Face("?")
        self.flip: QVariantAnimation | None = None
        # Accents typed with dead keys arrive through the input method.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    def show_face(self, face: Face) -> None:
        before, self.face = self.face, face
        if face == before:
            return
        state = [capitals(face.letter) or "empty", COLOUR_NAMES.get(face.colour or ""), face.alert]
        self.setAccessibleName(f"{self._name}: {', '.join(filter(None, state))}")
        turned = face.colour != before.colour or before.forecast
        if turned and face.colour and not face.forecast:
            self._start_flip()
        self.update()

    def _start_flip(self) -> None:
        if not (self.isVisible() and self._theme.animates):
            return
        if not self.flip:
            self.flip = QVariantAnimation(self, startValue=0.3, endValue=1.0, duration=FLIP_MS)
            self.flip.valueChanged.connect(lambda: self.update())
        self.flip.stop()
        self.flip.start()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composed.emit(event.commitString())

    def draw(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        face = self.face
        if self.flip and (height := self.flip.currentValue()) < 1:
            painter.translate(0, box.height() * (1 - height) / 2)
            painter.scale(1, height)
        if face.colour and not face.forecast:
            draw_tile(painter, box, face.letter, face.colour, colours)
        else:
            if face.colour:
                tint = colours.fill(face.colour)
                tint.setAlphaF(FORECAST_OPACITY)
                painter.fillRect(box, tint)
            if face.colour and colours.marks:
                draw_corner_mark(painter, box, face.colour, QColor(colours.text))
            draw_open_tile(painter, box, face.letter, colours)
        warning = QColor(colours.warning)
        if face.flagged:
            painter.fillRect(box.adjusted(0, box.height() - 3, 0, 0), warning)
        if face.alert:
            draw_outline(painter, box, QPen(warning, 3))
            badge = QRectF(box.topLeft(), box.size() * 0.32)
            painter.fillRect(badge, warning)
            draw_letter(painter, badge, "!", QColor(colours.page), badge.height() * 0.9)
        if face.at_cursor:
            ink = QColor(colours.text if self.hasFocus() else colours.faint)
            draw_outline(painter, box, QPen(ink, 3 if face.colour else 2))

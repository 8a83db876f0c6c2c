"""How safe the game is: a sentence, and a badge whose shape says what its colour does."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gui.system.theme import Colours, Theme
from gui.widgets.layouts import row
from gui.widgets.painted import Drawing
from gui.widgets.painting import draw_letter, draw_mark
from gui.widgets.parts import label
from solver.advice.safety import Level, Safety
from solver.game.feedback import GREEN

RADIUS, TINT = 11, 0.14
TRIANGLE = ((0, -1.1), (1.15, 0.9), (-1.15, 0.9))


def _ink(level: Level, colours: Colours) -> QColor:
    inks = {Level.SAFE: colours.accent, Level.AT_RISK: colours.caution, Level.LOST: colours.warning}
    return QColor(inks.get(level, colours.faint))


def draw_badge(painter: QPainter, at: QPointF, radius: int, level: Level, colours: Colours) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_ink(level, colours))
    box, page = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius), colours.page
    if level is Level.AT_RISK:
        painter.drawPolygon([at + QPointF(x, y) * radius for x, y in TRIANGLE])
        box.translate(0, radius / 8)
    else:
        painter.drawEllipse(box)
    if sign := {Level.LIKELY: "?", Level.AT_RISK: "!", Level.LOST: "×"}.get(level):
        draw_letter(painter, box, sign, QColor(page), 1.4 * radius)
    else:
        draw_mark(painter, at, radius / 2, GREEN, QColor(page))


class SafetyLine(Drawing):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self.level: Level | None = None
        self.sentence = label()
        # With room kept for two lines, the list below seldom moves.
        self.sentence.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.setLayout(row(self.sentence))
        self.setContentsMargins(4 * RADIUS, 3, 6, 3)

    def show_safety(self, safety: Safety | None) -> None:
        self.level, sentence = safety or (None, "")
        self.sentence.setText(sentence)
        self.update()

    def draw(self, painter: QPainter, colours: Colours) -> None:
        if level := self.level:
            draw_badge(painter, QPointF(2 * RADIUS, self.height() / 2), RADIUS, level, colours)
            tint = _ink(level, colours)
            tint.setAlphaF(TINT)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint)
            painter.drawRoundedRect(self.rect(), 8, 8)

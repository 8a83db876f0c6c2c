"""A bar chart, and a stack of small rows of tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.system.theme import Theme
from gui.widgets.painting import STRIP_GAP, describe, draw_strip
from solver.game.feedback import Row
from solver.game.rules import Rules

BAR_PITCH = 21
STRIP_TILE = 24
STRIP_WIDTH = Rules().length * (STRIP_TILE + STRIP_GAP)


class Bar(NamedTuple):
    name: str
    length: float
    text: str


class BarChart(QWidget):
    def __init__(self, title: str, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.bars: Sequence[Bar] = ()
        self.setAccessibleName(title)
        theme.changed.connect(self.update)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription(", ".join(f"{bar.name}: {bar.text}" for bar in bars))
        self.setFixedHeight(len(bars) * BAR_PITCH)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        width_of = self.fontMetrics().horizontalAdvance
        left = max(width_of(bar.name) for bar in self.bars) + 10
        room = self.width() - left - max(width_of(bar.text) for bar in self.bars) - 10
        scale = room / (max(bar.length for bar in self.bars) or 1)
        with QPainter(self) as painter:
            painter.setPen(QColor(self._theme.colours.text))
            for number, bar in enumerate(self.bars):
                line = QRectF(0, number * BAR_PITCH, self.width(), BAR_PITCH)
                box = QRectF(left, line.top() + 3, max(bar.length * scale, 2), BAR_PITCH - 6)
                painter.fillRect(box, QColor(self._theme.colours.green))
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, bar.name)
                line.setLeft(box.right() + 6)
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, bar.text)


class TileRows(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.rows: Sequence[Row] = ()
        theme.changed.connect(self.update)

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.setAccessibleName(", ".join(map(describe, rows)))
        self.setFixedSize(STRIP_WIDTH, len(rows) * (STRIP_TILE + STRIP_GAP))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, shown in enumerate(self.rows):
                at = QPointF(0, number * (STRIP_TILE + STRIP_GAP))
                draw_strip(painter, at, STRIP_TILE, shown, self._theme.colours)

"""A bar chart, and a stack of small rows of tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.system.theme import Theme
from gui.widgets.painting import STRIP_GAP, describe, draw_strip
from solver.game.feedback import Row

BAR_PITCH = 19
STRIP_TILE = 24


class Bar(NamedTuple):
    name: str
    length: float
    text: str
    stressed: bool = False
    bad: bool = False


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
        colours = self._theme.colours
        with QPainter(self) as painter:
            painter.setPen(QColor(colours.text))
            for number, bar in enumerate(self.bars):
                line = QRectF(0, number * BAR_PITCH, self.width(), BAR_PITCH)
                box = QRectF(left, line.top() + 3, max(bar.length * scale, 2), BAR_PITCH - 6)
                fill = colours.green if bar.stressed else colours.typed_outline
                painter.fillRect(box, QColor(colours.warning if bar.bad else fill))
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
        length = max((len(shown.colours) for shown in rows), default=0)
        self.setFixedSize(QSize(length, len(rows)) * (STRIP_TILE + STRIP_GAP))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, shown in enumerate(self.rows):
                at = QPointF(0, number * (STRIP_TILE + STRIP_GAP))
                draw_strip(painter, at, STRIP_TILE, shown, self._theme.colours)

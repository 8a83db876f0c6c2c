"""A bar chart, a chart over time, and a stack of small rows of tiles."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gui.system.theme import Colours
from gui.widgets.painted import Drawing
from gui.widgets.painting import STRIP_GAP, describe, draw_strip, draw_text
from solver.game.feedback import Row
from solver.game.wording import long_day

BAR_PITCH = 19
STRIP_TILE = 24
PANEL_HEIGHT = 120


class Bar(NamedTuple):
    name: str
    length: float
    text: str
    stressed: bool = False
    bad: bool = False


class BarChart(Drawing):
    bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self.setAccessibleDescription(", ".join(f"{bar.name}: {bar.text}" for bar in bars))
        self.setFixedHeight(len(bars) * BAR_PITCH)
        self.update()

    def draw(self, painter: QPainter, colours: Colours) -> None:
        if not self.bars:
            return
        width_of = self.fontMetrics().horizontalAdvance
        left = max(width_of(bar.name) for bar in self.bars) + 10
        room = self.width() - left - max(width_of(bar.text) for bar in self.bars) - 10
        scale = room / (max(bar.length for bar in self.bars) or 1)
        for number, bar in enumerate(self.bars):
            line = QRectF(0, number * BAR_PITCH, self.width(), BAR_PITCH)
            box = QRectF(left, line.top() + 3, max(bar.length * scale, 2), BAR_PITCH - 6)
            fill = colours.green if bar.stressed else colours.typed_outline
            painter.fillRect(box.toRect(), QColor(colours.warning if bar.bad else fill))
            draw_text(painter, line, bar.name, colours.text)
            draw_text(painter, line.translated(box.right() + 6, 0), bar.text, colours.text)


class Panel(NamedTuple):
    title: str
    marks: Mapping[int, str]  # on the scale, which runs from the least to the greatest
    dots: Mapping[date, float]
    line: Mapping[date, float]
    dashes: Mapping[date, float]


class TimeChart(Drawing):
    """Panels, one above another, over the same days."""

    panels: Sequence[Panel] = ()

    def show_panels(self, panels: Sequence[Panel]) -> None:
        self.panels = [panel for panel in panels if panel.dots]
        self.setAccessibleDescription(". ".join(panel.title for panel in self.panels))
        self.setFixedHeight(len(self.panels) * PANEL_HEIGHT + BAR_PITCH)
        self.update()

    def draw(self, painter: QPainter, colours: Colours) -> None:
        if not (days := sorted(day for panel in self.panels for day in panel.dots)):
            return
        left = self.fontMetrics().horizontalAdvance("Lost") + 10
        for number, panel in enumerate(self.panels):
            box = QRectF(left, number * PANEL_HEIGHT, self.width() - left - 4, PANEL_HEIGHT)
            self._draw(painter, box.adjusted(0, BAR_PITCH + 8, 0, -10), panel, days)
        foot = QRectF(left, self.height() - BAR_PITCH, self.width() - left, BAR_PITCH)
        painter.setPen(QColor(colours.faint))
        painter.drawText(foot, Qt.AlignmentFlag.AlignLeft, long_day(days[0]))
        painter.drawText(foot, Qt.AlignmentFlag.AlignRight, long_day(days[-1]))

    def _draw(self, painter: QPainter, box: QRectF, panel: Panel, days: Sequence[date]) -> None:
        colours, low, high = self._theme.colours, min(panel.marks), max(panel.marks)

        def at(day: date, value: float) -> QPointF:
            x = (day - days[0]).days / max((days[-1] - days[0]).days, 1)
            y = (value - low) / (high - low)
            return QPointF(box.left() + x * box.width(), box.bottom() - y * box.height())

        painter.setPen(QColor(colours.text))
        painter.drawText(QPointF(0, box.top() - 12), panel.title)
        for value, text in panel.marks.items():
            painter.setPen(QColor(colours.line))
            painter.drawLine(at(days[0], value), at(days[-1], value))
            painter.setPen(QColor(colours.faint))
            painter.drawText(QPointF(0, at(days[0], value).y() + 4), text)
        painter.setPen(QPen(QColor(colours.typed_outline), 4, c=Qt.PenCapStyle.RoundCap))
        painter.drawPoints([at(*point) for point in panel.dots.items()])
        painter.setPen(QPen(QColor(colours.text), 1.5, Qt.PenStyle.DashLine))
        painter.drawPolyline([at(*point) for point in panel.dashes.items()])
        painter.setPen(QPen(QColor(colours.accent), 2.5))
        painter.drawPolyline([at(*point) for point in panel.line.items()])


class TileRows(Drawing):
    rows: Sequence[Row] = ()

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.setAccessibleName(", ".join(map(describe, rows)))
        length = max((len(shown.colours) for shown in rows), default=0)
        self.setFixedSize(QSize(length, len(rows)) * (STRIP_TILE + STRIP_GAP))
        self.update()

    def draw(self, painter: QPainter, colours: Colours) -> None:
        for number, shown in enumerate(self.rows):
            at = QPointF(0, number * (STRIP_TILE + STRIP_GAP))
            draw_strip(painter, at, STRIP_TILE, shown, colours)

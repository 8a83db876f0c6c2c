"""A month of daily puzzles, with each day's result."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QToolButton

from gui.system.theme import Theme
from gui.widgets.painting import CENTRE, draw_outline
from solver.game.feedback import GREEN
from solver.game.puzzles import FIRST_PUZZLE
from solver.player.results import Result


def as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def as_qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class Calendar(QCalendarWidget):
    day_chosen = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._results: Mapping[date, Result] = {}
        self.setAccessibleName("Calendar")
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        self.setMinimumDate(as_qdate(FIRST_PUZZLE))
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        for name, text, meaning in (("prev", "‹", "Previous month"), ("next", "›", "Next month")):
            arrow = self.findChild(QToolButton, f"qt_calendar_{name}month")
            assert arrow
            arrow.setIcon(QIcon())
            arrow.setText(f" {text} ")
            arrow.setAccessibleName(meaning)
        [self.view] = self.findChildren(QTableView)
        self.view.setAccessibleName("Days")
        for signal in (self.clicked, self.activated):
            signal.connect(lambda day: self.day_chosen.emit(as_date(day)))
        theme.changed.connect(self.updateCells)

    def show_results(self, results: Mapping[date, Result], today: date) -> None:
        self._results = results
        self.setMaximumDate(as_qdate(today))
        self.updateCells()

    def below_chosen_day(self) -> QPoint:
        cell = self.view.visualRect(self.view.currentIndex())
        return self.view.viewport().mapToGlobal(cell.bottomLeft())

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        colours, result = self._theme.colours, self._results.get(as_date(day))
        box, text = QRectF(rect).adjusted(1, 1, -1, -1), str(day.day())
        painter.save()
        painter.fillRect(rect, QColor(colours.page))
        ink = QColor(colours.text)
        if day.month() != self.monthShown():
            text = ""
        elif not self.minimumDate() <= day <= self.maximumDate():
            ink = QColor(colours.line)
        elif not result:
            painter.fillRect(box, QColor(colours.card))
        else:
            fill = QColor(colours.green if result.guesses else colours.faint)
            text = text if result.guesses else f"{text} ✕"
            if result.late:
                draw_outline(painter, box, QPen(fill, 2))
            else:
                ink = colours.ink(GREEN) if result.guesses else QColor(colours.page)
                painter.fillRect(box, fill)
        if text and day == self.selectedDate():
            draw_outline(painter, box, QPen(QColor(colours.text), 2 if self.view.hasFocus() else 1))
        painter.setPen(ink)
        painter.drawText(box, CENTRE, text)
        painter.restore()

"""The bases of all that paints itself in the theme's colours: pictures, buttons and cells."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from gui.system.theme import Colours, Theme
from gui.widgets.table import Index

ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
DrawCell = Callable[[QPainter, QRectF, Index, Colours], None]


class Drawing(QWidget):
    def __init__(self, theme: Theme, name: str = "") -> None:
        super().__init__(accessibleName=name)
        self._theme = theme

    def draw(self, painter: QPainter, colours: Colours) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter, self._theme.colours)


class CellPainter(QStyledItemDelegate):
    def __init__(self, table: QWidget, theme: Theme, draw: DrawCell) -> None:
        super().__init__(table)
        self._theme, self._draw = theme, draw

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected and index.data():
            painter.fillRect(option.rect, QColor(self._theme.colours.selection))
        self._draw(painter, QRectF(option.rect), index, self._theme.colours)
        painter.restore()


class PaintedButton(QAbstractButton):
    """Arrow keys and Space are left to the parent, which has one tab stop for all its buttons."""

    right_clicked = Signal()

    def __init__(self, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self._theme = theme
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def draw(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter, QRectF(self.rect()), self._theme.colours)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


def move_tab_stop(old: PaintedButton, new: PaintedButton) -> None:
    if new is not old:
        new.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        QWidget.setTabOrder(old, new)
        if old.window().focusWidget() is old:
            new.setFocus()
        old.setFocusPolicy(Qt.FocusPolicy.NoFocus)

"""The base of every table, and of its model."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class TableModel(QAbstractTableModel):
    shape = 0, 0  # rows and columns

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.shape[0]

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.shape[1]


class PlainTable(QTableView):
    """Enter or a double-click chooses, and letters are left for the board."""

    chosen = Signal(QModelIndex)
    word_chosen = Signal(str)
    word_pointed = Signal(str)  # It is under the pointer, or else selected.

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.doubleClicked.connect(self.chosen)
        self.setMouseTracking(True)
        self.entered.connect(self._point)
        self.chosen.connect(self._choose)

    def word_at(self, index: Index) -> str:
        return ""

    def _choose(self, index: Index) -> None:
        if word := self.word_at(index):
            self.word_chosen.emit(word)

    def _point(self, index: Index) -> None:
        self.word_pointed.emit(self.word_at(index) if index.isValid() else "")

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._point(current)

    def leaveEvent(self, event: QEvent) -> None:
        self._point(self.currentIndex())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex())
        elif event.text().isalnum() or event.key() == Qt.Key.Key_Backspace:
            event.ignore()
        else:
            super().keyPressEvent(event)

"""A table and a list in which Enter chooses a row, and letters are left for the board."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QListView, QTableView

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def _diverted(view: "PlainTable | PlainList", event: QKeyEvent) -> bool:
    if event.key() in ENTER_KEYS and view.currentIndex().isValid():
        view.chosen.emit(view.currentIndex())
    elif event.text().isalnum() or event.key() == Qt.Key.Key_Backspace:
        event.ignore()
    else:
        return False
    return True


class PlainTable(QTableView):
    """A double-click chooses a row."""

    chosen = Signal(QModelIndex)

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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _diverted(self, event):
            super().keyPressEvent(event)


class PlainList(QListView):
    """A click chooses a row."""

    chosen = Signal(QModelIndex)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self.chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _diverted(self, event):
            super().keyPressEvent(event)

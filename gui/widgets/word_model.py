"""The table of suggestions, sorted and filtered on arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QModelIndex, QObject, Qt

from gui.widgets.measures import MEASURES, SCORE_COLUMN, WORD_COLUMN
from gui.widgets.painting import LEFT, RIGHT
from gui.widgets.table import ROOT, Index, Role, TableModel
from solver.game.letters import normalise
from solver.search.snapshot import Advice

ASCENDING, DESCENDING = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder


def _alignment(column: int) -> Qt.AlignmentFlag:
    return LEFT if column <= SCORE_COLUMN else RIGHT


class WordModel(TableModel):
    advice: Advice | None

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._filter = ""
        self.sorting = SCORE_COLUMN, DESCENDING
        self.brief = False
        self._held = False
        self._columns: dict[int, NDArray[Any]] = {}
        self._start_afresh(None)

    def show_advice(self, advice: Advice | None) -> None:
        if advice is self.advice:
            return
        self._columns = {}
        if not (advice and self.advice and advice.ranking is self.advice.ranking):
            self._held = False  # A pointer that was left lying here is not aiming at these rows.
            self._start_afresh(advice)
            return
        self.advice = advice
        if not self._held:
            self._reorder()
        if rows := len(self._rows):
            self.dataChanged.emit(self.index(0, 0), self.index(rows - 1, len(MEASURES) - 1))

    def narrow(self, text: str) -> None:
        self._filter = normalise(text.strip())
        self._start_afresh(self.advice)

    def hold(self, held: bool) -> None:
        """While held, new values do not move the rows."""
        self._held = held
        if not held:
            self._reorder()

    def sort(self, column: int, order: Qt.SortOrder = ASCENDING) -> None:
        self.sorting = column, order
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(MEASURES) - 1)
        self._reorder()

    def word(self, row: int) -> str:
        assert self.advice
        word = int(self.advice.ranking.guesses[self._rows[row]])
        return self.advice.position.pool.corpus.words[word]

    def find(self, word: str) -> QModelIndex:
        row = self.advice.row_of(word) if self.advice else None
        shown = np.flatnonzero(self._rows == row)
        return self.index(int(shown[0]), WORD_COLUMN) if len(shown) else ROOT

    def _values(self, advice: Advice, column: int) -> NDArray[Any]:
        if column not in self._columns:
            self._columns[column] = MEASURES[column].values(advice)
        return self._columns[column]

    def _wanted_rows(self) -> NDArray[np.intp]:
        if not (advice := self.advice):
            return np.zeros(0, np.intp)
        rows = advice.verdicts.order
        corpus, guesses = advice.position.pool.corpus, advice.ranking.guesses
        if self._filter:
            rows = rows[np.strings.find(corpus.text[guesses[rows]], self._filter) >= 0]
        column, order = self.sorting
        values = self._values(advice, column)[rows]
        # Words that may not be advised, such as offensive ones, come last in every order.
        barred = ~advice.position.advisable[guesses[rows]] & (rows != advice.verdicts.order[0])
        return rows[np.lexsort((values if order == ASCENDING else -values, barred))]

    def _start_afresh(self, advice: Advice | None) -> None:
        self.beginResetModel()
        self.advice = advice
        self._rows = self._wanted_rows()  # rows of the ranking, in the order shown
        self.shape = len(self._rows), len(MEASURES)
        self.endResetModel()

    def _reorder(self) -> None:
        rows = self._wanted_rows()
        if np.array_equal(rows, self._rows):
            return
        self.layoutAboutToBeChanged.emit()
        places = np.zeros(rows.max() + 1, np.intp)
        places[rows] = np.arange(len(rows))
        old = self.persistentIndexList()
        new = [self.index(int(places[self._rows[each.row()]]), each.column()) for each in old]
        self._rows = rows
        self.changePersistentIndexList(old, new)
        self.layoutChanged.emit()

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        column = MEASURES[section]
        # Qt's own arrow would lie over a title that stands on the right.
        arrow = {(section, ASCENDING): "▴", (section, DESCENDING): "▾"}.get(self.sorting, "")
        by_role: dict[int, Any] = {
            Role.DisplayRole: column.heading(self.brief) + arrow,
            Role.ToolTipRole: column.tip,
            Role.TextAlignmentRole: _alignment(section),
        }
        return by_role.get(role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not (advice := self.advice) or not index.isValid():
            return None
        if role == Role.DisplayRole:
            row, column = int(self._rows[index.row()]), index.column()
            return MEASURES[column].text(advice, row, self._values(advice, column)[row])
        if role == Role.TextAlignmentRole:
            return _alignment(index.column())
        return None

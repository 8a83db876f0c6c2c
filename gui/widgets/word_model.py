"""The table of suggestions, sorted and filtered on arrays."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont

from gui.system.theme import Theme
from solver.game.letters import capitals, normalise
from solver.game.wording import marked, percent
from solver.search.advice import Advice

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ASCENDING, DESCENDING = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
ROOT = QModelIndex()
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Column(NamedTuple):
    key: str
    title: str
    tip: str
    values: Callable[[Advice], NDArray[Any]]
    text: Callable[[Advice, int, Any], str]
    best_first: Qt.SortOrder = ASCENDING


def _answer_text(advice: Advice, row: int, chance: float) -> str:
    used = advice.position.pool.used[advice.ranking.guesses[row]]
    return f"{'used, ' * bool(used)}{percent(chance)}" if chance else "no"


COLUMNS = (
    Column(
        "rank",
        "#",
        "The app's order: the best chance to win first, then the fewest guesses.",
        lambda advice: advice.verdicts.places,
        lambda advice, row, place: f"{place + 1}",
    ),
    Column(
        "word",
        "Word",
        "Double-click a word to put it on the board. Faint words are unlikely answers.",
        lambda advice: advice.ranking.guesses,
        lambda advice, row, word: capitals(advice.position.pool.corpus.words[word]),
    ),
    Column(
        "expected",
        "Expected",
        "Mean guesses from here, this one included.\n~ marks an estimate; the rest are proven.",
        lambda advice: advice.verdicts.expected_guesses,
        lambda advice, row, guesses: marked(f"{guesses:.3f}", advice.verdicts.exact[row]),
    ),
    Column(
        "win",
        "Wins",
        "The chance to win in the guesses left.\n~ marks an estimate; the rest are proven.",
        lambda advice: advice.verdicts.win_chance,
        lambda advice, row, chance: marked(percent(chance), advice.verdicts.win_exact[row]),
        DESCENDING,
    ),
    Column(
        "answer",
        "Is answer",
        "The chance that this word is the answer.\n“no”: it only tests letters. "
        "“used”: it was an answer before.",
        lambda advice: advice.ranking.answer_chance,
        _answer_text,
        DESCENDING,
    ),
    Column(
        "left",
        "Left",
        "How many words still fit after this guess, on average.",
        lambda advice: advice.ranking.words_left,
        lambda advice, row, words: f"{words:,.1f}",
    ),
    Column(
        "worst",
        "Worst",
        "How many words still fit after this guess, at worst.",
        lambda advice: advice.ranking.worst_case,
        lambda advice, row, words: f"{words:,.0f}",
    ),
    Column(
        "bits",
        "Bits",
        "The information that the colours give. Each bit halves the possibilities.",
        lambda advice: advice.ranking.bits,
        lambda advice, row, bits: f"{bits:.2f}",
        DESCENDING,
    ),
    Column(
        "letters",
        "Letter score",
        "For each position, the share of the words that fit with this letter there, multiplied.",
        lambda advice: advice.ranking.letter_score,
        lambda advice, row, score: f"{score:.2g}",
        DESCENDING,
    ),
)
RANK_COLUMN, WORD_COLUMN, ANSWER_COLUMN = 0, 1, 4


def alignment(column: int) -> Qt.AlignmentFlag:
    return LEFT if column <= WORD_COLUMN else RIGHT


class WordModel(QAbstractTableModel):
    def __init__(self, theme: Theme, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._theme = theme
        self.advice: Advice | None = None
        self._rows = np.zeros(0, np.intp)  # rows of the ranking, in the order shown
        self._answers_only, self._filter = False, ""
        self.sorting = RANK_COLUMN, ASCENDING
        self._held = False
        self._bold = QFont()
        self._bold.setBold(True)

    def show_advice(self, advice: Advice | None) -> None:
        if advice is self.advice:
            return
        if not (advice and self.advice and advice.ranking is self.advice.ranking):
            self.beginResetModel()
            self.advice = advice
            self._held = False  # a pointer that was left lying here is not aiming at these rows
            self._rows = self._wanted_rows()
            self.endResetModel()
            return
        self.advice = advice
        if not self._held:
            self._reorder()
        if len(self._rows):
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(self._rows) - 1, len(COLUMNS) - 1)
            )

    def narrow(self, answers_only: bool, text: str) -> None:
        self.beginResetModel()
        self._answers_only, self._filter = answers_only, normalise(text.strip())
        self._rows = self._wanted_rows()
        self.endResetModel()

    def hold(self, held: bool) -> None:
        """While held, new values do not move the rows."""
        self._held = held
        if not held:
            self._reorder()

    def sort(self, column: int, order: Qt.SortOrder = ASCENDING) -> None:
        self.sorting = column, order
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(COLUMNS) - 1)
        self._reorder()

    def word(self, row: int) -> str:
        assert self.advice
        word = int(self.advice.ranking.guesses[self._rows[row]])
        return self.advice.position.pool.corpus.words[word]

    def find(self, word: str) -> QModelIndex:
        row = self.advice.row_of(word) if self.advice else None
        shown = np.flatnonzero(self._rows == row)
        return self.index(int(shown[0]), WORD_COLUMN) if len(shown) else ROOT

    def _wanted_rows(self) -> NDArray[np.intp]:
        if not (advice := self.advice):
            return np.zeros(0, np.intp)
        rows = advice.verdicts.order
        if self._answers_only:
            rows = rows[advice.ranking.answer_chance[rows] > 0]
        if self._filter:
            words = advice.position.pool.corpus.text[advice.ranking.guesses[rows]]
            rows = rows[np.strings.find(words, self._filter) >= 0]
        column, order = self.sorting
        values = COLUMNS[column].values(advice)[rows]
        return rows[np.argsort(values if order == ASCENDING else -values, kind="stable")]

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

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        column = COLUMNS[section]
        # Qt's own arrow would lie over a title that stands on the right.
        arrow = {(section, ASCENDING): " ▴", (section, DESCENDING): " ▾"}.get(self.sorting, "")
        by_role: dict[int, Any] = {
            Role.DisplayRole: column.title + arrow,
            Role.ToolTipRole: column.tip,
            Role.TextAlignmentRole: alignment(section),
        }
        return by_role.get(role)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not (advice := self.advice) or not index.isValid():
            return None
        if role == Role.DisplayRole:
            row, column = int(self._rows[index.row()]), COLUMNS[index.column()]
            return column.text(advice, row, column.values(advice)[row])
        if role == Role.TextAlignmentRole:
            return alignment(index.column())
        if role == Role.FontRole and index.column() == WORD_COLUMN:
            return self._bold
        if role == Role.ForegroundRole and self._is_faint(advice, index):
            return QColor(self._theme.colours.faint)
        return None

    def _is_faint(self, advice: Advice, index: Index) -> bool:
        row = int(self._rows[index.row()])
        chance = advice.ranking.answer_chance[row]
        likely = chance and advice.position.pool.is_likely(advice.ranking.guesses[row])
        if self._answers_only or index.column() == ANSWER_COLUMN:
            return not likely
        return index.column() == RANK_COLUMN

"""The view of the suggestions, with its two tabs and its filter."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QHeaderView, QLineEdit, QMenu, QWidget

from gui.system.theme import Theme
from gui.widgets.item_views import PlainTable
from gui.widgets.parts import button, column, row
from gui.widgets.word_model import ANSWER_COLUMN, COLUMNS, RANK_COLUMN, WORD_COLUMN, WordModel


class _SteadyTable(PlainTable):
    pointed_at = Signal(bool)
    empty_text = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                painter.drawText(
                    self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.empty_text
                )

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.MouseMove, QEvent.Type.Leave):
            self.pointed_at.emit(event.type() == QEvent.Type.MouseMove)
        return super().viewportEvent(event)


class WordTable(QWidget):
    selected = Signal(str)
    chosen = Signal(str)
    copy_wanted = Signal()
    columns_chosen = Signal(tuple)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.model = WordModel(theme, self)
        self.best_guesses = button("Best guesses", self._switch_view, "Every word you may play")
        self.possible_answers = button("Possible answers", self._switch_view, "The words that fit")
        views = QButtonGroup(self)
        for each in (self.best_guesses, self.possible_answers):
            each.setCheckable(True)
            views.addButton(each)
        self.best_guesses.setChecked(True)
        self.filter = QLineEdit(placeholderText="Filter", clearButtonEnabled=True, maxLength=20)
        self.filter.setAccessibleName("Filter the words")
        self.filter.textChanged.connect(self._narrow)
        self.view = _SteadyTable("Suggestions")
        self.view.setModel(self.model)
        self.view.setMouseTracking(True)
        self.view.pointed_at.connect(self.model.hold)
        self.view.chosen.connect(lambda index: self.chosen.emit(self.model.word(index.row())))
        self.view.selectionModel().selectionChanged.connect(self._report_selection)
        self._set_up_header(self.view.horizontalHeader())
        self._set_up_menus()
        self._selected: str | None = None
        self.model.modelReset.connect(self._restore_selection)
        self.setLayout(
            column(row(self.best_guesses, self.possible_answers, self.filter), self.view)
        )

    def _set_up_header(self, header: QHeaderView) -> None:
        header.setSectionsClickable(True)
        header.setMinimumSectionSize(36)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.sectionClicked.connect(self._sort_by_click)
        header.geometriesChanged.connect(self._share_width)
        self._sort(RANK_COLUMN, COLUMNS[RANK_COLUMN].best_first)

    def _set_up_menus(self) -> None:
        self.column_menu = QMenu("Co&lumns", self)
        for number, each in enumerate(COLUMNS):
            action = self.column_menu.addAction("Rank" if number == RANK_COLUMN else each.title)
            action.setCheckable(True)
            action.setEnabled(number != WORD_COLUMN)
        self.column_menu.triggered.connect(self._report_columns)
        self.word_menu = QMenu(self)
        self.word_menu.addAction("Put on the Board", lambda: self.chosen.emit(self._selected))
        self.word_menu.addAction("Copy", self.copy_wanted.emit)
        header = self.view.horizontalHeader()
        for widget in (header, self.view):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        header.customContextMenuRequested.connect(
            lambda at: self.column_menu.popup(header.mapToGlobal(at))
        )
        self.view.customContextMenuRequested.connect(self._show_word_menu)

    def show_columns(self, keys: Collection[str], answers_only: bool) -> None:
        """With `answers_only` no guess is left to make, so none is scored."""
        for each in (self.best_guesses, self.possible_answers):
            each.setVisible(not answers_only)
        for number, action in enumerate(self.column_menu.actions()):
            shown = COLUMNS[number].key in keys or number == WORD_COLUMN
            action.setChecked(shown)
            if answers_only:
                shown = number in (WORD_COLUMN, ANSWER_COLUMN)
            if shown == self.view.isColumnHidden(number):
                self.view.setColumnHidden(number, not shown)
                self._share_width()

    def show_selection(self, word: str | None) -> None:
        if word != self._selected:
            self._selected = word
            self._restore_selection()

    def _share_width(self) -> None:
        """Each column gets what its widest value needs, and an equal share of the rest."""
        width_of = self.fontMetrics().horizontalAdvance
        samples = {"rank": "888", "word": "WOMAN ", "win": "~99.99%", "answer": "used, <0.01%"}
        needs = {
            number: max(
                width_of(f"{each.title} ▾") + 6, width_of(samples.get(each.key, "888.8")) + 8
            )
            for number, each in enumerate(COLUMNS)
            if not self.view.isColumnHidden(number)
        }
        spare = (self.view.viewport().width() - sum(needs.values())) // len(needs)
        for number, need in needs.items():
            self.view.setColumnWidth(number, need + max(spare, 0))

    def _show_word_menu(self, at: QPoint) -> None:
        if self._selected and self.view.indexAt(at).isValid():
            self.word_menu.popup(self.view.viewport().mapToGlobal(at))

    def _report_columns(self) -> None:
        actions = zip(COLUMNS, self.column_menu.actions(), strict=True)
        self.columns_chosen.emit(tuple(each.key for each, action in actions if action.isChecked()))

    def _report_selection(self) -> None:
        if rows := self.view.selectionModel().selectedIndexes():
            word = self.model.word(rows[0].row())
            if word != self._selected:
                self._selected = word
                self.selected.emit(word)

    def _restore_selection(self) -> None:
        index = self.model.find(self._selected or "")
        selection = self.view.selectionModel()
        self.view.setAutoScroll(False)  # the best words stay in view
        flags = selection.SelectionFlag.ClearAndSelect | selection.SelectionFlag.Rows
        selection.setCurrentIndex(index, flags)
        self.view.setAutoScroll(True)

    def _switch_view(self) -> None:
        number = ANSWER_COLUMN if self.possible_answers.isChecked() else RANK_COLUMN
        self._narrow()
        self._sort(number, COLUMNS[number].best_first)

    def _narrow(self) -> None:
        self.view.empty_text = "No word matches the filter." * bool(self.filter.text())
        self.model.narrow(self.possible_answers.isChecked(), self.filter.text())

    def _sort_by_click(self, number: int) -> None:
        order = COLUMNS[number].best_first
        self._sort(
            number,
            Qt.SortOrder(1 - order.value) if self.model.sorting == (number, order) else order,
        )

    def _sort(self, number: int, order: Qt.SortOrder) -> None:
        self.model.sort(number, order)
        self.view.scrollToTop()

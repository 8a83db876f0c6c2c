"""The sortable list of guesses."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView

from gui.system.screen import watermark
from gui.system.theme import Colours, Theme
from gui.widgets.measures import GIVES_UP, MEASURES, PLAIN_MEASURES, SCORE_COLUMN, WORD_COLUMN
from gui.widgets.painted import CellPainter
from gui.widgets.painting import CENTRE, draw_letter, draw_text
from gui.widgets.safety_line import draw_badge
from gui.widgets.table import Index, PlainTable
from gui.widgets.word_model import ASCENDING, DESCENDING, WordModel
from solver.advice.safety import Level
from solver.game.clues import Clues
from solver.game.feedback import GREY
from solver.search.snapshot import Advice

LETTER_PITCH = 20
BADGE = 7


def _draw_score(painter: QPainter, box: QRectF, index: Index, colours: Colours) -> None:
    width_of = painter.fontMetrics().horizontalAdvance
    score, _, warning = index.data().partition(" ")
    box.adjust(4, 0, -4, 0)
    draw_text(painter, box, score, colours.text)
    if warning:
        centre = QPointF(box.left() + width_of("99 ") + BADGE, box.center().y())
        draw_badge(painter, centre, BADGE, Level.AT_RISK, colours)
        box.setLeft(centre.x() + 2 * BADGE)
        fits = width_of(warning) <= box.width()
        draw_text(painter, box, warning if fits else "risky", colours.caution)


class WordTable(PlainTable):
    word_selected = Signal(str)

    def __init__(self, theme: Theme) -> None:
        super().__init__("Suggestions")
        self.words = WordModel(self)
        self._known = Clues.of(())
        self._selected: str | None = None
        self._wanted: tuple[Collection[str], int] = (), 0
        self.setModel(self.words)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setItemDelegateForColumn(WORD_COLUMN, CellPainter(self, theme, self._draw_word))
        self.setItemDelegateForColumn(SCORE_COLUMN, CellPainter(self, theme, _draw_score))
        self.selectionModel().selectionChanged.connect(self._report_selection)
        self.words.modelReset.connect(self._restore_selection)
        header = self.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.sectionClicked.connect(self.sort_by)
        header.geometriesChanged.connect(self._share_width)
        header.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def word_at(self, index: Index) -> str:
        return self.words.word(index.row())

    def show_columns(self, keys: Collection[str], word_length: int) -> None:
        """`keys` name the measures that join the plain ones."""
        if (keys, word_length) != self._wanted:
            self._wanted = keys, word_length
            self._share_width()

    def show_advice(self, advice: Advice | None, known: Clues) -> None:
        self._known = known
        self.words.show_advice(advice)

    def show_selection(self, word: str | None) -> None:
        if word != self._selected:
            self._selected = word
            self._restore_selection()

    def sort_by(self, column: int) -> None:
        """The best comes first, or last if the list is already in that order."""
        orders = [ASCENDING, DESCENDING]
        if MEASURES[column].more_is_better:
            orders.reverse()
        self.words.sort(column, orders[self.words.sorting == (column, orders[0])])
        self.scrollToTop()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.words.advice and not self.words.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.drawText(self.viewport().rect(), CENTRE, "No word matches the filter.")

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.MouseMove, QEvent.Type.Leave):
            self.words.hold(event.type() == QEvent.Type.MouseMove)
        return super().viewportEvent(event)

    def _draw_word(self, painter: QPainter, box: QRectF, index: Index, colours: Colours) -> None:
        word = self.word_at(index)
        for place, colour in enumerate(self._known.settled_colours(word)):
            left = box.left() + 2 + place * LETTER_PITCH
            tile = QRectF(left, box.center().y() - 10, LETTER_PITCH - 1, LETTER_PITCH - 1)
            ruled_out = self._known.letter_state(word[place]) == GREY
            fill, ink = QColor(colours.card), QColor(colours.faint if ruled_out else colours.text)
            if colour != GREY:
                fill, ink = colours.fill(colour), colours.ink(colour)
            painter.fillRect(tile, fill)
            watermark(painter, tile)
            draw_letter(painter, tile, colours.capitals(word[place]), ink, 14)

    def _share_width(self) -> None:
        """Each column gets what its widest value needs, and an equal share of the rest."""
        width_of = self.fontMetrics().horizontalAdvance
        keys, word_length = self._wanted
        for brief in (False, True):
            needs = {
                column: max(width_of(f"{measure.heading(brief)} ▾ "), width_of(measure.widest))
                for column, measure in enumerate(MEASURES)
                if measure in PLAIN_MEASURES or measure.key in keys
            }
            needs[WORD_COLUMN] = word_length * LETTER_PITCH + (8 if brief else 14)
            self.words.brief = brief
            if not brief:
                needs[SCORE_COLUMN] = width_of(f"99  {GIVES_UP}") + 4 * BADGE
            if sum(needs.values()) <= self.viewport().width():
                break
        # Where they do not all fit, the last plain columns make way.
        for column in range(len(PLAIN_MEASURES) - 1, SCORE_COLUMN, -1):
            if sum(needs.values()) > self.viewport().width():
                del needs[column]
        for column in range(len(MEASURES)):
            self.setColumnHidden(column, column not in needs)
        spare = (self.viewport().width() - sum(needs.values())) // len(needs)
        for column, need in needs.items():
            self.setColumnWidth(column, need + max(spare, 0))

    def _report_selection(self) -> None:
        if rows := self.selectionModel().selectedIndexes():
            word = self.words.word(rows[0].row())
            if word != self._selected:
                self._selected = word
                self.word_selected.emit(word)

    def _restore_selection(self) -> None:
        selection = self.selectionModel()
        self.setAutoScroll(False)  # The best words stay in view.
        flags = selection.SelectionFlag.ClearAndSelect | selection.SelectionFlag.Rows
        selection.setCurrentIndex(self.words.find(self._selected or ""), flags)
        self.setAutoScroll(True)

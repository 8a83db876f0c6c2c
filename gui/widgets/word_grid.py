"""Words in a grid that fits the width, in sections that fold away. No list is ever cut short."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent

from gui.system.theme import Colours, Theme
from gui.widgets.painted import CellPainter
from gui.widgets.painting import Strokes, describe, draw_strip, draw_strokes, draw_text
from gui.widgets.table import ENTER_KEYS, Index, PlainTable, Role, TableModel
from solver.game.feedback import Row
from solver.game.letters import capitals

FOLDED: Strokes = (((-2, -4), (2, 0), (-2, 4)),)
UNFOLDED: Strokes = (((-4, -2), (0, 2), (4, -2)),)
PATTERN_TILE = 15
PADDING = 6
CaptionOf = Callable[[str], str]  # what stands beside a word


class Section(NamedTuple):
    key: str  # It stays the same when the title changes.
    title: str  # A section without one cannot be folded.
    words: Sequence[str]
    folded: bool = False
    pattern: Row | None = None


class GridModel(TableModel):
    def __init__(self, parent: PlainTable) -> None:
        super().__init__(parent)
        self.sections: Sequence[Section] = ()
        self.caption: CaptionOf = lambda word: ""
        self.toggled: set[str] = set()
        self.starts = [0]  # the first row of each section, and the end

    def is_folded(self, section: Section) -> bool:
        return section.folded != (section.key in self.toggled)

    def lay_out(self, across: int) -> None:
        self.beginResetModel()
        self.starts = [0]
        for section in self.sections:
            lines = 0 if self.is_folded(section) else -(-len(section.words) // across)
            self.starts.append(self.starts[-1] + bool(section.title) + lines)
        self.shape = self.starts[-1], across
        self.endResetModel()

    def item(self, index: Index) -> Section | str | None:
        """A heading, a word, or nothing at the end of a line."""
        number = bisect_right(self.starts, index.row()) - 1
        section = self.sections[number]
        line = index.row() - self.starts[number] - bool(section.title)
        if line < 0:
            return section
        place = line * self.columnCount() + index.column()
        return section.words[place] if place < len(section.words) else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole or not index.isValid():
            return None
        item = self.item(index)
        if isinstance(item, Section):
            return f"{describe(item.pattern)}: {item.title}" if item.pattern else item.title
        return f"{capitals(item)} {self.caption(item)}".strip() if item else None


class WordGrid(PlainTable):
    def __init__(self, name: str, theme: Theme, widest_caption: str = "") -> None:
        super().__init__(name)
        self.cells = GridModel(self)
        self._widest_caption = widest_caption
        self.setModel(self.cells)
        self.setItemDelegate(CellPainter(self, theme, self._draw))
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        self.horizontalHeader().hide()
        self.clicked.connect(self._fold)

    def word_at(self, index: Index) -> str:
        return item if isinstance(item := self.cells.item(index), str) else ""

    def show_sections(self, sections: Sequence[Section], caption: CaptionOf = lambda _: "") -> None:
        sections = [section for section in sections if section.words]
        cells = self.cells
        same_words = [each.words for each in sections] == [each.words for each in cells.sections]
        cells.sections, cells.caption = sections, caption
        if same_words:
            self.viewport().update()
        else:
            cells.toggled &= {section.key for section in sections}
            self._lay_out()
            self.scrollToTop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._columns_that_fit() != self.cells.columnCount():
            self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and self.currentIndex().isValid():
            self._fold(self.currentIndex())
        super().keyPressEvent(event)

    def _columns_that_fit(self) -> int:
        width_of = self.fontMetrics().horizontalAdvance
        length = len(self.cells.sections[0].words[0]) if self.cells.sections else 1
        cell = length * width_of("O") + width_of(self._widest_caption) + 2 * PADDING
        return max(self.viewport().width() // cell, 1)

    def _lay_out(self) -> None:
        cells, across = self.cells, self._columns_that_fit()
        self.clearSpans()
        cells.lay_out(across)
        for section, start in zip(cells.sections, cells.starts, strict=False):
            if section.title and across > 1:
                self.setSpan(start, 0, 1, across)

    def _fold(self, index: QModelIndex) -> None:
        if isinstance(section := self.cells.item(index), Section):
            self.cells.toggled ^= {section.key}
            self._lay_out()
            self.setCurrentIndex(self.cells.index(index.row(), 0))

    def _draw(self, painter: QPainter, box: QRectF, index: Index, colours: Colours) -> None:
        item, inside = self.cells.item(index), box.adjusted(PADDING, 0, 0, 0)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(item, Section):
            if not self.selectionModel().isSelected(index):
                painter.fillRect(box.adjusted(0, 1, 0, -1), QColor(colours.card))
            self._draw_heading(painter, inside, item, colours)
        elif item:
            self._draw_word(painter, inside, item, colours)

    def _draw_heading(
        self, painter: QPainter, box: QRectF, part: Section, colours: Colours
    ) -> None:
        arrow, middle = FOLDED if self.cells.is_folded(part) else UNFOLDED, box.center().y()
        draw_strokes(painter, QPointF(box.left() + 4, middle), arrow, QColor(colours.faint))
        box.setLeft(box.left() + 16)
        if part.pattern:
            at = QPointF(box.left(), (middle - PATTERN_TILE / 2) // 1)
            squares = Row("", part.pattern.colours)
            box.setLeft(draw_strip(painter, at, PATTERN_TILE, squares, colours) + PADDING)
        draw_text(painter, box, part.title, colours.text)

    def _draw_word(self, painter: QPainter, box: QRectF, word: str, colours: Colours) -> None:
        text, small, bold = colours.capitals(word), painter.font(), painter.font()
        bold.setBold(True)
        painter.setFont(bold)
        draw_text(painter, box, text, colours.text)
        box.setLeft(box.left() + painter.fontMetrics().horizontalAdvance(text) + 4)
        small.setPointSizeF(small.pointSizeF() * 0.85)
        painter.setFont(small)
        draw_text(painter, box, self.cells.caption(word), colours.faint)

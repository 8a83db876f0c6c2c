"""Words in a grid that fits the width, in sections that fold away. No list is ever cut short."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui.system.theme import Theme
from gui.widgets.painting import LEFT, Strokes, describe, draw_strip, draw_strokes
from gui.widgets.table import ENTER_KEYS, ROOT, Index, PlainTable, Role
from solver.game.feedback import Row
from solver.game.letters import capitals

FOLDED: Strokes = (((-2, -4), (2, 0), (-2, 4)),)
UNFOLDED: Strokes = (((-4, -2), (0, 2), (4, -2)),)
PATTERN_TILE = 15
PADDING = 6


class Section(NamedTuple):
    key: str  # It stays the same when the title changes.
    title: str  # A section without one cannot be folded.
    words: Sequence[str]
    folded: bool = False
    pattern: Row | None = None


class GridModel(QAbstractTableModel):
    def __init__(self, parent: PlainTable) -> None:
        super().__init__(parent)
        self.sections: Sequence[Section] = ()
        self.caption: Callable[[str], str] = lambda word: ""
        self.across = 1
        self.toggled: set[str] = set()
        self.starts = [0]  # the first row of each section, and the end

    def is_folded(self, section: Section) -> bool:
        return section.folded != (section.key in self.toggled)

    def lay_out(self) -> None:
        self.beginResetModel()
        self.starts = [0]
        for section in self.sections:
            lines = 0 if self.is_folded(section) else -(-len(section.words) // self.across)
            self.starts.append(self.starts[-1] + bool(section.title) + lines)
        self.endResetModel()

    def item(self, index: Index) -> Section | str | None:
        """A heading, a word, or nothing at the end of a line."""
        number = bisect_right(self.starts, index.row()) - 1
        section = self.sections[number]
        line = index.row() - self.starts[number] - bool(section.title)
        if line < 0:
            return section
        place = line * self.across + index.column()
        return section.words[place] if place < len(section.words) else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.starts[-1]

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.across

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole or not index.isValid():
            return None
        item = self.item(index)
        if isinstance(item, Section):
            return f"{describe(item.pattern)}: {item.title}" if item.pattern else item.title
        return f"{capitals(item)} {self.caption(item)}".strip() if item else None


class _CellPainter(QStyledItemDelegate):
    def __init__(self, model: GridModel, theme: Theme) -> None:
        super().__init__(model)
        self._model, self._theme = model, theme

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, box = self._model.item(index), QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if item and option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(self._theme.colours.selection))
        elif isinstance(item, Section):
            painter.fillRect(box.adjusted(0, 1, 0, -1), QColor(self._theme.colours.card))
        box.setLeft(box.left() + PADDING)
        if isinstance(item, Section):
            self._draw_heading(painter, box, item)
        elif item:
            self._draw_word(painter, box, item)
        painter.restore()

    def _draw_heading(self, painter: QPainter, box: QRectF, section: Section) -> None:
        colours = self._theme.colours
        arrow = FOLDED if self._model.is_folded(section) else UNFOLDED
        draw_strokes(
            painter, QPointF(box.left() + 4, box.center().y()), arrow, QColor(colours.faint)
        )
        box.setLeft(box.left() + 16)
        if section.pattern:
            at = QPointF(box.left(), (box.center().y() - PATTERN_TILE / 2) // 1)
            squares = Row("", section.pattern.colours)
            box.setLeft(draw_strip(painter, at, PATTERN_TILE, squares, colours) + PADDING)
        painter.setPen(QColor(colours.text))
        painter.drawText(box, LEFT, section.title)

    def _draw_word(self, painter: QPainter, box: QRectF, word: str) -> None:
        text = self._theme.colours.capitals(word)
        plain, bold = painter.font(), painter.font()
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(QColor(self._theme.colours.text))
        painter.drawText(box, LEFT, text)
        box.setLeft(box.left() + painter.fontMetrics().horizontalAdvance(text) + 4)
        plain.setPointSizeF(plain.pointSizeF() * 0.85)
        painter.setFont(plain)
        painter.setPen(QColor(self._theme.colours.faint))
        painter.drawText(box, LEFT, self._model.caption(word))


class WordGrid(PlainTable):
    def __init__(self, name: str, theme: Theme, widest_caption: str = "") -> None:
        super().__init__(name)
        self.cells = GridModel(self)
        self._widest_caption = widest_caption
        self.setModel(self.cells)
        self.setItemDelegate(_CellPainter(self.cells, theme))
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        self.horizontalHeader().hide()
        self.clicked.connect(self._fold)

    def word_at(self, index: Index) -> str:
        return item if isinstance(item := self.cells.item(index), str) else ""

    def show_sections(
        self, sections: Sequence[Section], caption: Callable[[str], str] | None = None
    ) -> None:
        sections = [section for section in sections if section.words]
        cells = self.cells
        if caption:
            cells.caption = caption
        same_words = [each.words for each in sections] == [each.words for each in cells.sections]
        cells.sections = sections
        if same_words:
            self.viewport().update()
        else:
            cells.toggled &= {section.key for section in sections}
            self._lay_out()
            self.scrollToTop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._columns_that_fit() != self.cells.across:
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
        cells = self.cells
        cells.across = self._columns_that_fit()
        self.clearSpans()
        cells.lay_out()
        for section, start in zip(cells.sections, cells.starts, strict=False):
            if section.title and cells.across > 1:
                self.setSpan(start, 0, 1, cells.across)

    def _fold(self, index: QModelIndex) -> None:
        if isinstance(section := self.cells.item(index), Section):
            self.cells.toggled ^= {section.key}
            self._lay_out()
            self.setCurrentIndex(self.cells.index(index.row(), 0))

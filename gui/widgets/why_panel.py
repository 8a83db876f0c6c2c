"""Why a word is good: a bar for each colour pattern that it can get."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from gui.system.theme import Theme
from gui.widgets.item_views import PlainList
from gui.widgets.painting import describe, draw_strip
from gui.widgets.parts import column, label
from gui.widgets.word_model import LEFT, ROOT, Index, Role
from solver.advice.groups import Group
from solver.game.feedback import Row
from solver.game.letters import capitals
from solver.game.wording import count, marked, percent

LINE_HEIGHT = 24
TILE = 16
BAR_WIDTH = 64
WORDS_IN_TIP = 120
WORDS_A_LINE = 10


def _follow_up(group: Group) -> str:
    if group.row.colours == "GGGGG":
        return "solved"
    return f"then {marked(capitals(group.follow_up), group.proven)}" if group.follow_up else ""


class GroupModel(QAbstractListModel):
    groups: tuple[Group, ...] = ()

    def show_groups(self, groups: tuple[Group, ...]) -> None:
        if groups is self.groups:
            return
        if groups and [group.row for group in groups] == [group.row for group in self.groups]:
            self.groups = groups
            self.dataChanged.emit(self.index(0), self.index(len(groups) - 1))
        else:
            self.beginResetModel()
            self.groups = groups
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.groups)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        group = self.groups[index.row()]
        size = count(len(group.words), "word")
        if role == Role.DisplayRole:
            return f"{describe(group.row)}: {percent(group.chance)}, {size} {_follow_up(group)}"
        words = [
            *map(capitals, group.words[:WORDS_IN_TIP]),
            *"…" * (len(group.words) > WORDS_IN_TIP),
        ]
        lines = [
            " ".join(words[at : at + WORDS_A_LINE]) for at in range(0, len(words), WORDS_A_LINE)
        ]
        return "\n".join([f"{size}. Click to enter these colours.", *lines])


class _GroupPainter(QStyledItemDelegate):
    def __init__(self, model: GroupModel, theme: Theme) -> None:
        super().__init__(model)
        self._model, self._theme = model, theme

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, LINE_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        group, colours = self._model.groups[index.row()], self._theme.colours
        line, metrics = QRectF(option.rect), option.fontMetrics
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            painter.fillRect(line, QColor(colours.card))
        at = line.topLeft() + QPointF(2, (LINE_HEIGHT - TILE) / 2)
        line.setLeft(draw_strip(painter, at, TILE, Row("", group.row.colours), colours) + 8)
        share = group.chance / self._model.groups[0].chance
        bar = QRectF(line.left(), at.y(), max(BAR_WIDTH * share, 1), TILE)
        painter.fillRect(bar, QColor(colours.selection))
        words = f"{len(group.words):,}: {capitals(' '.join(group.words[:20]))}"
        for text, ink, width in (
            (f" {percent(group.chance)}", colours.text, BAR_WIDTH + 8),
            (_follow_up(group), colours.text, metrics.horizontalAdvance("then ~WOMAN ")),
            (words, colours.faint, 0),
        ):
            painter.setPen(QColor(ink))
            elided = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
            painter.drawText(line, LEFT, elided)
            line.setLeft(line.left() + width)
        painter.restore()


class WhyPanel(QWidget):
    chosen = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.title = label(role="strong")
        self.model = GroupModel(self)
        self.view = PlainList("The colours that the word can get")
        self.view.setModel(self.model)
        self.view.setItemDelegate(_GroupPainter(self.model, theme))
        self.view.chosen.connect(self._choose)
        self.setLayout(column(self.title, self.view, spacing=4))
        self.setContentsMargins(0, 6, 0, 0)

    def show_groups(self, groups: tuple[Group, ...]) -> None:
        self.model.show_groups(groups)
        outcomes = count(len(groups), "colour pattern")
        self.title.setText(f"Why {capitals(groups[0].row.word)}: {outcomes}" if groups else "")

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self.model.groups[index.row()].row)

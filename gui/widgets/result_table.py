"""Every recorded game, newest first."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt

from gui.widgets.table import Index, PlainTable, Role, TableModel
from solver.game.letters import capitals
from solver.game.wording import long_day
from solver.player.results import Result

HEADINGS = ("Date", "Answer", "Result", "Skill", "Luck")


class ResultModel(TableModel):
    results: Sequence[Result] = ()
    spoilers = True
    shape = 0, len(HEADINGS)

    def show_results(self, results: Sequence[Result], spoilers: bool) -> None:
        self.beginResetModel()
        self.results, self.spoilers = results, spoilers
        self.shape = len(results), len(HEADINGS)
        self.endResetModel()

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        wanted = orientation == Qt.Orientation.Horizontal and role == Role.DisplayRole
        return HEADINGS[section] if wanted else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole and index.isValid():
            return Qt.AlignmentFlag.AlignCenter
        if role != Role.DisplayRole or not index.isValid():
            return None
        result = self.results[index.row()]
        answer = capitals(result.answer) if self.spoilers else "hidden"
        scores = (result.scores.skill, result.scores.luck) if result.scores else (None, None)
        cell = (long_day(result.day), answer or None, result.text, *scores)[index.column()]
        return "–" if cell is None else str(cell)


class ResultTable(PlainTable):
    def __init__(self) -> None:
        super().__init__("Recorded games")
        self.games = ResultModel(self)
        self.setModel(self.games)
        header = self.horizontalHeader()
        header.setSectionResizeMode(0, header.ResizeMode.Fixed)
        header.resizeSection(0, self.fontMetrics().horizontalAdvance(" 88 May 8888 ") + 8)

    @property
    def selected(self) -> Result | None:
        indexes = self.selectionModel().selectedIndexes()
        return self.games.results[indexes[0].row()] if indexes else None

"""The Record tab: streaks, the spread of results, and every finished daily game."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui.state.session import Session
from gui.system.theme import Theme
from gui.widgets.charts import Bar, BarChart
from gui.widgets.item_views import PlainTable
from gui.widgets.notice import Notice
from gui.widgets.parts import STRETCH, button, column, holder, label, row
from gui.widgets.word_model import ROOT, Index, Role
from solver.game.letters import capitals
from solver.game.rules import Rules
from solver.player.record import Recorded, Statistics, statistics

HEADINGS = {
    "Date": "The day of the game",
    "Answer": "Its answer, if you found or gave it",
    "Result": "The guesses taken; * marks hard mode",
    "Skill": "The expected guesses that your choices cost against the best. 0 is perfect.",
    "Luck": "The guesses that the colours saved you",
}
FIGURES = ("Played", "Streak", "Longest", "Mean skill", "Mean luck")


def _scores(of: Recorded | Statistics) -> tuple[str, str]:
    """Skill and luck in guesses saved, so that for both more is better."""
    if of.guesses_lost is None or of.luck is None:
        return "–", "–"
    return f"{-of.guesses_lost:z.2f}", f"{of.luck:+z.2f}"


class GameModel(QAbstractTableModel):
    games: Sequence[Recorded] = ()
    spoilers = True

    def show_games(self, games: Sequence[Recorded], spoilers: bool) -> None:
        if (games, spoilers) != (self.games, self.spoilers):
            self.beginResetModel()
            self.games, self.spoilers = games, spoilers
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(HEADINGS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        title, tip = list(HEADINGS.items())[section]
        return title if role == Role.DisplayRole else tip if role == Role.ToolTipRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole and index.isValid():
            return Qt.AlignmentFlag.AlignCenter
        if role != Role.DisplayRole or not index.isValid():
            return None
        game = self.games[index.row()]
        answer = capitals(game.answer or "?") if self.spoilers else "hidden"
        return (game.day.isoformat(), answer, game.result, *_scores(game))[index.column()]


class RecordTab(QWidget):
    reopened = Signal()
    export_wanted = Signal()

    def __init__(self, session: Session, notice: Notice, theme: Theme) -> None:
        super().__init__()
        self._session, self._notice = session, notice
        self.figures = {name: label(role="title", wrap=False) for name in FIGURES}
        blocks = []
        for name, figure in self.figures.items():
            caption = label(name, "faint")
            for each in (figure, caption):
                each.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            blocks.append(column(figure, caption, spacing=0))
        self.chart = BarChart("Games by the number of guesses", theme)
        self.model = GameModel(self)
        self.view = PlainTable("Recorded games")
        self.view.setModel(self.model)
        header = self.view.horizontalHeader()
        header.setSectionResizeMode(0, header.ResizeMode.Fixed)
        header.resizeSection(0, self.fontMetrics().horizontalAdvance(" 8888-88-88 ") + 12)
        self.view.chosen.connect(self._reopen)
        self.view.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.reopen = button("Reopen", self._reopen)
        self.delete = button("Delete", self._delete)
        self.export = button("Export CSV…", self.export_wanted.emit)
        self.empty = label(
            "Finish a game with the NYT daily answers, and it is kept here.", "faint"
        )
        buttons = row(self.reopen, self.delete, STRETCH, self.export)
        layout = column(holder(row(*blocks), "card"), self.chart, self.empty, self.view, buttons)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.setContentsMargins(0, 8, 0, 0)
        session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._session.reload()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        games = self._session.past.games
        totals = statistics(games, date.today())
        counts = (len(games), totals.current_streak, totals.longest_streak)
        texts = (*map("{:,}".format, counts), *_scores(totals))
        for figure, text in zip(self.figures.values(), texts, strict=True):
            figure.setText(text)
        results = {str(length): totals.wins[length] for length in range(1, Rules().guesses + 1)}
        results["X"] = totals.lost
        self.chart.show_bars([Bar(name, times, f"{times:,}") for name, times in results.items()])
        self.model.show_games(games[::-1], self._session.spoilers)
        self.empty.setVisible(not games)
        self._enable_buttons()

    def _selected(self) -> Recorded | None:
        indexes = self.view.selectionModel().selectedIndexes()
        return self.model.games[indexes[0].row()] if indexes else None

    def _enable_buttons(self) -> None:
        for each in (self.reopen, self.delete):
            each.setEnabled(self._selected() is not None)
        self.export.setEnabled(bool(self.model.games))

    def _reopen(self) -> None:
        if game := self._selected():
            self._session.reopen(game)
            self.reopened.emit()

    def _delete(self) -> None:
        if game := self._selected():
            self._session.forget(game.key)
            restore = "Restore", lambda: self._session.remember(game)
            self._notice.say(f"Deleted the game of {game.day}.", restore)

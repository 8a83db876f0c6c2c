"""The Review tab: the skill and luck of each turn of the game on the board."""

from collections.abc import Sequence
from math import log

from PySide6.QtWidgets import QWidget

from gui.panes.details import details_button
from gui.panes.pane import Context, Pane
from gui.system.theme import Theme
from gui.widgets.charts import Bar, BarChart, TileRows
from gui.widgets.parts import STRETCH, Figures, column, holder, label, row, scrolling
from solver.coach import commentary
from solver.coach.review import Review, Turn
from solver.game.letters import capitals


class TurnCard(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.tiles = TileRows(theme)
        self.scores = label(role="strong")
        self.sentence = label()
        self.details = label(role="faint")
        heading = row(self.tiles, self.scores, spacing=10)
        heading.setStretch(1, 1)
        self.setLayout(column(heading, self.sentence, self.details, spacing=2))

    def show_turn(self, turn: Turn, spoilers: bool, detailed: bool) -> None:
        self.tiles.show_rows([commentary.tiles(turn)])
        self.scores.setText(commentary.scores(turn))
        self.sentence.setText(commentary.sentence(turn, spoilers))
        self.details.setVisible(detailed)
        self.details.setText(commentary.figures(turn))


class TurnList(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.cards: list[TurnCard] = []
        self._layout = column(spacing=10)
        self.setLayout(self._layout)

    def show_turns(self, turns: Sequence[Turn], spoilers: bool, detailed: bool = False) -> None:
        while len(self.cards) < len(turns):
            self.cards.append(TurnCard(self._theme))
            self._layout.addWidget(self.cards[-1])
        for number, card in enumerate(self.cards):
            card.setVisible(number < len(turns))
            if number < len(turns):
                card.show_turn(turns[number], spoilers, detailed)


class ReviewTab(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session = self.session
        self.figures = Figures("Skill", "Luck")
        scale = label("Both run from 0 to 99. Your opening word does not count for skill.", "faint")
        self._card = holder(column(self.figures, scale), "card")
        self.message = label()
        self.turns = TurnList(self.theme)
        self.chart = BarChart("Words left", self.theme)
        self.app_rows = TileRows(self.theme)
        self._chart = holder(column(label("Words left", "strong"), self.chart, STRETCH))
        self._app = holder(column(label("The app's game", "strong"), self.app_rows, STRETCH))
        charts = row(self._chart, self._app, spacing=16)
        charts.setStretch(0, 1)
        self.details = details_button(session, "The same in guesses gained and lost")
        self.summary = label(role="faint")
        parts = self._card, self.message, self.turns, charts, row(self.details, STRETCH)
        self.setLayout(
            column(scrolling(column(*parts, self.summary, STRETCH, spacing=10), "Review"))
        )
        self.setContentsMargins(0, 8, 0, 0)

    def refresh(self) -> None:
        session, result = self.session, self.adviser.review
        review = result if isinstance(result, Review) else Review(())
        turns, detailed = review.turns, session.settings.show_details
        if not session.game.rows:
            self.message.setText("Play a row, and its review appears here.")
        else:
            self.message.setText("" if result in (None, review) else str(result))
        self.message.setVisible(bool(self.message.text()))
        for each in (self._card, self._chart, self.details):
            each.setVisible(bool(turns))
        self.figures.show_values(review.skill, review.luck)
        spoilers = session.spoilers or session.game.over
        self.turns.show_turns(turns, spoilers, detailed)
        sizes = [("Start", turn.ordinary_before) for turn in turns[:1]]
        sizes += [
            (capitals(turn.row.word), turn.ordinary_after) for turn in turns if turn.ordinary_after
        ]
        self.chart.show_bars([Bar(name, log(1 + size), f"{size:,}", True) for name, size in sizes])
        self.app_rows.show_rows(review.app_rows if spoilers else ())
        self._app.setVisible(bool(self.app_rows.rows))
        self.summary.setVisible(detailed and bool(turns))
        self.summary.setText(f"{review.summary} A ~ marks an estimate.")

"""The Review tab: the skill and luck of each turn of the game on the board."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from gui.panes.details import details_button
from gui.panes.pane import Context, Pane
from gui.system.theme import Theme
from gui.widgets.charts import TileRows
from gui.widgets.parts import STRETCH, Figures, button, column, holder, label, row, scrolling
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
        self.tiles.show_rows([turn.tiles])
        self.scores.setText(turn.scores)
        self.sentence.setText(turn.sentence(spoilers))
        self.details.setVisible(detailed)
        self.details.setText(turn.grade.figures if turn.grade else "")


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
        self.again = button("Try again", self._try_again, role="main")
        self._worst = label()
        self._offer = holder(row(self._worst, self.again))
        self.again.setFixedSize(self.again.sizeHint() + QSize(12, 0))
        self._card = holder(column(self.figures, scale, self._offer), "card")
        self.message = label()
        self.turns = TurnList(self.theme)
        self.app_rows = TileRows(self.theme)
        self._app = holder(column(label("The app's game", "strong"), self.app_rows, STRETCH))
        self.details = details_button(session, "The same in guesses gained and lost")
        self.summary = label(role="faint")
        parts = self._card, self.message, self.turns, self._app, row(self.details, STRETCH)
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
        for each in (self._card, self.details):
            each.setVisible(bool(turns))
        self.figures.show_values(review.skill, review.luck)
        spoilers = session.spoilers or session.game.over
        self.turns.show_turns(turns, spoilers, detailed)
        self._offer.setVisible(bool(review.worst) and session.game.over)
        if worst := review.worst:
            self._worst.setText(f"Can you find a better word than {capitals(worst.word)}?")
        self.app_rows.show_rows(review.app_rows if spoilers else ())
        self._app.setVisible(bool(self.app_rows.rows))
        self.summary.setVisible(detailed and bool(turns))
        self.summary.setText(f"{review.summary} A ~ marks an estimate.")

    def _try_again(self) -> None:
        review, pool = self.adviser.review, self.adviser.pool
        if isinstance(review, Review) and review.worst and pool:
            self.session.try_again(self.session.attempt, review.worst, pool.corpus)

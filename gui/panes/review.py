"""The Review tab: the skill and luck of each turn of the game on the board."""

from itertools import zip_longest

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from gui.panes.pane import Context, Pane, details_button
from gui.system.theme import Theme
from gui.widgets.charts import TileRows
from gui.widgets.layouts import STRETCH, Grow, card, column, group, row, scrolling
from gui.widgets.parts import Figures, button, label, show_text
from solver.coach.review import Review, Turn
from solver.game.letters import capitals

SCALE = "Both run from 0 to 99. Your opening word does not count for skill."


class TurnCard(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.tiles = TileRows(theme)
        self.scores = label(role="strong")
        self.sentence = label()
        self.details = label(role="faint")
        heading = row(self.tiles, Grow(self.scores), spacing=10)
        self.setLayout(column(heading, self.sentence, self.details, spacing=2))

    def show_turn(self, turn: Turn, spoilers: bool, detailed: bool) -> None:
        self.tiles.show_rows([turn.tiles])
        self.scores.setText(turn.scores)
        self.sentence.setText(turn.sentence(spoilers))
        show_text(self.details, turn.grade.figures if turn.grade else "", detailed)


class ReviewTab(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.figures = Figures("Skill", "Luck")
        self.again = button("Try again", self._try_again, role="main")
        self._worst = label()
        self._offer = group(row(self._worst, self.again))
        self.again.setFixedSize(self.again.sizeHint() + QSize(12, 0))
        self._card = card(self.figures, label(SCALE, "faint"), self._offer)
        self.message = label()
        self.cards: list[TurnCard] = []
        self._turns = column(spacing=10)
        self.app_rows = TileRows(self.theme)
        self._app = group(label("The app's game", "strong"), self.app_rows, STRETCH)
        self.details = details_button(self.session, "The same in guesses gained and lost")
        self.summary = label(role="faint")
        parts = self._card, self.message, self._turns, self._app, row(self.details, STRETCH)
        self.setLayout(column(scrolling("Review", *parts, self.summary, STRETCH, spacing=10)))

    def refresh(self) -> None:
        session, result = self.session, self.adviser.review
        review = result if isinstance(result, Review) else Review(())
        turns, detailed = review.turns, session.settings.show_details
        trouble = "" if result in (None, review) else str(result)
        invitation = "Play a row, and its review appears here."
        show_text(self.message, trouble if session.game.rows else invitation)
        for each in (self._card, self.details):
            each.setVisible(bool(turns))
        self.figures.show_values(review.skill, review.luck)
        spoilers = session.spoilers or session.game.over
        while len(self.cards) < len(turns):
            self.cards.append(TurnCard(self.theme))
            self._turns.addWidget(self.cards[-1])
        for shown, turn in zip_longest(self.cards, turns):
            shown.setVisible(turn is not None)
            if turn is not None:
                shown.show_turn(turn, spoilers, detailed)
        self._offer.setVisible(bool(review.worst) and session.game.over)
        if worst := review.worst:
            self._worst.setText(f"Can you find a better word than {capitals(worst.word)}?")
        self.app_rows.show_rows(review.app_rows if spoilers else ())
        self._app.setVisible(bool(self.app_rows.rows))
        show_text(self.summary, f"{review.summary} A ~ marks an estimate.", detailed and turns)

    def _try_again(self) -> None:
        review, pool = self.adviser.review, self.adviser.pool
        if isinstance(review, Review) and review.worst and pool:
            self.session.try_again(self.session.attempt, review.worst, pool.corpus)

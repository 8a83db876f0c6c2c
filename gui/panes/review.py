"""The Review tab: the skill and luck of each turn of the game on the board."""

from math import log

from PySide6.QtWidgets import QFrame, QScrollArea

from gui.state.adviser import Adviser
from gui.state.session import Session
from gui.system.theme import Theme
from gui.widgets.charts import STRIP_WIDTH, Bar, BarChart, TileRows
from gui.widgets.parts import STRETCH, column, dress, holder, label, row
from solver.advice.review import Review, Turn
from solver.game.letters import capitals
from solver.game.rules import Rules
from solver.game.wording import ESTIMATE


class TurnCard(QFrame):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.tiles = TileRows(theme)
        self.words = label(role="faint")
        self.words.setFixedWidth(STRIP_WIDTH)
        self.verdict = label()
        layout = row(column(self.tiles, self.words, STRETCH, spacing=2), self.verdict, spacing=12)
        layout.setStretch(1, 1)
        dress(self, layout, "card")

    def show_turn(self, turn: Turn, spoilers: bool) -> None:
        self.tiles.show_rows([turn.row])
        self.words.setText(f"{turn.words_before:,} → {turn.words_after:,} left")
        lines = ["Working…"]
        if judged := turn.judgement:
            lines = [f"Skill: {judged.skill_text}", f"Luck: {judged.luck_text}"]
            if spoilers:
                lines.append(
                    f"Best{'' if judged.skill_exact else ' found'}: {capitals(judged.best)}"
                )
        self.verdict.setText("\n".join(lines))


class ReviewTab(QScrollArea):
    def __init__(self, session: Session, adviser: Adviser, theme: Theme) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName("Review")
        self._session, self._adviser = session, adviser
        self.summary = label(role="strong")
        self.footnote = label(role="faint")
        self.cards = [TurnCard(theme) for _ in range(Rules().guesses)]
        self.chart = BarChart("Words left", theme)
        self.app_rows = TileRows(theme)
        self._chart = holder(column(label("Words left (log scale)", "strong"), self.chart, STRETCH))
        self._app = holder(column(label("The app's game", "strong"), self.app_rows, STRETCH))
        charts = row(self._chart, self._app, spacing=16)
        charts.setStretch(0, 1)
        page = column(self.summary, *self.cards, charts, self.footnote, STRETCH, spacing=8)
        page.setContentsMargins(0, 10, 0, 0)
        self.setWidget(holder(page))
        adviser.changed.connect(self._refresh)

    def _refresh(self) -> None:
        result, spoilers = self._adviser.review, self._session.spoilers
        review = result if isinstance(result, Review) else Review(())
        if not self._session.game.rows:
            self.summary.setText("Play a row, and its review appears here.")
        else:
            self.summary.setText(review.summary if result in (None, review) else str(result))
        for number, card in enumerate(self.cards):
            card.setVisible(number < len(review.turns))
            if number < len(review.turns):
                card.show_turn(review.turns[number], spoilers)
        sizes = [("Start", turn.words_before) for turn in review.turns[:1]]
        sizes += [(capitals(turn.row.word), turn.words_after) for turn in review.turns]
        self.chart.show_bars([Bar(name, log(1 + size), f"{size:,}") for name, size in sizes])
        self._chart.setVisible(bool(sizes))
        self.app_rows.show_rows(review.app_rows * spoilers)
        self._app.setVisible(bool(self.app_rows.rows))
        footnote = f"{ESTIMATE} marks an estimate. Values cover each turn's likely words."
        self.footnote.setText(footnote if review.turns else "")

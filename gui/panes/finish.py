"""The Solve tab once the game is over: the result, what the record says of it, and sharing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal

from gui.panes.pane import Context, Pane
from gui.panes.statistics import bars_of, remove_results
from gui.panes.word_lists import show_words_left
from gui.widgets.charts import BarChart
from gui.widgets.parts import (
    STRETCH,
    Figures,
    Switch,
    button,
    column,
    holder,
    label,
    row,
    scrolling,
    set_role,
)
from gui.widgets.word_grid import WordGrid
from solver.coach.review import Review
from solver.game.letters import capitals
from solver.player.filing import ending
from solver.player.profile import RESULTS
from solver.search.board import Status

Choice = tuple[str, Callable[[], object]]


class FinishPane(Pane):
    share_wanted = Signal()
    review_wanted = Signal()
    answer_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = label(role="title")
        self.standing = label()
        for each in (self.title, self.standing):
            each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._choices: list[Choice] = []
        self.choices = [button("", partial(self._choose, number)) for number in range(2)]
        self.figures = Figures("Skill", "Luck")
        self.figures.setToolTip(
            "Both run from 0 to 99. Your opening word does not count for skill."
        )
        self.share = button("Share", self.share_wanted.emit, "Copy the coloured squares", "main")
        self.give_answer = button("Enter the answer", self.answer_wanted.emit)
        self.play_again = button("Play again", self.session.new_game)
        self.review = button("See the review", self.review_wanted.emit)
        buttons = row(STRETCH, self.share, self.review, self.give_answer, self.play_again, STRETCH)
        record = row(STRETCH, *self.choices, STRETCH)
        self.with_counts = Switch(
            "Share the words left too", lambda on: self.session.configure(share_words_left=on)
        )
        parts = buttons, row(STRETCH, self.with_counts, STRETCH), self.standing, record
        card = holder(column(self.title, self.figures, *parts), "card")
        self.chart = BarChart(self.theme, "Your games by the number of guesses")
        self._distribution = holder(column(label("Guess distribution", "strong"), self.chart))
        self.words = WordGrid("Words left", self.theme, "88%")
        self.words.setFixedHeight(100)
        self._words = holder(column(label("It could have been", "strong"), self.words))
        page = column(card, self._words, self._distribution, STRETCH, spacing=8)
        self.setLayout(column(scrolling(page, "Result")))

    def refresh(self) -> None:
        session, game, position = self.session, self.session.game, self.adviser.position
        title = f"Solved in {len(game.rows)}" if game.won else "Out of guesses"
        if game.answer and not game.won:
            title = f"It was {capitals(', '.join(game.answers))}"
        self.title.setText(title)
        self.with_counts.setChecked(session.settings.share_words_left)
        review = self.adviser.review if isinstance(self.adviser.review, Review) else Review(())
        self.figures.show_values(review.skill, review.luck)
        unknown = not game.won and not game.answer
        self.give_answer.setVisible(unknown)
        self.play_again.setVisible(not session.attempt.day)
        self._words.setVisible(unknown and session.spoilers)
        if unknown and position and position.status is Status.OUT_OF_GUESSES:
            show_words_left(self.words, position)
        self._distribution.setVisible(bool(session.attempt.day))
        self.chart.show_bars(bars_of(session.profile.record.totals, session.result))
        text, self._choices = self._standing()
        self.standing.setText(text)
        self.standing.setVisible(bool(text))
        # A question that is missed can cost the streak, so it stands out.
        asking = bool(text) and not session.result
        set_role(self.standing, "warning" if asking else "")
        set_role(self.share, "" if asking else "main")
        for number, each in enumerate(self.choices):
            each.setVisible(number < len(self._choices))
            each.setText(self._choices[number][0] if number < len(self._choices) else "")

    def _standing(self) -> tuple[str, list[Choice]]:
        """What the record says of this puzzle, and what the player can do about that."""
        session = self.session
        recorded, result = session.result, ending(session.attempt)
        if not result:
            return "", []
        doubt = session.doubt_in(session.attempt)
        if not session.may_record(result):
            return doubt, []
        if not recorded:
            add = "Add it" if result.guesses else "Record the loss"
            return f"{doubt} This game is not on your record.".strip(), [(add, self._confirm)]
        if recorded.rows != result.rows:
            keep = session.show_recorded
            if recorded.guesses == result.guesses:
                question = "Your record has other guesses for this puzzle. Replace them?"
                choices = [("Replace with these", self._confirm), ("Keep the first", keep)]
            else:
                question = f"Your record has {recorded.text} for this puzzle. Replace it?"
                choices = [
                    (f"Replace with {result.text}", self._confirm),
                    (f"Keep {recorded.text}", keep),
                ]
            return f"{doubt} {question}".strip(), list(choices)
        take_off: Choice = "Take it off the record", partial(remove_results, self, recorded)
        if not session.profile.store.is_saved(RESULTS, recorded.key):
            return "It is not saved yet. The app keeps trying.", [take_off]
        if recorded.late:
            on_the_day = partial(session.set_results, replace(recorded, late=False))
            text = "It is on your record as an archive game, which does not count for the streak."
            return text, [("I played it on the day", on_the_day), ("Delete it", take_off[1])]
        return "It is on your record.", [take_off]

    def _confirm(self) -> None:
        self.session.confirm()
        if self.adviser.review:
            self.session.receive(self.adviser.review)

    def _choose(self, number: int) -> None:
        self._choices[number][1]()

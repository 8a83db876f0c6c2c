"""The Solve tab once the game is over: the result, what the record says of it, and sharing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal

from gui.panes.pane import Context, Pane
from gui.panes.review import TurnList
from gui.panes.statistics import bars_of, remove_result, set_result
from gui.panes.word_lists import show_words_left
from gui.system import clock
from gui.widgets.charts import BarChart
from gui.widgets.parts import (
    STRETCH,
    Figures,
    button,
    column,
    holder,
    label,
    row,
    scrolling,
)
from gui.widgets.word_grid import WordGrid
from solver.advice.review import Review
from solver.game.game import Game
from solver.game.letters import capitals
from solver.player.profile import RESULTS
from solver.player.results import Result, ending
from solver.search.position import Status

Choice = tuple[str, Callable[[], object]]


class FinishPane(Pane):
    share_wanted = Signal()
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
        buttons = row(STRETCH, self.share, self.give_answer, self.play_again, STRETCH)
        record = row(STRETCH, *self.choices, STRETCH)
        card = holder(column(self.title, self.figures, buttons, self.standing, record), "card")
        self.chart = BarChart("Your games by the number of guesses", self.theme)
        self._distribution = holder(column(label("Guess distribution", "strong"), self.chart))
        self.words = WordGrid("Words left", self.theme, "88%")
        self.words.setFixedHeight(100)
        self._words = holder(column(label("It could have been", "strong"), self.words))
        self.turns = TurnList(self.theme)
        page = column(card, self._words, self._distribution, self.turns, STRETCH, spacing=8)
        self.setLayout(column(scrolling(page, "Result")))

    def refresh(self) -> None:
        session, game, position = self.session, self.session.game, self.adviser.whole
        title = f"Solved in {len(game.rows)}" if game.won else "Out of guesses"
        if game.answer and not game.won:
            title = f"It was {capitals(', '.join(game.answers))}"
        self.title.setText(title)
        review = self.adviser.review if isinstance(self.adviser.review, Review) else Review(())
        self.figures.show_values(review.skill, review.luck)
        self.turns.show_turns(review.turns, session.spoilers)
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
        for number, each in enumerate(self.choices):
            each.setVisible(number < len(self._choices))
            each.setText(self._choices[number][0] if number < len(self._choices) else "")

    def _standing(self) -> tuple[str, list[Choice]]:
        """What the record says of this puzzle, and what the player can do about that."""
        session = self.session
        recorded, result = session.result, ending(session.attempt)
        if not result:
            return "", []
        result = replace(result, recorded=clock.now())
        if not recorded:
            add: Choice = "Add it", partial(self._set, result)
            return "This game is not on your record.", [add]
        if recorded.rows != result.rows:
            swap = partial(self._set, replace(result, late=recorded.late), recorded)
            keep = partial(session.edit, Game.with_rows, recorded.rows)
            if recorded.guesses == result.guesses:
                question = "Your record has other guesses for this puzzle. Replace them?"
                return question, [("Replace with these", swap), ("Keep the first", keep)]
            question = f"Your record has {recorded.text} for this puzzle. Replace it?"
            return question, [
                (f"Replace with {result.text}", swap),
                (f"Keep {recorded.text}", keep),
            ]
        take_off: Choice = "Take it off the record", partial(remove_result, self, recorded)
        if not session.profile.store.is_saved(RESULTS, recorded.key):
            return "It is not saved yet. The app keeps trying.", [take_off]
        if recorded.late:
            on_the_day = partial(self._set, replace(recorded, late=False))
            text = "It is on your record as an archive game, which does not count for the streak."
            return text, [("I played it on the day", on_the_day), ("Delete it", take_off[1])]
        return "It is on your record.", [take_off]

    def _set(self, result: Result, place_of: Result | None = None) -> None:
        set_result(self, result, place_of)
        self.session.keep_findings(self.adviser.review)

    def _choose(self, number: int) -> None:
        self._choices[number][1]()

"""The Solve tab once the game is over: the result, what the record says of it, and sharing."""

from dataclasses import replace
from functools import partial

from gui.panes.pane import Context, Pane
from gui.panes.review import SCALE
from gui.panes.solve.word_lists import show_words_left
from gui.panes.statistics import bars_of, remove_results
from gui.widgets.charts import BarChart
from gui.widgets.layouts import STRETCH, card, column, group, row, scrolling
from gui.widgets.notice import Offer, Offers
from gui.widgets.parts import Figures, Switch, button, label, set_role, show_text
from gui.widgets.word_grid import WordGrid
from solver.coach.review import Review
from solver.game.letters import capitals
from solver.player.filing import ending
from solver.player.profile import RESULTS
from solver.search.board import Status


class FinishPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title, self.standing = label(role="title", centred=True), label(centred=True)
        self.choices = Offers(row())
        self.figures = Figures("Skill", "Luck")
        self.figures.setToolTip(SCALE)
        self.share = button("Share", context.transfers.copy_result, "Copy the coloured squares")
        self.give_answer = button("Enter the answer", context.ask_for_answer)
        self.play_again = button("Play again", self.session.new_game)
        self.review = button("See the review", context.show_review)
        buttons = row(STRETCH, self.share, self.review, self.give_answer, self.play_again, STRETCH)
        record = row(STRETCH, self.choices, STRETCH)
        self.with_counts = Switch(
            "Share the words left too", lambda on: self.session.configure(share_words_left=on)
        )
        parts = buttons, row(STRETCH, self.with_counts, STRETCH), self.standing, record
        self.chart = BarChart(self.theme, "Your games by the number of guesses")
        self._distribution = group(label("Guess distribution", "strong"), self.chart)
        self.words = WordGrid("Words left", self.theme, "88%")
        self.words.setFixedHeight(100)
        self._words = group(label("It could have been", "strong"), self.words)
        page = card(self.title, self.figures, *parts), self._words, self._distribution
        self.setLayout(column(scrolling("Result", *page, STRETCH, spacing=8)))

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
        text, choices = self._standing()
        show_text(self.standing, text)
        self.choices.show_offers(choices)
        # A question that is missed can cost the streak, so it stands out.
        asking = bool(text) and not session.result
        set_role(self.standing, "warning" if asking else "")
        set_role(self.share, "" if asking else "main")

    def _standing(self) -> tuple[str, list[Offer]]:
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
            new, old = result.text, recorded.text
            question = f"Your record has {old} for this puzzle. Replace it?"
            if recorded.guesses == result.guesses:
                question = "Your record has other guesses for this puzzle. Replace them?"
                new, old = "these", "the first"
            choices = (f"Replace with {new}", self._confirm), (f"Keep {old}", session.show_recorded)
            return f"{doubt} {question}".strip(), list(choices)
        take_off: Offer = "Take it off the record", partial(remove_results, self, recorded)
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

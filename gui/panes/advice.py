"""The Advice tab: one recommendation, the table under it, and why."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QProgressBar, QSplitter, QWidget

from gui.state.adviser import Adviser
from gui.state.session import Session
from gui.system.theme import Theme
from gui.widgets.parts import STRETCH, button, column, holder, label, row
from gui.widgets.why_panel import WhyPanel
from gui.widgets.word_table import WordTable
from solver.advice import headline
from solver.advice.consultant import Outlook
from solver.advice.headline import HINT_STEPS, Headline
from solver.advice.repair import MAX_REPAIRS
from solver.advice.review import Review
from solver.game.feedback import Row
from solver.game.game import Game
from solver.game.letters import capitals
from solver.search.position import Status

PROGRESS_STEPS = 100


class AdviceTab(QWidget):
    word_placed = Signal()
    review_wanted = Signal()
    share_wanted = Signal()
    answer_wanted = Signal()

    def __init__(self, session: Session, adviser: Adviser, theme: Theme) -> None:
        super().__init__()
        self._session, self._adviser = session, adviser
        self.title = label(role="title", wrap=False)
        self.use = button("Use it", self._use_best, "Put this word on the board")
        self.reveal = button("", adviser.reveal_more)
        self.details = label()
        self.details.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.count = label(role="faint")
        self.progress = QProgressBar(textVisible=False, maximum=PROGRESS_STEPS)
        self.progress.setAccessibleName("Progress of the proof")
        self.progress.setFixedWidth(70)
        self.stop = button("Stop", adviser.stop, "Stop the search")
        self.resume = button("Search more", adviser.resume, "Carry on towards the proof")
        status = row(self.count, self.progress, self.stop, self.resume)
        status.setStretch(0, 1)
        # With its heights fixed, the table stays still while the words above it change.
        self.count.setMinimumHeight(self.stop.sizeHint().height() + 4)
        heading = row(self.title, STRETCH, self.use, self.reveal)
        card = holder(column(heading, self.details, status, spacing=2), "card")

        self.doubt = label()
        self.repairs = [button("", partial(self._repair, n)) for n in range(MAX_REPAIRS)]
        self.review = button("Review", self.review_wanted.emit)
        self.share = button("Copy result", self.share_wanted.emit)
        self.new_game = button("New game", session.new_game)
        self.give_answer = button("Give the answer", self.answer_wanted.emit)
        self.take_back = button(
            "Take it off the record",
            lambda: session.forget(session.game.key),
            "Remove this game from your record and its answer from the past answers",
        )
        endings = row(self.review, self.share, self.new_game, STRETCH)
        corrections = row(self.give_answer, self.take_back, STRETCH)
        self._endings = holder(column(endings, corrections))
        self._offers = holder(column(self.doubt, *self.repairs))

        self.table, self.why = WordTable(theme), WhyPanel(theme)
        self._words = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self._words.addWidget(self.table)
        self._words.addWidget(self.why)
        self._words.setSizes([3000, 1700])
        self._hidden = label(
            "The words are hidden. Reveal as much as you like, step by step.", "faint"
        )
        layout = column(card, self._offers, self._endings, self._words, self._hidden, spacing=8)
        layout.setStretch(3, 1)
        layout.addStretch(0)
        self.setLayout(layout)
        self.setContentsMargins(0, 8, 0, 0)

        self.table.selected.connect(adviser.select)
        self.table.chosen.connect(self._place)
        self.table.columns_chosen.connect(lambda keys: session.configure(columns=keys))
        self.why.chosen.connect(self._place_row)
        adviser.changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        lines = 2 if self.width() > self.fontMetrics().averageCharWidth() * 68 else 4
        self.details.setMinimumHeight(lines * self.fontMetrics().lineSpacing() + 2)

    def offers_word(self) -> bool:
        return not self.use.isHidden()

    def _use_best(self) -> None:
        if advice := self._adviser.advice:
            self._place(advice.best.word)

    def _place(self, word: str, colours: str | None = None) -> None:
        self._session.edit(Game.with_word, word, colours)
        self.table.filter.clear()
        self.word_placed.emit()

    def _place_row(self, chosen: Row) -> None:
        self._place(*chosen)

    def _repair(self, number: int) -> None:
        if outlook := self._adviser.outlook:
            self._session.edit(outlook.repairs[number].applied_to)

    def _refresh(self) -> None:
        session, adviser = self._session, self._adviser
        outlook = adviser.outlook
        status = outlook.position.status if outlook else None
        advice = adviser.advice
        title, lines = self._headline(outlook) if outlook else Headline("…")
        self.title.setText(title)
        self.details.setText("\n".join(lines))
        self.count.setText(headline.words_left(advice.position) if advice else "")
        is_open = status is Status.OPEN
        hinting = not session.spoilers and adviser.hint_steps < len(HINT_STEPS)
        self.use.setVisible(is_open and not hinting)
        self.reveal.setVisible(is_open and hinting)
        self._hidden.setVisible(is_open and not session.spoilers)
        self.reveal.setText(f"Show {HINT_STEPS[adviser.hint_steps]}" if hinting else "")
        self._show_progress(outlook if is_open else None)
        self._show_repairs(outlook)
        self._show_endings(status in (Status.SOLVED, Status.OUT_OF_GUESSES))

        self._words.setVisible(session.spoilers and (advice is not None or not outlook))
        self.why.setVisible(status is not Status.OUT_OF_GUESSES)
        self.table.show_columns(session.settings.columns, status is Status.OUT_OF_GUESSES)
        self.table.model.show_advice(advice if session.spoilers else None)
        self.table.show_selection(adviser.selected)
        self.why.show_groups(outlook.groups if outlook and session.spoilers else ())

    def _headline(self, outlook: Outlook) -> Headline:
        session, game = self._session, self._session.game
        if outlook.position.status is Status.NO_WORD:
            return Headline("No word fits", (outlook.reason,))
        if ending := headline.ending(outlook.position):
            lines = []
            if game.answer and not game.won and session.spoilers:
                lines.append(f"The answer was {capitals(game.answer)}.")
            if session.recorded:
                known = game.won or game.answer
                lines.append(
                    f"It is on your record{', and its answer counts as used' * bool(known)}."
                )
            if isinstance(review := self._adviser.review, Review) and review.totals:
                lines.append(review.summary)
            return Headline(ending.title, tuple(lines))
        assert outlook.advice
        if session.spoilers:
            return headline.recommendation(outlook.advice)
        return headline.hint(outlook.advice, self._adviser.hint_steps)

    def _show_progress(self, outlook: Outlook | None) -> None:
        advice = outlook.advice if outlook else None
        working = bool(advice) and self._adviser.searching
        for each in (self.progress, self.stop):
            each.setVisible(working)
        self.resume.setVisible(bool(advice and advice.can_improve) and not working)
        if advice:
            self.progress.setMaximum(
                PROGRESS_STEPS if 0 < advice.progress < 1 or not working else 0
            )
            self.progress.setValue(int(advice.progress * PROGRESS_STEPS))

    def _show_repairs(self, outlook: Outlook | None) -> None:
        game = self._session.game
        repairs = outlook.repairs if outlook and not game.answer else ()
        self._offers.setVisible(bool(repairs))
        if outlook and outlook.advice:
            self.doubt.setText("Only unlikely words fit. Could one colour be wrong?")
        else:
            self.doubt.setText("The likeliest corrections:")
        labels = [repair.label(game.row_numbers, self._session.spoilers) for repair in repairs]
        for each, text in zip_longest(self.repairs, labels):
            each.setVisible(text is not None)
            each.setText(text or "")

    def _show_endings(self, ended: bool) -> None:
        game = self._session.game
        self._endings.setVisible(ended)
        self.give_answer.setVisible(not game.won and not game.answer)
        self.take_back.setVisible(self._session.recorded)

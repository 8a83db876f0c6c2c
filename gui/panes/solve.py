"""The Solve tab. It shows advice, hints, corrections or the result, as the board calls for."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget

from gui.panes.advice_card import AdviceCard
from gui.panes.detours import NewBoardPane, UnlistedPane
from gui.panes.finish import FinishPane
from gui.panes.hints import HintsPane
from gui.panes.pane import Context, Pane
from gui.panes.word_lists import WordLists
from gui.widgets.parts import STRETCH, button, column, holder, label, row, scrolling
from solver.advice.repair import MAX_REPAIRS
from solver.game.game import Game
from solver.search.board import Status


class SolveTab(Pane):
    word_placed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.card, self.lists = AdviceCard(context), WordLists(context)
        self.hints, self.finish = HintsPane(context), FinishPane(context)
        advice = column(self.card, self.lists, spacing=2)
        self.card.foot.addWidget(self.lists.words_left)
        self.card.likeliest.word_pointed.connect(self.lists.explain)
        advice.setStretch(1, 1)
        self._advice = scrolling(advice, "Advice")
        self._advice.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.reason = label()
        self.repairs = [button("", partial(self._repair, number)) for number in range(MAX_REPAIRS)]
        self._offer = label("If a tile is wrong, one click puts it right:", "faint")
        card = holder(column(label("No word fits", "title"), self.reason), "card")
        self.unlisted, self.new_board = UnlistedPane(context), NewBoardPane(context)
        self.unlisted.word_chosen.connect(self.place)
        parts = card, self.unlisted, self._offer, *self.repairs, STRETCH
        self.conflict = scrolling(column(*parts, spacing=8), "No word fits")
        self.conflict.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._pages = QStackedWidget()
        for page in (self._advice, self.hints, self.conflict, self.finish, self.new_board):
            self._pages.addWidget(page)
        self.second_thought = button("", partial(self._repair, 0))
        question = label("Only unlikely words fit. Could one colour be wrong?", "faint")
        self.doubt = holder(column(question, row(self.second_thought, STRETCH)))
        layout = column(self._pages, self.doubt)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setContentsMargins(0, 8, 0, 0)
        self.card.word_chosen.connect(self.place)
        self.lists.word_chosen.connect(self.place)

    def place(self, word: str) -> None:
        self.session.edit(Game.with_word, word)
        self.lists.filter.clear()
        self.word_placed.emit()

    def refresh(self) -> None:
        session, position, diagnosis = self.session, self.adviser.position, self.adviser.diagnosis
        game = session.game
        no_word = position is not None and position.status is Status.NO_WORD
        if game.rows_to_colour:
            self._pages.setCurrentWidget(self.new_board)
        elif no_word and diagnosis:
            self._pages.setCurrentWidget(self.conflict)
        elif game.over and not no_word:
            if position:
                self._pages.setCurrentWidget(self.finish)
        else:
            self._pages.setCurrentWidget(self._advice if session.spoilers else self.hints)
        repairs = diagnosis.repairs if diagnosis and not game.answer else ()
        labels = [repair.label(game.row_numbers, session.spoilers) for repair in repairs]
        labels = list(map(self._in_shown_colours, labels))
        self.reason.setText(self._in_shown_colours(diagnosis.reason if diagnosis else ""))
        self._offer.setVisible(bool(labels))
        for each, text in zip_longest(self.repairs, labels):
            each.setVisible(text is not None)
            each.setText(text or "")
        self.doubt.setVisible(bool(labels) and not no_word and not game.over)
        self.second_thought.setText(labels[0] if labels else "")

    def _in_shown_colours(self, text: str) -> str:
        if self.session.settings.high_contrast:
            return text.replace("green", "orange").replace("yellow", "blue")
        return text

    def _repair(self, number: int) -> None:
        if diagnosis := self.adviser.diagnosis:
            self.session.edit(diagnosis.repairs[number].applied_to)

"""The Solve tab. It shows advice, hints, corrections or the result, as the board calls for."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from gui.panes.pane import Context, Pane
from gui.panes.solve.advice_card import AdviceCard
from gui.panes.solve.detours import ConflictPane, NewBoardPane, repair_offers
from gui.panes.solve.finish import FinishPane
from gui.panes.solve.hints import HintsPane
from gui.panes.solve.word_lists import WordLists
from gui.widgets.layouts import STRETCH, Grow, column, group, row, scrolling
from gui.widgets.notice import Offers
from gui.widgets.parts import label
from solver.search.board import Status


class SolveTab(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.card, self.lists = AdviceCard(context), WordLists(context)
        self.hints, self.finish = HintsPane(context), FinishPane(context)
        self.conflict, self.new_board = ConflictPane(context), NewBoardPane(context)
        self.card.foot.addWidget(self.lists.words_left)
        self.card.likeliest.word_pointed.connect(self.lists.explain)
        self._advice = scrolling("Advice", self.card, Grow(self.lists), spacing=2)
        self._advice.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._pages = QStackedWidget()
        for page in (self._advice, self.hints, self.conflict, self.finish, self.new_board):
            self._pages.addWidget(page)
        self._second_thought = Offers(row())
        question = label("Only unlikely words fit. Could one colour be wrong?", "faint")
        self._doubt = group(question, row(self._second_thought, STRETCH))
        self.setLayout(column(Grow(self._pages), self._doubt))

    def refresh(self) -> None:
        session, position, game = self.session, self.adviser.position, self.session.game
        no_word = position is not None and position.status is Status.NO_WORD
        if game.rows_to_colour:
            self._pages.setCurrentWidget(self.new_board)
        elif no_word and self.adviser.diagnosis:
            self._pages.setCurrentWidget(self.conflict)
        elif game.over and not no_word:
            if position:
                self._pages.setCurrentWidget(self.finish)
        else:
            self._pages.setCurrentWidget(self._advice if session.spoilers else self.hints)
        repairs = [] if no_word or game.over else repair_offers(self)
        self._second_thought.show_offers(repairs[:1])
        self._doubt.setVisible(bool(repairs))

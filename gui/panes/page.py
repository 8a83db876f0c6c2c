"""Lays the panes out, and passes on what one asks of another."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from gui.panes.find import FindTab
from gui.panes.opener import OpenerTab
from gui.panes.pane import Context, Pane
from gui.panes.play import PlayPane
from gui.panes.review import ReviewTab
from gui.panes.solve.tab import SolveTab
from gui.panes.statistics import StatisticsTab
from gui.panes.top_bar import TopBar
from gui.panes.transfers.transfers import Transfers
from gui.panes.updates import UpdateLine
from gui.state.adviser import Adviser
from gui.state.follower import Follower
from gui.state.session import Session
from gui.state.updater import Updater
from gui.system.theme import Theme
from gui.widgets.layouts import Grow, column, row
from gui.widgets.notice import Notice
from solver.game.game import Game

TAB_TITLES = "Solve", "Review", "Statistics", "Find words", "Opener"
# A board with more columns than this gets the larger side of the window.
ROOMY_COLUMNS = 8
LEAST_HEIGHT = 420  # It holds the card and several rows of the list.


class Page(QWidget):
    def __init__(
        self, session: Session, adviser: Adviser, follower: Follower, updater: Updater, theme: Theme
    ) -> None:
        super().__init__()
        self.session, self.adviser = session, adviser
        # Trouble with saving has notices of its own, so that no other message replaces it.
        self.save_notice, self.damage_notice, self.notice = notices = Notice(), Notice(), Notice()
        self.transfers = Transfers(self, session, follower, theme, self.notice)
        requests = self.place, self._show_review, self._ask_for_answer
        context = Context(session, adviser, theme, self.notice, self.transfers, *requests)
        self.context = context
        self.top_bar, self.play = TopBar(context), PlayPane(context)
        self.solve, self.review = SolveTab(context), ReviewTab(context)
        self.statistics, self.finder = StatisticsTab(context), FindTab(context)
        self.opener = OpenerTab(context)
        self.updates = UpdateLine(context, updater)
        self.tabs = tabs = QTabWidget()
        pages = self.solve, self.review, self.statistics, self.finder, self.opener
        for title, tab in zip(TAB_TITLES, pages, strict=True):
            tab.setContentsMargins(0, 8, 0, 0)
            tabs.addTab(tab, title)
        tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tabs.setUsesScrollButtons(False)
        tabs.tabBar().setDrawBase(False)
        self._sides = row(self.play, Grow(column(Grow(tabs), *notices, spacing=4), 3), spacing=12)
        self._sides.addStrut(LEAST_HEIGHT)
        self._share_width()
        self.head = column(self.top_bar)
        self.setLayout(column(self.head, Grow(self._sides), self.updates))
        self.setContentsMargins(10, 4, 10, 4)

        # Until a pane has hidden what it does not need, it asks for too much room.
        early = self.top_bar, self.play, self.updates, self.finder
        for pane in (*early, *self.solve.findChildren(Pane), self.solve):
            pane.refresh()

        self._was_over = session.game.over
        tabs.currentChanged.connect(self._turn_to_tab)
        session.changed.connect(self._share_width)
        session.opened.connect(self._welcome_game)
        session.edited.connect(self._follow_edit)

    def place(self, word: str) -> None:
        self.session.edit(Game.with_word, word)
        self.solve.lists.filter.clear()
        self.play.take_focus()

    def filter_guesses(self) -> None:
        self.tabs.setCurrentWidget(self.solve)
        self.solve.lists.filter.setFocus()

    def find_words(self) -> None:
        self.tabs.setCurrentWidget(self.finder)
        self.finder.pattern.setFocus()

    def _show_review(self) -> None:
        self.tabs.setCurrentWidget(self.review)

    def _ask_for_answer(self) -> None:
        self.play.ask_for_answer()

    def _share_width(self) -> None:
        rules = self.session.puzzle.rules
        wide = rules.length * rules.boards > ROOMY_COLUMNS
        self._sides.setStretch(0, 4 if wide else 2)

    def _turn_to_tab(self) -> None:
        tab = self.tabs.currentWidget()
        self.adviser.want_review(tab is self.review)
        self.notice.expire()
        if self.tabs.tabBar().hasFocus():
            return
        if tab is self.finder:
            self.finder.pattern.setFocus()
        else:
            self.play.take_focus()

    def _welcome_game(self) -> None:
        self._was_over = self.session.game.over
        self.notice.hide()
        self.solve.lists.filter.clear()
        self.tabs.setCurrentWidget(self.solve)
        self.play.take_focus()

    def _follow_edit(self) -> None:
        self.notice.expire()
        if self.session.game.over and not self._was_over:
            self.tabs.setCurrentWidget(self.solve)
        self._was_over = self.session.game.over

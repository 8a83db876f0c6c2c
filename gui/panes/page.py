"""Lays the panes out, and passes on what one asks of another."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from gui.panes.find import FindTab
from gui.panes.opener import OpenerTab
from gui.panes.pane import Context, Pane
from gui.panes.play import PlayPane
from gui.panes.review import ReviewTab
from gui.panes.solve import SolveTab
from gui.panes.statistics import StatisticsTab
from gui.panes.top_bar import TopBar
from gui.panes.updates import UpdateLine
from gui.state.adviser import Adviser
from gui.state.session import Session
from gui.state.updater import Updater
from gui.system.theme import Theme
from gui.widgets.notice import Notice
from gui.widgets.parts import column, row

# A board with more columns than this gets the larger side of the window.
ROOMY_COLUMNS = 8
LEAST_HEIGHT = 420  # It holds the card and several rows of the list.


class Page(QWidget):
    def __init__(self, session: Session, adviser: Adviser, updater: Updater, theme: Theme) -> None:
        super().__init__()
        self.session, self.adviser = session, adviser
        # Trouble with saving has notices of its own, so that no other message replaces it.
        self.save_notice, self.damage_notice, self.notice = notices = Notice(), Notice(), Notice()
        self.context = context = Context(session, adviser, theme, self.notice)
        self.top_bar, self.play = TopBar(context), PlayPane(context)
        self.solve, self.review = SolveTab(context), ReviewTab(context)
        self.statistics, self.finder = StatisticsTab(context), FindTab(context)
        self.opener = OpenerTab(context)
        self.updates = UpdateLine(context, updater)
        self.tabs = tabs = QTabWidget()
        tabs.addTab(self.solve, "Solve")
        tabs.addTab(self.review, "Review")
        tabs.addTab(self.statistics, "Statistics")
        tabs.addTab(self.finder, "Find words")
        tabs.addTab(self.opener, "Opener")
        tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tabs.setUsesScrollButtons(False)
        tabs.tabBar().setDrawBase(False)
        right = column(tabs, *notices, spacing=4)
        right.setStretch(0, 1)
        self._sides = sides = row(self.play, right, spacing=12)
        sides.addStrut(LEAST_HEIGHT)
        self._share_width()
        self.head = column(self.top_bar)
        layout = column(self.head, sides, self.updates, spacing=6)
        layout.setContentsMargins(10, 4, 10, 4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        # Until a pane has hidden what it does not need, it asks for too much room.
        for pane in (
            self.top_bar,
            self.play,
            self.updates,
            self.finder,
            *self.solve.findChildren(Pane),
            self.solve,
        ):
            pane.refresh()

        self._was_over = session.game.over
        tabs.currentChanged.connect(self._turn_to_tab)
        session.changed.connect(self._share_width)
        session.opened.connect(self._welcome_game)
        session.edited.connect(self._follow_edit)
        self.solve.word_placed.connect(self.play.take_focus)
        self.solve.finish.answer_wanted.connect(self.play.ask_for_answer)
        self.solve.finish.review_wanted.connect(lambda: tabs.setCurrentWidget(self.review))
        self.finder.word_chosen.connect(self.solve.place)
        self.statistics.reopened.connect(lambda: tabs.setCurrentWidget(self.review))

    def filter_guesses(self) -> None:
        self.tabs.setCurrentWidget(self.solve)
        self.solve.lists.filter.setFocus()

    def find_words(self) -> None:
        self.tabs.setCurrentWidget(self.finder)
        self.finder.pattern.setFocus()

    def _share_width(self) -> None:
        rules = self.session.puzzle.rules
        wide = rules.length * rules.boards > ROOMY_COLUMNS
        self._sides.setStretch(0, 4 if wide else 2)
        self._sides.setStretch(1, 3)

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
        self.notice.withdraw()
        self.solve.lists.filter.clear()
        self.tabs.setCurrentWidget(self.solve)
        self.play.take_focus()

    def _follow_edit(self) -> None:
        self.notice.expire()
        if self.session.game.over and not self._was_over:
            self.tabs.setCurrentWidget(self.solve)
        self._was_over = self.session.game.over

"""Follow my game: the switch, the line that says how it goes, and the compact view."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from gui.panes.pane import Context, Pane
from gui.panes.solve.advice_card import AdviceCard
from gui.panes.solve.hints import HintsPane
from gui.state.follower import Follower
from gui.system.screen import can_stay_on_top
from gui.widgets.layouts import STRETCH, Grow, card, column, row
from gui.widgets.notice import Offers
from gui.widgets.parts import Switch, button, label, set_role
from solver.game.wording import count
from solver.player.following import Query
from solver.search.board import Status

PRIVACY = "The app looks at your screen only while this is on, and keeps and sends no picture."
SEARCHING = "Looking for a game with a guess in it…"
COMPACT_SIZE = QSize(380, 300)


class FollowLine(QWidget):
    """Once it has lent out its switch, it takes no room until there is something to say."""

    def __init__(
        self, context: Context, follower: Follower, view: str, go: Callable[[], object]
    ) -> None:
        super().__init__()
        self._session, self._follower = context.session, follower
        self._first_use = not self._session.settings.has_followed
        self.message, self.view = label(), button(view, go)
        self.choices = Offers(row())
        self.switch = Switch("Follow my game", follower.switch, PRIVACY)
        self.switch.setAccessibleName(self.switch.text())
        self.switch.setMinimumWidth(1)  # So the window can shrink to where the switch moves here.
        self._top = row(self.switch, Grow(self.message), self.view)
        self._frame = card(self._top, row(self.choices, STRETCH), spacing=4)
        self.setLayout(column(self._frame))
        follower.changed.connect(self._refresh)

    def lend_switch(self, borrower: QBoxLayout | None) -> None:
        if (layout := borrower or self._top).indexOf(self.switch) < 0:
            layout.insertWidget(-1 if borrower else 0, self.switch)
            self._refresh()

    def _refresh(self) -> None:
        watcher, query = self._follower.watcher, self._follower.following.query
        problem = query.text or self._problem()
        status = "Following your game." if watcher and watcher.sees_game else SEARCHING
        said = (problem or status, PRIVACY * self._first_use) if watcher else (problem,)
        self.message.setText(" ".join(said).strip())
        self.switch.setChecked(bool(watcher))
        set_role(self._frame, "notice" if problem else "card" if watcher else "")
        self.choices.show_offers([(text, partial(self._answer, do)) for text, do in query.choices])
        self.view.setVisible(bool(watcher) and can_stay_on_top())
        self.setVisible(bool(watcher or problem) or self.isAncestorOf(self.switch))

    def _problem(self) -> str:
        watcher, unseen = self._follower.watcher, self._follower.following.unseen
        if unseen:
            how = "Scroll through your game" if watcher else "Paste a picture of the rest"
            left = f"{count(len(unseen), 'board')} still to see"
            return f"{how} to get advice: {left}. If they show only grey, click Tiles are right."
        if watcher and self._session.game.in_doubt:
            return "Some tiles were hard to read. Check the marked ones."
        return ""

    def _answer(self, choice: Callable[[], object]) -> None:
        self._follower.following.query = Query()
        choice()
        self._follower.review()


class CompactView(Pane):
    """The card alone, on top beside the browser. It stands in for the window while following."""

    def __init__(self, context: Context, follower: Follower, full: QWidget) -> None:
        super().__init__(context)
        self._full = full
        self.setWindowTitle(full.windowTitle())
        self.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint)
        self.card, self.hints = AdviceCard(context), HintsPane(context)
        self.conflict = label("No word fits. Open the full view to put that right.", "warning")
        self.line = FollowLine(context, follower, "Full view", self.close)
        head = row()
        self.setLayout(column(head, self.line, self.conflict, self.card, self.hints, STRETCH))
        self.setContentsMargins(8, 8, 8, 8)
        self.line.lend_switch(head)
        self.theme.changed.connect(self.refresh)
        self.refresh()
        self.resize(COMPACT_SIZE)
        self.move(full.geometry().right() - self.width(), full.y())
        follower.changed.connect(lambda: follower.watcher or self.isHidden() or self.close())

    def refresh(self) -> None:
        if self.styleSheet() != self._full.styleSheet():
            self.setStyleSheet(self._full.styleSheet())
        position = self.adviser.position
        no_word = position is not None and position.status is Status.NO_WORD
        self.conflict.setVisible(no_word)
        self.card.setVisible(self.session.spoilers and not no_word)
        self.hints.setVisible(not (self.session.spoilers or no_word))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._full.show()

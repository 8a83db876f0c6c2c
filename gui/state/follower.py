"""Looks at the screen while the switch is on, and passes what it sees to the session."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

import resources
from gui.state.adviser import Adviser
from gui.state.session import Session
from gui.system import screen
from gui.system.importing import accepted_beside
from gui.system.worker import Worker
from solver.player.following import Following
from solver.readers.follow.watcher import Watcher
from solver.readers.reading import Reading


class Follower(QObject):
    changed = Signal()
    hindered = Signal(str)

    def __init__(self, session: Session, adviser: Adviser) -> None:
        super().__init__(session)
        self._session, self._adviser = session, adviser
        self.following = Following(session)
        self.watcher: Watcher | None = None  # There is one only while the switch is on.
        self.worker = Worker(self)
        self._timer = QTimer(self, singleShot=True)
        self._key, self._ended, self._reread = session.attempt.key, session.game.over, False
        self._choice = session.situation.choice
        self._timer.timeout.connect(self._look)
        self.worker.produced.connect(self._receive)
        self.worker.failed.connect(lambda: self.switch(False))
        session.opened.connect(self._welcome_game)
        session.changed.connect(self.review)

    def switch(self, on: bool) -> None:
        self._timer.stop()
        self.worker.stop()
        self.following.drop_query()
        self._choice = self._session.situation.choice
        words = partial(accepted_beside, self._choice)
        self.watcher = Watcher(resources.glyphs(), words) if on else None
        self._look(ask=True)
        if self.watcher:
            self._session.configure(has_followed=True)
        self.changed.emit()

    def close(self) -> None:
        self._timer.stop()
        self.worker.close()

    def review(self) -> None:
        """Acts on a change to the board, or to what is known of it."""
        key, was_ended = self._key, self._ended
        self._key = self._session.attempt.key
        if key != self._key:
            self.following.forget()
        unseen = bool(self.following.unseen)
        self._ended = self._session.game.over and not unseen
        self._adviser.withhold(unseen)
        if self.watcher and key == self._key and self._ended and not was_ended:
            self.switch(False)
        self.changed.emit()

    def _welcome_game(self) -> None:
        now, before, self._reread = self._session.situation.choice, self._choice, True
        if self.watcher and (now.language, now.own) != (before.language, before.own):
            self.switch(True)

    def _look(self, ask: bool = False) -> None:
        if not (watcher := self.watcher):
            return
        if obstacle := screen.obstacle(ask):
            self.switch(False)
            self.hindered.emit(obstacle)
            return
        if self._reread:
            self._reread = False
            watcher.read_again()
        frames, rules = screen.grab(watcher.wanted), self._session.game.rules
        self.worker.run(lambda cancel: iter([watcher.see(frames(), rules, cancel)]))

    def _receive(self, reading: Reading | None) -> None:
        if reading:
            self.following.take(reading)
        self.review()
        if self.watcher:
            self._timer.start(round(1000 * self.watcher.pause))

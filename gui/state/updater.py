"""Fetches the missing past answers in the background, but never before the player agrees."""

import math

from PySide6.QtCore import QObject, Signal

from gui.state.session import Session
from gui.system.worker import Worker
from solver.game.wording import count
from solver.player.past.download import DownloadError, download
from solver.player.past.known import missing_days
from solver.player.profile import Profile
from solver.words.entries import Entry

QUIET_DAYS = 7  # The usual day or two are not worth telling of.
MAX_WAIT_SECONDS = 30 * 24 * 3600  # A stray figure must not end the updates for good.


class Updater(QObject):
    changed = Signal()

    def __init__(self, session: Session, source: str) -> None:
        super().__init__(session)
        self._session, self._source = session, source
        self.worker = Worker(self)
        self.trouble = ""
        self.wanted = 0
        self.arrived: list[Entry] = []
        self.worker.produced.connect(self._receive)
        self.worker.failed.connect(self._fail)
        self.worker.finished.connect(self._finish)
        session.day_changed.connect(self.update_if_agreed)

    def switch(self, on: bool) -> None:
        self._session.configure(updates=on)
        if on:
            self.update()
        else:
            self.stop()

    def update_if_agreed(self) -> None:
        if self._session.settings.updates:
            self.update()

    def update(self) -> None:
        self.stop()
        since, until = self._session.settings.no_requests
        if since <= (now := self._session.now().timestamp()) < until:
            minutes = count(math.ceil((until - now) / 60), "minute")
            self.trouble = f"The NYT's site asked the app to wait. Try again in {minutes}."
            self.changed.emit()
            return
        today, source = self._session.today, self._source
        days = missing_days(self._session.profile.listed_past, today)
        self.trouble, self.wanted = "", len(days)
        if days:
            self.worker.run(lambda cancel: download(days, today, cancel, source))
        self.changed.emit()

    def stop(self) -> None:
        """Keeps what has arrived, all at once, since each change restarts the search."""
        self.worker.stop()
        arrived, self.arrived = self.arrived, []
        if arrived:
            self._session.change(Profile.add_past, arrived)
        self.changed.emit()

    def _finish(self) -> None:
        self.stop()
        if not self.trouble and self.wanted > QUIET_DAYS:
            self._session.say("Past answers are up to date.")

    def close(self) -> None:
        self.stop()
        self.worker.close()

    def _receive(self, entries: tuple[Entry, ...]) -> None:
        self.arrived += entries
        self.changed.emit()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, DownloadError):
            raise error
        self.trouble, now = str(error), self._session.now().timestamp()
        self._session.configure(no_requests=(now, now + min(error.retry_after, MAX_WAIT_SECONDS)))

"""Signals and a timer around the solver's session."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from gui.system import clock
from solver.player.guided import GuidedSession
from solver.player.profile import Profile
from solver.player.session import Event

RETRY_MS = 1000
LOOK_AROUND_MS = 20_000


class Session(GuidedSession, QObject):
    changed = Signal()
    edited = Signal()
    opened = Signal()  # Another game has come on the board.
    day_changed = Signal()
    said = Signal(str)

    def __init__(self, profile: Profile, parent: QObject | None = None) -> None:
        QObject.__init__(self, parent)
        GuidedSession.__init__(self, profile, lambda: clock.now())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.look_around)
        self._set_timer()

    def announce(self, event: Event) -> None:
        super().announce(event)
        self._set_timer()
        getattr(self, event).emit()

    def say(self, text: str) -> None:
        self.said.emit(text)

    def change(self, method: Callable[..., object], *arguments: object) -> None:
        """Applies a method of the profile, and saves and shows what it did."""
        with self.changing() as profile:
            method(profile, *arguments)

    def toggle(self, setting: str) -> None:
        self.configure(**{setting: not getattr(self.settings, setting)})

    def look_around(self) -> None:
        """Tries a failed save again, and shows other windows' saves and a new date."""
        self.profile.store.sync()
        self.catch_up()
        self.configure()

    def close(self) -> None:
        self._timer.stop()

    def _set_timer(self) -> None:
        interval = RETRY_MS if self.profile.store.obstacle else LOOK_AROUND_MS
        if not self._timer.isActive() or self._timer.interval() != interval:
            self._timer.start(interval)

"""What every part of the window works with."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gui.panes.transfers.transfers import Transfers
from gui.state.adviser import Adviser
from gui.state.session import Session
from gui.system.theme import Theme
from gui.widgets.notice import Notice
from gui.widgets.parts import button


class Context(NamedTuple):
    session: Session
    adviser: Adviser
    theme: Theme
    notice: Notice
    transfers: Transfers
    place: Callable[[str], None]  # puts a word on the board
    show_review: Callable[[], None]
    ask_for_answer: Callable[[], None]


class Pane(QWidget):
    """Shows the state again after each change, but only while it can be seen."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.session, self.adviser, self.theme, self.notice, *_ = context
        self.adviser.changed.connect(self._refresh_if_seen)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()


def details_button(session: Session, tip: str) -> QPushButton:
    """It shows or hides the exact figures, in every tab at once."""

    def show_state() -> None:
        details.setText(f"{'▾' if session.settings.show_details else '▸'} Details")

    details = button("", lambda: session.toggle("show_details"), tip, "quiet")
    details.setAccessibleName("Details")
    session.changed.connect(show_state)
    show_state()
    return details

"""What every part of the window works with."""

from typing import NamedTuple

from PySide6.QtCore import Slot
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui.state.adviser import Adviser
from gui.state.session import Session
from gui.system.theme import Theme
from gui.widgets.notice import Notice


class Context(NamedTuple):
    session: Session
    adviser: Adviser
    theme: Theme
    notice: Notice


class Pane(QWidget):
    """Shows the state again after each change, but only while it can be seen."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.session, self.adviser, self.theme, self.notice = context
        self.adviser.changed.connect(self._refresh_if_seen)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    @Slot()
    def _refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()

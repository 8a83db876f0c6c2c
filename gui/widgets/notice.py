"""Messages that take room of their own, so that they cover nothing."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from gui.widgets.parts import STRETCH, button, column, dress, label, row, set_role

Offer = tuple[str, Callable[[], object]]

READING_MS, READING_MS_A_CHARACTER = 3000, 60


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.message = label()
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.offer = button("", self._take_offer, role="main")
        self.dismiss = button("Close", self.withdraw, role="quiet")
        self._offer: Offer | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.withdraw)
        layout = row(column(self.message, row(self.offer, STRETCH)), self.dismiss, spacing=0)
        layout.setStretch(0, 1)
        dress(self, layout, "notice")
        self.hide()

    def say(self, text: str, offer: Offer | None = None) -> None:
        """A mere report goes by itself."""
        self._show(text, offer, "notice")
        if not offer:
            self._timer.start(READING_MS + READING_MS_A_CHARACTER * len(text))

    def warn(self, text: str, offer: Offer | None = None) -> None:
        self._show(text, offer, "problem")

    def expire(self) -> None:
        """The player has moved on, so only an offer is worth keeping."""
        if not self._offer:
            self.withdraw()

    def withdraw(self) -> None:
        self.hide()

    def _show(self, text: str, offer: Offer | None, role: str) -> None:
        self._timer.stop()
        self._offer = offer
        self.message.setText(text)
        self.offer.setText(offer[0] if offer else "")
        self.offer.setVisible(bool(offer))
        set_role(self, role)
        self.show()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _take_offer(self) -> None:
        self.withdraw()
        if self._offer:
            self._offer[1]()

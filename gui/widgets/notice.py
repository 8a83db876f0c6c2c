"""A message that does not interrupt, with at most one thing to do about it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from gui.widgets.parts import button, dress, label, row

Offer = tuple[str, Callable[[], object]]


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.message = label()
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.offer = button("", self._take_offer)
        self.dismiss = button("Close", self.hide)
        self._offer: Offer | None = None
        layout = row(self.message, self.offer, self.dismiss)
        layout.setStretch(0, 1)
        dress(self, layout, "notice")
        self.hide()

    def say(self, text: str, offer: Offer | None = None) -> None:
        self._offer = offer
        self.message.setText(text)
        self.offer.setText(offer[0] if offer else "")
        self.offer.setVisible(bool(offer))
        self.show()

    def expire(self) -> None:
        """A mere report goes when the player moves on."""
        if not self._offer:
            self.hide()

    def _take_offer(self) -> None:
        self.hide()
        if self._offer:
            self._offer[1]()

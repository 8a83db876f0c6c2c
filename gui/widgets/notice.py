"""Messages, and what they offer. They take room of their own, so that they cover nothing."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QLayout, QPushButton, QSizePolicy, QWidget

from gui.widgets.layouts import CARD_MARGINS, STRETCH, Grow, column, row
from gui.widgets.parts import button, label, set_role, show_text

Offer = tuple[str, Callable[[], object]]  # a button's text, and what it does

READING_MS, READING_MS_A_CHARACTER = 3000, 60


class Offers(QWidget):
    """Adds a button to the layout for each offer. With none, it takes no room."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)
        self._layout = layout
        self._offers: Sequence[Offer] = ()
        self.buttons: list[QPushButton] = []
        self._add_button(0)  # It keeps a place in the tab order for the rest.
        self.hide()

    def show_offers(self, offers: Sequence[Offer]) -> None:
        self._offers = offers
        for number in range(len(self.buttons), len(offers)):
            self._add_button(number)
            self.setTabOrder(*self.buttons[-2:])
        for each, offer in zip_longest(self.buttons, offers):
            show_text(each, offer[0] if offer else "")
        self.setVisible(bool(offers))

    def _add_button(self, number: int) -> None:
        self.buttons.append(button("", lambda: self._offers[number][1]()))
        self._layout.addWidget(self.buttons[-1])


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.message = label()
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.offer = button("", self._take_offer, role="main")
        dismiss = button("Close", self.hide, role="quiet")
        self._offer: Offer | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        layout = row(Grow(column(self.message, row(self.offer, STRETCH))), dismiss, spacing=0)
        layout.setContentsMargins(CARD_MARGINS)
        self.setLayout(layout)
        self.setProperty("role", "notice")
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
            self.hide()

    def _show(self, text: str, offer: Offer | None, role: str) -> None:
        self._timer.stop()
        self._offer = offer
        self.message.setText(text)
        show_text(self.offer, offer[0] if offer else "")
        set_role(self, role)
        self.show()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _take_offer(self) -> None:
        self.hide()
        if self._offer:
            self._offer[1]()

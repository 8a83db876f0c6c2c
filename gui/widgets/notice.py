"""Messages that float over the window, so that they move nothing and block nothing."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from gui.widgets.parts import STRETCH, button, column, dress, label, row, set_role

Offer = tuple[str, Callable[[], object]]

MARGIN = 8
READING_MS, READING_MS_A_CHARACTER = 3000, 60


class Notice(QFrame):
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.message = label()
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.offer = button("", self._take_offer, role="main")
        self.dismiss = button("Close", self.withdraw)
        self._offer: Offer | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.withdraw)
        dress(self, column(self.message, row(STRETCH, self.offer, self.dismiss)), "notice")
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
        if not self.isHidden():
            self.hide()
            self.changed.emit()

    def _show(self, text: str, offer: Offer | None, role: str) -> None:
        self._timer.stop()
        self._offer = offer
        self.message.setText(text)
        self.offer.setText(offer[0] if offer else "")
        self.offer.setVisible(bool(offer))
        set_role(self, role)
        self.show()
        self.raise_()
        self.changed.emit()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _take_offer(self) -> None:
        self.withdraw()
        if self._offer:
            self._offer[1]()


class NoticeStack(QObject):
    """Stacks notices over the foot of a widget."""

    def __init__(self, beneath: QWidget) -> None:
        super().__init__(beneath)
        self._beneath = beneath
        self._notices: list[Notice] = []
        beneath.installEventFilter(self)

    def add(self) -> Notice:
        notice = Notice(self._beneath)
        notice.changed.connect(self._place)
        self._notices.append(notice)
        return notice

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        width, bottom = self._beneath.width() - 2 * MARGIN, self._beneath.height() - MARGIN
        for notice in self._notices:
            if not notice.isHidden():
                height = notice.heightForWidth(width)
                notice.setGeometry(MARGIN, bottom - height, width, height)
                bottom -= height + MARGIN

"""Small ready-made widgets and layouts."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

STRETCH = None
Part = QWidget | QLayout | None


def label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    """Always plain text, since it may quote the player's own."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


def button(text: str, clicked: Callable[[], object], tip: str = "") -> QPushButton:
    widget = QPushButton(text)
    # A click leaves the focus on the board, so that typing goes on.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setToolTip(tip)
    widget.clicked.connect(lambda: clicked())
    return widget


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], spacing: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part:
            layout.addWidget(part)
    return layout


def row(*parts: Part, spacing: int = 6) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing)


def column(*parts: Part, spacing: int = 6) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing)


def holder(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    dress(frame, layout, role)
    return frame


def dress(frame: QFrame, layout: QLayout, role: str) -> None:
    frame.setProperty("role", role)
    if role:
        layout.setContentsMargins(12, 8, 12, 8)
    frame.setLayout(layout)

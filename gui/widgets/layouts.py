"""Rows, columns and the frames that hold them."""

from typing import NamedTuple

from PySide6.QtCore import QMargins, Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QScrollArea, QWidget


class Grow(NamedTuple):
    """A part that takes spare room, in proportion to its weight."""

    part: QWidget | QLayout | None
    weight: int = 1


Piece = QWidget | QLayout | Grow
STRETCH = Grow(None)
CARD_MARGINS = QMargins(12, 8, 12, 8)


def _box(direction: QBoxLayout.Direction, parts: tuple[Piece, ...], spacing: int) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part, weight in (each if isinstance(each, Grow) else (each, 0) for each in parts):
        if part is None:
            layout.addStretch(weight)
        elif isinstance(part, QLayout):
            layout.addLayout(part, weight)
        else:
            layout.addWidget(part, weight)
    return layout


def row(*parts: Piece, spacing: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing)


def column(*parts: Piece, spacing: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing)


def group(*parts: Piece, spacing: int = 6) -> QFrame:
    """A column that can be hidden as one."""
    frame = QFrame()
    frame.setLayout(column(*parts, spacing=spacing))
    return frame


def card(*parts: Piece, spacing: int = 6) -> QFrame:
    frame, layout = QFrame(), column(*parts, spacing=spacing)
    frame.setProperty("role", "card")
    layout.setContentsMargins(CARD_MARGINS)
    frame.setLayout(layout)
    return frame


def scrolling(name: str, *parts: Piece, spacing: int = 6) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setAccessibleName(name)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(group(*parts, spacing=spacing))
    return area

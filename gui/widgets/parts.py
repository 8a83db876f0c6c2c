"""Small ready-made widgets and layouts."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gui.widgets.painting import LEFT, draw_mark
from solver.game.feedback import GREEN

STRETCH = None
LONG_WORD = 80  # pixels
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


def button(text: str, clicked: Callable[[], object], tip: str = "", role: str = "") -> QPushButton:
    widget = QPushButton(text)
    widget.setProperty("role", role)
    # A click leaves the focus on the board, so that typing goes on.
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setToolTip(tip)
    widget.clicked.connect(lambda: clicked())
    return widget


def text_field(name: str, hint: str, clearable: bool = True) -> QLineEdit:
    field = QLineEdit(placeholderText=hint, clearButtonEnabled=clearable, maxLength=100)
    field.setAccessibleName(name)
    field.setToolTip(name)
    field.setMinimumWidth(20)
    return field


class Caption(QLabel):
    """Faint text that asks for no room. It is cut to fit, and its tooltip has the whole."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(text and f"<p>{escape(text)}</p>")

    def paintEvent(self, event: QPaintEvent) -> None:
        text, flags, metrics = self.text(), LEFT | Qt.TextFlag.TextWordWrap, self.fontMetrics()
        while (
            " " in text and metrics.boundingRect(self.rect(), flags, text).height() > self.height()
        ):
            text = text.rpartition(" ")[0] + "…"
        with QPainter(self) as painter:
            painter.setPen(self.palette().placeholderText().color())
            painter.drawText(self.rect(), flags, text if self.width() > LONG_WORD else "")


class Switch(QCheckBox):
    """A check box with a tick, which a style sheet could only take from an image file."""

    def __init__(self, text: str, switched: Callable[[bool], object], tip: str = "") -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tip)
        self.clicked.connect(lambda: switched(self.isChecked()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                centre = QPointF(8, self.height() / 2)
                draw_mark(painter, centre, 4.5, GREEN, self.palette().base().color())


class Figures(QWidget):
    """Large numbers side by side, each above its caption."""

    def __init__(self, *captions: str) -> None:
        super().__init__()
        self.values = {caption: label(role="figure", wrap=False) for caption in captions}
        self.captions = {caption: label(caption, "faint") for caption in captions}
        layout = row()
        for caption in captions:
            pair = self.values[caption], self.captions[caption]
            for each in pair:
                each.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            layout.addLayout(column(*pair, STRETCH, spacing=0), 1)
        self.setLayout(layout)

    def show_values(self, *values: float | str | None) -> None:
        for (caption, figure), value in zip(self.values.items(), values, strict=True):
            text = f"{value:,.0f}" if isinstance(value, int | float) else value or "–"
            figure.setText(text)
            figure.setAccessibleName(f"{caption}: {text}")


def scrolling(layout: QLayout, name: str) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setAccessibleName(name)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(holder(layout))
    return area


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

"""Small ready-made widgets."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPushButton, QSizePolicy, QWidget

from gui.widgets.layouts import STRETCH, Grow, column, row
from gui.widgets.painting import LEFT, draw_mark
from solver.game.feedback import GREEN

LONG_WORD = 80  # pixels
Switched = Callable[[bool], object] | None


def label(text: str = "", role: str = "", wrap: bool = True, centred: bool = False) -> QLabel:
    """Always plain text, since it may quote the player's own."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    if centred:
        widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return widget


def show_text(widget: QLabel | QPushButton, text: str, wanted: object = True) -> None:
    """The widget is hidden unless it is wanted and has something to say."""
    widget.setText(text)
    widget.setVisible(bool(text and wanted))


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
        super().__init__(textFormat=Qt.TextFormat.PlainText)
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

    def __init__(self, text: str, switched: Switched = None, tip: str = "") -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setToolTip(tip)
        self.clicked.connect(lambda: switched and switched(self.isChecked()))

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
        self.values = {name: label(role="figure", wrap=False, centred=True) for name in captions}
        pairs = ((self.values[name], label(name, "faint", centred=True)) for name in captions)
        self.setLayout(row(*(Grow(column(*pair, STRETCH, spacing=0)) for pair in pairs)))

    def show_values(self, *values: float | str | None) -> None:
        for (caption, figure), value in zip(self.values.items(), values, strict=True):
            text = f"{value:,.0f}" if isinstance(value, int | float) else value or "–"
            figure.setText(text)
            figure.setAccessibleName(f"{caption}: {text}")

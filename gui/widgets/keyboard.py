"""The on-screen keyboard."""

from collections.abc import Sequence
from string import ascii_lowercase

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.system.theme import Colours, Theme
from gui.widgets.painted import ARROWS, PaintedButton, move_tab_stop
from gui.widgets.painting import draw_corner_mark, draw_letter, draw_strokes
from solver.game.clues import Clues
from solver.game.feedback import GREEN, GREY, YELLOW
from solver.game.letters import capitals

ENTER, BACKSPACE = "Enter", "Backspace"
QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
OTHER_SCRIPTS = (("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"), ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"))
STATE_NAMES = {GREY: "not in the word", YELLOW: "in the word", GREEN: "placed", None: "untried"}
GAP = 4
KEY_HEIGHT = 44
WIDE_KEY = 1.5
_BACKSPACE_STROKES = (
    ((-9, 0), (-4, -6), (8, -6), (8, 6), (-4, 6), (-9, 0)),
    ((-1, -2.5), (4, 2.5)),
    ((-1, 2.5), (4, -2.5)),
)


def key_rows(usual: Sequence[str], alphabet: str) -> list[list[str]]:
    """The usual layout of the alphabet's script, below rows for any further letters."""
    layouts = [usual, *OTHER_SCRIPTS]
    layout = max(layouts, key=lambda rows: len(set("".join(rows)) & set(alphabet)))
    further = [letter for letter in alphabet if letter not in "".join(layout)]
    if not set("".join(layout)) & set(alphabet):
        layout = ("",)
    width = max(len(layout[0]), 10)
    rows = [further[start : start + width] for start in range(0, len(further), width)]
    return [*rows, *map(list, layout[:-1]), [ENTER, *layout[-1], BACKSPACE]]


class Key(PaintedButton):
    def __init__(self, name: str, theme: Theme, parent: QWidget) -> None:
        super().__init__(theme, parent)
        self.name = name
        self.states: tuple[str | None, ...] = ()  # one for each board
        self.setAccessibleName(name)

    @property
    def state(self) -> str | None:
        """The state that all the boards agree on."""
        return self.states[0] if len(set(self.states)) == 1 else None

    def show_states(self, states: tuple[str | None, ...]) -> None:
        if states != self.states:
            self.states = states
            names = [
                STATE_NAMES[state] for state in (states if len(set(states)) > 1 else states[:1])
            ]
            self.setAccessibleName(", ".join([capitals(self.name), *names]))
            self.update()

    def _draw_boards(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        """Two boards to a line, as Quordle's keys have them."""
        width, height = box.width() / 2, box.height() * 2 / len(self.states)
        outline = QPainterPath()
        outline.addRoundedRect(box.adjusted(*(2, 2, -2, -2) if self.hasFocus() else (0,) * 4), 4, 4)
        painter.save()
        painter.setClipPath(outline)
        for board, state in enumerate(self.states):
            if state:
                cell = QRectF(board % 2 * width, board // 2 * height, width, height)
                painter.fillRect(cell, colours.fill(state))
        painter.restore()

    def draw(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        fill = colours.fill(self.state) if self.state else QColor(colours.key)
        ink = colours.ink(self.state) if self.state else QColor(colours.text)
        painter.setPen(QPen(QColor(colours.text), 2) if self.hasFocus() else Qt.PenStyle.NoPen)
        painter.setBrush(fill.darker(125 if self.isDown() else 108 if self.underMouse() else 100))
        painter.drawRoundedRect(
            box.adjusted(*(1, 1, -1, -1) if self.hasFocus() else (0,) * 4), 4, 4
        )
        if len(set(self.states)) > 1:
            self._draw_boards(painter, box, colours)
            ink = colours.ink(GREY)
        if self.name == BACKSPACE:
            draw_strokes(painter, box.center(), _BACKSPACE_STROKES, ink)
        elif self.name == ENTER:
            draw_letter(painter, box, ENTER, ink, min(box.width() * 0.29, 14))
        else:
            height = min(box.width() * 0.6, box.height() * 0.6, 19)
            draw_letter(painter, box, colours.capitals(self.name), ink, height)
            if colours.marks and self.state == GREY:
                reach = QPointF(height, -height) * 0.45
                painter.setPen(QPen(ink, 1))
                painter.drawLine(box.center() - reach, box.center() + reach)
            elif colours.marks and self.state:
                draw_corner_mark(painter, box, self.state, ink)


class Keyboard(QWidget):
    pressed = Signal(str)
    letter_toggled = Signal(str)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setAccessibleName("Keyboard")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._theme = theme
        self._layout: tuple[Sequence[str], str] = (), ""
        self._rows: list[list[str]] = []
        self._stop = ENTER
        self.keys: dict[str, Key] = {}
        self.show_layout(QWERTY, ascii_lowercase)
        self.keys[self._stop].setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_layout(self, usual: Sequence[str], alphabet: str) -> None:
        if (usual, alphabet) != self._layout:
            self._layout, self._rows = (usual, alphabet), key_rows(usual, alphabet)
            self._replace_keys([name for names in self._rows for name in names])

    def show_states(self, boards: Sequence[Clues | None]) -> None:
        """A board that is solved or hidden has no clues to show."""
        for name, key in self.keys.items():
            if len(name) == 1:
                closed = (
                    GREY if any(clues and clues.letter_state(name) for clues in boards) else None
                )
                key.show_states(
                    tuple(clues.letter_state(name) if clues else closed for clues in boards)
                )

    def _replace_keys(self, names: list[str]) -> None:
        for name in [name for name in names if name not in self.keys]:
            key = Key(name, self._theme, self)
            key.clicked.connect(lambda _=False, name=name: self.pressed.emit(name))
            if len(name) == 1:
                key.right_clicked.connect(lambda name=name: self.letter_toggled.emit(name))
            self.keys[name] = key
            key.show()
        self._move_stop(ENTER)
        for name in self.keys.keys() - set(names):
            self.keys[name].hide()
            self.keys.pop(name).deleteLater()
        self.updateGeometry()
        self._place_keys()

    def _move_stop(self, name: str) -> None:
        move_tab_stop(self.keys[self._stop], self.keys[name])
        self._stop = name

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS:
            down, across = ARROWS[key]
            [number] = (n for n, names in enumerate(self._rows) if self._stop in names)
            names = self._rows[(number + down) % len(self._rows)]
            place = self._rows[number].index(self._stop) + across
            self._move_stop(names[place % len(names) if across else min(place, len(names) - 1)])
        elif key == Qt.Key.Key_Space and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.keys[self._stop].right_clicked.emit()
        elif key == Qt.Key.Key_Space:
            self.keys[self._stop].click()
        else:
            event.ignore()

    def sizeHint(self) -> QSize:
        return QSize(360, min(len(self._rows), 5) * (KEY_HEIGHT + GAP) - GAP)

    def minimumSizeHint(self) -> QSize:
        return QSize(270, max(len(self._rows) * 24, 100))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_keys()

    def _place_keys(self) -> None:
        spans = [[1 if len(name) == 1 else WIDE_KEY for name in names] for names in self._rows]
        pitch = (self.width() + GAP) / max(map(sum, spans))
        height = (self.height() + GAP) // len(self._rows)
        for number, (names, widths) in enumerate(zip(self._rows, spans, strict=True)):
            left = (self.width() + GAP - pitch * sum(widths)) / 2
            for name, width in zip(names, widths, strict=True):
                right = left + width * pitch
                self.keys[name].setGeometry(
                    round(left), number * height, round(right) - round(left) - GAP, height - GAP
                )
                left = right

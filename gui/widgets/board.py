"""Six rows of five tiles, each row with a button to retype it and one to remove it."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QInputMethodEvent, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.system.theme import Colours, Theme
from gui.widgets.painted import ARROWS, PaintedButton, move_tab_stop
from gui.widgets.painting import draw_corner_mark, draw_letter, draw_outline, draw_tile
from solver.game.feedback import COLOUR_NAMES, GREY
from solver.game.game import Game, Kind, Place
from solver.game.letters import capitals
from solver.game.rules import Rules

GAP = 5
SIDE = 24
FORESEEN_OPACITY = 0.55
SMALLEST_TILE, LARGEST_TILE = 28, 84


class Face(NamedTuple):
    letter: str = ""
    colour: str | None = None
    alert: str = ""  # why the tile needs a look
    flagged: bool = False  # the game would refuse its word
    at_cursor: bool = False
    foreseen: bool = False  # the colour comes from earlier rows, and is not yet confirmed


class Tile(PaintedButton):
    composed = Signal(str)

    def __init__(self, place: Place, theme: Theme, parent: QWidget) -> None:
        super().__init__(theme, parent)
        self._place = place
        self.face = Face("?")
        # Accents typed with dead keys arrive through the input method.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    def show_face(self, face: Face) -> None:
        if face != self.face:
            self.face = face
            state = [
                capitals(face.letter) or "empty",
                COLOUR_NAMES.get(face.colour or ""),
                face.alert,
            ]
            number, column = self._place
            self.setAccessibleName(
                f"Row {number + 1}, tile {column + 1}: {', '.join(filter(None, state))}"
            )
            self.update()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composed.emit(event.commitString())

    def draw(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        face = self.face
        if face.colour and not face.foreseen:
            draw_tile(painter, box, face.letter, face.colour, colours)
        else:
            if face.colour:
                tint = colours.fill(face.colour)
                tint.setAlphaF(FORESEEN_OPACITY)
                painter.fillRect(box, tint)
                draw_corner_mark(painter, box, face.colour, QColor(colours.text))
            outline = colours.typed_outline if face.letter else colours.line
            draw_outline(painter, box, QPen(QColor(outline), 2))
            draw_letter(
                painter, box, capitals(face.letter), QColor(colours.text), box.height() * 0.56
            )
        warning = QColor(colours.warning)
        if face.flagged:
            painter.fillRect(box.adjusted(0, box.height() - 3, 0, 0), warning)
        if face.alert:
            draw_outline(painter, box, QPen(warning, 3))
            badge = QRectF(box.topLeft(), box.size() * 0.32)
            painter.fillRect(badge, warning)
            draw_letter(painter, badge, "!", QColor(colours.page), badge.height() * 0.9)
        if face.at_cursor:
            ink = QColor(colours.text if self.hasFocus() else colours.faint)
            draw_outline(painter, box, QPen(ink, 3 if face.colour else 2))
        elif self.hasFocus():  # the cursor stands just past this tile
            painter.fillRect(box.adjusted(box.width() - 3, 0, 0, 0), QColor(colours.text))


class RowButton(PaintedButton):
    PENCIL = (((-5, 5), (-4.5, 2), (3, -5.5), (5.5, -3), (-2, 4.5), (-5, 5)),)
    CROSS = (((-4, -4), (4, 4)), ((-4, 4), (4, -4)))

    def __init__(self, retypes: bool, number: int, theme: Theme, parent: QWidget) -> None:
        super().__init__(theme, parent)
        self._strokes = self.PENCIL if retypes else self.CROSS
        self.active = False
        name = f"{'Retype' if retypes else 'Remove'} row {number + 1}"
        self.setAccessibleName(name)
        self.setToolTip(f"{name}. Then click a tile to start there." if retypes else name)

    def draw(self, painter: QPainter, box: QRectF, colours: Colours) -> None:
        if self.active or self.underMouse():
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.selection))
            painter.drawEllipse(box.center(), SIDE / 2 - 1, SIDE / 2 - 1)
        painter.setPen(QPen(QColor(colours.accent if self.active else colours.faint), 1.4))
        for stroke in self._strokes:
            painter.drawPolyline([box.center() + QPointF(x, y) for x, y in stroke])


class BoardView(QWidget):
    tile_clicked = Signal(tuple, int)  # the place, and the step through the colours
    tile_pressed = Signal(tuple, int)  # the same, by Space
    cursor_moved = Signal(int, int)
    composed = Signal(str)
    retype_clicked = Signal(int)
    remove_clicked = Signal(int)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setAccessibleName("Board")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.tiles: dict[Place, Tile] = {}
        self.row_buttons: list[tuple[RowButton, RowButton]] = []
        for number in range(Rules().guesses):
            for column in range(Rules().length):
                place = number, column
                tile = self.tiles[place] = Tile(place, theme, self)
                tile.clicked.connect(partial(self._click, place, 1))
                tile.right_clicked.connect(partial(self._click, place, -1))
                tile.composed.connect(self.composed)
            retype, remove = (RowButton(kind, number, theme, self) for kind in (True, False))
            retype.clicked.connect(lambda _=False, n=number: self.retype_clicked.emit(n))
            remove.clicked.connect(lambda _=False, n=number: self.remove_clicked.emit(n))
            self.row_buttons.append((retype, remove))
        self._stop: Place = 0, 0
        self.tiles[self._stop].setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def take_focus(self) -> None:
        self.tiles[self._stop].setFocus()

    def show_game(self, game: Game, conflicts: Collection[Place], flagged: Collection[int]) -> None:
        practice = game.kind is Kind.PRACTICE
        for (number, column), tile in self.tiles.items():
            line = game.lines[number]
            letter, colour = line.letters[column].strip(), line.colours[column]
            coloured = line.from_grid or (letter and line.played)
            foreseen = letter and colour != GREY and not practice
            alert = "in conflict" if (number, column) in conflicts else ""
            tile.show_face(
                Face(
                    letter,
                    colour if coloured or foreseen else None,
                    "doubtful" if column in line.doubtful else alert,
                    number in flagged,
                    (number, column) == game.cursor,
                    not coloured,
                )
            )
        for number, (retype, remove) in enumerate(self.row_buttons):
            for each in (retype, remove):
                each.setVisible(bool(game.lines[number]) and not practice)
            retype.active = game.choosing and game.cursor[0] == number
            retype.update()
        stop = game.cursor[0], min(game.cursor[1], Rules().length - 1)
        move_tab_stop(self.tiles[self._stop], self.tiles[stop])
        self._stop = stop

    def _click(self, place: Place, step: int, _checked: bool = False) -> None:
        self.take_focus()
        self.tile_clicked.emit(place, step)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS:
            self.cursor_moved.emit(*ARROWS[key])
        elif key == Qt.Key.Key_Space:
            back = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.tile_pressed.emit(self._stop, -1 if back else 1)
        else:
            event.ignore()

    def minimumSizeHint(self) -> QSize:
        return self._size_for(SMALLEST_TILE)

    def sizeHint(self) -> QSize:
        return self._size_for(58)

    def _size_for(self, tile: int) -> QSize:
        return QSize(
            Rules().length * (tile + GAP) - GAP + 2 * SIDE, Rules().guesses * (tile + GAP) - GAP
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = (self.width() - 2 * SIDE + GAP) // Rules().length
        pitch = min(across, (self.height() + GAP) // Rules().guesses, LARGEST_TILE + GAP)
        size = pitch - GAP
        spare = (self.size() - self._size_for(size)) / 2
        left, top = spare.width() + SIDE, spare.height()
        for (number, column), tile in self.tiles.items():
            tile.setGeometry(left + column * pitch, top + number * pitch, size, size)
        for number, (retype, remove) in enumerate(self.row_buttons):
            retype.setGeometry(left - SIDE, top + number * pitch, SIDE, size)
            remove.setGeometry(
                left + Rules().length * pitch - GAP, top + number * pitch, SIDE, size
            )

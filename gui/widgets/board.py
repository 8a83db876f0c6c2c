"""The rows of tiles, each row with a button to retype it and one to remove it."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QHoverEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.system.theme import Theme
from gui.widgets.buttons import CROSS, ICON_SIZE, PENCIL, IconButton
from gui.widgets.painted import ARROWS, move_tab_stop
from gui.widgets.tile import Face, Tile
from solver.game.editor import Editor
from solver.game.feedback import GREY
from solver.game.game import Kind, Place
from solver.game.rules import Rules

GAP = 5
SMALLEST_TILE, USUAL_TILE, LARGEST_TILE = 28, 56, 84


class BoardView(QWidget):
    tile_clicked = Signal(tuple, int)  # the place, and the step through the colours
    tile_pressed = Signal(tuple, int)  # the same, by Space
    cursor_moved = Signal(int, int)
    composed = Signal(str)
    retype_clicked = Signal(int)
    remove_clicked = Signal(int)

    def __init__(self, rules: Rules, theme: Theme) -> None:
        super().__init__()
        self.setAccessibleName("Board")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._rules = rules
        self._hovered: int | None = None
        self._cursor_row = 0
        self.tiles: dict[Place, Tile] = {}
        self.row_buttons: list[tuple[IconButton, IconButton]] = []
        for number in range(rules.guesses):
            for column in range(rules.length):
                place = number, column
                tile = self.tiles[place] = Tile(f"Row {number + 1}, tile {column + 1}", theme, self)
                tile.clicked.connect(partial(self._click, place, 1))
                tile.right_clicked.connect(partial(self._click, place, -1))
                tile.composed.connect(self.composed)
            retype = IconButton(PENCIL, f"Retype row {number + 1}", theme, self)
            remove = IconButton(CROSS, f"Remove row {number + 1}", theme, self)
            retype.clicked.connect(lambda _=False, n=number: self.retype_clicked.emit(n))
            remove.clicked.connect(lambda _=False, n=number: self.remove_clicked.emit(n))
            self.row_buttons.append((retype, remove))
        self._stop: Place = 0, 0
        self.tiles[self._stop].setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def take_focus(self) -> None:
        self.tiles[self._stop].setFocus()

    def show_game(
        self, editor: Editor, conflicts: Collection[Place], flagged: Collection[int]
    ) -> None:
        game, (cursor_row, cursor_column) = editor.game, editor.cursor
        practice = game.kind is Kind.PRACTICE
        for (number, column), tile in self.tiles.items():
            line = game.lines[number]
            letter, colour = line.letters[column].strip(), line.colours[column]
            coloured = line.from_grid or (letter and line.played)
            forecast = letter and colour != GREY and not practice
            alert = "in conflict" if (number, column) in conflicts else ""
            tile.show_face(
                Face(
                    letter,
                    colour if coloured or forecast else None,
                    "doubtful" if column in line.doubtful else alert,
                    number in flagged,
                    (number, column) == editor.cursor,
                    not coloured,
                )
            )
        for number, buttons in enumerate(self.row_buttons):
            for each in buttons:
                each.setVisible(bool(game.lines[number]) and not practice)
            buttons[0].active = editor.choosing and cursor_row == number
        on_a_row = cursor_column < game.rules.length and game.lines[cursor_row].complete
        self._cursor_row = cursor_row if on_a_row else -1
        self._reveal_buttons()
        stop = cursor_row, min(cursor_column, game.rules.length - 1)
        move_tab_stop(self.tiles[self._stop], self.tiles[stop])
        self._stop = stop

    def _reveal_buttons(self) -> None:
        for number, buttons in enumerate(self.row_buttons):
            for each in buttons:
                each.concealed = number not in (self._hovered, self._cursor_row)
                each.update()

    def _click(self, place: Place, step: int, _checked: bool = False) -> None:
        self.take_focus()
        self.tile_clicked.emit(place, step)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHoverEvent):
            first = self.tiles[0, 0]
            number = int(event.position().y() - first.y()) // (first.height() + GAP)
            hovered = None if event.type() == QEvent.Type.HoverLeave else number
            if hovered != self._hovered:
                self._hovered = hovered
                self._reveal_buttons()
        return super().event(event)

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
        return self._size_for(USUAL_TILE)

    def _size_for(self, tile: int) -> QSize:
        pitch = tile + GAP
        width = self._rules.length * pitch - GAP + 2 * ICON_SIZE
        return QSize(width, self._rules.guesses * pitch - GAP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        length, guesses = self._rules.length, self._rules.guesses
        across = (self.width() - 2 * ICON_SIZE + GAP) // length
        pitch = min(across, (self.height() + GAP) // guesses, LARGEST_TILE + GAP)
        size = pitch - GAP
        spare = (self.size() - self._size_for(size)) / 2
        left, top = spare.width() + ICON_SIZE, spare.height()
        for (number, column), tile in self.tiles.items():
            tile.setGeometry(left + column * pitch, top + number * pitch, size, size)
        for number, (retype, remove) in enumerate(self.row_buttons):
            retype.setGeometry(left - ICON_SIZE, top + number * pitch, ICON_SIZE, size)
            remove.setGeometry(left + length * pitch - GAP, top + number * pitch, ICON_SIZE, size)

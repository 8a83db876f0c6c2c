"""The rows of tiles, each row with a button to retype it and one to remove it."""

from collections.abc import Collection
from functools import partial
from math import prod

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
from solver.game.rules import BOARD_COUNTS, Rules

GAP = 5
BOARD_GAP = 8
LARGEST_TILE = 84
# Tiles are square, but one that is lower than this keeps its width so that it can be clicked.
SQUASHED_WIDTH = 32
SMALLEST_SIZE = QSize(306, 190)
LEAST_ROWS = 5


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
        self.rules, self._theme = rules, theme
        self._hovered: int | None = None
        self._cursor_row = 0
        self._rows_shown = rules.guesses
        self.tiles: dict[Place, Tile] = {}
        self.row_buttons: list[tuple[IconButton, IconButton]] = []
        for number in range(rules.guesses):
            for column in range(rules.length * rules.boards):
                self._add_tile(number, column)
            retype = IconButton(PENCIL, f"Retype row {number + 1}", theme, self)
            remove = IconButton(CROSS, f"Remove row {number + 1}", theme, self)
            retype.clicked.connect(lambda _=False, n=number: self.retype_clicked.emit(n))
            remove.clicked.connect(lambda _=False, n=number: self.remove_clicked.emit(n))
            self.row_buttons.append((retype, remove))
        self._stop: Place = 0, 0
        self.tiles[self._stop].setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _add_tile(self, number: int, column: int) -> None:
        board, place = divmod(column, self.rules.length)
        name = f"Row {number + 1}, tile {place + 1}"
        if self.rules.boards > 1:
            name = f"Board {board + 1}, {name.lower()}"
        tile = self.tiles[number, column] = Tile(name, self._theme, self)
        tile.clicked.connect(partial(self._click, (number, column), 1))
        tile.right_clicked.connect(partial(self._click, (number, column), -1))
        tile.composed.connect(self.composed)

    def take_focus(self) -> None:
        self.tiles[self._stop].setFocus()

    def take_place_of(self, other: "BoardView") -> None:
        move_tab_stop(other.tiles[other._stop], self.tiles[self._stop])

    def show_game(
        self, editor: Editor, conflicts: Collection[Place], flagged: Collection[int]
    ) -> None:
        game, (cursor_row, cursor_column) = editor.game, editor.cursor
        length, practice = self.rules.length, game.kind is Kind.PRACTICE
        in_use = [number for number, line in enumerate(game.lines) if line]
        rows_shown = max([cursor_row, *in_use]) + 1
        # With several boards, the rows that are not yet reached would leave the rest too small.
        rows_shown = min(max(rows_shown, LEAST_ROWS), self.rules.guesses)
        if self.rules.boards > 1 and rows_shown != self._rows_shown:
            self._rows_shown = rows_shown
            self._place_tiles()
        for (number, column), tile in self.tiles.items():
            board, place = divmod(column, length)
            face = Face()
            if game.shows(number, board):
                line = game.lines[number]
                letter, colour = line.letters[place].strip(), line.colours[column]
                coloured = line.from_grid or (letter and line.played)
                forecast = letter and colour != GREY and not practice
                alert = "in conflict" if (number, column) in conflicts else ""
                face = Face(
                    letter,
                    colour if coloured or forecast else None,
                    "doubtful" if column in line.doubtful else alert,
                    number in flagged,
                    (number, place) == editor.cursor and (board == editor.board or not letter),
                    not coloured,
                )
            tile.show_face(face)
        for number, buttons in enumerate(self.row_buttons):
            for each in buttons:
                each.setVisible(bool(game.lines[number]) and not practice)
            buttons[0].active = editor.choosing and cursor_row == number
        on_a_row = cursor_column < length and game.lines[cursor_row].complete
        self._cursor_row = cursor_row if on_a_row else -1
        self._reveal_buttons()
        stop = cursor_row, editor.board * length + min(cursor_column, length - 1)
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
            first, second = self.tiles[0, 0].y(), self.tiles[1, 0].y()
            number = int(event.position().y() - first) // max(second - first, 1)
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
        return SMALLEST_SIZE

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_tiles()

    def _pitches(self, across: int) -> tuple[int, int]:
        """The distances from tile to tile, with this many boards side by side."""
        down = self.rules.boards // across
        width = self.width() - 2 * ICON_SIZE + GAP - (across - 1) * BOARD_GAP
        height = self.height() + GAP - (down - 1) * BOARD_GAP
        wide = min(width // (across * self.rules.length), LARGEST_TILE + GAP)
        high = min(height // (down * self._rows_shown), wide)
        return min(wide, max(high, SQUASHED_WIDTH)), high

    def _place_tiles(self) -> None:
        length, boards = self.rules.length, self.rules.boards
        across = max((n for n in BOARD_COUNTS if n <= boards), key=lambda n: prod(self._pitches(n)))
        wide, high = self._pitches(across)
        gap = GAP if high > SQUASHED_WIDTH else 2
        board_width, board_height = length * wide + BOARD_GAP, self._rows_shown * high + BOARD_GAP
        width = across * board_width - BOARD_GAP - gap
        left = (self.width() - width) // 2
        top = max(self.height() - boards // across * board_height + BOARD_GAP + gap, 0) // 2
        for (number, column), tile in self.tiles.items():
            board, place = divmod(column, length)
            x = left + board % across * board_width + place * wide
            y = top + board // across * board_height + number * high
            tile.setGeometry(x, y, wide - gap, high - gap)
            tile.setVisible(number < self._rows_shown)
        for number, (retype, remove) in enumerate(self.row_buttons):
            retype.setGeometry(left - ICON_SIZE, top + number * high, ICON_SIZE, high - gap)
            remove.setGeometry(left + width, top + number * high, ICON_SIZE, high - gap)

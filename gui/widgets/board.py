"""The rows of tiles, each row with a button to retype it and one to remove it."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QHoverEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.system.theme import Theme
from gui.widgets.buttons import CROSS, ICON_SIZE, PENCIL, IconButton
from gui.widgets.painted import ARROWS, move_tab_stop
from gui.widgets.parts import label
from gui.widgets.tile import Face, Tile
from solver.game.editor import Editor
from solver.game.feedback import GREY
from solver.game.game import Kind, Place
from solver.game.rules import Rules

GAP, LEAST_GAP = 5, 2
BOARD_GAP, NUMBER_HEIGHT = 14, 22
# Several boards stand in two columns, as in their games, and scroll sooner than shrink further.
ACROSS, LEAST_PITCH = 2, 28 + LEAST_GAP
LARGEST_TILE = 84
# Tiles are square, but one that is lower than this keeps its width so that it can be clicked.
SQUASHED_WIDTH = 32
SMALLEST_SIZE = QSize(306, 190)
LEAST_ROWS = 4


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
        self._shown: object = None
        self._down = max(rules.boards // ACROSS, 1)
        names = range(1, rules.boards + 1) if rules.boards > 1 else ()
        self.numbers = [label(f"Board {number}", "faint", wrap=False) for number in names]
        for each in self.numbers:
            each.setParent(self)
        self.tiles: dict[Place, Tile] = {}
        self.row_buttons: list[tuple[IconButton, IconButton]] = []
        self._stop: Place = 0, 0
        self._show_rows(self._rows_for(0))
        self.tiles[self._stop].setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _rows_for(self, last_in_use: int) -> int:
        """Several boards grow by a row when a word is begun, and so never while one is coloured."""
        wanted = max(last_in_use + 2, LEAST_ROWS) if self.rules.boards > 1 else self.rules.guesses
        return min(wanted, self.rules.guesses)

    def _show_rows(self, count: int) -> None:
        """A row is made when it is first shown, since all of eight boards would take long."""
        for number in range(len(self.row_buttons), count):
            for column in range(self.rules.length * self.rules.boards):
                self._add_tile(number, column)
            retype = IconButton(PENCIL, f"Retype row {number + 1}", self._theme, self)
            remove = IconButton(CROSS, f"Remove row {number + 1}", self._theme, self)
            retype.clicked.connect(self._report(self.retype_clicked, number))
            remove.clicked.connect(self._report(self.remove_clicked, number))
            self.row_buttons.append((retype, remove))
        self._rows_shown = count
        self.updateGeometry()

    def _add_tile(self, number: int, column: int) -> None:
        board, place = divmod(column, self.rules.length)
        name = f"Row {number + 1}, tile {place + 1}"
        if self.rules.boards > 1:
            name = f"Board {board + 1}, {name.lower()}"
        tile = self.tiles[number, column] = Tile(name, self._theme, self)
        tile.clicked.connect(self._report(self.tile_clicked, (number, column), 1))
        tile.right_clicked.connect(self._report(self.tile_clicked, (number, column), -1))
        tile.composed.connect(self.composed)

    def take_focus(self) -> None:
        self.tiles[self._stop].setFocus()

    def take_place_of(self, other: "BoardView") -> None:
        move_tab_stop(other.tiles[other._stop], self.tiles[self._stop])

    def show_game(
        self, editor: Editor, conflicts: Collection[Place], flagged: Collection[int]
    ) -> None:
        if self._shown == (state := (editor, conflicts, flagged)):
            return
        self._shown, game, (cursor_row, cursor_column) = state, editor.game, editor.cursor
        length, practice = self.rules.length, game.kind is Kind.PRACTICE
        in_use = [number for number, line in enumerate(game.lines) if line]
        if (count := self._rows_for(max([cursor_row - 1, *in_use]))) != self._rows_shown:
            self._show_rows(count)
            self._place_tiles()
        behind = game.rows_to_colour
        for (number, column), tile in self.tiles.items():
            board, place = divmod(column, length)
            face = Face()
            if game.shows(number, board):
                line = game.lines[number]
                letter, colour = line.letters[place].strip(), line.colours[column]
                coloured = line.from_grid or (letter and line.played)
                waiting = number in behind and board == game.first_open
                coloured = coloured and not (waiting and colour == GREY)
                has_cursor = board == editor.board or not letter
                at_cursor = has_cursor and (number, place) == editor.cursor
                forecast = letter and colour != GREY and not practice
                alert = "in conflict" if (number, column) in conflicts else ""
                face = Face(
                    letter,
                    colour if coloured or forecast else None,
                    "doubtful" if column in line.doubtful else alert,
                    number in flagged,
                    waiting and number == behind[0] if behind else at_cursor,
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

    def _report(self, signal: SignalInstance, *values: object) -> Callable[[], None]:
        def report_click() -> None:
            self.take_focus()
            signal.emit(*values)

        return report_click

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
        if self.rules.boards == 1:
            return SMALLEST_SIZE
        board = self._board_size(LEAST_PITCH, LEAST_PITCH)
        return QSize(ACROSS * board.width() + 2 * ICON_SIZE, self._down * board.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_tiles()

    def _board_size(self, wide: int, high: int) -> QSize:
        """With its number and its margin, given the distances from tile to tile."""
        margin, heading = (BOARD_GAP, NUMBER_HEIGHT) if self.numbers else (0, 0)
        return QSize(self.rules.length * wide + margin, self._rows_shown * high + heading)

    def _place_tiles(self) -> None:
        length, across, down = self.rules.length, self.rules.boards // self._down, self._down
        margin = self._board_size(0, 0)
        width = (self.width() - 2 * ICON_SIZE + GAP) // across - margin.width()
        height = (self.height() + (0 if self.numbers else GAP)) // down - margin.height()
        wide = min(width // length, LARGEST_TILE + GAP)
        high = min(height // self._rows_shown, wide)
        wide = min(wide, max(high, SQUASHED_WIDTH))
        gap = GAP if high > SQUASHED_WIDTH else LEAST_GAP
        size = self._board_size(wide, high)
        width = across * size.width() - margin.width() - gap
        left = (self.width() - width) // 2
        top = max(self.height() - down * size.height() + gap, 0) // 2 + margin.height()
        top = margin.height() if self.numbers else top
        for (number, column), tile in self.tiles.items():
            board, place = divmod(column, length)
            x = left + board % across * size.width() + place * wide
            y = top + board // across * size.height() + number * high
            tile.setGeometry(x, y, wide - gap, high - gap)
            tile.setVisible(number < self._rows_shown)
        for board, name in enumerate(self.numbers):
            corner = self.tiles[0, board * length].pos()
            name.setGeometry(corner.x(), corner.y() - NUMBER_HEIGHT, length * wide, NUMBER_HEIGHT)
        for number, (retype, remove) in enumerate(self.row_buttons):
            retype.setGeometry(left - ICON_SIZE, top + number * high, ICON_SIZE, high - gap)
            remove.setGeometry(left + width, top + number * high, ICON_SIZE, high - gap)

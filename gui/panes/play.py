"""The left side: the board, a line about it, the keyboard and the clues."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QPushButton, QWidget

from gui.state.adviser import Adviser
from gui.state.session import Session
from gui.system.theme import Theme
from gui.widgets.board import BoardView
from gui.widgets.clues_panel import CluesPanel
from gui.widgets.item_views import ENTER_KEYS
from gui.widgets.keyboard import BACKSPACE, ENTER, Keyboard
from gui.widgets.parts import STRETCH, button, column, label, row, set_role
from solver.advice.remarks import objections, remark
from solver.game.clues import Clues
from solver.game.game import Game
from solver.game.letters import normalise
from solver.game.rules import InputError, Rules

COLOURING_KEYS = [str(place + 1) for place in range(Rules().length)]
COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class PlayPane(QWidget):
    refused = Signal(str)

    def __init__(self, session: Session, adviser: Adviser, theme: Theme) -> None:
        super().__init__()
        self._session, self._adviser = session, adviser
        self.board = BoardView(theme)
        self.remark = label()
        self.remark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.remark.setFixedHeight(3 * self.fontMetrics().lineSpacing())
        self.keyboard = Keyboard(theme)
        self.clues_switch = button(
            "",
            lambda: session.configure(show_clues=not session.settings.show_clues),
            "Enter what you know without rows, or give the answer",
        )
        self.accept_tiles = button("Tiles are right", lambda: session.edit(Game.without_doubts))
        self.practice = button("", self._switch_practice, "The app hides a word for you to find")
        self.clues = CluesPanel()
        buttons = row(STRETCH, self.clues_switch, self.practice, self.accept_tiles, STRETCH)
        layout = column(self.board, self.remark, self.keyboard, buttons, self.clues)
        layout.setStretch(0, 1)
        self.setLayout(layout)

        edit = session.edit
        self.board.tile_clicked.connect(lambda place, step: edit(Game.clicked, place, step))
        self.board.tile_pressed.connect(lambda place, step: edit(Game.recoloured, place, step))
        self.board.cursor_moved.connect(lambda down, across: edit(Game.moved, down, across))
        self.board.retype_clicked.connect(lambda number: self._edit_board(Game.retyping, number))
        self.board.remove_clicked.connect(lambda number: self._edit_board(Game.without_row, number))
        self.board.composed.connect(self._type)
        self.keyboard.pressed.connect(self._press)
        self.keyboard.letter_toggled.connect(lambda letter: edit(Game.toggled_letter, letter))
        self.clues.notes_edited.connect(lambda notes: edit(Game.with_notes, notes))
        self.clues.answer_edited.connect(self._give_answer)
        adviser.changed.connect(self._refresh)

    def take_key(self, event: QKeyEvent) -> bool:
        """Handles a key that no other widget wanted. Returns whether it meant something."""
        text, game = event.text(), self._session.game
        # Both at once is AltGr, which types letters.
        if event.modifiers() & COMMAND_KEYS not in (Qt.KeyboardModifier.NoModifier, COMMAND_KEYS):
            return False
        focused = self.window().focusWidget()
        if event.key() in ENTER_KEYS and isinstance(focused, QPushButton | QCheckBox):
            focused.click()
            return True
        if (
            event.key() == Qt.Key.Key_Escape
            and isinstance(focused, QLineEdit)
            and focused.isClearButtonEnabled()
        ):
            focused.clear()
        if event.key() in ENTER_KEYS:
            self._session.enter()
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._session.edit(Game.erased)
        elif event.key() == Qt.Key.Key_Escape:
            self._session.edit(Game.homed)
        elif text in COLOURING_KEYS:
            self._session.edit(Game.recoloured, (game.current_row, COLOURING_KEYS.index(text)))
        elif text.isalpha():
            self._type(text)
        else:
            return False
        self.board.take_focus()
        return True

    def ask_for_answer(self) -> None:
        self._session.configure(show_clues=True)
        self.clues.answer.setFocus()

    def _switch_practice(self) -> None:
        if self._session.practising:
            self._session.end_practice()
        else:
            self._adviser.start_practice()

    def _give_answer(self, answer: str) -> None:
        try:
            self._session.edit(Game.with_answer, answer)
        except InputError as error:
            self.refused.emit(str(error))

    def _edit_board(self, change: Callable[[Game, int], Game], number: int) -> None:
        self.board.take_focus()
        self._session.edit(change, number)

    def _type(self, text: str) -> None:
        for letter in filter(str.isalpha, normalise(text)):
            self._session.edit(Game.typed, letter)

    def _press(self, name: str) -> None:
        """The on-screen keys also type into a text field, for those who use only the mouse."""
        field = self.window().focusWidget()
        if not isinstance(field, QLineEdit):
            if name == ENTER:
                self._session.enter()
            elif name == BACKSPACE:
                self._session.edit(Game.erased)
            else:
                self._type(name)
        elif name == ENTER:
            self.board.take_focus()
        else:
            key = Qt.Key.Key_Backspace if name == BACKSPACE else Qt.Key.Key_unknown
            text, plain = name * (name != BACKSPACE), Qt.KeyboardModifier.NoModifier
            QApplication.sendEvent(field, QKeyEvent(QKeyEvent.Type.KeyPress, key, plain, text))

    def _refresh(self) -> None:
        session, outlook, pool = self._session, self._adviser.outlook, self._adviser.pool
        game = session.game
        flagged = objections(game, pool) if pool else {}
        self.board.show_game(game, outlook.suspects if outlook else (), flagged)
        text, warning = remark(game, flagged, self._adviser.advice, session.spoilers)
        self.remark.setText(text)
        set_role(self.remark, "warning" if warning else "faint")
        letter_state = Clues.of(game.rows, game.notes).letter_state
        self.keyboard.show_letters(pool.corpus.alphabet if pool else None, letter_state)
        self.accept_tiles.setVisible(game.in_doubt)
        self.practice.setVisible(not game.in_doubt)
        self.practice.setText("End practice" if session.practising else "Practice")
        shown = session.settings.show_clues
        in_use = " (in use)" * bool(game.notes or (game.answer and not session.hides_answer))
        self.clues_switch.setText(f"{'Hide' if shown else 'More'} clues{in_use}")
        self.clues.setVisible(shown)
        self.clues.show_clues(game.notes, None if session.hides_answer else game.answer)

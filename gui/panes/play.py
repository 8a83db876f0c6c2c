"""The left side: the board, a line about it, its buttons and the keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QPushButton

from gui.panes.pane import Context, Pane
from gui.widgets.board import BoardView
from gui.widgets.keyboard import BACKSPACE, ENTER, Keyboard
from gui.widgets.parts import STRETCH, button, column, label, row, set_role, text_field
from gui.widgets.table import ENTER_KEYS
from solver.advice.remarks import objections, remark
from solver.game.clues import NO_NOTES, Clues
from solver.game.editor import Editor
from solver.game.game import Game
from solver.game.letters import capitals, normalise
from solver.game.rules import InputError

DIGITS = "1234567890-"


class PlayPane(Pane):
    paste_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session = self.session
        self.board = self._new_board()
        self.remark = label()
        self.remark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.remark.setFixedHeight(3 * self.fontMetrics().lineSpacing() - 6)
        self.paste = button(
            "Paste screenshot",
            self.paste_wanted.emit,
            "Copy a screenshot of your game, or its share text, and click here",
        )
        self.solved = button(
            "That was it!", partial(session.edit, Game.solved), "Turn the last word green"
        )
        self.accept_tiles = button("Tiles are right", partial(session.edit, Game.without_doubts))
        self.end_practice = button("End practice", lambda: session.open(session.puzzle))
        self.clear_clues = button(
            "Clear clues",
            partial(session.edit, Game.with_notes, NO_NOTES),
            "Your game uses extra clues, which Find words shows",
        )
        self.answer = text_field("The answer, if you know it", "The answer")
        self.answer.textEdited.connect(self._give_answer)
        self._asking_for_answer = False
        self._shown_answer = ""
        self.keyboard = Keyboard(self.theme)
        self.keyboard.pressed.connect(self._press)
        self.keyboard.letter_toggled.connect(partial(session.edit, Game.toggled_letter))
        buttons = self.paste, self.solved, self.accept_tiles, self.end_practice, self.clear_clues
        self._strip = row(STRETCH, *buttons, self.answer, STRETCH, spacing=4)
        self._layout = column(self.board, self.remark, self._strip, self.keyboard, spacing=4)
        self._layout.insertSpacing(3, 2)
        self._layout.setStretch(0, 1)
        self.setLayout(self._layout)
        session.opened.connect(self._stop_asking)

    def _new_board(self) -> BoardView:
        session = self.session
        board = BoardView(session.game.rules, self.theme)
        board.tile_clicked.connect(partial(session.press, Editor.clicked))
        board.tile_pressed.connect(partial(session.press, Editor.recoloured))
        board.cursor_moved.connect(partial(session.press, Editor.moved))
        board.retype_clicked.connect(partial(self._on_board, session.press, Editor.retyping))
        board.remove_clicked.connect(partial(self._on_board, session.edit, Game.without_row))
        board.composed.connect(self._type)
        return board

    def take_focus(self) -> None:
        self.board.take_focus()

    def take_key(self, event: QKeyEvent) -> bool:
        """Handles a key that no other widget wanted. Returns whether it meant something."""
        session, text, modifiers = self.session, event.text(), event.modifiers()
        # Ctrl with Alt is AltGr, which types letters.
        alt = modifiers & Qt.KeyboardModifier.AltModifier
        if bool(modifiers & Qt.KeyboardModifier.ControlModifier) != bool(alt):
            return False
        focused = self.window().focusWidget()
        if event.key() in ENTER_KEYS and isinstance(focused, QPushButton | QCheckBox):
            focused.click()
            return True
        if event.key() in ENTER_KEYS:
            if not isinstance(focused, QLineEdit):
                session.enter()
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            session.press(Editor.erased)
        elif event.key() == Qt.Key.Key_Escape:
            if isinstance(focused, QLineEdit) and focused.isClearButtonEnabled():
                focused.clear()
            self._asking_for_answer = False
            session.press(Editor.homed)
        elif len(text) == 1 and text in DIGITS[: session.game.rules.length]:
            session.press(Editor.recoloured, (session.editor.current_row, DIGITS.index(text)))
        elif text.isalpha():
            self._type(text)
        else:
            return False
        self.take_focus()
        return True

    def ask_for_answer(self) -> None:
        self._asking_for_answer = True
        self.refresh()
        self.answer.setFocus()

    def refresh(self) -> None:
        session, adviser = self.session, self.adviser
        game, position, diagnosis = session.game, adviser.position, adviser.diagnosis
        flagged = objections(game, position) if position else {}
        self.board.show_game(session.editor, diagnosis.suspects if diagnosis else (), flagged)
        text, warning = remark(session.editor, position, adviser.risk, session.spoilers)
        self.remark.setText(text)
        set_role(self.remark, "warning" if warning else "faint")
        letter_state = Clues.of(game.rows, game.notes).letter_state
        self.keyboard.show_letters(
            position.pool.corpus.alphabet if position else None, letter_state
        )

        answer = "" if session.hides_answer else game.answer
        with_answer = bool(answer or self._asking_for_answer)
        self.answer.setVisible(with_answer)
        if answer != self._shown_answer:  # A half-typed answer stays as it is.
            self._shown_answer = answer
            self.answer.setText(capitals(answer))
        plain = not (with_answer or session.hides_answer)
        self.paste.setVisible(plain)
        self.solved.setVisible(plain and not game.in_doubt)
        self.solved.setEnabled(not game.won and any(line.complete for line in game.lines))
        self.accept_tiles.setVisible(game.in_doubt)
        self.end_practice.setVisible(session.hides_answer)
        self.clear_clues.setVisible(bool(game.notes))

    def _stop_asking(self) -> None:
        self._asking_for_answer = False
        self.answer.setText(capitals(self._shown_answer))
        self.refresh()

    def _give_answer(self, text: str) -> None:
        word = normalise(text)
        self._asking_for_answer, self._shown_answer = True, ""
        try:
            self.session.edit(
                Game.with_answer, word if self.session.game.rules.is_word(word) else ""
            )
        except InputError as error:
            self.notice.warn(str(error))

    def _on_board(self, apply: Callable[..., None], change: object, number: int) -> None:
        self.take_focus()
        apply(change, number)

    def _type(self, text: str) -> None:
        for letter in filter(str.isalpha, normalise(text)):
            self.session.press(Editor.typed, letter)

    def _press(self, name: str) -> None:
        """The on-screen keys also type into a text field, for those who use only the mouse."""
        field = self.window().focusWidget()
        if isinstance(field, QLineEdit) and name == ENTER:
            self.take_focus()
        elif isinstance(field, QLineEdit):
            key, text = (Qt.Key.Key_Backspace, "") if name == BACKSPACE else (0, name)
            plain = Qt.KeyboardModifier.NoModifier
            QApplication.sendEvent(field, QKeyEvent(QKeyEvent.Type.KeyPress, key, plain, text))
        elif name == ENTER:
            self.session.enter()
        elif name == BACKSPACE:
            self.session.press(Editor.erased)
        else:
            self._type(name)

"""The left side: the board, a line about it, its buttons and the keyboard."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
)

from gui.panes.pane import Context, Pane
from gui.panes.solve.advice_card import named_answer
from gui.widgets.board import SMALLEST_SIZE, BoardView
from gui.widgets.keyboard import BACKSPACE, ENTER, Keyboard
from gui.widgets.layouts import STRETCH, Grow, column, group, row
from gui.widgets.parts import button, label, set_role, text_field
from gui.widgets.table import ENTER_KEYS
from solver.advice.remarks import objections, remark
from solver.game.clues import NO_NOTES, Clues
from solver.game.editor import Editor
from solver.game.feedback import rows_of_board
from solver.game.game import Game
from solver.game.letters import capitals
from solver.game.rules import InputError
from solver.player.profile import Profile
from solver.words.languages import LANGUAGES

DIGITS = "1234567890-"


def _is_shortcut(event: QKeyEvent) -> bool:
    control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
    alt = event.modifiers() & Qt.KeyboardModifier.AltModifier
    if alt and not control:
        # A Mac types ø and ß with Alt, and elsewhere Alt with a plain letter opens a menu.
        return event.text().isascii()
    # Ctrl with Alt is AltGr, which types letters.
    return bool(control and not alt)


class PlayPane(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session = self.session
        self.board = self._new_board()
        self.area = QScrollArea(widgetResizable=True)
        self.area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.area.setMinimumSize(SMALLEST_SIZE)
        self.area.setWidget(self.board)
        self._followed = 0, 0
        self.remark = label(centred=True)
        self.remark.setFixedHeight(3 * self.fontMetrics().lineSpacing() - 6)
        self.paste = button(
            "Paste screenshot",
            context.transfers.paste,
            "Copy a screenshot of your game, or its share text, and click here",
        )
        self.solved = button("That was it!", session.solve, "Turn the last word green")
        self.refused = button(
            "The game refused this word", self._refuse, "Drop it, and get the next best"
        )
        self.accept_tiles = button("Tiles are right", partial(session.edit, Game.without_doubts))
        self.end_practice = button("End practice", self._end_practice)
        self.clear_clues = button(
            "Clear clues",
            partial(session.edit, Game.with_notes, NO_NOTES),
            "Your game uses extra clues, which Find words shows",
        )
        self.answer = text_field("The answer, if you know it", "Type the answer")
        self.answer.textEdited.connect(self._give_answer)
        self._asking_for_answer = False
        self._shown_answer = ""
        self.keyboard = Keyboard(self.theme)
        self.keyboard.pressed.connect(self._press)
        self.keyboard.letter_toggled.connect(self._toggle_letter)
        usual = self.paste, self.refused, self.solved
        occasional = self.accept_tiles, self.end_practice, self.clear_clues, self.answer
        strip = group(row(STRETCH, *usual, *occasional, STRETCH, spacing=4))
        strip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = column(Grow(self.area), self.remark, strip, self.keyboard, spacing=4)
        layout.insertSpacing(3, 2)
        self.setLayout(layout)
        session.opened.connect(self._stop_asking)

    def _new_board(self) -> BoardView:
        session = self.session
        board = BoardView(session.puzzle.rules, self.theme)
        board.tile_clicked.connect(partial(session.press, Editor.clicked))
        board.tile_pressed.connect(partial(session.press, Editor.recoloured))
        board.cursor_moved.connect(partial(session.press, Editor.moved))
        board.retype_clicked.connect(partial(session.press, Editor.retyping))
        board.remove_clicked.connect(partial(session.edit, Game.without_row))
        board.composed.connect(self._type)
        return board

    def _replace_board(self) -> None:
        old, self.board = self.board, self._new_board()
        self.board.setParent(self.area.viewport())
        self.board.show()
        self.board.take_place_of(old)
        self.area.setWidget(self.board)  # This deletes the old one.

    def _follow_board(self) -> None:
        """Scrolls to the board that the keys colour, but never from under a click."""
        editor = self.session.editor
        followed, self._followed = self._followed, (editor.board, len(editor.game.rows_to_colour))
        if followed != self._followed and not editor.last_coloured:
            tile = self.board.tiles[editor.current_row, editor.board * editor.game.rules.length]
            self.area.ensureWidgetVisible(tile)

    def _end_practice(self) -> None:
        game = self.session.game
        self.session.open(self.session.puzzle)
        if not game.over:
            self.notice.say(f"You were looking for {capitals(', '.join(game.answers))}.")

    def _refuse(self) -> None:
        session, word = self.session, self.session.game.pending or ""
        before = session.situation.choice.refused
        set_refused = partial(session.change, Profile.set_refused, session.puzzle)
        session.edit(Game.without_pending)
        set_refused(before | {word})
        take_back = "Take back", partial(set_refused, before)
        self.notice.say(f"{capitals(word)} will not be suggested again in this game.", take_back)

    def take_focus(self) -> None:
        self.board.take_focus()

    def take_key(self, event: QKeyEvent) -> bool:
        """Handles a key that no other widget wanted. Returns whether it meant something."""
        session, text = self.session, event.text()
        if _is_shortcut(event):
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
            session.press(Editor.coloured_at, DIGITS.index(text))
        elif text == ",":
            session.press(Editor.on_next_board)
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
        game, pool, diagnosis = session.game, adviser.pool, adviser.diagnosis
        if self.board.rules != session.puzzle.rules:
            self._replace_board()
        flagged = objections(game, pool) if pool else {}
        self.board.show_game(session.editor, diagnosis.suspects if diagnosis else (), flagged)
        self._follow_board()
        text, warning = remark(session.editor, pool, adviser.risk, session.spoilers)
        self.remark.setText(text if warning else session.prompt or text)
        set_role(self.remark, "warning" if warning else "faint")
        clues = [
            Clues.of(rows_of_board(game.rows, board), game.notes)
            if game.over or game.shows(game.rules.guesses, board)
            else None
            for board in range(game.rules.boards)
        ]
        if pool:
            self.keyboard.show_layout(LANGUAGES[pool.language].keyboard, pool.corpus.alphabet)
        self.keyboard.show_states(clues)

        answer = "" if session.hides_answer else game.answer
        with_answer = bool(answer or self._asking_for_answer)
        self.answer.setVisible(with_answer)
        if answer != self._shown_answer:  # A half-typed answer stays as it is.
            self._shown_answer = answer
            self.answer.setText(capitals(answer))
        plain = not (with_answer or session.hides_answer)
        # The app knows just which words the New York Times accepts, but not other sites' lists.
        refusable = (
            plain and not session.puzzle.day and bool(pool and (game.pending or "") in pool.corpus)
        )
        self.refused.setVisible(refusable)
        self.paste.setVisible(plain and not refusable and not game.notes)
        self.solved.setVisible(plain and not (game.in_doubt or named_answer(self)))
        self.solved.setEnabled(not game.won and any(line.complete for line in game.lines))
        self.accept_tiles.setVisible(game.in_doubt)
        self.end_practice.setVisible(session.hides_answer and not session.retry)
        self.clear_clues.setVisible(bool(game.notes))

    def _stop_asking(self) -> None:
        self._asking_for_answer = False
        self.answer.setText(capitals(self._shown_answer))
        self.refresh()

    def _give_answer(self, text: str) -> None:
        session, rules = self.session, self.session.game.rules
        words = [session.spell(word) for word in text.replace(",", " ").split()]
        whole = len(words) == rules.boards and all(map(rules.is_word, words))
        self._asking_for_answer, self._shown_answer = True, ""
        try:
            session.edit(Game.with_answer, ",".join(words) if whole else "")
        except InputError as error:
            self.notice.warn(str(error))

    def _toggle_letter(self, letter: str) -> None:
        if self.session.game.rules.boards == 1:
            self.session.edit(Game.toggled_letter, letter)

    def _type(self, text: str) -> None:
        for letter in filter(str.isalpha, self.session.spell(text)):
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

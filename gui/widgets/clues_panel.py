"""Fields for clues without rows, and for a known answer."""

from itertools import pairwise

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QFont, QRegularExpressionValidator
from PySide6.QtWidgets import QFrame, QGridLayout, QLineEdit

from gui.widgets.parts import dress, label, row
from solver.game.clues import UNKNOWN, Notes, pattern_of, placed_letters
from solver.game.letters import capitals, normalise
from solver.game.rules import Rules
from solver.game.wording import ordinal

MOST_LETTERS = 100


def _letters(field: QLineEdit) -> str:
    return "".join(filter(str.isalpha, normalise(field.text())))


class CluesPanel(QFrame):
    notes_edited = Signal(object)
    answer_edited = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.greens = [
            self._field(f"{place} letter", 1) for place in map(ordinal, range(Rules().length))
        ]
        self.misplaced = [
            self._field(f"Not the {place} letter") for place in map(ordinal, range(Rules().length))
        ]
        self.required = self._field("Letters that the word has", Rules().length)
        self.ruled_out = self._field("Letters that the word lacks, or has no more copies of")
        self.answer = self._field(
            "The answer, if you know it: it colours the tiles", Rules().length
        )
        self._known_answer = ""
        grid = QGridLayout()
        grid.setSpacing(4)
        for number, (title, fields) in enumerate(
            (("Green", self.greens), ("Not here", self.misplaced))
        ):
            grid.addWidget(label(title, "faint", wrap=False), number, 0)
            for place, field in enumerate(fields, 1):
                field.setAlignment(Qt.AlignmentFlag.AlignCenter)
                grid.addWidget(field, number, place)
        letters = row(self.required, label("Lacks", "faint", wrap=False), self.ruled_out)
        for number, (title, fields_row) in enumerate(
            (("Has", letters), ("Answer", row(self.answer))), 2
        ):
            grid.addWidget(label(title, "faint", wrap=False), number, 0)
            grid.addLayout(fields_row, number, 1, 1, Rules().length)
        dress(self, grid, "card")

    def _field(self, name: str, length: int = MOST_LETTERS) -> QLineEdit:
        field = QLineEdit()
        field.setAccessibleName(name)
        field.setToolTip(name)
        field.setMinimumWidth(24)
        letters = QRegularExpression(rf"(\p{{L}}\p{{M}}*){{0,{length}}}")
        field.setValidator(QRegularExpressionValidator(letters, field))
        font = field.font()
        font.setCapitalization(QFont.Capitalization.AllUppercase)
        field.setFont(font)
        field.textEdited.connect(self._edited)
        return field

    def show_clues(self, notes: Notes, answer: str | None) -> None:
        """An answer of None is the app's secret."""
        placed = [pair for pattern in notes.misplaced for pair in placed_letters(pattern)]
        texts = [(self.required, notes.required), (self.ruled_out, notes.ruled_out)]
        for place in range(Rules().length):
            texts.append((self.greens[place], notes.greens[place : place + 1].strip(UNKNOWN)))
            texts.append(
                (self.misplaced[place], "".join(letter for at, letter in placed if at == place))
            )
        if (answer or "") != self._known_answer:  # a half-typed answer stays as it is
            self._known_answer = answer or ""
            texts.append((self.answer, self._known_answer))
        for field, text in texts:
            if _letters(field) != text:
                field.setText(capitals(text))
        self.answer.setEnabled(answer is not None)

    def _edited(self) -> None:
        if self.sender() is self.answer:
            word = _letters(self.answer)
            self._known_answer = ""
            self.answer_edited.emit(word if Rules().is_word(word) else "")
            return
        for field, following in pairwise(self.greens):
            if self.sender() is field and field.text():
                following.setFocus(Qt.FocusReason.TabFocusReason)
        self.notes_edited.emit(
            Notes(
                "".join(_letters(field)[:1] or UNKNOWN for field in self.greens),
                _letters(self.required),
                _letters(self.ruled_out),
                tuple(
                    pattern_of(place, letter)
                    for place, field in enumerate(self.misplaced)
                    for letter in _letters(field)
                ),
            )
        )

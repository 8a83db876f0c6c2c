"""The small forms: which day to play, which game, and the player's own statistics."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QGridLayout, QSpinBox, QWidget

from gui.system.theme import Theme
from gui.widgets.calendar import Calendar, as_date, as_qdate
from gui.widgets.layouts import STRETCH, Piece, column, row
from gui.widgets.parts import Switch, button, label, show_text
from solver.game.puzzles import ONE_DAY, puzzle_day, puzzle_number
from solver.game.rules import BOARD_COUNTS, GUESS_LIMITS, LENGTHS, InputError, Rules
from solver.player.attempt import DAILY_RULES, Puzzle
from solver.player.record import Baseline, Record
from solver.player.results import Result
from solver.words.languages import ENGLISH, LANGUAGES
from solver.words.pools import CLASSIC, DAILY, POOL_NAMES

Open = Callable[[Puzzle], None]
Keep = Callable[[Baseline], None]


class NumberField(QSpinBox):
    def __init__(self, name: str, most: int, value: int = 0, least: int = 0) -> None:
        super().__init__(minimum=least, maximum=most, value=value)
        self.setAccelerated(True)
        self.setAccessibleName(name)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        # This waits for the click to place the cursor, so that typing replaces the number.
        QTimer.singleShot(0, self, self.selectAll)


class Form(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.complaint = label(role="warning")
        self.complaint.hide()

    def lay_out(self, *parts: Piece, verb: str, submit: Callable[[], None]) -> None:
        """The form stays open, with the reason, if `submit` refuses what it holds."""

        def try_to_submit() -> None:
            try:
                submit()
            except InputError as error:
                show_text(self.complaint, str(error))
            else:
                self.accept()

        self.submit = button(verb, try_to_submit, role="main")
        self.submit.setDefault(True)
        buttons = row(STRETCH, button("Cancel", self.reject), self.submit)
        layout = column(*parts, self.complaint, buttons, spacing=10)
        layout.setContentsMargins(14, 14, 14, 14)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)


class DayForm(Form):
    def __init__(
        self, parent: QWidget, theme: Theme, results: Mapping[date, Result], today: date, then: Open
    ) -> None:
        super().__init__(parent, "Another Day")
        self.calendar = calendar = Calendar(theme)
        calendar.show_results(results, today)
        calendar.setSelectedDate(as_qdate(today))
        self.number = NumberField("Puzzle number", puzzle_number(today), puzzle_number(today))
        self.number.valueChanged.connect(
            lambda number: calendar.setSelectedDate(as_qdate(puzzle_day(number)))
        )
        calendar.selectionChanged.connect(
            lambda: self.number.setValue(puzzle_number(as_date(calendar.selectedDate())))
        )
        self.lay_out(
            calendar,
            row(label("Wordle number", wrap=False), self.number, STRETCH),
            verb="Open",
            submit=lambda: then(Puzzle(DAILY, puzzle_day(self.number.value()))),
        )
        calendar.activated.connect(self.submit.click)


class GameForm(Form):
    def __init__(
        self, parent: QWidget, current: Puzzle, lists: Mapping[str, int], then: Open
    ) -> None:
        """`lists` gives the length of the words in each of the player's lists."""
        super().__init__(parent, "Custom Game")
        # A pool, a language, and the lengths that their words come in.
        self._sources: dict[str, tuple[str, str, Sequence[int]]] = {
            language.name: (DAILY, code, language.lengths) for code, language in LANGUAGES.items()
        }
        self._sources[POOL_NAMES[CLASSIC]] = CLASSIC, ENGLISH, [DAILY_RULES.length]
        self._sources |= {title: (title, ENGLISH, [length]) for title, length in lists.items()}
        rules = current.rules
        self.words, self.boards = QComboBox(), QComboBox()
        self.words.addItems(list(self._sources))
        self.words.setMaximumWidth(260)
        self.boards.addItems(list(map(str, BOARD_COUNTS)))
        self.boards.setCurrentText(str(rules.boards))
        self.length = NumberField("Letters", LENGTHS[-1], rules.length, LENGTHS[0])
        self.guesses = NumberField("Guesses", GUESS_LIMITS[-1], rules.guesses, GUESS_LIMITS[0])
        self.in_sequence = Switch("Show the boards one at a time")
        self.in_sequence.setChecked(rules.in_sequence)
        for name, source in self._sources.items():
            if source[:2] == (current.pool, current.language):
                self.words.setCurrentText(name)
        self._limit_choices()
        self.words.currentIndexChanged.connect(self._limit_choices)
        self.boards.currentIndexChanged.connect(self._limit_choices)
        self.boards.currentTextChanged.connect(
            lambda boards: self.guesses.setValue(int(boards) + DAILY_RULES.guesses - 1)
        )
        fields = QFormLayout()
        for name, field in (
            ("Words", self.words),
            ("Letters", self.length),
            ("Boards", self.boards),
            ("Guesses", self.guesses),
        ):
            field.setAccessibleName(name)
            fields.addRow(label(name, wrap=False), field)
        self.lay_out(fields, self.in_sequence, verb="Open", submit=lambda: then(self._puzzle()))

    def _limit_choices(self) -> None:
        *_, lengths = self._sources[self.words.currentText()]
        self.length.setRange(lengths[0], lengths[-1])
        self.in_sequence.setEnabled(self.boards.currentIndex() > 0)

    def _puzzle(self) -> Puzzle:
        pool, language, _ = self._sources[self.words.currentText()]
        shape = self.length.value(), self.guesses.value(), int(self.boards.currentText())
        in_sequence = self.in_sequence.isChecked() and self.in_sequence.isEnabled()
        return Puzzle(pool, None, Rules(*shape, in_sequence=in_sequence), language)


class BaselineForm(Form):
    def __init__(self, parent: QWidget, record: Record, now: datetime, keep: Keep) -> None:
        super().__init__(parent, "Your NYT Statistics")
        self._now, self._keep = now, keep
        names = ["Played", "Win %", "Current streak", "Max streak"]
        names += [f"Won in {guesses}" for guesses in range(1, DAILY_RULES.guesses + 1)]
        values = [0] * len(names)
        if record.baseline:
            totals = record.totals
            percent = round(100 * totals.wins.total() / max(totals.played, 1))
            values = [totals.played, percent, record.streak(now.date()), record.longest_streak]
            values += [totals.wins[guesses] for guesses in range(1, DAILY_RULES.guesses + 1)]
        grid = QGridLayout()
        self.fields = {}
        for place, (name, value) in enumerate(zip(names, values, strict=True)):
            self.fields[name] = NumberField(name, 100 if name == "Win %" else 99_999, value)
            line, side = (place, 0) if place < 4 else (place - 4, 2)
            grid.addWidget(label(name, wrap=False), line, side)
            grid.addWidget(self.fields[name], line, side + 1)
        grid.setHorizontalSpacing(14)
        self.with_today = Switch("These figures include today's game")
        covered = record.baseline is not None and record.baseline.through >= now.date()
        self.with_today.setChecked(covered or now.date() in record.by_day)
        self._as_shown = values, self.with_today.isChecked()
        intro = label("Copy the figures that Wordle shows you. The app carries on from there.")
        self.lay_out(intro, grid, self.with_today, verb="Save", submit=self._submit)

    def _submit(self) -> None:
        values = [each.value() for each in self.fields.values()]
        if (values, self.with_today.isChecked()) != self._as_shown:
            played, percent, streak, longest, *wins = values
            through = self._now.date() - ONE_DAY * (not self.with_today.isChecked())
            figures = played, percent, streak, longest
            self._keep(Baseline(through, self._now, *figures, tuple(wins)))

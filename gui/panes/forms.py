"""The two small forms: which day to play, and the player's figures from the New York Times."""

from collections.abc import Callable, Mapping
from datetime import date, datetime

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QGridLayout, QSpinBox, QWidget

from gui.system.theme import Theme
from gui.widgets.calendar import Calendar, as_date, as_qdate
from gui.widgets.parts import STRETCH, Part, Switch, button, column, label, row
from solver.game.puzzles import ONE_DAY, puzzle_day, puzzle_number
from solver.game.rules import InputError
from solver.player.record import Baseline
from solver.player.results import DAILY_RULES, Result


def number_field(name: str, most: int, value: int = 0, least: int = 0) -> QSpinBox:
    field = QSpinBox(minimum=least, maximum=most, value=value)
    field.setAccelerated(True)
    field.setAccessibleName(name)
    return field


class Form(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.complaint = label(role="warning")
        self.complaint.hide()

    def lay_out(self, *parts: Part, verb: str, submit: Callable[[], None]) -> None:
        """The form stays open, with the reason, if `submit` refuses what it holds."""

        def try_to_submit() -> None:
            try:
                submit()
            except InputError as error:
                self.complaint.setText(str(error))
                self.complaint.show()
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
    day_chosen = Signal(object)

    def __init__(
        self, parent: QWidget, theme: Theme, results: Mapping[date, Result], today: date
    ) -> None:
        super().__init__(parent, "Another Day")
        self.calendar = calendar = Calendar(theme)
        calendar.show_results(results, today)
        calendar.setSelectedDate(as_qdate(today))
        self.number = number_field("Puzzle number", puzzle_number(today), puzzle_number(today))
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
            submit=lambda: self.day_chosen.emit(puzzle_day(self.number.value())),
        )
        calendar.activated.connect(self.submit.click)


class BaselineForm(Form):
    entered = Signal(object)

    def __init__(
        self, parent: QWidget, known: Baseline | None, played_today: bool, now: datetime
    ) -> None:
        super().__init__(parent, "Your NYT Statistics")
        self._now = now
        names = ["Played", "Win %", "Current streak", "Max streak"]
        names += [f"Won in {guesses}" for guesses in range(1, DAILY_RULES.guesses + 1)]
        values = [0] * len(names)
        if known:
            values = [known.played, known.win_percent, known.streak, known.longest, *known.wins]
        grid = QGridLayout()
        self.fields = {}
        for place, (name, value) in enumerate(zip(names, values, strict=True)):
            self.fields[name] = number_field(name, 100 if name == "Win %" else 99_999, value)
            line, side = (place, 0) if place < 4 else (place - 4, 2)
            grid.addWidget(label(name, wrap=False), line, side)
            grid.addWidget(self.fields[name], line, side + 1)
        grid.setHorizontalSpacing(14)
        self.with_today = Switch("These figures include today's game", lambda _: None)
        self.with_today.setChecked(played_today)
        intro = label("Copy the figures that Wordle shows you. The app carries on from there.")
        self.lay_out(intro, grid, self.with_today, verb="Save", submit=self._submit)

    def _submit(self) -> None:
        played, percent, streak, longest, *wins = (each.value() for each in self.fields.values())
        today = self._now.date()
        through = today if self.with_today.isChecked() else today - ONE_DAY
        baseline = Baseline(through, self._now, played, percent, streak, longest, tuple(wins))
        self.entered.emit(baseline if played else None)

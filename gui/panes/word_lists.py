"""The lower part of the Solve tab: the best guesses, the words left, and the details."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QButtonGroup, QStackedWidget

from gui.panes.details import details_button
from gui.panes.pane import Context, Pane
from gui.widgets.parts import STRETCH, Switch, button, column, label, row, text_field
from gui.widgets.word_grid import Section, WordGrid
from gui.widgets.word_table import WordTable
from solver.advice import lookup, summary
from solver.advice.colourings import Colouring
from solver.advice.forecast import shared_clues
from solver.game.clues import Clues
from solver.game.letters import capitals
from solver.game.wording import count, rough_percent
from solver.search.position import Position

# A search that ends sooner than this is not worth a button that comes and goes.
BUSY_AFTER_MS = 700
UNFOLDED_WORDS = 12


def show_words_left(grid: WordGrid, position: Position) -> None:
    sections, boards = [], position.shown
    for number, board in boards.items():
        words, _, unlikely = lookup.words_left(board)
        title = (
            f"Board {number + 1}: {count(len(words), 'word')}" if position.rules.boards > 1 else ""
        )
        heading = lookup.unlikely_heading(position.pool, unlikely)
        sections += [
            Section(
                f"ordinary {number}", title, words, bool(title) and len(words) > UNFOLDED_WORDS
            ),
            Section(f"unlikely {number}", heading, unlikely, folded=bool(words)),
        ]
    if len(boards) == 1:
        grid.show_sections(sections, partial(lookup.chance_caption, board))
    else:
        grid.show_sections(sections, lambda _: "")


def _section_of(colouring: Colouring) -> Section:
    words, kind = (
        (colouring.words, "word") if colouring.words else (colouring.unlikely, "unlikely word")
    )
    title = f"{rough_percent(colouring.chance)}, {count(len(words), kind)}"
    if colouring.row.won:
        title = f"{rough_percent(colouring.chance)}, solved"
    elif colouring.follow_up:
        title += f", then {capitals(colouring.follow_up)}"
    folded = len(words) > UNFOLDED_WORDS
    return Section(str(colouring.row), title, words, folded, colouring.row)


class WordLists(Pane):
    word_chosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session, adviser = self.session, self.adviser
        self.best_guesses = button("Best guesses", self.refresh, "Every word that you may play")
        self.words_left = button("Words left", self.refresh, "The words that could be the answer")
        views = QButtonGroup(self)
        for each in (self.best_guesses, self.words_left):
            each.setCheckable(True)
            views.addButton(each)
        self.best_guesses.setChecked(True)
        self.everyday = Switch(
            "Everyday words",
            lambda on: session.configure(everyday=on),
            "Suggest only words that most people know",
        )
        self.table = WordTable(self.theme)
        self.grid = WordGrid("Words left", self.theme, "88%")
        self._views = QStackedWidget()
        self._views.addWidget(self.table)
        self._views.addWidget(self.grid)
        self._in_grid: Position | None = None

        self.proof = label(role="faint")
        self.patterns = WordGrid("The colours that the word can get", self.theme)
        self._views.addWidget(self.patterns)
        self._in_patterns: tuple[Colouring, ...] = ()
        self.colours = button("", self.refresh, "Every pattern of colours that the word can get")
        self.colours.setCheckable(True)
        views.addButton(self.colours)
        self.details = details_button(session, "Exact figures, and the colours that a word can get")
        self.stop = button("Thinking… Stop", adviser.stop, "Keep the best guess so far", "quiet")
        self.resume = button("Think longer", adviser.resume, "Look for a better guess", "quiet")
        self._busy_timer = QTimer(self, singleShot=True, interval=BUSY_AFTER_MS)
        self._busy_timer.timeout.connect(self.refresh)
        self.filter = text_field("Filter the guesses", "Filter")
        self.filter.setMaximumWidth(110)
        self.filter.textChanged.connect(self._narrow)

        switches = row(self.best_guesses, self.words_left, STRETCH, self.everyday, spacing=4)
        foot = row(
            self.details, self.colours, STRETCH, self.stop, self.resume, self.filter, spacing=0
        )
        layout = column(switches, self._views, self.proof, foot, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

        self.table.word_selected.connect(adviser.select)
        self.table.word_chosen.connect(self.word_chosen)
        self.table.columns_chosen.connect(
            lambda keys: session.configure(columns=keys, show_details=True)
        )
        for grid in (self.grid, self.patterns):
            grid.word_chosen.connect(self.word_chosen)
        session.edited.connect(self._busy_timer.start)
        session.opened.connect(self._busy_timer.start)
        self._busy_timer.start()

    def refresh(self) -> None:
        adviser, settings = self.adviser, self.session.settings
        advice, detailed = adviser.advice, settings.show_details
        self.everyday.setChecked(settings.everyday)
        with_colours = detailed and self.session.game.rules.boards == 1
        if self.colours.isChecked() and not with_colours:
            self.best_guesses.setChecked(True)
        views = self.best_guesses, self.words_left, self.colours
        self._views.setCurrentIndex([each.isChecked() for each in views].index(True))
        self.table.show_columns(settings.columns, detailed, self.session.game.rules.length)
        known = shared_clues(advice.position) if advice else Clues.of(())
        self.table.show_advice(advice, known)
        self.table.show_selection(adviser.selected)
        position = adviser.position if self.words_left.isChecked() else None
        if position is not self._in_grid:
            self._in_grid = position
            self.grid.show_sections([])
            if position:
                show_words_left(self.grid, position)

        improvable = bool(advice and advice.can_improve)
        self.stop.setVisible(improvable and adviser.worker.busy and not self._busy_timer.isActive())
        self.resume.setVisible(improvable and not adviser.worker.busy)
        # A narrow window has no room for all of these at once.
        self.filter.setVisible(not (detailed and improvable) or self.filter.hasFocus())
        self.proof.setVisible(detailed)
        self.colours.setVisible(with_colours)
        if detailed:
            self._show_details()

    def _show_details(self) -> None:
        advice, colourings = self.adviser.advice, self.adviser.colourings
        self.proof.clear()
        if advice:
            self.proof.setText(summary.pace(advice, advice.best))
        word = capitals(self.adviser.selected or advice.best.word) if advice else "…"
        self.colours.setText(f"Colours of {word}")
        if self.colours.isChecked() and colourings is not self._in_patterns:
            self._in_patterns = colourings
            self.patterns.show_sections(list(map(_section_of, colourings)))

    def _narrow(self, text: str) -> None:
        self.table.words.narrow(text)
        if text:
            self.best_guesses.click()

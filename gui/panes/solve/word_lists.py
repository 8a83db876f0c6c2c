"""The lower part of the Solve tab: the best guesses, the words left, and the details."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QStackedWidget

from gui.panes.pane import Context, Pane, details_button
from gui.widgets.layouts import STRETCH, Grow, column, group, row
from gui.widgets.parts import Caption, Switch, button, label, show_text, text_field
from gui.widgets.table import PlainTable
from gui.widgets.word_grid import Section, WordGrid
from gui.widgets.word_table import WordTable
from solver.advice import lookup, summary
from solver.advice.colourings import Colouring
from solver.advice.forecast import shared_clues
from solver.game.clues import Clues
from solver.game.letters import capitals
from solver.game.wording import count, rough_percent
from solver.search.position import Position

UNFOLDED_WORDS = 12
LEAST_ROWS = 4  # with the header


def show_words_left(grid: WordGrid, position: Position, only_unlikely: bool = False) -> None:
    sections, boards, several = [], position.shown, position.rules.boards > 1
    for number, board in boards.items():
        words, _, unlikely = lookup.words_left(board)
        words = [] if only_unlikely else words
        title = f"Board {number + 1}: {count(len(words), 'word')}" if several else ""
        heading = lookup.unlikely_heading(position.pool, unlikely)
        sections += [
            Section(f"ordinary {number}", title, words, several and len(words) > UNFOLDED_WORDS),
            Section(f"unlikely {number}", heading, unlikely, folded=bool(words)),
        ]
    if len(boards) == 1:
        grid.show_sections(sections, partial(lookup.chance_caption, board))
    else:
        grid.show_sections(sections)


def _section_of(colouring: Colouring) -> Section:
    words = colouring.words or colouring.unlikely
    kind = "word" if colouring.words else "unlikely word"
    title = f"{rough_percent(colouring.chance)}, {count(len(words), kind)}"
    if colouring.row.won:
        title = f"{rough_percent(colouring.chance)}, solved"
    elif colouring.follow_up:
        title += f", then {capitals(colouring.follow_up)}"
    folded = len(words) > UNFOLDED_WORDS
    return Section(str(colouring.row), title, words, folded, colouring.row)


class WordLists(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session, adviser = self.session, self.adviser
        self.words_left = button("See all", self._see_all, role="quiet")
        self.unlikely = button("", lambda: self._turn_to(self.grid, True), role="quiet")
        self.unlikely.setToolTip("They fit too, but are seldom chosen as the answer")
        tip = "Prefer words that most people know"
        self.everyday = Switch("Everyday words", lambda on: session.configure(everyday=on), tip)
        self.table = WordTable(self.theme)
        self.grid = WordGrid("Words left", self.theme, "88%")
        self.patterns = WordGrid("The colours that the word can get", self.theme)
        self._views = QStackedWidget()
        self._views.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._views.setMinimumHeight(LEAST_ROWS * self.table.verticalHeader().defaultSectionSize())
        for view in (self.table, self.grid, self.patterns):
            self._views.addWidget(view)
            view.word_chosen.connect(context.place)
            view.word_pointed.connect(self.explain)
        self._view: tuple[PlainTable, bool] = self.table, False
        self._in_grid: object = None
        self._in_patterns: tuple[Colouring, ...] = ()
        self.meaning, self.proof = Caption(), label(role="faint")
        self.colours = button("", lambda: self._turn_to(self.patterns), "The colours it can get")
        self.colours.setCheckable(True)
        self.details = details_button(session, "Exact figures, and the colours that a word can get")
        self.stop = button("Stop", adviser.stop, "Keep the best guess so far", "quiet")
        self.resume = button("Think longer", adviser.resume, "Look for a better guess", "quiet")
        self.filter = text_field("Filter the guesses", "Filter")
        self.filter.setMaximumWidth(110)
        self.filter.textChanged.connect(self._narrow)

        search = row(Grow(self.proof), self.stop, self.resume, spacing=4)
        tools = row(self.everyday, self.colours, STRETCH, spacing=4)
        self._details = group(search, tools, spacing=2)
        foot = row(self.details, self.unlikely, STRETCH, self.filter, spacing=0)
        views = Grow(group(self._views))
        self.setLayout(column(views, self.meaning, self._details, foot, spacing=2))

        self.table.word_selected.connect(adviser.select)
        session.opened.connect(lambda: self._turn_to(self.table))

    def explain(self, word: str) -> None:
        self.meaning.setText(lookup.meaning(self.adviser.pool, word, named=True))

    def refresh(self) -> None:
        adviser, settings, rules = self.adviser, self.session.settings, self.session.game.rules
        advice, position, detailed = adviser.advice, adviser.position, settings.show_details
        self.table.show_columns(settings.columns if detailed else (), rules.length)
        self.table.show_advice(advice, shared_clues(advice.position) if advice else Clues.of(()))
        self.table.show_selection(adviser.selected)
        if not advice:
            self.meaning.clear()
        self.colours.setVisible(rules.boards == 1)
        if self._view[0] is self.patterns and not (detailed and rules.boards == 1):
            self._view = self.table, False
        # Beside the one word left, other guesses are filler until the player asks for them.
        settled = advice and summary.is_settled(advice) and not (detailed or self.filter.text())
        view, only_unlikely = (self.grid, True) if settled else self._view
        self._views.setCurrentWidget(view)
        if view is self.grid and (position, only_unlikely) != self._in_grid:
            self._in_grid = position, only_unlikely
            self.grid.show_sections([])
            if position:
                show_words_left(self.grid, position, only_unlikely)
        on_guesses = view is self.table
        show_text(self.words_left, "See all" if on_guesses else "Back to guesses", not settled)
        board = position.only_board if position else None
        unlikely = len(board.candidates) - len(board.words_left) if board else 0
        show_text(self.unlikely, f"+ {count(unlikely, 'unlikely word')}", unlikely and on_guesses)
        self._details.setVisible(detailed)
        if detailed:
            self._show_details()

    def _turn_to(self, view: PlainTable, only_unlikely: bool = False) -> None:
        self._view = (self.table, False) if view is self._view[0] else (view, only_unlikely)
        self.refresh()

    def _see_all(self) -> None:
        self._turn_to(self.grid if self._view[0] is self.table else self.table)

    def _show_details(self) -> None:
        advice, colourings = self.adviser.advice, self.adviser.colourings
        pace = advice and f"{capitals(advice.best.word)}: {summary.pace(advice, advice.best)}"
        self.proof.setText(pace or "")
        self.everyday.setChecked(self.session.settings.everyday)
        improvable, busy = bool(advice and advice.can_improve), self.adviser.worker.busy
        self.stop.setVisible(improvable and busy)
        self.resume.setVisible(improvable and not busy)
        self.colours.setChecked(self._view[0] is self.patterns)
        word = capitals(self.adviser.selected or advice.best.word) if advice else "…"
        self.colours.setText(f"Colours of {word}")
        if self.colours.isChecked() and colourings is not self._in_patterns:
            self._in_patterns = colourings
            self.patterns.show_sections(list(map(_section_of, colourings)))

    def _narrow(self, text: str) -> None:
        self.table.words.narrow(text)
        self._turn_to(self.table)

"""The lower part of the Solve tab: the best guesses, the words left, and the details."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QButtonGroup, QSplitter, QStackedWidget

from gui.panes.pane import Context, Pane
from gui.widgets.parts import STRETCH, Switch, button, column, holder, label, row, text_field
from gui.widgets.word_grid import Section, WordGrid
from gui.widgets.word_table import WordTable
from solver.advice import headline, lookup
from solver.advice.groups import Group
from solver.game.letters import capitals
from solver.game.wording import count, rough_percent
from solver.search.position import Position

# A search that ends sooner than this is not worth a button that comes and goes.
BUSY_AFTER_MS = 700
UNFOLDED_WORDS = 12


def show_words_left(grid: WordGrid, position: Position) -> None:
    likely, _, rare = lookup.words_left(position)
    sections = [
        Section("likely", "", likely),
        Section("rare", count(len(rare), "rare one"), rare, folded=bool(likely)),
    ]
    grid.show_sections(sections, lambda word: lookup.chance_caption(position, word))


def _section_of(group: Group) -> Section:
    title = f"{rough_percent(group.chance)}, {count(len(group.words), 'word')}"
    if group.row.won:
        title = f"{rough_percent(group.chance)}, solved"
    elif group.follow_up:
        title += f", then {capitals(group.follow_up)}"
    folded = len(group.words) > UNFOLDED_WORDS
    return Section(str(group.row), title, group.words, folded, group.row)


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
        self.patterns_title = label(role="strong")
        self.patterns = WordGrid("The colours that the word can get", self.theme)
        self._details = holder(column(self.proof, self.patterns_title, self.patterns, spacing=3))
        self._in_patterns: tuple[Group, ...] = ()
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        splitter.addWidget(self._views)
        splitter.addWidget(self._details)
        splitter.setSizes([2000, 3000])

        self.details = button(
            "",
            lambda: session.configure(show_details=not session.settings.show_details),
            "Exact figures, and the colours that a word can get",
            "quiet",
        )
        self.details.setAccessibleName("Details")
        self.stop = button("Thinking… Stop", adviser.stop, "Keep the best guess so far", "quiet")
        self.resume = button("Think longer", adviser.resume, "Look for a better guess", "quiet")
        self._busy_timer = QTimer(self, singleShot=True, interval=BUSY_AFTER_MS)
        self._busy_timer.timeout.connect(self.refresh)
        self.filter = text_field("Filter the guesses", "Filter")
        self.filter.setFixedWidth(110)
        self.filter.textChanged.connect(self._narrow)

        switches = row(self.best_guesses, self.words_left, STRETCH, self.everyday, spacing=4)
        foot = row(self.details, STRETCH, self.stop, self.resume, self.filter, spacing=0)
        layout = column(switches, splitter, foot, spacing=4)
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
        self._views.setCurrentWidget(self.grid if self.words_left.isChecked() else self.table)
        self.table.show_columns(settings.columns, detailed, self.session.game.rules.length)
        self.table.words.show_advice(advice)
        self.table.show_selection(adviser.selected)
        position = advice.position if advice and self.words_left.isChecked() else None
        if position is not self._in_grid:
            self._in_grid = position
            self.grid.show_sections([])
            if position:
                show_words_left(self.grid, position)

        improvable = bool(advice and advice.can_improve)
        self.stop.setVisible(improvable and adviser.worker.busy and not self._busy_timer.isActive())
        self.resume.setVisible(improvable and not adviser.worker.busy)
        self.details.setText(f"{'▾' if detailed else '▸'} Details")
        self._details.setVisible(detailed)
        if detailed:
            self.proof.setText(" ".join(headline.recommendation(advice).lines) if advice else "")
            self._show_patterns(adviser.groups)

    def _show_patterns(self, groups: tuple[Group, ...]) -> None:
        if groups is not self._in_patterns:
            self._in_patterns = groups
            self.patterns.show_sections(list(map(_section_of, groups)))
            word = capitals(groups[0].row.word) if groups else ""
            self.patterns_title.setText(word and f"The colours that {word} can get")

    def _narrow(self, text: str) -> None:
        self.table.words.narrow(text)
        if text:
            self.best_guesses.click()

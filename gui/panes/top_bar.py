"""The row above the board: which game it is, its switches, the streak, undo and a new game."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from gui.panes.forms import DayForm, GameForm
from gui.panes.pane import Context, Pane
from gui.widgets.buttons import REDO, UNDO, IconButton
from gui.widgets.layouts import STRETCH, Grow, row
from gui.widgets.parts import Switch, button, label
from solver.game.game import Game
from solver.game.puzzles import ONE_DAY
from solver.game.rules import LENGTHS, Rules
from solver.game.variants import VARIANTS
from solver.player.attempt import DAILY_RULES, Puzzle, puzzle_of
from solver.words.languages import ENGLISH, LANGUAGES
from solver.words.pools import CLASSIC, DAILY, POOL_NAMES

NARROWEST_PICKER, WIDEST_PICKER = 150, 260
PICKER_MARGINS = 28


class TopBar(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session = self.session
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.picker = button("", lambda: None, "Choose the game", "picker")
        self.picker.setMenu(self.menu)
        self.picker.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.picker.setMinimumWidth(NARROWEST_PICKER)
        self.picker.setMaximumWidth(WIDEST_PICKER)
        self.hard = Switch(
            "Hard mode",
            partial(session.edit, Game.with_hard_mode),
            "Every guess must use the greens and yellows so far",
        )
        self.hints = Switch(
            "Hints only",
            lambda on: session.configure(hide_words=on),
            "Hide every word, and get hints one at a time",
        )
        self.streak = label(role="strong", wrap=False)
        self.undo = IconButton(UNDO, "Undo", self.theme, self)
        self.redo = IconButton(REDO, "Redo", self.theme, self)
        self.undo.clicked.connect(session.undo)
        self.redo.clicked.connect(session.redo)
        self.new_game = button("New game", session.new_game)
        history = row(self.undo, self.redo, spacing=0)
        self.switches = row(self.hard, self.hints, spacing=7)
        parts = self.switches, STRETCH, self.streak, history, self.new_game
        self.setLayout(row(Grow(self.picker, 100), *parts, spacing=7))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        session = self.session
        title, day = session.puzzle.title, session.puzzle.day
        if day and day != session.today:
            title += f" {day.year}"
        if session.hides_answer:
            title = f"{'Try again' if session.retry else 'Practice'}: {session.puzzle.name}"
        room = self.picker.width() - PICKER_MARGINS
        shown = self.picker.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room)
        self.picker.setText(f" {_literal(shown)}")
        self.picker.setAccessibleName(f"Game: {title}")
        self.hard.setChecked(session.game.rules.hard)
        self.hard.setEnabled(session.game.rules.boards == 1)
        self.hints.setChecked(not session.spoilers)
        self.hints.setEnabled(not session.practising)
        streak = session.streak
        self.streak.setText(f"{streak:,}-day streak" if streak and session.puzzle.day else "")
        self.undo.setEnabled(session.can_undo)
        self.redo.setEnabled(session.can_redo)

    def ask_for_day(self) -> None:
        results = self.session.profile.record.by_day
        DayForm(self, self.theme, results, self.session.today, self._open).open()

    def _ask_for_game(self) -> None:
        lengths = {title: own.rules.length for title, own in self.session.profile.lists.items()}
        GameForm(self, self.session.puzzle, lengths, self._open).open()

    def _fill_menu(self) -> None:
        session, menu = self.session, self.menu
        menu.clear()
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        self._offer("Today's Wordle", Puzzle(DAILY, session.today))
        self._offer("Yesterday's Wordle", Puzzle(DAILY, session.today - ONE_DAY))
        menu.addAction("Another day…", self.ask_for_day)
        menu.addAction("Practice", session.start_practice)
        menu.addSeparator()
        menu.addAction("For other Wordle sites").setEnabled(False)
        for pool, name in POOL_NAMES.items():
            self._offer(f"{name} (most clones)" if pool == CLASSIC else name, Puzzle(pool))
        menu.addSeparator()
        families = {name: menu.addMenu(name) for name in dict.fromkeys(v.menu for v in VARIANTS)}
        for variant in VARIANTS:
            spoken = LANGUAGES[variant.language].name
            title = variant.name if variant.language == ENGLISH else f"{variant.name} ({spoken})"
            self._offer(title, puzzle_of(variant), families[variant.menu])
        lengths = menu.addMenu("Other lengths")
        for length in LENGTHS:
            if length != DAILY_RULES.length:
                self._offer(f"{length} letters", Puzzle(rules=Rules(length)), lengths)
        languages = families["Other languages"]
        languages.addSeparator()
        languages.addAction("For other sites").setEnabled(False)
        for code, language in LANGUAGES.items():
            if code != ENGLISH:
                self._offer(language.name, Puzzle(language=code), languages)
        menu.addAction("Custom…", self._ask_for_game)
        menu.addSeparator()
        for title, own in sorted(session.profile.lists.items()):
            self._offer(title, Puzzle(title, rules=own.rules))

    def _offer(self, title: str, puzzle: Puzzle, menu: QMenu | None = None) -> None:
        action = (menu or self.menu).addAction(_literal(title), partial(self._open, puzzle))
        action.setCheckable(True)
        action.setChecked(puzzle == self.session.puzzle and not self.session.hides_answer)

    def _open(self, puzzle: Puzzle) -> None:
        session = self.session
        left, before = session.game, session.puzzle
        alike = (puzzle.rules, puzzle.language) == (before.rules, before.language)
        alike = alike and not session.hides_answer
        session.open(puzzle)
        if left.rows and not left.over and alike and session.game.blank:
            bring = partial(session.edit, Game.with_rows, left.rows)
            self.notice.say("Each game keeps its own board.", ("Bring my rows along", bring))


def _literal(text: str) -> str:
    """Qt takes a single & for the mark of a shortcut."""
    return text.replace("&", "&&")

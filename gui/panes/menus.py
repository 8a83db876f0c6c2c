"""The menu bar and its shortcuts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from gui.panes.dialogs import show_about, show_help
from gui.system.theme import THEME_TITLES
from solver.game.game import Game
from solver.words.pools import DAILY, POOL_TITLES

if TYPE_CHECKING:
    from gui.window import MainWindow

Keys = QKeySequence.StandardKey
Question = Callable[[], bool]


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window, self._session = window, window.session
        self._enabled: dict[QAction, Question] = {}
        self._checked: dict[QAction, Question] = {}
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        self._fill_game(bar.addMenu("&Game"))
        self._fill_edit(bar.addMenu("&Edit"))
        self._fill_view(bar.addMenu("&View"))
        help_menu = bar.addMenu("&Help")
        self._add(help_menu, "&How to Use", partial(show_help, window), Keys.HelpContents)
        self._add(help_menu, "&About", partial(show_about, window))

    def refresh(self) -> None:
        for action, enabled in self._enabled.items():
            action.setEnabled(enabled())
        for action, checked in self._checked.items():
            action.setChecked(checked())

    def _fill_file(self, menu: QMenu) -> None:
        session, transfers, add = self._session, self._window.transfers, partial(self._add, menu)

        def free() -> bool:
            return not session.practising

        add("&Open Screenshot or Text…", transfers.open_board, Keys.Open)
        menu.addSeparator()
        add("Import &Answer List…", transfers.import_answers, enabled=free)
        add("Import &Guess List…", transfers.import_guesses, enabled=free)
        add(
            "&Remove This List",
            transfers.remove_list,
            enabled=lambda: free() and session.settings.pool not in POOL_TITLES,
        )
        menu.addSeparator()
        add("Import &Past Answers…", transfers.import_past)
        add("Pa&ste Past Answers", transfers.paste_past)
        add("&Export Record…", transfers.export_record)
        menu.addSeparator()
        add("&Quit", self._window.close, "Ctrl+Q")

    def _fill_game(self, menu: QMenu) -> None:
        window, session, add = self._window, self._session, partial(self._add, menu)
        add("&New Game", session.new_game, Keys.New)
        add("&Practice", window.adviser.start_practice, "Ctrl+Shift+N")
        add(
            "Known &Answer…", window.play.ask_for_answer, "Ctrl+K", lambda: not session.hides_answer
        )
        menu.addSeparator()
        add(
            "&Hard Mode",
            lambda: session.edit(replace, hard=not session.game.hard),
            "Ctrl+D",
            checked=lambda: session.game.hard,
        )
        self._switch(menu, "Hints &Only", "hide_words", "Ctrl+I")
        ignore = self._switch(menu, "&Ignore Past Answers", "ignore_past")
        self._enabled[ignore] = lambda: session.pool.name == DAILY
        menu.addSeparator()
        add("&Copy Result", window.transfers.copy_result, "Ctrl+Shift+C", lambda: session.game.over)

    def _fill_edit(self, menu: QMenu) -> None:
        window, session, add = self._window, self._session, partial(self._add, menu)
        add("&Undo", session.undo, Keys.Undo, lambda: session.can_undo)
        redo = add("&Redo", session.redo, enabled=lambda: session.can_redo)
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        menu.addSeparator()
        add("&Copy Word", window.copy_word, Keys.Copy, lambda: session.spoilers)
        add("&Paste Screenshot or Text", window.transfers.paste, Keys.Paste)
        add("&Find a Word", window.find_word, Keys.Find, lambda: session.spoilers)
        menu.addSeparator()
        add("Use the &Best Guess", window.advice.use.click, "Ctrl+B", window.advice.offers_word)
        add(
            "Re&move This Row",
            lambda: session.edit(Game.without_row, session.game.current_row),
            "Ctrl+Backspace",
        )

    def _fill_view(self, menu: QMenu) -> None:
        window, session = self._window, self._session
        for number in range(window.tabs.count()):
            show = partial(window.tabs.setCurrentIndex, number)
            self._add(menu, window.tabs.tabText(number), show, f"Ctrl+{number + 1}")
        menu.addSeparator()
        self._switch(menu, "More &Clues", "show_clues", "Ctrl+L")
        menu.addMenu(window.advice.table.column_menu)
        themes = menu.addMenu("&Theme")
        for name, title in THEME_TITLES.items():
            chosen = partial(lambda name: session.settings.theme == name, name)
            self._add(themes, title, partial(session.configure, theme=name), checked=chosen)
        self._switch(menu, "&High Contrast", "high_contrast")
        self._switch(menu, "Always on T&op", "on_top")

    def _switch(self, menu: QMenu, text: str, setting: str, keys: str = "") -> QAction:
        def is_on() -> bool:
            return bool(getattr(self._session.settings, setting))

        def toggle() -> None:
            self._session.configure(**{setting: not is_on()})

        return self._add(menu, text, toggle, keys, checked=is_on)

    def _add(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[], object],
        keys: str | QKeySequence.StandardKey = "",
        enabled: Question | None = None,
        checked: Question | None = None,
    ) -> QAction:
        action = QAction(text, self._window, checkable=bool(checked))
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        menu.addAction(action)
        if enabled:
            self._enabled[action] = enabled
        if checked:
            self._checked[action] = checked
        return action

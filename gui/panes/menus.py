"""The menu bar and its shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from gui.panes.dialogs import show_about, show_help
from gui.panes.page import Page
from gui.panes.solve.advice_card import named_answer
from gui.state.updater import Updater
from gui.system.screen import can_stay_on_top
from gui.system.theme import THEME_TITLES
from gui.widgets.measures import DETAILED_MEASURES
from solver.game.game import Game
from solver.player.profile import Profile

Keys = QKeySequence.StandardKey
Call = Callable[[], object]


class Menus:
    """Each item asks for its own state, after every change."""

    def __init__(self, window: QMainWindow, page: Page, updater: Updater) -> None:
        self._window = window
        self._items: list[tuple[QAction, Call, Call | None]] = []
        self._page, self._transfers, self._updater = page, page.transfers, updater
        self._session, self._adviser = page.session, page.adviser
        bar = window.menuBar()
        self._fill_game(bar.addMenu("&Game"))
        self._fill_edit(bar.addMenu("&Edit"))
        self._fill_view(bar.addMenu("&View"))
        words = bar.addMenu("&Words")
        self._switch(words, "&Everyday Words", "everyday")
        self._fill_past(words.addMenu("Pa&st Answers"))
        self._fill_lists(words.addMenu("Word &Lists"))
        self._fill_record(bar.addMenu("&Record"))
        help_menu = bar.addMenu("&Help")
        self.add(help_menu, "&How to Use", partial(show_help, window), Keys.HelpContents)
        self.add(help_menu, "&About", partial(show_about, window))
        self._adviser.changed.connect(self.refresh)
        self.refresh()

    def add(
        self,
        menu: QMenu,
        text: str,
        act: Call,
        keys: str | Keys = "",
        enabled: Call = lambda: True,
        checked: Call | None = None,
    ) -> None:
        """Shortcuts that are given as text are divided by "; "."""
        action = menu.addAction(text, lambda: act())
        action.setShortcuts(QKeySequence.listFromString(keys) if isinstance(keys, str) else keys)
        action.setCheckable(bool(checked))
        action.triggered.connect(self.refresh)  # A click ticks the box even if nothing comes of it.
        self._items.append((action, enabled, checked))

    def refresh(self) -> None:
        for action, enabled, checked in self._items:
            action.setEnabled(bool(enabled()))
            action.setChecked(bool(checked and checked()))

    def _fill_game(self, menu: QMenu) -> None:
        page, session, transfers = self._page, self._session, self._transfers
        add = partial(self.add, menu)
        add("&New Game", session.new_game, Keys.New)
        add("Another &Day…", page.top_bar.ask_for_day)
        add("&Practice", session.start_practice, "Ctrl+Shift+N")
        menu.addSeparator()
        add("&Open Screenshot or Text…", transfers.open_board, Keys.Open)
        add("Known &Answer…", page.play.ask_for_answer, "Ctrl+K", lambda: not session.hides_answer)
        add("&Copy Result", transfers.copy_result, "Ctrl+Shift+C", lambda: session.game.over)
        menu.addSeparator()
        hard = page.top_bar.hard
        add("&Hard Mode", hard.click, "Ctrl+D", checked=lambda: session.game.rules.hard)
        self._switch(menu, "H&ints Only", "hide_words", "Ctrl+I")
        menu.addSeparator()
        add("&Quit", self._window.close, "Ctrl+Q")

    def _fill_record(self, menu: QMenu) -> None:
        record, add = self._transfers.record, partial(self.add, menu)
        add("Enter My N&YT Statistics…", self._page.statistics.ask_for_baseline)
        add("Impor&t History…", record.import_history)
        add("&Undo the Import of History", record.undo_import, "", lambda: record.last_import)
        menu.addSeparator()
        add("E&xport Record…", record.export)
        add("&Back Up…", record.back_up)
        add("&Restore…", record.restore)

    def _fill_past(self, menu: QMenu) -> None:
        session, updater, add = self._session, self._updater, partial(self.add, menu)
        ask_first = self._page.updates.ask_first
        add("&Update Now from nytimes.com", partial(ask_first, updater.update))
        add(
            "Update Every &Day",
            lambda: ask_first(partial(updater.switch, not session.settings.updates)),
            checked=lambda: session.settings.updates,
        )
        add("&Import Past Answers…", self._transfers.import_past)
        add("&Paste Past Answers", self._transfers.paste_past)

    def _fill_lists(self, menu: QMenu) -> None:
        session, transfers, add = self._session, self._transfers, partial(self.add, menu)

        def is_own() -> bool:
            return session.puzzle.pool in session.profile.lists

        add("Import &Answer List…", transfers.import_answers)
        add("Import &Guess List…", transfers.import_guesses)
        add("&Remove This List", transfers.remove_list, enabled=is_own)
        add(
            "Ignore A&ccents in This List",
            transfers.switch_accents,
            enabled=is_own,
            checked=lambda: not session.situation.choice.own.keep_accents,
        )
        add(
            "Allow Re&fused Words Again",
            lambda: session.change(Profile.set_refused, session.puzzle, ()),
            enabled=lambda: session.situation.choice.refused,
        )

    def _fill_edit(self, menu: QMenu) -> None:
        page, session, add = self._page, self._session, partial(self.add, menu)

        def advised() -> bool:
            return session.spoilers and self._adviser.advice is not None

        add("&Undo", session.undo, Keys.Undo, lambda: session.can_undo)
        add("&Redo", session.redo, "Ctrl+Shift+Z; Ctrl+Y", lambda: session.can_redo)
        menu.addSeparator()
        add("&Copy Word", self._copy_word, Keys.Copy, advised)
        add("&Paste Screenshot or Text", self._transfers.paste, "Ctrl+V; Shift+Ins")
        add("&Filter the Guesses", page.filter_guesses, Keys.Find, lambda: session.spoilers)
        menu.addSeparator()
        add("Use the &Best Guess", self._play_best, "Ctrl+B", advised)
        add(
            "&That Was It!",
            lambda: session.solve(named_answer(page.solve)),
            "Ctrl+Return; Ctrl+Enter",
        )
        add(
            "Re&move This Row",
            lambda: session.edit(Game.without_row, session.editor.current_row),
            "Ctrl+Backspace",
        )

    def _fill_view(self, menu: QMenu) -> None:
        session, tabs = self._session, self._page.tabs
        for number, title in enumerate(map(tabs.tabText, range(tabs.indexOf(self._page.finder)))):
            self.add(menu, title, partial(tabs.setCurrentIndex, number), f"Ctrl+{number + 1}")
        self.add(menu, "Find Words", self._page.find_words, "Ctrl+4; Ctrl+L")
        self.add(menu, "Opener", partial(tabs.setCurrentWidget, self._page.opener), "Ctrl+5")
        menu.addSeparator()
        self._switch(menu, "&Details", "show_details")
        columns = menu.addMenu("Co&lumns under Details")
        for measure in DETAILED_MEASURES:
            shown = partial(lambda key: key in session.settings.columns, measure.key)
            switch = partial(self._switch_column, measure.key)
            self.add(columns, measure.heading(), switch, checked=shown)
        self._page.solve.lists.table.horizontalHeader().addActions(columns.actions())
        menu.addSeparator()
        themes = menu.addMenu("&Theme")
        for name, title in THEME_TITLES.items():
            chosen = partial(lambda name: session.settings.theme == name, name)
            self.add(themes, title, partial(session.configure, theme=name), checked=chosen)
        self._switch(menu, "&High Contrast (Colour-Blind)", "high_contrast")
        self._switch(menu, "Less &Motion", "less_motion")
        if can_stay_on_top():
            self._switch(menu, "Always on T&op", "on_top")

    def _switch(self, menu: QMenu, text: str, setting: str, keys: str = "") -> None:
        session, toggle = self._session, partial(self._session.toggle, setting)
        self.add(menu, text, toggle, keys, checked=lambda: getattr(session.settings, setting))

    def _switch_column(self, key: str) -> None:
        keys = sorted({key}.symmetric_difference(self._session.settings.columns))
        self._session.configure(columns=tuple(keys), show_details=True)

    def _play_best(self) -> None:
        if advice := self._adviser.advice:
            self._page.place(advice.best.word)

    def _copy_word(self) -> None:
        if advice := self._adviser.advice:
            word = self._adviser.selected or advice.best.word
            QGuiApplication.clipboard().setText(advice.position.pool.capitals(word))

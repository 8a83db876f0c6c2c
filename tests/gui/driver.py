"""Plays the window as a person does: with clicks and keys."""

import os

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QDialog, QLabel, QMenu

from gui.widgets.measures import MEASURES
from gui.window import MainWindow
from solver.game.feedback import COLOURS, GREY, NO_COLOUR
from solver.player.profile import SHELVES, Profile
from solver.player.storage.store import Store

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CONTROL = Qt.KeyboardModifier.ControlModifier
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 60_000))
CLASSIC = "Original word list (most clones)"


def column_of(key):
    return [measure.key for measure in MEASURES].index(key)


class Driver:
    def __init__(self, wait_until, folder, past_source):
        self.wait_until = wait_until
        self.store = Store(folder, SHELVES)
        self.profile = Profile(self.store)
        self.window = window = MainWindow(self.profile, past_source)
        self.session, self.adviser, self.page = window.session, window.adviser, window.page
        self.top_bar, self.play, self.solve = self.page.top_bar, self.page.play, self.page.solve
        self.card, self.lists, self.finish = self.solve.card, self.solve.lists, self.solve.finish
        self.table = self.lists.table
        self.clicks = 0
        window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.wait(lambda: self.window.isActiveWindow() or self.form)

    def close(self):
        if self.store:
            assert self.window.close() or self.window.close()
            self.window.deleteLater()
            self.store.close()
            self.store = None

    def wait(self, condition):
        self.wait_until(lambda: bool(condition()), timeout=PATIENCE_MS)

    def wait_for(self, text):
        self.wait(lambda: text in self.text)

    def wait_for_advice(self):
        self.wait(lambda: self.adviser.advice)

    def settle(self):
        parts = self.window.transfers, self.window.updater, self.adviser
        self.wait(lambda: not any(part.worker.busy for part in parts))

    def wait_for_move(self):
        """A move that needs the word list is made once the worker has that."""
        if self.session.waiting:
            self.wait(lambda: not self.session.waiting)

    def click(self, widget, button=LEFT):
        assert widget.isVisible()
        self.clicks += 1
        QTest.mouseClick(
            widget, button, pos=QPoint(min(8, widget.width() // 2), widget.height() // 2)
        )
        self.wait_for_move()

    def buttons(self, text):
        found = self.window.findChildren(QAbstractButton)
        return [each for each in found if each.text() == text and each.isVisible()]

    def click_button(self, text):
        self.wait(lambda: self.buttons(text))
        self.click(self.buttons(text)[0])

    def click_row(self, view, row, column=0, twice=False):
        at = view.visualRect(view.model().index(row, column)).topLeft() + QPoint(4, 4)
        QTest.mouseClick(view.viewport(), LEFT, pos=at)
        if twice:
            QTest.mouseDClick(view.viewport(), LEFT, pos=at)

    def click_header(self, key):
        header, section = self.table.horizontalHeader(), column_of(key)
        at = QPoint(header.sectionViewportPosition(section) + header.sectionSize(section) // 2, 8)
        QTest.mouseClick(header.viewport(), LEFT, pos=at)

    def click_tab(self, tab):
        bar = self.page.tabs.tabBar()
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(self.page.tabs.indexOf(tab)).center())
        QGuiApplication.processEvents()  # The tab is laid out before a person can click in it.

    def click_day(self, calendar, day):
        calendar.setCurrentPage(day.year, day.month)
        model = calendar.view.model()
        cells = [(row, column) for row in range(1, 7) for column in range(7)]
        numbers = [model.index(*cell).data() for cell in cells]
        self.click_row(calendar.view, *cells[numbers.index(day.day, numbers.index(1))])

    def tap(self, letters):
        for letter in letters:
            self.click(self.play.keyboard.keys[letter])

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.windowHandle(), key, modifier)
        self.wait_for_move()

    def type(self, text):
        for letter in text:
            self.press(letter)

    def colour(self, number, colours):
        """Clicks each tile of a row until it matches."""
        length = self.session.game.rules.length
        for board, wanted in enumerate(colours.split(",")):
            for place, colour in enumerate(wanted.strip(NO_COLOUR)):
                tile = self.play.board.tiles[number, board * length + place]
                steps = COLOURS.index(colour) - COLOURS.index(tile.face.colour or GREY)
                for _ in range(abs(steps)):
                    self.click(tile, LEFT if steps > 0 else RIGHT)

    def enter_rows(self, text):
        """With the mouse alone."""
        for word, colours in (row.split("=") for row in text.split()):
            number = len(self.session.game.rows)
            self.tap(word)
            self.colour(number, colours)
            self.tap(["Enter"])

    def choose(self, title, within=None):
        """Clicks the menu item."""
        within = within or self.window.menuBar()
        menus = [each for each in (within, *within.findChildren(QMenu)) if isinstance(each, QMenu)]
        [*_, (menu, action)] = [
            (menu, action)
            for menu in menus
            for action in menu.actions()
            if action.text().replace("&", "").rstrip("…") == title
        ]
        if not menu.isVisible():
            menu.popup(self.window.pos())
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        menu.hide()
        self.wait_for_move()
        if isinstance(within, QMenu):
            within.hide()
        if not self.form:
            self.activate()

    def pick(self, title):
        """Chooses a game from the picker."""
        self.top_bar.menu.popup(self.window.pos())
        self.choose(title, self.top_bar.menu)

    def paste(self, content):
        clipboard = QGuiApplication.clipboard()
        (clipboard.setText if isinstance(content, str) else clipboard.setImage)(content)
        self.press(Qt.Key.Key_V, CONTROL)
        self.wait(lambda: not self.window.transfers.worker.busy)

    def submit(self):
        self.click(self.form.submit)
        if not self.form:
            self.activate()

    @property
    def form(self):
        return next((each for each in self.window.findChildren(QDialog) if each.isVisible()), None)

    @property
    def rows(self):
        return " ".join(map(str, self.session.game.rows))

    @property
    def recorded(self):
        return [" ".join(map(str, result.rows)) for result in self.profile.record.results]

    @property
    def best(self):
        return self.card.tiles.accessibleName()

    @property
    def notice(self):
        notices = self.page.save_notice, self.page.damage_notice, self.page.notice
        return " ".join(notice.message.text() for notice in notices if notice.isVisible())

    @property
    def text(self):
        """What can be read in the window, with the first rows of its lists."""
        texts = []
        for widget in self.window.findChildren(QLabel) + self.window.findChildren(QAbstractButton):
            if widget.isVisible():
                texts += [widget.text(), widget.accessibleName()]
        for view in self.window.findChildren(QAbstractItemView):
            if view.isVisible():
                texts += self.shown(view, 3)
        return " | ".join(filter(None, texts))

    def shown(self, view, rows=None):
        model = view.model()
        cells = (
            model.index(row, column).data()
            for row in range(model.rowCount())[:rows]
            for column in range(model.columnCount())
        )
        return [str(cell) for cell in dict.fromkeys(cells) if cell]

    def cells(self, key, count=None):
        model = self.table.words
        return [model.index(row, column_of(key)).data() for row in range(model.rowCount())[:count]]

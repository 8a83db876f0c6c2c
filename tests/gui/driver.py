"""Plays the window as a person does: with clicks and keys."""

from gui.state.storage import Store
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtTest import QTest

from gui.widgets.word_model import COLUMNS
from gui.window import MainWindow
from solver.game.feedback import COLOURS
from tests.solver.positions import rows_of

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
CONTROL = Qt.KeyboardModifier.ControlModifier
PATIENCE_MS = 30_000


class Driver:
    def __init__(self, qtbot, folder):
        self.qtbot = qtbot
        self.store = Store(folder)
        self.window = window = MainWindow(self.store)
        self.play, self.advice, self.table = window.play, window.advice, window.advice.table
        window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def close(self):
        if self.store:
            self.window.close()
            self.window.deleteLater()
            self.store.close()
            self.store = None

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        self.wait(lambda: self.window.worker.idle)

    def click(self, widget, button=LEFT):
        assert widget.isVisible()
        QTest.mouseClick(
            widget, button, pos=QPoint(min(8, widget.width() // 2), widget.height() // 2)
        )

    def click_row(self, view, row, column=0, twice=False):
        at = view.visualRect(view.model().index(row, column)).center()
        QTest.mouseClick(view.viewport(), LEFT, pos=at)
        if twice:
            QTest.mouseDClick(view.viewport(), LEFT, pos=at)

    def click_header(self, key):
        header = self.table.view.horizontalHeader()
        section = [column.key for column in COLUMNS].index(key)
        at = QPoint(header.sectionViewportPosition(section) + header.sectionSize(section) // 2, 8)
        QTest.mouseClick(header.viewport(), LEFT, pos=at)

    def click_tab(self, page):
        bar = self.window.tabs.tabBar()
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(self.window.tabs.indexOf(page)).center())

    def tap(self, letters):
        for letter in letters:
            self.click(self.play.keyboard.keys[letter])

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(self.window.windowHandle(), key, modifier)

    def type(self, text):
        for letter in text:
            self.press(letter)

    def enter_rows(self, text):
        """With the mouse alone."""
        for word, colours in rows_of(text):
            number = len(self.rows.split())
            self.tap(word)
            for column, colour in enumerate(colours):
                tile = self.play.board.tiles[number, column]
                while (tile.face.colour or COLOURS[0]) != colour:
                    self.click(tile)
            self.tap(["Enter"])

    def choose(self, title):
        """Clicks the menu item."""
        [action] = [
            action
            for action in self.window.findChildren(QAction)
            if action.text().replace("&", "").rstrip("…") == title
        ]
        menu = next(each for each in action.associatedObjects() if each.inherits("QMenu"))
        menu.popup(self.window.pos())
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        menu.hide()
        self.activate()

    def choose_pool(self, title):
        pools = self.window.top_bar.pools
        QTest.keyClick(pools, Qt.Key.Key_Home)
        for _ in range(pools.findText(title)):
            QTest.keyClick(pools, Qt.Key.Key_Down)

    def paste(self, content):
        clipboard = QGuiApplication.clipboard()
        (clipboard.setText if isinstance(content, str) else clipboard.setImage)(content)
        self.press(Qt.Key.Key_V, CONTROL)
        self.wait(lambda: not self.window.worker.errands_out)

    @property
    def rows(self):
        return " ".join(map(str, self.window.session.game.rows))

    @property
    def notice(self):
        notices = self.window.storage_notice, self.window.notice
        return " ".join(notice.message.text() for notice in notices if notice.isVisible())

    @property
    def headline(self):
        return " ".join(
            each.text() for each in (self.advice.title, self.advice.details, self.advice.count)
        )

    def cells(self, key, count=None):
        model = self.table.model
        column = [column.key for column in COLUMNS].index(key)
        return [model.index(row, column).data() for row in range(model.rowCount())[:count]]

"""The main window. It lays out the panes and routes what reaches the window as a whole."""

from datetime import date

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer, Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QTabWidget

from gui.panes.advice import AdviceTab
from gui.panes.menus import Menus
from gui.panes.play import PlayPane
from gui.panes.record import RecordTab
from gui.panes.review import ReviewTab
from gui.panes.top_bar import TopBar
from gui.panes.transfers import Transfers
from gui.state.adviser import Adviser
from gui.state.session import Session
from gui.state.storage import Store
from gui.system.theme import Theme
from gui.system.worker import Worker
from gui.widgets.notice import Notice
from gui.widgets.parts import column, holder, label, row
from solver.game.letters import capitals
from solver.game.rules import InputError
from solver.words.pools import DAILY

SAVE_GEOMETRY_AFTER_MS = 400


class MainWindow(QMainWindow):
    def __init__(self, store: Store) -> None:
        self._ready = False
        super().__init__()
        self.setWindowTitle("Wordle Helper")
        self.setAcceptDrops(True)
        self.session = session = Session(store)
        self.worker = Worker(self)
        self.adviser = adviser = Adviser(session, self.worker)
        self.theme = theme = Theme(self)
        theme.choose(session.settings.theme, session.settings.high_contrast)
        self.notice = Notice()
        self.storage_notice = Notice()  # its own, so that no other message replaces it
        self.transfers = Transfers(self, session, self.worker, self.notice, theme)
        self.top_bar = TopBar(session)
        self.play = PlayPane(session, adviser, theme)
        self.advice = AdviceTab(session, adviser, theme)
        self.review = ReviewTab(session, adviser, theme)
        self.record = RecordTab(session, self.notice, theme)
        self.tabs = QTabWidget()
        self.footer = label(role="faint")
        self.footer.setToolTip(
            "Used answers count as less likely. The File menu imports a newer list."
        )
        self._lay_out()
        self._menus = Menus(self)
        self._geometry_timer = QTimer(self, singleShot=True, interval=SAVE_GEOMETRY_AFTER_MS)
        self._connect()

        self.resize(960, 690)
        self.restoreGeometry(QByteArray.fromBase64(session.settings.geometry.encode()))
        self._day_offered: date | None = None
        self._offer_new_game()
        if store.trouble:
            self.storage_notice.say(store.trouble)
        session.changed.emit()
        self.play.board.take_focus()
        self._ready = True

    def _lay_out(self) -> None:
        for title in ("Advice", "Review", "Record"):
            self.tabs.addTab(getattr(self, title.lower()), title)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.tabBar().setDrawBase(False)
        right = column(self.storage_notice, self.notice, self.tabs, self.footer)
        right.setStretch(2, 1)
        sides = row(self.play, right, spacing=16)
        sides.setStretch(0, 2)
        sides.setStretch(1, 3)
        self.play.setMaximumWidth(560)
        page = column(self.top_bar, sides, spacing=8)
        page.setContentsMargins(12, 6, 12, 8)
        page.setStretch(1, 1)
        self.setCentralWidget(holder(page))

    def _connect(self) -> None:
        advice, tabs = self.advice, self.tabs
        self.session.changed.connect(self._refresh)
        self.session.game_replaced.connect(self._welcome_game)
        self.session.store.troubled.connect(self.storage_notice.say)
        self.play.refused.connect(self.notice.say)
        self.adviser.changed.connect(self._menus.refresh)
        self.worker.failed.connect(self._show_failure)
        self._geometry_timer.timeout.connect(self._save_geometry)
        tabs.currentChanged.connect(
            lambda: self.adviser.want_review(tabs.currentWidget() is self.review)
        )
        advice.word_placed.connect(self.play.board.take_focus)
        advice.review_wanted.connect(lambda: tabs.setCurrentWidget(self.review))
        advice.share_wanted.connect(lambda: self.transfers.copy_result())
        advice.answer_wanted.connect(self.play.ask_for_answer)
        advice.table.copy_wanted.connect(self.copy_word)
        self.record.reopened.connect(lambda: tabs.setCurrentWidget(self.review))
        self.record.export_wanted.connect(lambda: self.transfers.export_record())
        self.session.practice_ended.connect(self._review_practice)
        self.session.edited.connect(self.notice.expire)

    def copy_word(self) -> None:
        if advice := self.adviser.advice:
            QGuiApplication.clipboard().setText(capitals(self.adviser.selected or advice.best.word))

    def find_word(self) -> None:
        self.tabs.setCurrentWidget(self.advice)
        self.advice.table.filter.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.play.take_key(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasImage() or data.hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.transfers.take(event.mimeData())

    def event(self, event: QEvent) -> bool:
        if self._ready and event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._geometry_timer.start()
        elif self._ready and event.type() == QEvent.Type.WindowActivate:
            self.session.reload()
            self._offer_new_game()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._ready:
            self._ready = False
            self._geometry_timer.stop()
            self._save_geometry()
            self.adviser.close()

    @Slot()
    def _refresh(self) -> None:
        settings = self.session.settings
        self.theme.choose(settings.theme, settings.high_contrast)
        on_top = Qt.WindowType.WindowStaysOnTopHint
        if bool(self.windowFlags() & on_top) != settings.on_top:
            visible = self.isVisible()
            self.setWindowFlag(on_top, settings.on_top)  # which hides the window
            self.setVisible(visible)
        self.footer.setVisible(self.session.pool.name == DAILY)
        ignored = "Past answers are ignored, and games are not recorded."
        self.footer.setText(
            ignored if settings.ignore_past else self.session.past.summary(date.today())
        )

    def _welcome_game(self) -> None:
        self.notice.hide()
        self.advice.table.filter.clear()
        self.adviser.select(None)
        self.tabs.setCurrentWidget(self.advice)
        self.play.board.take_focus()

    def _review_practice(self) -> None:
        self.tabs.setCurrentWidget(self.review)
        if not self.session.game.won and self.session.spoilers:
            self.notice.say(f"Out of guesses. The answer was {capitals(self.session.game.answer)}.")

    def _offer_new_game(self) -> None:
        if self.session.outdated and self._day_offered != date.today():
            self._day_offered = date.today()
            day = self.session.game.day
            offer = "New game", self.session.new_game
            self.notice.say(f"This board is from {day.day} {day:%B}.", offer)

    def _save_geometry(self) -> None:
        self.session.configure(geometry=self.saveGeometry().toBase64().toStdString())

    @Slot(object)
    def _show_failure(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self.notice.say(str(error))
        elif isinstance(error, MemoryError):
            self.notice.say("There is not enough memory for that.")
        else:
            self.notice.say(f"The solver failed: {error}")
            raise error

"""The main window. It puts the parts together, and takes what reaches the window as a whole."""

from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from gui.panes.follow import CompactView, FollowLine
from gui.panes.menus import Menus
from gui.panes.page import Page
from gui.panes.statistics import remove_results
from gui.state.adviser import Adviser
from gui.state.follower import Follower
from gui.state.session import Session
from gui.state.updater import Updater
from gui.system.screen import ON_WAYLAND, can_stay_on_top
from gui.system.theme import Theme
from solver.game.rules import InputError
from solver.game.wording import count, long_day
from solver.player.profile import Profile

USUAL_SIZE = QSize(960, 660)
ROOM_FOR_EVERY_SWITCH = 800
TITLE_BAR = QSize(16, 40)
SAVE_GEOMETRY_AFTER_MS = 400
LAST_WAIT_SECONDS = 3


class MainWindow(QMainWindow):
    def __init__(self, profile: Profile, past_source: str) -> None:
        self._open = False
        super().__init__()
        self.setWindowTitle("Wordle Helper")
        self.setAcceptDrops(True)
        self.session = session = Session(profile, self)
        self.adviser = Adviser(session)
        self.follower = follower = Follower(session, self.adviser)
        self.updater = Updater(session, past_source)
        self.theme = Theme(self)
        self._apply_settings()
        self.page = page = Page(session, self.adviser, follower, self.updater, self.theme)
        self.setCentralWidget(page)
        self.follow_line = FollowLine(page.context, follower, "Compact view", self._go_compact)
        self.compact: CompactView | None = None
        page.head.addWidget(self.follow_line)
        self.follow_line.lend_switch(page.top_bar.switches)
        self.transfers = page.transfers
        self._menus = Menus(self, page, self.updater)
        self._geometry_timer = QTimer(self, singleShot=True, interval=SAVE_GEOMETRY_AFTER_MS)
        self._told_obstacle = ""
        self._warned_of_loss = False

        session.changed.connect(self._apply_settings)
        session.changed.connect(self._report_on_saving)
        session.day_changed.connect(self._offer_today)
        session.said.connect(page.notice.say)
        self.adviser.replied.connect(session.receive)
        follower.hindered.connect(self._explain_obstacle)
        for worker in (self.adviser.worker, self.transfers.worker, follower.worker):
            worker.failed.connect(self._show_failure)
        self._geometry_timer.timeout.connect(self._save_geometry)

        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() - TITLE_BAR))
        self.restoreGeometry(QByteArray.fromBase64(session.settings.geometry.encode()))
        self._offer_today()
        self._report_on_saving()
        page.play.take_focus()
        self.updater.update_if_agreed()
        self._open = True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.page.play.take_key(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasImage() or data.hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.transfers.take(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= ROOM_FOR_EVERY_SWITCH
        self.follow_line.lend_switch(self.page.top_bar.switches if roomy else None)

    def event(self, event: QEvent) -> bool:
        if self._open and event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._geometry_timer.start()
        elif self._open and event.type() == QEvent.Type.WindowActivate:
            self.session.look_around()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._open:
            return
        profile = self.session.profile
        self.updater.stop()
        self._save_geometry()
        profile.store.sync(LAST_WAIT_SECONDS)
        if profile.at_risk and not self._warned_of_loss:
            self._warned_of_loss = True
            self.page.save_notice.warn(
                f"Your latest games are not saved, because {profile.store.obstacle}. Back them up "
                "elsewhere, or close the window again to leave without them.",
                ("Back up…", self.transfers.record.back_up),
            )
            event.ignore()
            return
        self._open = False
        self._geometry_timer.stop()
        for part in (self.session, self.updater, self.transfers, self.follower, self.adviser):
            part.close()
        if self.compact:
            self.compact.deleteLater()

    def _apply_settings(self) -> None:
        settings = self.session.settings
        self.theme.choose(settings, self.session.situation.choice.spelling)
        on_top = Qt.WindowType.WindowStaysOnTopHint
        if can_stay_on_top() and bool(self.windowFlags() & on_top) != settings.on_top:
            visible = self.isVisible()
            self.setWindowFlag(on_top, settings.on_top)  # This hides the window.
            self.setVisible(visible)

    def _go_compact(self) -> None:
        self.page.tabs.setCurrentWidget(self.page.solve)  # Review and Opener get no advice.
        self.compact = self.compact or CompactView(self.page.context, self.follower, self)
        self.compact.show()
        self.hide()

    def _explain_obstacle(self, text: str) -> None:
        paste = "Paste screenshot", self.transfers.paste
        self.page.notice.warn(text, paste if text == ON_WAYLAND else None)

    def _report_on_saving(self) -> None:
        store, notice = self.session.profile.store, self.page.save_notice
        if store.reports:
            self.page.damage_notice.warn(" ".join(store.reports))
            store.reports.clear()
        if store.obstacle == self._told_obstacle:
            return
        self._told_obstacle, self._warned_of_loss = store.obstacle, False
        if store.obstacle:
            notice.warn(
                f"Cannot save, because {store.obstacle}. Play on: the app keeps trying.",
                ("Back up…", self.transfers.record.back_up),
            )
        else:
            notice.say("Saving works again, and nothing was lost.")

    def _offer_today(self) -> None:
        session = self.session
        if session.now().date() < session.today:
            self.page.notice.warn("Your computer's date is wrong, so no game can be recorded.")
        elif ahead := session.profile.record.ahead:
            take_off = partial(remove_results, self.page.statistics, *ahead)
            self.page.notice.warn(
                f"Your computer says that today is {long_day(session.today)}. If that is right, "
                f"{count(len(ahead), 'game')} on your record had the wrong date.",
                ("Take it off" if len(ahead) == 1 else "Take them off", take_off),
            )
        elif session.outdated:
            offer = "Today's Wordle", session.open_today
            self.page.notice.say(f"This board is from {long_day(session.attempt.begun)}.", offer)

    def _save_geometry(self) -> None:
        self.session.configure(geometry=self.saveGeometry().toBase64().toStdString())

    def _show_failure(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self.page.notice.warn(str(error))
        elif isinstance(error, MemoryError):
            self.page.notice.warn("There is not enough memory for that.")
        else:
            self.page.notice.warn(f"The solver failed: {error}")
            raise error

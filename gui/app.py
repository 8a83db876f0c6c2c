"""Starts the application."""

import gc
import signal
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QStandardPaths, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

import resources
from gui.self_test import self_test
from gui.system import theme
from gui.system.crash import CrashReporter
from gui.window import MainWindow
from solver.player.past.download import NYT
from solver.player.profile import SHELVES, Profile
from solver.player.storage.store import Store

NAME = "wordle-helper"


class Application(QApplication):
    files_given = Signal(list)

    def event(self, event: QEvent) -> bool:
        # macOS hands over a file with an event, and not as an argument.
        if isinstance(event, QFileOpenEvent):
            self.files_given.emit([Path(event.file())])
        return super().event(event)


def data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def run(testing: bool, files: list[Path]) -> int:
    application = Application([NAME])
    application.setApplicationName(NAME)
    application.setDesktopFileName(NAME)  # Wayland takes this for the app's id.
    application.setApplicationVersion(resources.VERSION)
    application.setWindowIcon(QIcon(str(resources.ICON)))
    theme.prepare(application)
    # Every edit is already saved, and Qt's loop would swallow Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory())) if testing else data_folder()
        reporter = CrashReporter(folder)
        sys.excepthook = reporter.report
        window = MainWindow(Profile(stack.enter_context(closing(Store(folder, SHELVES)))), NYT)
        stack.callback(window.close)
        window.show()
        application.files_given.connect(window.transfers.take_files)
        if files:
            window.transfers.take_files(files)
        gc.freeze()  # a full collection of all that was loaded would stall the window
        gc.enable()
        if testing:
            return 0 if self_test(window) and not reporter.count else 1
        return application.exec()

"""Reading and writing the player's files. What cannot be read changes nothing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QIODevice, QObject, QSaveFile, QTimer, Signal, Slot
from PySide6.QtWidgets import QFileDialog, QWidget

from gui.panes.pane import Context
from gui.system.worker import Cancel, Worker

Outcome = Callable[[], None]  # what the window is to do once a file is read

SLOW_READ_MS = 400


class Files(QObject):
    """Reading has a worker of its own."""

    progressed = Signal(float)  # The worker may emit it, with the share that is read.

    def __init__(self, window: QWidget, context: Context) -> None:
        super().__init__(window)
        self.window, self._notice = window, context.notice
        self._own_file = context.session.profile.store.path
        self.worker = Worker(window)
        self._progress = ""
        self._ticker = QTimer(self, interval=SLOW_READ_MS)
        self._ticker.timeout.connect(self._show_progress)
        self.progressed.connect(self._note_progress)
        self.worker.produced.connect(self._keep)
        self.worker.failed.connect(self._ticker.stop)

    def close(self) -> None:
        self._ticker.stop()
        self.worker.close()

    def pick(self, title: str, kinds: str, read: Callable[[Path], None]) -> None:
        if name := QFileDialog.getOpenFileName(self.window, title, "", kinds)[0]:
            read(Path(name))

    def read(self, read: Callable[[Cancel], Outcome]) -> None:
        self._progress = ""
        self._ticker.start()
        self.worker.run(lambda cancel: iter([read(cancel)]))

    def save(self, title: str, suggestion: str, kinds: str, data: bytes) -> None:
        name = QFileDialog.getSaveFileName(self.window, title, suggestion, kinds)[0]
        if not name:
            return
        # Without its ending, a backup would not show in the dialog that restores it.
        path = Path(name if Path(name).suffix else name + Path(suggestion).suffix)
        if path.resolve() == self._own_file.resolve():
            self._notice.warn("That is the file that the app itself uses. Choose another name.")
        elif path != Path(name) and path.exists():  # The dialog asked only about the bare name.
            replace = "Replace it", partial(self._write, path, data)
            self._notice.warn(f"{path.name} already exists, so nothing is saved yet.", replace)
        else:
            self._write(path, data)

    def _write(self, path: Path, data: bytes) -> None:
        file = QSaveFile(str(path))
        if file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit():
            self._notice.say(f"Saved as {path}.")
        else:
            self._notice.warn(f"Cannot write {path}: {file.errorString()}.")

    @Slot(object)
    def _keep(self, keep: Outcome) -> None:
        self._ticker.stop()
        if self._notice.message.text().startswith("Reading…"):
            self._notice.withdraw()
        keep()

    @Slot(float)
    def _note_progress(self, share: float) -> None:
        self._progress = f" {share:.0%}"

    def _show_progress(self) -> None:
        if self.worker.busy:
            self._notice.say(f"Reading…{self._progress}", ("Cancel", self.worker.stop))
        else:
            self._ticker.stop()

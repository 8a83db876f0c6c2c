"""Reading and writing the player's files. What cannot be read changes nothing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from gui.system.worker import Cancel, Worker
from gui.widgets.notice import Notice

Sequel = Callable[[], None]  # what the window is to do once a file is read

SLOW_READ_MS = 400


class Files:
    """Reading has a worker of its own."""

    def __init__(self, window: QWidget, notice: Notice, own_file: Path) -> None:
        self.window, self._notice, self._own_file = window, notice, own_file
        self.worker = Worker(window)
        self._progress = ""
        self._ticker = QTimer(window, interval=SLOW_READ_MS)
        self._ticker.timeout.connect(self._show_progress)
        self.worker.produced.connect(self._keep)
        self.worker.failed.connect(self._ticker.stop)

    def close(self) -> None:
        self._ticker.stop()
        self.worker.close()

    def pick(self, title: str, kinds: str, read: Callable[[Path], None]) -> None:
        if name := QFileDialog.getOpenFileName(self.window, title, "", kinds)[0]:
            read(Path(name))

    def read(self, read: Callable[[Cancel], Sequel]) -> None:
        self._progress = ""
        self._ticker.start()
        self.worker.run(lambda cancel: iter([read(cancel)]))

    def note_progress(self, share: float) -> None:
        """The worker may call it, with the share that is read."""
        self._progress = f" {share:.0%}"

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

    def _keep(self, keep: Sequel) -> None:
        self._ticker.stop()
        if self._notice.message.text().startswith("Reading…"):
            self._notice.hide()
        keep()

    def _show_progress(self) -> None:
        if self.worker.busy:
            self._notice.say(f"Reading…{self._progress}", ("Cancel", self.worker.stop))
        else:
            self._ticker.stop()

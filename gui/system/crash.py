"""What happens to an exception that nothing expected: a log entry and a dialog."""

import sys
import traceback
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QMessageBox

from resources import VERSION

LOG_NAME = "errors.log"


class CrashReporter(QObject):
    _caught = Signal(str, str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._log = folder / LOG_NAME
        self.count = 0
        self.dialog: QMessageBox | None = None
        # Queued, since the exception may come from another thread or from the middle of a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self.count += 1
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        try:
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{datetime.now():%F %T}, version {VERSION}\n{details}\n")
            where = f"The details are in {self._log}."
        except OSError as failure:
            where = f"It could not be written to {self._log}: {failure.strerror}."
        self._caught.emit(f"Something went wrong: {kind.__name__}: {error}\n\n{where}", details)

    @Slot(str, str)
    def _show(self, text: str, details: str) -> None:
        if not (self.dialog and self.dialog.isVisible()):
            self.dialog = QMessageBox(QMessageBox.Icon.Critical, "Wordle Helper", "")
            self.dialog.setTextFormat(Qt.TextFormat.PlainText)
            self.dialog.setText(text)
            self.dialog.setDetailedText(details)
            self.dialog.show()

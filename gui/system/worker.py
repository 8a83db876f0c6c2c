"""A thread that the window hands work to. No other file of the window knows threads."""

import sys
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from threading import Event, Thread

from PySide6.QtCore import QObject, Qt, Signal, Slot

Cancel = Event
Stream = Callable[[Cancel], Iterator[object]]

# Python's default lets a busy thread keep the window waiting 5 ms for each of its many turns.
SWITCH_SECONDS = 0.0002


class Worker(QObject):
    """Runs one stream of values at a time, and hands them to the window's thread."""

    produced = Signal(object)
    failed = Signal(object)
    finished = Signal()
    _delivery = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        sys.setswitchinterval(SWITCH_SECONDS)
        self.busy = False
        self._cancel = Cancel()
        self._jobs: SimpleQueue[tuple[Stream, Cancel] | None] = SimpleQueue()
        self._delivery.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = Thread(target=self._work, name="worker", daemon=True)
        self._thread.start()

    def run(self, stream: Stream) -> None:
        self.stop()
        self.busy, self._cancel = True, Cancel()
        self._jobs.put((stream, self._cancel))

    def stop(self) -> None:
        """Nothing from an earlier stream arrives after this call."""
        self._cancel.set()
        self.busy = False

    def close(self) -> None:
        self.stop()
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            self._run(*job)

    def _run(self, stream: Stream, cancel: Cancel) -> None:
        def hand_over(receiver: Callable[..., None], *values: object) -> None:
            if not cancel.is_set():
                self._delivery.emit(cancel, lambda: receiver(*values))

        try:
            for value in () if cancel.is_set() else stream(cancel):
                if cancel.is_set():
                    break
                hand_over(self.produced.emit, value)
        except Exception as error:
            hand_over(self.failed.emit, error)
        hand_over(self._finish)

    @Slot(object, object)
    def _deliver(self, cancel: Cancel, call: Callable[[], None]) -> None:
        if not cancel.is_set():
            call()

    def _finish(self) -> None:
        self.busy = False
        self.finished.emit()

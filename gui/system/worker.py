"""The one thread that the window hands its work to. No other file of the window knows threads."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from threading import Condition, Event, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

Result = TypeVar("Result")
Cancel = Event
Stream = Callable[[Cancel], Iterator[object]]

# Python's default lets a busy thread keep the window waiting 5 ms for each of its many turns.
SWITCH_SECONDS = 0.0002


class Worker(QObject):
    """Runs one stream, which the next replaces, and errands, which always run to their end."""

    produced = Signal(object)
    finished = Signal()
    failed = Signal(object)
    _delivery = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        sys.setswitchinterval(SWITCH_SECONDS)
        self._wake = Condition()
        self._cancel = Event()
        self._stream: Stream | None = None
        self._request = 0
        self._errands: deque[tuple[Callable[[], Any], Callable[[Any], None]]] = deque()
        self.errands_out = 0
        self._closed = False
        self.streaming = False
        self._delivery.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = Thread(target=self._work, name="worker", daemon=True)
        self._thread.start()

    @property
    def idle(self) -> bool:
        return not self.streaming and not self.errands_out

    def stream(self, stream: Stream | None) -> None:
        """Nothing from an earlier stream arrives after this call."""
        with self._wake:
            self._stream, self.streaming = stream, stream is not None
            self._request += 1
            self._interrupt()

    def errand(self, task: Callable[[], Result], done: Callable[[Result], None]) -> None:
        """The stream makes way, and starts again afterwards."""
        with self._wake:
            self._errands.append((task, done))
            self.errands_out += 1
            self._interrupt()

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._interrupt()
        self._thread.join()

    def _interrupt(self) -> None:
        self._cancel.set()
        self._wake.notify()

    @Slot(object)
    def _deliver(self, call: Callable[[], None]) -> None:
        if not self._closed:
            call()

    def _work(self) -> None:
        while True:
            with self._wake:
                self._wake.wait_for(lambda: self._closed or self._errands or self._stream)
                if self._closed:
                    return
                self._cancel = cancel = Event()
                stream, request = self._stream, self._request
                errand = self._errands.popleft() if self._errands else None
            if errand:
                self._run_errand(*errand)
            elif stream:
                self._run_stream(stream, request, cancel)

    def _run_errand(self, task: Callable[[], Any], done: Callable[[Any], None]) -> None:
        def hand_over(receiver: Callable[[Any], None], outcome: object) -> None:
            def arrive() -> None:
                self.errands_out -= 1
                receiver(outcome)

            self._delivery.emit(arrive)

        try:
            hand_over(done, task())
        except Exception as error:
            hand_over(self.failed.emit, error)

    def _run_stream(self, stream: Stream, request: int, cancel: Event) -> None:
        def hand_over(receiver: Callable[..., None], *outcome: object) -> None:
            self._delivery.emit(lambda: receiver(*outcome) if request == self._request else None)

        try:
            for result in stream(cancel):
                if cancel.is_set():
                    return
                hand_over(self.produced.emit, result)
        except Exception as error:
            hand_over(self.failed.emit, error)
        with self._wake:
            if not cancel.is_set():
                self._stream = None
                hand_over(self._finish)

    def _finish(self) -> None:
        self.streaming = False
        self.finished.emit()

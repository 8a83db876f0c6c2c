"""Runs the kernel on all cores, within limits."""

import math
import os
import sys
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from threading import Event
from typing import TypeVar

from solver.game.rules import BOARD_COUNTS, GUESS_LIMITS, LENGTHS
from solver.kernel._native import LIMITS, UNLIMITED, Cancel, Kernel
from solver.words.corpus import MAX_LETTERS, Corpus
from solver.words.familiarity import familiarity

Returned = TypeVar("Returned")
# Yields while the kernel works, so that the caller can report progress.
Steps = Generator[None, None, Returned]

MEMO_BYTES = 32 * 2**20
POLL_SECONDS = 0.01
MAX_THREADS = 64
BACKGROUND_NICENESS = 10

# The rules are checked before the kernel is loaded, so they have its limits too.
assert (LENGTHS[0], LENGTHS[-1], GUESS_LIMITS[-1], BOARD_COUNTS[-1], MAX_LETTERS) == LIMITS


@dataclass
class Budget:
    """What a computation may still spend."""

    seconds: float = math.inf
    work: int = UNLIMITED
    cancel: Event = field(default_factory=Event)
    # One thread then spends the work, so that its limit gives the same result on any machine.
    repeatable: bool = True
    started: float = field(default_factory=time.perf_counter)

    @property
    def seconds_left(self) -> float:
        return self.started + self.seconds - time.perf_counter()

    @property
    def spent(self) -> bool:
        return self.cancel.is_set() or self.work <= 0 or self.seconds_left <= 0

    def spend(self, work: int) -> None:
        if self.work < UNLIMITED:
            self.work -= work

    def part(self, seconds: float = math.inf, work: int = UNLIMITED) -> "Budget":
        """A smaller budget that starts now and is cancelled with this one."""
        return Budget(
            min(seconds, self.seconds_left), min(work, self.work), self.cancel, self.repeatable
        )


class Engine(AbstractContextManager["Engine"]):
    """Threads and a memo that outlive a search, so each turn builds on the one before."""

    def __init__(
        self,
        threads: int | None = None,
        memo_bytes: int = MEMO_BYTES,
        portable: bool = False,
        gives_way: bool = False,
    ) -> None:
        self.threads = min(threads or _core_count(), MAX_THREADS)
        self._memo_bytes, self._portable = memo_bytes, portable
        self._executor = ThreadPoolExecutor(
            self.threads, "search", _give_way if gives_way else None
        )
        self._loaded: tuple[Corpus, Kernel] | None = None
        self.busy_seconds = 0.0

    def kernel(self, corpus: Corpus) -> Kernel:
        if not self._loaded or self._loaded[0] is not corpus:
            words = (corpus.letters, *familiarity(corpus), corpus.probes)
            self._loaded = corpus, Kernel(*words, self._memo_bytes, self._portable)
        return self._loaded[1]

    def set_up(self, corpus: Corpus) -> None:
        """Pays the one-off costs now, so that they stay out of a timed search."""
        self._executor.submit(self.kernel(corpus).claim_memory).result()

    def run(
        self, tasks: Sequence[Callable[[Cancel], Returned]], budget: Budget
    ) -> Steps[list[Returned]]:
        """Run kernel calls side by side. A spent budget cuts them short."""
        cancel = Cancel()
        started = time.perf_counter()
        futures = [self._executor.submit(task, cancel) for task in tasks]
        try:
            while wait(futures, POLL_SECONDS).not_done:
                if budget.spent:
                    cancel.set()
                else:
                    yield
        finally:
            cancel.set()
            wait(futures)
            self.busy_seconds += time.perf_counter() - started
        return [future.result() for future in futures]

    def run_whole(
        self, tasks: Sequence[Callable[[Cancel], Returned]], budget: Budget
    ) -> Steps[list[Returned] | None]:
        """The same for calls that are of no use if they are cut short, which gives None."""
        results = None if budget.spent else (yield from self.run(tasks, budget))
        return None if budget.spent else results

    def run_briefly(self, task: Callable[[Cancel], Returned]) -> Returned:
        """For a call of a few milliseconds, which a hand-over to a thread would slow."""
        started = time.perf_counter()
        result = task(Cancel())
        self.busy_seconds += time.perf_counter() - started
        return result

    def close(self) -> None:
        self._executor.shutdown()
        self._loaded = None

    def __exit__(self, *_: object) -> None:
        self.close()


def finish(steps: Steps[Returned]) -> Returned:
    """Run steps to their end without watching them."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Returned = end.value
            return result


def _give_way() -> None:
    """The search takes every core, so whatever else wants one, such as the window, goes first."""
    # Only on Linux is this the thread's own priority and not the whole program's.
    if sys.platform == "linux":
        os.nice(BACKGROUND_NICENESS)


def _core_count() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1

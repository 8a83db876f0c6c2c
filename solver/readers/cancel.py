"""Stopping a long read from another thread, and telling how far it has come."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain, islice
from threading import Event
from typing import TypeVar

Item = TypeVar("Item")
OnProgress = Callable[[float], object]  # It is given the share that is done, from 0 to 1.

_READ = ContextVar[tuple[Event | None, OnProgress | None]]("read", default=(None, None))


class Cancelled(Exception):
    """The read was stopped on request, so it has no result."""


def raise_if_cancelled(cancel: Event | None = None) -> None:
    if (cancel := cancel or _READ.get()[0]) and cancel.is_set():
        raise Cancelled


@contextmanager
def watching(cancel: Event | None, progress: OnProgress | None = None) -> Iterator[None]:
    """Every loop that this thread has ``watched`` meanwhile answers to these two."""
    before = _READ.set((cancel, progress))
    try:
        yield
    finally:
        _READ.reset(before)


def watched(
    items: Iterable[Item], every: int = 500, share: Callable[[Item], float] | None = None
) -> Iterator[Item]:
    """The items, with a look for a cancel before each batch, so that quick loops stay quick."""
    rest, progress = iter(items), _READ.get()[1]

    def batch() -> list[Item]:
        raise_if_cancelled()
        if (some := list(islice(rest, every))) and share and progress:
            progress(share(some[0]))
        return some

    return chain.from_iterable(iter(batch, []))


def through(items: Sequence[Item]) -> Iterator[Item]:
    """A reader's main loop, which shows its progress."""
    return (items[at] for at in watched(range(len(items)), share=lambda at: at / len(items)))


def blocks(text: str) -> Iterator[str]:
    """The text in parts that end before a line end or a quotation mark, so no value is cut."""
    return watched(re.findall(r'(?s).{1,100000}[^\n\r"]*', text), every=1)

"""Stopping a long read from another thread."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from threading import Event
from typing import TypeVar

Item = TypeVar("Item")


class Cancelled(Exception):
    """The read was stopped on request, so it has no result."""


def raise_if_cancelled(cancel: Event | None) -> None:
    if cancel is not None and cancel.is_set():
        raise Cancelled


def watched(items: Iterable[Item], cancel: Event | None, every: int = 500) -> Iterator[Item]:
    """The items, with a look at ``cancel`` before each batch, so that quick loops stay quick."""
    rest = iter(items)

    def batch() -> list[Item]:
        raise_if_cancelled(cancel)
        return list(islice(rest, every))

    return chain.from_iterable(iter(batch, []))


def blocks(text: str, cancel: Event | None) -> Iterator[str]:
    """The text in parts that end before a line end or a quotation mark, so no value is cut."""
    return watched(re.findall(r'(?s).{1,100000}[^\n\r"]*', text), cancel, every=1)

"""What a word list holds once it is read."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from solver.game.letters import normalise
from solver.game.rules import InputError
from solver.game.wording import count
from solver.readers.cancel import Item, watched
from solver.readers.limits import MAX_LIST_COLUMNS, MAX_LIST_WORDS
from solver.readers.text import quoted
from solver.words.entries import Entry

QUOTES = " \"'`“”„‘’«»*_~"  # Markdown's emphasis is among them.


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass
class WordList:
    """Entries in file order, repeats included, and what was left out. The readers fill it in."""

    length: int
    unit: str = "line"  # Skipped.line counts these. In JSON they are items.
    entries: tuple[Entry, ...] = ()
    unused: set[str] = field(default_factory=set)  # A column says that they were no answers.
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @cached_property
    def words(self) -> tuple[str, ...]:  # Each stands once, in file order.
        return tuple(dict.fromkeys(entry.word for entry in self.entries))

    @property
    def past(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.word not in self.unused)

    def report(self) -> str:
        """What was taken and what was not, in sentences for the player."""
        sentences = [f"Took {count(taken, 'word')}."] if (taken := len(self.words)) else []
        if len(self.entries) > taken:
            sentences.append(f"Found {count(len(self.entries) - taken, 'repeat')}.")
        if skipped := sorted(self.skipped):
            shown = [f"{quoted(text)} ({self.unit} {at}: {why})" for at, text, why in skipped[:5]]
            more = f", and {len(skipped) - len(shown):,} more" if len(skipped) > len(shown) else ""
            total = count(len(skipped), "entry", "entries")
            sentences.append(f"Skipped {total}: {', '.join(shown)}{more}.")
        return " ".join([*sentences, *self.notes])

    def fits(self, text: str) -> bool:
        return len(word := plain_cell(text)) == self.length and word.isalpha()

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, text, reason))


def limited(items: Iterable[Item], unit: str = "entries") -> list[Item]:
    """All the items, stopping as soon as there are too many for a word list."""
    limit = MAX_LIST_WORDS if unit == "entries" else MAX_LIST_COLUMNS
    if len(taken := list(watched(islice(items, limit + 1)))) > limit:
        raise InputError(f"The list has more than the limit of {limit:,} {unit}.")
    return taken


def plain_cell(text: str) -> str:
    """A cell as it is compared. Composing accents takes quadratic time, so not in long text."""
    text = text.strip(QUOTES)
    return text.lower() if text.isascii() or len(text) > 40 else normalise(text)

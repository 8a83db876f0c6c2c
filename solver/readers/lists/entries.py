"""What a word list holds once it is read."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from threading import Event
from typing import NamedTuple

from solver.game.letters import normalise
from solver.game.rules import InputError
from solver.game.wording import count
from solver.readers.cancel import Item, watched
from solver.readers.limits import MAX_LIST_WORDS
from solver.readers.text import quoted
from solver.words.entries import Entry

_QUOTES = " \"'`“”„‘’«»"
_SKIPS_SHOWN = 5
# Composing accents takes quadratic time, so text too long to be a word is left as it is.
_LONGEST_SPELLING = 40


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str

    @property
    def words(self) -> list[str]:
        words = list(map(spelling, self.text.split()))
        return words if all(map(str.isalpha, words)) and len(set(map(len, words))) == 1 else []


@dataclass(frozen=True)
class WordList:
    """Entries in file order, repeats included, and what was left out."""

    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
    unit: str = "line"  # Skipped.line counts these. In JSON they are items.

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The distinct words, in file order."""
        return tuple(dict.fromkeys(entry.word for entry in self.entries))

    @property
    def length(self) -> int:
        return len(self.entries[0].word)

    @property
    def past(self) -> tuple[Entry, ...]:
        """The entries that may count as past answers."""
        return self.entries

    def report(self) -> str:
        """What was taken and what was not, in sentences for the player."""
        sentences = [f"Took {count(len(self.words), 'word')}."] if self.entries else []
        if repeats := len(self.entries) - len(self.words):
            sentences.append(f"Found {count(repeats, 'repeat')}.")
        if self.skipped:
            shown = [
                f"{quoted(text)} ({self.unit} {line}: {reason})"
                for line, text, reason in self.skipped[:_SKIPS_SHOWN]
            ]
            if len(self.skipped) > _SKIPS_SHOWN:
                shown.append(f"and {len(self.skipped) - _SKIPS_SHOWN:,} more")
            total = count(len(self.skipped), "entry", "entries")
            sentences.append(f"Skipped {total}: {', '.join(shown)}.")
        return " ".join([*sentences, *self.notes])


def spelling(text: str) -> str:
    """A cell as it would be compared with a word or a heading."""
    return normalise(text.strip(_QUOTES)) if len(text) <= _LONGEST_SPELLING else text


def not_a_word(line: int, text: str, length: int) -> Skipped:
    """Why text is not a word."""
    word = spelling(text)
    if not word:
        return Skipped(line, text, "no word")
    if word.isalpha() and len(word) != length:
        return Skipped(line, text, f"{count(len(word), 'letter')}, not {length}")
    return Skipped(line, text, "not only letters")


def within_limit(items: Iterable[Item], cancel: Event | None) -> list[Item]:
    """All the items, stopping as soon as there are too many for a word list."""
    taken = list(watched(islice(items, MAX_LIST_WORDS + 1), cancel))
    if len(taken) > MAX_LIST_WORDS:
        raise InputError(f"The list has more than the limit of {MAX_LIST_WORDS:,} entries.")
    return taken

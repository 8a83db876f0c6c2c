"""A player's own lists: their spelling and their weights."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from solver.game.letters import Spelling, is_turkish, plain
from solver.words.corpus import Corpus
from solver.words.entries import Entry
from solver.words.languages import LANGUAGES

# Half of what the search can add up, which leaves room for rounding.
MAX_TOTAL_WEIGHT = 2**25
# Games that ignore accents still count these as letters of their own.
LETTERS_APART = "ñй"


@dataclass(frozen=True)
class OwnWords:
    """A player's lists. Without answers or guesses, the shipped ones stand in."""

    answers: tuple[str, ...] = ()
    frequencies: tuple[float | None, ...] = ()  # one for each answer, or none at all
    guesses: tuple[str, ...] = ()
    keep_accents: bool = True

    @classmethod
    def of(
        cls, answers: Iterable[Entry], guesses: tuple[str, ...] = (), keep_accents: bool = True
    ) -> "OwnWords":
        frequencies: dict[str, float | None] = {}
        for entry in answers:
            if frequencies.get(entry.word) is None:
                frequencies[entry.word] = entry.frequency
        weighted = tuple(frequencies.values()) if any(frequencies.values()) else ()
        return cls(tuple(frequencies), weighted, guesses, keep_accents)

    @property
    def length(self) -> int | None:
        """None if there are no words."""
        words = self.answers or self.guesses
        return len(words[0]) if words else None

    @cached_property
    def script(self) -> tuple[list[str], bool]:
        """The letters, and whether they are Turkish. The window asks at every key."""
        text = "".join(self.answers + self.guesses)
        return sorted(set(text)), is_turkish(text)


def spelling_of(own: OwnWords, language: str) -> Spelling:
    spelling = LANGUAGES[language].spelling
    if not own.length:
        return spelling
    if spelling.keep_accents and not own.keep_accents:
        spelling = Spelling(keep_accents=False, own_letters=LETTERS_APART)
    letters, turkish = own.script
    # A letter such as ß takes one tile in this list's game, or its word would be too long.
    joined = "".join(letter for letter in letters if len(plain(letter)) != 1)
    turkish = turkish and spelling.keep_accents
    return replace(spelling, own_letters=spelling.own_letters + joined, turkish=turkish)


@lru_cache(maxsize=2)
def as_compared(own: OwnWords, spelling: Spelling) -> OwnWords:
    """The lists as the game compares them."""
    text = " ".join(own.answers + own.guesses)
    if (spelt := spelling.spell(text)) == text:
        return own
    words = spelt.split()
    # Words that now look alike are one answer, with the frequency of them all.
    totals: defaultdict[str, float] = defaultdict(float)
    for word, frequency in zip_longest(words[: len(own.answers)], own.frequencies):
        totals[word] += frequency or 0
    frequencies = tuple(totals.values()) if own.frequencies else ()
    return OwnWords(tuple(totals), frequencies, tuple(words[len(own.answers) :]))


def own_weights(corpus: Corpus, own: OwnWords) -> NDArray[np.uint32]:
    frequencies = np.nan_to_num(np.array(own.frequencies, np.float64))
    if not frequencies.any():
        return corpus.mask(own.answers).astype(np.uint32)
    # Small whole numbers stay as they are, so that results on them are exact.
    room = MAX_TOTAL_WEIGHT
    if (frequencies % 1).any() or frequencies.max() > room or frequencies.sum() > room:
        frequencies /= frequencies.max()
        frequencies *= room / frequencies.sum()
    weights = np.zeros(len(corpus), np.uint32)
    indexes = np.searchsorted(corpus.text, np.array(own.answers))
    # A word with no frequency is still possible.
    weights[indexes] = np.maximum(frequencies.round(), 1)
    return weights

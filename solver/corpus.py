"""A list of words, held as arrays so that it can be filtered without Python loops."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from solver.kernel import _native
from solver.rules import COLOURS, WORD_LENGTH, InputError

Indexes = NDArray[np.int32]

MAX_LETTERS = _native.MAX_ALPHABET - 1
PATTERN_COUNT = len(COLOURS) ** WORD_LENGTH


class Corpus:
    """Distinct five-letter words in alphabetical order."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(sorted(dict.fromkeys(words)))
        self.text = np.array(self.words, dtype=f"U{WORD_LENGTH}")
        points = self.text.view(np.uint32).reshape(-1, WORD_LENGTH)
        alphabet = np.flatnonzero(np.bincount(points.ravel()))
        if len(alphabet) > MAX_LETTERS:
            raise InputError(
                f"The words use {len(alphabet):,} different letters; the limit is {MAX_LETTERS}."
            )
        self.alphabet = "".join(map(chr, alphabet))
        self.letters = np.searchsorted(alphabet, points).astype(np.uint8)
        self.everything = np.arange(len(self.words), dtype=np.int32)
        self._indexes = dict(zip(self.words, range(len(self.words)), strict=True))

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        return word in self._indexes

    def index(self, word: str) -> int:
        return self._indexes[word]

    def mask(self, words: Iterable[str]) -> NDArray[np.bool_]:
        """True for each word of the corpus that is among these."""
        mask = np.zeros(len(self), np.bool_)
        mask[[self._indexes[word] for word in words if word in self._indexes]] = True
        return mask

    def code(self, letter: str) -> int:
        """Letters that no word has all share the code after the alphabet."""
        return self.alphabet.index(letter) if letter in self.alphabet else len(self.alphabet)

    def encode(self, word: str) -> NDArray[np.uint8]:
        return np.array([self.code(letter) for letter in word], np.uint8)

    def patterns(self, guess: str, answers: Indexes) -> NDArray[np.uint8]:
        """The feedback that a guess gets against each answer, as pattern codes."""
        return _native.patterns(self.encode(guess), self.letters[answers])


def pattern_code(colours: str) -> int:
    base = len(COLOURS)
    return int("".join(str(COLOURS.index(colour)) for colour in reversed(colours)), base)


def pattern_colours(code: int) -> str:
    base = len(COLOURS)
    return "".join(COLOURS[code // base**position % base] for position in range(WORD_LENGTH))

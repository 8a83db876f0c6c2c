"""A list of words, held as arrays so that it can be filtered without Python loops."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from solver.game.feedback import COLOURS, GREEN
from solver.game.rules import InputError
from solver.words.languages import ENGLISH

Indexes = NDArray[np.int32]

MAX_LETTERS = 100


class Corpus:
    """Distinct words of one length, in alphabetical order."""

    def __init__(
        self, words: Iterable[str], language: str = ENGLISH, doubtful: Iterable[str] = ()
    ) -> None:
        self.language = language
        # Python's own sort and dict() would hold the GIL, and so the window, on a long list.
        text = np.sort(np.array(list(words)))
        self.text = text[np.r_[True, text[1:] != text[:-1]]]
        self.words: tuple[str, ...] = tuple(self.text.tolist())
        self.length = len(self.words[0])
        points = self.text.view(np.uint32).reshape(-1, self.length)
        alphabet = np.flatnonzero(np.bincount(points.ravel()))
        if len(alphabet) > MAX_LETTERS:
            raise InputError(
                f"The words use {len(alphabet):,} different letters; the limit is {MAX_LETTERS}."
            )
        self.alphabet = "".join(map(chr, alphabet))
        self.letters = np.searchsorted(alphabet, points).astype(np.uint8)
        self.everything = np.arange(len(self.words), dtype=np.int32)
        self._indexes = {word: index for index, word in enumerate(self.words)}
        # The game may well refuse a doubtful word, so it is worth playing only where it fits.
        self.probes = ~self.mask(doubtful)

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

    def part(self, kept: NDArray[np.bool_]) -> "Corpus":
        doubtful = self.text[~self.probes].tolist()
        return Corpus(self.text[kept].tolist(), self.language, doubtful)

    def code(self, letter: str) -> int:
        """Letters that no word has all share the code after the alphabet."""
        return self.alphabet.index(letter) if letter in self.alphabet else len(self.alphabet)

    def encode(self, word: str) -> NDArray[np.uint8]:
        return np.array([self.code(letter) for letter in word], np.uint8)

    def patterns(self, guess: str, answers: Indexes) -> NDArray[np.int32]:
        """The feedback that a guess gets against each answer, as pattern codes."""
        guessed, letters = self.encode(guess), self.letters[answers].T.copy()
        greens = letters == guessed[:, None]
        codes = np.zeros(len(answers), np.int32)
        for position, letter in enumerate(guessed):
            unused = ((letters == letter) & ~greens).sum(axis=0, dtype=np.int8)
            asked = (~greens[:position][guessed[:position] == letter]).sum(axis=0, dtype=np.int8)
            digit = np.where(greens[position], COLOURS.index(GREEN), unused > asked)
            codes += digit * len(COLOURS) ** position
        return codes

    def colours(self, code: int) -> str:
        base = len(COLOURS)
        return "".join(COLOURS[code // base**position % base] for position in range(self.length))


def pattern_code(colours: str) -> int:
    """A base-3 digit for each tile, the first tile lowest."""
    return int("".join(str(COLOURS.index(colour)) for colour in reversed(colours)), len(COLOURS))

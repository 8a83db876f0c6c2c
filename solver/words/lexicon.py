"""The shipped words of one language and length, with what is known of each."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import resources


class Lexicon(NamedTuple):
    """Arrays in alphabetical order."""

    words: NDArray[np.str_]
    level: NDArray[np.uint8]  # two levels up, a word is twice as likely to be an answer
    score: NDArray[np.int16]  # higher is better known
    everyday: NDArray[np.bool_]
    offensive: NDArray[np.bool_]
    probe: NDArray[np.bool_]  # a dictionary word that is no name

    @property
    def chances(self) -> NDArray[np.float64]:
        """In proportion, and at least one."""
        return 2 ** (self.level / 2)

    def test_words(self, count: int) -> NDArray[np.bool_]:
        """So many of the commonest dictionary words, with those that tie with the last."""
        words: NDArray[np.bool_] = self.level >= np.sort(self.level[self.probe])[-count:].min()
        return words & self.probe

    def find(self, words: NDArray[np.str_]) -> tuple[NDArray[np.bool_], NDArray[np.intp]]:
        """Which of the words are here, and their places."""
        places = np.searchsorted(self.words, words).clip(max=len(self.words) - 1)
        known = self.words[places] == words
        return known, places[known]

    def packed(self) -> dict[str, Any]:
        """The arrays of the file. The start that a word shares with the one above is zeros."""
        letters = self.words.view(np.uint32).reshape(len(self.words), -1).astype(np.uint8)
        shared = np.logical_and.accumulate(letters[1:] == letters[:-1], axis=1)
        letters[1:][shared] = 0
        return self._asdict() | {"words": letters.T.copy()}


@lru_cache(maxsize=2)
def lexicon(language: str, length: int) -> Lexicon | None:
    arrays = resources.lexicon(language, length)
    if arrays is None:
        return None
    letters = arrays["words"].T
    last_written = np.maximum.accumulate((letters > 0) * np.arange(len(letters))[:, None])
    points = np.take_along_axis(letters, last_written, axis=0).astype(np.uint32, order="C")
    return Lexicon(**arrays | {"words": points.view(f"U{length}").ravel()})

"""Choose the words of a board from its letters' shapes, the word list and the rules."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from solver.game.feedback import COLOURS, GREEN, GREY, feedback
from solver.readers.screenshot.colours import UNSEEN
from solver.readers.screenshot.sampling import Floats, Integers, Mask, TileColours
from solver.readers.screenshot.shapes import CYRILLIC, LATIN
from solver.words.corpus import Corpus

# Costs are in units of mismatch. A clear O is about 0.045 from a Q, the nearest of pairs,
# so neither penalty alone changes a letter that is legible.
NON_WORD_COST = 0.03
CONTRADICTION_COST = 0.02
# A tile is in doubt if a reading with another letter there costs at most this much more.
DOUBT_MARGIN = 0.018
MAX_SURE_MISMATCH = 0.08
# A letter with no glyph could be on any tile, so it always stays within the margin.
NO_GLYPH_COST = DOUBT_MARGIN / 2
MAX_OPTIONS = 40


class Option(NamedTuple):
    cost: float
    word: str


class Speller:
    """The accepted words as arrays, with their letters numbered as in the alphabet."""

    def __init__(self, words: Sequence[str], letters: str, length: int) -> None:
        self._positions = np.arange(length)
        # A corpus needs a word, so where no list is known it has one that is never used.
        corpus = self.corpus = Corpus(words or [LATIN[:length]])
        self.words = corpus.words[: len(words)]
        self.implied = lru_cache(MAX_OPTIONS)(lambda word: _implied(word, corpus)[:, : len(words)])
        used, self._readable = set(corpus.alphabet), len(letters)
        self._letters = letters + "".join(sorted(used - set(letters)))
        numbers = np.array([self._letters.index(letter) for letter in corpus.alphabet])
        self._numbers = numbers[corpus.letters[: len(words)]]
        # Alphabets share shapes, such as P and Р, so only the list's own can be read.
        scripts = [script for script in (LATIN, CYRILLIC) if used & set(script)] or [LATIN]
        self._foreign = np.array([letter not in used.union(*scripts) for letter in letters])

    def __contains__(self, word: str) -> bool:
        return bool(self.words) and word in self.corpus

    def spells(self, mismatches: Floats) -> bool:
        """Whether the nearest letters make an accepted word."""
        return "".join(self._letters[n] for n in self._costs(mismatches).argmin(axis=1)) in self

    def options(self, mismatches: Floats) -> list[Option]:
        """The likeliest readings of a row, best first, words or not."""
        costs = np.full((len(mismatches), len(self._letters)), NO_GLYPH_COST)
        costs[:, : self._readable] = self._costs(mismatches)
        totals = costs[self._positions, self._numbers].sum(axis=1)
        options = {
            self.words[index]: float(totals[index])
            for index in np.argsort(totals, kind="stable")[:MAX_OPTIONS]
        }
        best, second = np.argsort(costs[:, : self._readable], axis=1, kind="stable")[:, :2].T
        for numbers in (best, *np.where(np.eye(len(best), dtype=bool), second, best)):
            word = "".join(self._letters[number] for number in numbers)
            options.setdefault(word, NON_WORD_COST + float(costs[self._positions, numbers].sum()))
        limit = min(options.values()) + CONTRADICTION_COST + DOUBT_MARGIN
        return sorted(Option(cost, word) for word, cost in options.items() if cost < limit)

    def unlike(self, word: str, mismatches: Floats) -> Mask:
        """The tiles that do not look like the word's letters, whatever the list says."""
        numbers = np.array([self._letters.index(letter) for letter in word])
        if len(self._letters) > self._readable and word not in self:
            return np.ones(len(word), dtype=bool)
        tiles = self._positions, np.minimum(numbers, self._readable - 1)
        chosen = mismatches[tiles]
        return np.asarray(
            (numbers >= self._readable)
            | (chosen > MAX_SURE_MISMATCH)
            | (self._costs(mismatches)[tiles] > DOUBT_MARGIN / 2)
            | (chosen > mismatches.min(axis=1) + 1.5 * DOUBT_MARGIN)
        )

    def _costs(self, mismatches: Floats) -> Floats:
        native = np.where(self._foreign, np.inf, mismatches)
        return np.asarray(native - native.min(axis=1, keepdims=True))


def spell(
    mismatches: Floats, options: list[list[Option]], colours: TileColours, words: Speller
) -> tuple[list[str], TileColours, Mask]:
    """The word and the colours of each row, and the tiles that are in doubt."""
    solved = (colours[-1] == GREEN).all()
    answers = Corpus(option.word for option in options[-1]) if solved else words.corpus

    def clashing(word: str, shown: TileColours) -> Mask:
        """For each answer, the tiles whose colour it would not have given."""
        implied = _implied(word, answers) if solved else words.implied(word)
        digits = np.array([[COLOURS.find(colour)] for colour in shown], np.int8)
        return np.asarray((implied != digits) & (shown != UNSEEN)[:, None])

    clashes = np.array(list(map(clashing, (row[0].word for row in options), colours)))
    chosen, doubts = [""] * len(colours), np.zeros(colours.shape, dtype=bool)
    # The last row goes first: it is the least often covered and says the most.
    for index in reversed(range(len(colours))):
        others = np.delete(clashes, index, axis=0).any(axis=1).sum(axis=0, dtype=np.uint8)
        impossible = others > others.min(initial=len(colours))
        best, *rivals = sorted(
            Option(cost + CONTRADICTION_COST * float(ruled_out.all()), word)
            for cost, word in options[index]
            for ruled_out in [impossible | clashing(word, colours[index]).any(axis=0)]
        )
        for rival in rivals:
            if rival.cost < best.cost + DOUBT_MARGIN:
                doubts[index] |= np.array(list(rival.word)) != np.array(list(best.word))
        doubts[index] |= words.unlike(best.word, mismatches[index])
        chosen[index], clashes[index] = best.word, clashing(best.word, colours[index])
        if solved and index == len(colours) - 1:
            answers, clashes = Corpus([best.word]), clashes[..., [answers.index(best.word)]]
    if not clashes.size:
        return chosen, np.where(colours == UNSEEN, GREY, colours), doubts
    counts = clashes.sum(axis=(0, 1), dtype=np.uint8)
    doubts |= clashes[..., counts == counts.min()].any(axis=2)
    implied = [list(feedback(word, answers.words[counts.argmin()])) for word in chosen]
    return chosen, np.where(colours == UNSEEN, implied, colours), doubts


def _implied(word: str, answers: Corpus) -> Integers:
    """For each tile of a word, the colour that each answer gives it, by its place in COLOURS."""
    places = len(COLOURS) ** np.arange(len(word), dtype=np.int32)[:, None]
    return (answers.patterns(word, answers.everything) // places % len(COLOURS)).astype(np.int8)

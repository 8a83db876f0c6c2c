"""The five stages that turn clues into candidates: include, exclude, search, discard, score."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import resources
from solver.game.clues import UNKNOWN, Clues, Notes, placed_letters
from solver.game.letters import normalise
from solver.game.rules import InputError
from solver.words.corpus import Corpus, Indexes


class Suggestion(NamedTuple):
    word: str
    score: float


def _copies(corpus: Corpus, words: Indexes, letter: str) -> NDArray[np.uint8]:
    found = np.take(corpus.letters, words, axis=0) == corpus.code(letter)
    copies: NDArray[np.uint8] = found.view(np.uint8) @ np.ones(corpus.length, np.uint8)
    return copies


def _matches(
    corpus: Corpus, words: Indexes, placed: Iterable[tuple[int, str]]
) -> NDArray[np.bool_]:
    matches = np.ones(len(words), np.bool_)
    for position, letter in placed:
        matches &= corpus.letters[words, position] == corpus.code(letter)
    return matches


def include(corpus: Corpus, words: Indexes, clues: Clues) -> Indexes:
    for letter, least in clues.at_least.items():
        words = words[_copies(corpus, words, letter) >= least]
    return words


def exclude(corpus: Corpus, words: Indexes, clues: Clues) -> Indexes:
    for letter, most in clues.at_most.items():
        words = words[_copies(corpus, words, letter) <= most]
    return words


def search(corpus: Corpus, words: Indexes, clues: Clues) -> Indexes:
    return words[_matches(corpus, words, clues.greens)]


def discard(corpus: Corpus, words: Indexes, clues: Clues) -> Indexes:
    for pattern in clues.misplaced:
        words = words[~_matches(corpus, words, placed_letters(pattern))]
    return words


def score(corpus: Corpus, words: Indexes) -> tuple[Indexes, NDArray[np.float64]]:
    scores = letter_scores(corpus, words, words)
    best_first = np.argsort(-scores, kind="stable")
    return words[best_first], scores[best_first]


def letter_scores(corpus: Corpus, words: Indexes, candidates: Indexes) -> NDArray[np.float64]:
    """The product over the positions of the share of candidates with the word's letter there."""
    product = np.ones(len(words))
    for column in corpus.letters.T:
        product *= np.bincount(column[candidates], minlength=len(corpus.alphabet))[column[words]]
    return product / float(max(len(candidates), 1) ** corpus.length)


def fitting(corpus: Corpus, clues: Clues) -> Indexes:
    """The four filtering stages: every word that fits the clues, in alphabetical order."""
    words = corpus.everything
    for stage in (include, exclude, search, discard):
        words = stage(corpus, words, clues)
    return words


@cache
def accepted_corpus() -> Corpus:
    return Corpus(resources.accepted_words())


def suggest(
    wordle: str, excluded: Iterable[str], included: Iterable[str], misplaced: Iterable[str]
) -> list[Suggestion]:
    """The accepted words that fit, best letter score first.

    `wordle` is the green pattern, such as ``"g.ea."``. `included` holds the required letters,
    repeated if they repeat. `excluded` holds the letters that the answer has no copy of beyond
    those. `misplaced` holds patterns that the answer does not match, such as ``".r..."``.
    """
    patterns = [misplaced] if isinstance(misplaced, str) and misplaced else misplaced
    notes = Notes(
        _checked_pattern(wordle),
        _checked_letters(included),
        _checked_letters(excluded),
        tuple(map(_checked_pattern, patterns)),
    )
    corpus = accepted_corpus()
    words, scores = score(corpus, fitting(corpus, Clues.of((), notes)))
    return list(map(Suggestion, corpus.text[words].tolist(), scores.tolist()))


def _checked_pattern(text: str) -> str:
    pattern = normalise(text)
    if len(pattern) != accepted_corpus().length or not pattern.replace(UNKNOWN, "a").isalpha():
        raise InputError(f"{text!r} is not a pattern of five letters or dots.")
    return pattern


def _checked_letters(letters: Iterable[str]) -> str:
    text = normalise("".join(letters))
    if text and not text.isalpha():
        raise InputError(f"{text!r} holds something other than letters.")
    return text

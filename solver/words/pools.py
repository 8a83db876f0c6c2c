"""Pools: which words may be guessed, and how likely each is to be the answer."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

import resources
from solver.words.corpus import Corpus
from solver.words.daily import LIKELY_WEIGHT, Traits, daily_weights, timeless_weights
from solver.words.entries import Entry
from solver.words.familiarity import familiarity
from solver.words.history import History
from solver.words.pipeline import accepted_corpus

Weights = NDArray[np.uint32]

# Half of what the search can add up, which leaves room for rounding.
MAX_TOTAL_WEIGHT = 2**25

DAILY, CLASSIC, ANY_WORD = "nyt", "classic", "all"
POOL_TITLES = {DAILY: "NYT daily", CLASSIC: "Classic", ANY_WORD: "Any accepted word"}


@dataclass(frozen=True)
class OwnWords:
    """A player's lists. Without answers or guesses, the shipped ones stand in."""

    answers: tuple[str, ...] = ()
    frequencies: tuple[float | None, ...] = ()  # one for each answer, or none at all
    guesses: tuple[str, ...] = ()

    @classmethod
    def of(cls, answers: Iterable[Entry], guesses: tuple[str, ...] = ()) -> "OwnWords":
        frequencies: dict[str, float | None] = {}
        for entry in answers:
            if frequencies.get(entry.word) is None:
                frequencies[entry.word] = entry.frequency
        weighted = tuple(frequencies.values()) if any(frequencies.values()) else ()
        return cls(tuple(frequencies), weighted, guesses)


@dataclass(frozen=True)
class PoolChoice:
    """All that it takes to make a pool, and cheap to hold."""

    name: str = DAILY
    past: frozenset[Entry] = frozenset()  # one for each use; only the daily pool weighs them
    day: date | None = None  # the puzzle's; without it, the past is taken to be up to date
    own: OwnWords = field(default_factory=OwnWords)


@dataclass(frozen=True, eq=False)
class Pool:
    name: str
    corpus: Corpus  # every word that may be guessed
    weights: Weights  # zero for words outside the pool
    commonness: Weights  # above zero; orders equal weights, and weighs words outside the pool
    used: NDArray[np.bool_]
    likely_weight: int = 1
    shipped: bool = True
    past: frozenset[Entry] = frozenset()

    @property
    def title(self) -> str:
        return POOL_TITLES.get(self.name, self.name)

    @property
    def familiar(self) -> NDArray[np.bool_]:
        """The original answers, which an editor chose as widely known and inoffensive."""
        return _traits(self.corpus).original

    def days_used(self, word: str) -> list[date]:
        """The known days on which a word was the answer, earliest first."""
        return sorted(entry.day for entry in self.past if entry.word == word and entry.day)

    def chance(self, word: str) -> float:
        """How likely a word is to be the answer, on the empty board."""
        if word not in self.corpus:
            return 0
        return float(self.weights[self.corpus.index(word)] / self.weights.sum())

    def is_likely(self, word: int) -> bool:
        return bool(self.weights[word] >= self.likely_weight)

    @property
    def fingerprint(self) -> int:
        return zlib.crc32(self.weights.astype("<u4").tobytes())


@cache
def shipped_past() -> frozenset[Entry]:
    return frozenset(map(Entry, resources.past_answers()))


@lru_cache(maxsize=4)
def make_pool(choice: PoolChoice) -> Pool:
    own = choice.own
    corpus = _corpus(own, choice.name == CLASSIC)
    traits = _traits(corpus)
    nothing = np.zeros(len(corpus), np.bool_)
    commonness = timeless_weights(traits)
    shipped = own == OwnWords()
    if own.answers:
        return Pool(choice.name, corpus, _own_weights(corpus, own), commonness, nothing, 1, False)
    if choice.name == DAILY:
        used = corpus.mask(entry.word for entry in choice.past)
        weights = daily_weights(traits, History.of(choice.past, choice.day, corpus))
        return Pool(DAILY, corpus, weights, commonness, used, LIKELY_WEIGHT, shipped, choice.past)
    members = traits.original if choice.name == CLASSIC else ~nothing
    return Pool(choice.name, corpus, members.astype(np.uint32), commonness, nothing, 1, shipped)


@lru_cache(maxsize=2)
def _corpus(own: OwnWords, classic: bool) -> Corpus:
    accepted = accepted_corpus()
    if own.guesses:
        return Corpus(
            own.guesses + (own.answers or (resources.classic_answers() if classic else ()))
        )
    unlisted = tuple(word for word in own.answers if word not in accepted)
    if not unlisted:
        return accepted
    # English guesses would be of no use with a list in another language.
    english = len(unlisted) <= len(own.answers) / 2
    return Corpus(accepted.words + unlisted if english else own.answers)


@lru_cache(maxsize=2)
def _traits(corpus: Corpus) -> Traits:
    def column(words: tuple[str, ...], values: tuple[int, ...], otherwise: int) -> Weights:
        listed = np.array(words)
        nearest = np.searchsorted(listed, corpus.text).clip(max=len(listed) - 1)
        found = np.where(listed[nearest] == corpus.text, np.array(values)[nearest], otherwise)
        return found.astype(np.uint32)

    appeal = column(resources.classic_answers(), resources.appeal(), 0) / 1e6
    plausibility = column(resources.accepted_words(), resources.plausibility(), 1)
    return Traits(plausibility, appeal > 0, appeal, familiarity(corpus).offensive, corpus.letters)


def _own_weights(corpus: Corpus, own: OwnWords) -> Weights:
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

"""Pools: which words may be guessed, and how likely each is to be the answer."""

import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property, lru_cache
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

import resources
from solver.game.letters import Spelling, is_turkish, plain
from solver.game.rules import InputError, Rules
from solver.words.corpus import Corpus
from solver.words.daily import LIKELY_WEIGHT, TOTAL_WEIGHT, Traits, daily_weights, timeless_weights
from solver.words.entries import Entry
from solver.words.familiarity import familiarity
from solver.words.history import History
from solver.words.languages import ENGLISH, LANGUAGES
from solver.words.lexicon import lexicon
from solver.words.pipeline import accepted_corpus

Weights = NDArray[np.uint32]

# Half of what the search can add up, which leaves room for rounding.
MAX_TOTAL_WEIGHT = 2**25
# In a pool that is weighted by commonness, the likely words hold this much of the chance.
LIKELY_SHARE = 0.98
# Games that ignore accents still count these as letters of their own.
LETTERS_APART = "ñй"

DAILY, CLASSIC, ANY_WORD = "nyt", "classic", "all"
POOL_TITLES = {DAILY: "NYT daily", CLASSIC: "Classic", ANY_WORD: "Any accepted word"}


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


@dataclass(frozen=True)
class PoolChoice:
    """All that it takes to make a pool, and cheap to hold."""

    name: str = DAILY
    past: frozenset[Entry] = frozenset()  # one for each use; only the daily pool weighs them
    day: date | None = None  # the puzzle's; without it, the past is taken to be up to date
    own: OwnWords = field(default_factory=OwnWords)
    language: str = ENGLISH
    length: int = Rules.length  # an own list has its own
    refused: frozenset[str] = frozenset()  # the game did not accept them

    @property
    def has_nyt_words(self) -> bool:
        """Whether the shipped words of this language and length are those of the NYT's game."""
        return self.language == ENGLISH and (self.own.length or self.length) == Rules.length

    @property
    def spelling(self) -> Spelling:
        return _spelt(self.own, self.language)[1]

    @property
    def weighs_past(self) -> bool:
        return self.name == DAILY and self.has_nyt_words and not self.own.answers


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
    spelling: Spelling = field(default_factory=Spelling)

    @property
    def language(self) -> str:
        return self.corpus.language

    @property
    def title(self) -> str:
        if self.name == DAILY and (self.language, self.corpus.length) != (ENGLISH, Rules.length):
            return LANGUAGES[self.language].name
        return POOL_TITLES.get(self.name, self.name)

    @cached_property
    def probes(self) -> NDArray[np.bool_]:
        """The words that the game is likely to accept. The rest are only worth trying to win."""
        probes = np.ones(len(self.corpus), np.bool_)
        if self.shipped and (shipped := lexicon(self.language, self.corpus.length)):
            known, rows = shipped.find(self.corpus.text)
            probes[known] = shipped.probe[rows]
        return probes

    def spell(self, text: str) -> str:
        """What typed or pasted text becomes in this pool. One letter may become two, or none."""
        return self.spelling.spell(text)

    def capitals(self, text: str) -> str:
        return self.spelling.capitals(text)

    @property
    def familiar(self) -> NDArray[np.bool_]:
        """The original answers, which an editor chose as widely known and inoffensive."""
        return _traits(self.corpus).original

    def days_used(self, word: str) -> list[date]:
        """The known days on which a word was the answer, earliest first."""
        return sorted(entry.day for entry in self.past if entry.word == word and entry.day)

    def chance(self, word: str) -> float:
        """How likely a word is to be the answer, on the empty board."""
        if word not in self.corpus or not self.weights.any():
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
    if choice.refused:
        return _without(make_pool(replace(choice, refused=frozenset())), choice.refused)
    if choice.name == CLASSIC and not (choice.has_nyt_words or choice.own.answers):
        raise InputError("The original answers are English words of five letters.")
    own, spelling = _spelt(choice.own, choice.language)
    corpus = _corpus(own, choice.language, own.length or choice.length, choice.name == CLASSIC)
    nothing = np.zeros(len(corpus), np.bool_)
    commonness = timeless_weights(_traits(corpus)) if choice.has_nyt_words else _commonness(corpus)
    even = np.ones(len(corpus), np.uint32)
    pool = Pool(
        choice.name, corpus, even, commonness, nothing, 1, not own.length, spelling=spelling
    )
    if own.answers:
        return replace(pool, weights=_own_weights(corpus, own))
    if choice.name == CLASSIC:
        return replace(pool, weights=_traits(corpus).original.astype(np.uint32))
    if choice.name != DAILY:
        return pool
    if not choice.has_nyt_words:
        return replace(pool, weights=commonness, likely_weight=_likely_weight(commonness))
    weights = daily_weights(_traits(corpus), History.of(choice.past, choice.day, corpus))
    used = corpus.mask(entry.word for entry in choice.past)
    return replace(pool, weights=weights, used=used, likely_weight=LIKELY_WEIGHT, past=choice.past)


def _without(pool: Pool, refused: frozenset[str]) -> Pool:
    kept = ~pool.corpus.mask(map(pool.spell, refused))
    if kept.all():
        return pool
    if not kept.any():
        raise InputError("The game has refused every word of this list.")
    return replace(
        pool,
        corpus=Corpus(pool.corpus.text[kept].tolist(), pool.language),
        weights=pool.weights[kept],
        commonness=pool.commonness[kept],
        used=pool.used[kept],
    )


@lru_cache(maxsize=2)
def _spelt(own: OwnWords, language: str) -> tuple[OwnWords, Spelling]:
    """The lists as the game compares them, and the spelling that does so."""
    spelling = LANGUAGES[language].spelling
    text = " ".join(own.answers + own.guesses)
    if not text:
        return own, spelling
    if spelling.keep_accents and not own.keep_accents:
        spelling = Spelling(keep_accents=False, own_letters=LETTERS_APART)
    # A letter such as ß takes one tile in this list's game, or its word would be too long.
    joined = "".join(letter for letter in set(text) if len(plain(letter)) != 1)
    turkish = spelling.keep_accents and is_turkish(text)
    spelling = replace(spelling, own_letters=spelling.own_letters + joined, turkish=turkish)
    if (spelt := spelling.spell(text)) == text:
        return own, spelling
    words = spelt.split()
    # Words that now look alike are one answer, with the frequency of them all.
    totals: defaultdict[str, float] = defaultdict(float)
    for word, frequency in zip_longest(words[: len(own.answers)], own.frequencies):
        totals[word] += frequency or 0
    frequencies = tuple(totals.values()) if own.frequencies else ()
    return OwnWords(tuple(totals), frequencies, tuple(words[len(own.answers) :])), spelling


@lru_cache(maxsize=2)
def _corpus(own: OwnWords, language: str, length: int, classic: bool) -> Corpus:
    if own.guesses:
        answers = own.answers or (resources.classic_answers() if classic else ())
        return Corpus(own.guesses + answers, language)
    if (language, length) == (ENGLISH, Rules.length):
        shipped = accepted_corpus()
        guesses = shipped.words
    elif table := lexicon(language, length):
        shipped = Corpus(table.words.tolist(), language)
        guesses = tuple(table.words[table.probe].tolist())
    elif own.answers:
        return Corpus(own.answers, language)
    else:
        name, lengths = LANGUAGES[language].name, LANGUAGES[language].lengths
        raise InputError(f"The words in {name} have {lengths[0]} to {lengths[-1]} letters.")
    unlisted = sum(word not in shipped for word in own.answers)
    if not own.answers or (not unlisted and len(guesses) == len(shipped)):
        return shipped
    # The shipped guesses would be of no use with a list in another language.
    return Corpus(own.answers + (guesses if unlisted <= len(own.answers) / 2 else ()), language)


def _commonness(corpus: Corpus) -> Weights:
    chances = np.ones(len(corpus))
    if shipped := lexicon(corpus.language, corpus.length):
        known, rows = shipped.find(corpus.text)
        chances[known] = shipped.chances[rows]
    weights: Weights = np.ceil(chances * (TOTAL_WEIGHT / chances.sum())).astype(np.uint32)
    return weights


def _likely_weight(weights: Weights) -> int:
    """The least weight among the commonest words that together hold most of the chance."""
    falling = np.sort(weights)[::-1]
    first_unlikely = falling[np.searchsorted(np.cumsum(falling), LIKELY_SHARE * falling.sum())]
    return int(min(first_unlikely + 1, falling[0]))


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

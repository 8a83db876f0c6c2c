"""Pools: which words may be guessed, and how likely each is to be the answer."""

import zlib
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

import resources
from solver.game import variants
from solver.game.letters import Spelling
from solver.game.rules import InputError, Rules
from solver.words.corpus import Corpus
from solver.words.daily import TOTAL_WEIGHT, Traits, daily_weights, timeless_weights
from solver.words.entries import Entry
from solver.words.familiarity import familiarity
from solver.words.languages import ENGLISH, LANGUAGES
from solver.words.lexicon import lexicon
from solver.words.own import OwnWords as OwnWords
from solver.words.own import as_compared, own_weights, spelling_of
from solver.words.pipeline import accepted_corpus
from solver.words.uses import Uses

Weights = NDArray[np.uint32]

# In a pool that is weighted by commonness, the ordinary words hold this much of the chance.
ORDINARY_SHARE = 0.98

DAILY, CLASSIC, ANY_WORD = variants.COMMON, variants.CLASSIC, "all"
POOL_NAMES = {
    CLASSIC: "Original word list",
    DAILY: "Any word, common first",
    ANY_WORD: "Any word, equally likely",
}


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
        return spelling_of(self.own, self.language)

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
    ordinary: NDArray[np.bool_]  # the answers that the advice wins first; the rest are unlikely
    shipped: bool = True
    past: frozenset[Entry] = frozenset()
    spelling: Spelling = field(default_factory=Spelling)

    @property
    def language(self) -> str:
        return self.corpus.language

    @property
    def has_nyt_words(self) -> bool:
        return (self.language, self.corpus.length) == (ENGLISH, Rules.length)

    @property
    def is_nyts(self) -> bool:
        """Only of the NYT's game are the accepted words and the way of colouring known for sure."""
        return self.shipped and self.has_nyt_words and self.name != CLASSIC

    @property
    def has_loose_words(self) -> bool:
        """Whether many of its rarer words are names or non-words, which a game would refuse."""
        return self.shipped and self.language != ENGLISH

    @cached_property
    def has_unlikely_words(self) -> bool:
        return bool(self.weights[~self.ordinary].any())

    @cached_property
    def ordinary_part(self) -> "Pool":
        """The same game, if the answer is an ordinary word."""
        return replace(self, weights=self.weights * self.ordinary)

    @property
    def list_name(self) -> str:
        """What a sentence calls the possible answers."""
        if self.name not in POOL_NAMES:
            return "your list"
        return "the original list" if self.name == CLASSIC else "the app's list"

    def spell(self, text: str) -> str:
        """What typed or pasted text becomes in this pool. One letter may become two, or none."""
        return self.spelling.spell(text)

    def capitals(self, text: str) -> str:
        return self.spelling.capitals(text)

    def days_used(self, word: str) -> list[date]:
        """The known days on which a word was the answer, earliest first."""
        return sorted(entry.day for entry in self.past if entry.word == word and entry.day)

    def chance(self, word: str) -> float:
        """How likely a word is to be the answer, on the empty board."""
        if word not in self.corpus:
            return 0
        return float(self.weights[self.corpus.index(word)] / self.weights.sum())

    @property
    def fingerprint(self) -> int:
        return zlib.crc32(self.weights.astype("<u4").tobytes() + self.ordinary.tobytes())


@cache
def shipped_past() -> frozenset[Entry]:
    return frozenset(map(Entry, resources.past_answers()))


@lru_cache(maxsize=4)
def make_pool(choice: PoolChoice) -> Pool:
    if choice.refused:
        return _without(make_pool(replace(choice, refused=frozenset())), choice.refused)
    if choice.name == CLASSIC and not (choice.has_nyt_words or choice.own.answers):
        raise InputError("The original answers are English words of five letters.")
    own = as_compared(choice.own, spelling := choice.spelling)
    corpus = _corpus(own, choice.language, own.length or choice.length, choice.name == CLASSIC)
    nothing = np.zeros(len(corpus), np.bool_)
    commonness = timeless_weights(_traits(corpus)) if choice.has_nyt_words else _commonness(corpus)
    even = np.ones(len(corpus), np.uint32)
    shipped = not own.length
    pool = Pool(
        choice.name, corpus, even, commonness, nothing, ~nothing, shipped, spelling=spelling
    )
    if own.answers:
        weights = own_weights(corpus, own)
        return replace(pool, weights=weights, ordinary=weights > 0)
    if choice.name == CLASSIC:
        originals = _traits(corpus).original
        return replace(pool, weights=originals.astype(np.uint32), ordinary=originals)
    if choice.name != DAILY:
        return pool
    # An offensive word is played only when nothing else fits, so no win can be promised for it.
    polite = ~familiarity(corpus).offensive
    if not choice.has_nyt_words:
        return replace(pool, weights=commonness, ordinary=_commonest(commonness) & polite)
    weights = daily_weights(_traits(corpus), Uses.of(choice.past, choice.day, corpus))
    used = corpus.mask(entry.word for entry in choice.past)
    ordinary = (_traits(corpus).plausible | used) & polite
    return replace(pool, weights=weights, used=used, ordinary=ordinary, past=choice.past)


def _without(pool: Pool, refused: frozenset[str]) -> Pool:
    kept = ~pool.corpus.mask(map(pool.spell, refused))
    if kept.all():
        return pool
    if not pool.weights[kept].any():
        raise InputError("The game has refused every word that could be the answer.")
    return replace(
        pool,
        corpus=pool.corpus.part(kept),
        weights=pool.weights[kept],
        commonness=pool.commonness[kept],
        used=pool.used[kept],
        ordinary=pool.ordinary[kept],
    )


@lru_cache(maxsize=2)
def _corpus(own: OwnWords, language: str, length: int, classic: bool) -> Corpus:
    if own.guesses:
        answers = own.answers or (resources.classic_answers() if classic else ())
        return Corpus(own.guesses + answers, language)
    if classic and not own.answers:
        return Corpus(resources.original_guesses())
    shipped = shipped_corpus(language, length)
    if not own.answers:
        if not shipped:
            name, lengths = LANGUAGES[language].name, LANGUAGES[language].lengths
            raise InputError(f"The words in {name} have {lengths[0]} to {lengths[-1]} letters.")
        return shipped
    unlisted = sum(word not in shipped for word in own.answers) if shipped else 0
    # The shipped guesses would be of no use with a list in another language.
    if not shipped or unlisted > len(own.answers) / 2:
        return Corpus(own.answers, language)
    if not unlisted and shipped.probes.all():
        return shipped
    return Corpus([*shipped.text[shipped.probes].tolist(), *own.answers], language)


def shipped_corpus(language: str, length: int) -> Corpus | None:
    if (language, length) == (ENGLISH, Rules.length):
        return accepted_corpus()
    if table := lexicon(language, length):
        doubtful = table.words[~table.test_words(LANGUAGES[language].test_words)]
        return Corpus(table.words.tolist(), language, doubtful.tolist())
    return None


def _commonness(corpus: Corpus) -> Weights:
    chances = np.ones(len(corpus))
    if shipped := lexicon(corpus.language, corpus.length):
        known, rows = shipped.find(corpus.text)
        chances[known] = shipped.chances[rows]
    weights: Weights = np.ceil(chances * (TOTAL_WEIGHT / chances.sum())).astype(np.uint32)
    return weights


def _commonest(weights: Weights) -> NDArray[np.bool_]:
    """The words that together hold most of the chance."""
    falling = np.sort(weights)[::-1]
    first_unlikely = falling[np.searchsorted(np.cumsum(falling), ORDINARY_SHARE * falling.sum())]
    return weights >= int(min(first_unlikely + 1, falling[0]))


@lru_cache(maxsize=2)
def _traits(corpus: Corpus) -> Traits:
    def column(words: tuple[str, ...], values: tuple[int, ...], otherwise: int) -> Weights:
        listed = np.array(words)
        nearest = np.searchsorted(listed, corpus.text).clip(max=len(listed) - 1)
        found = np.where(listed[nearest] == corpus.text, np.array(values)[nearest], otherwise)
        return found.astype(np.uint32)

    appeal = column(resources.classic_answers(), resources.appeal(), 0) / 1e6
    plausibility = column(resources.accepted_words(), resources.plausibility(), 1)
    original, offensive = appeal > 0, familiarity(corpus).offensive
    plausible = original | corpus.mask([*resources.plausible_answers(), *resources.past_answers()])
    return Traits(plausibility, original, plausible, appeal, offensive, corpus.letters)

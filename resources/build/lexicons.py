"""Weighs words by how likely an editor is to pick them. docs/languages.md explains the rule."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from resources import EVERYDAY_SCORE
from solver.words.lexicon import Lexicon

# With more words than this of one length, the search's table would not fit in memory.
MAX_WORDS = 30_000
# Frequency matters much less once everybody knows a word.
KNOWN_ZIPF, SLOPE_ABOVE = 3.5, 0.2
# What is left of a word's chance for each thing that speaks against it.
INFLECTED, NAME, NO_DICTIONARY, OFFENSIVE = 1 / 5, 1 / 10, 1 / 8, 1 / 20
# The least frequency that wordfreq gives is 1. A word that it lacks is a little rarer.
UNSEEN_ZIPF = 0.7
# The score is kept in coarse steps, which makes the files much smaller.
SCORE_STEP = 50
EVERYDAY_ZIPF = 3


class Usage(NamedTuple):
    """What the sources say of a word, in any language."""

    zipf: float  # log10 of its uses in a billion words
    dictionary: int  # a dictionary has it
    inflected: int  # it is a plural or another form of a word
    name: int  # it is mostly a name, or a word of another language
    offensive: int
    unwelcome: int = 0  # sites may refuse it, for its spelling or because a filter lists it


def level(usage: Usage) -> int:
    zipf = max(usage.zipf, UNSEEN_ZIPF)
    chance = 10 ** (min(zipf, KNOWN_ZIPF) + SLOPE_ABOVE * max(zipf - KNOWN_ZIPF, 0))
    against = {
        INFLECTED: usage.inflected,
        NAME: usage.name,
        NO_DICTIONARY: not usage.dictionary,
        OFFENSIVE: usage.offensive,
    }
    chance *= math.prod(factor for factor, applies in against.items() if applies)
    return max(round(2 * math.log2(chance)), 0)


def score(usage: Usage) -> int:
    """100 for each tenfold of frequency. Names and words outside the dictionary lose two."""
    zipf = max(usage.zipf - (2 if usage.name or not usage.dictionary else 0), 0)
    return EVERYDAY_SCORE + SCORE_STEP * math.floor(100 * (zipf - EVERYDAY_ZIPF) / SCORE_STEP)


def lexicon_of(usages: Mapping[str, Usage]) -> Lexicon:
    """The likeliest words of one length."""
    likeliest = sorted(usages, key=lambda word: (-level(usages[word]), -usages[word].zipf, word))
    words = sorted(likeliest[:MAX_WORDS])
    kept = [usages[word] for word in words]
    scores = np.array(list(map(score, kept)), np.int16)
    offensive = np.array([usage.offensive for usage in kept], np.bool_)
    dictionary = np.array([usage.dictionary for usage in kept], np.bool_)
    probe = dictionary & [not (usage.name or usage.unwelcome) for usage in kept]
    everyday = (scores >= EVERYDAY_SCORE) & dictionary & ~offensive
    levels = np.array(list(map(level, kept)), np.uint8)
    return Lexicon(np.array(words), levels, scores, everyday, offensive, probe)

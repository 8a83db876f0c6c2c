"""Rates how well known the NYT's words are."""

from collections.abc import Mapping

import numpy as np

from resources import EVERYDAY_SCORE
from resources.build.model import NO_DICTIONARY, Facts
from solver.words.lexicon import Lexicon

# A word that is also a name, and that only larger dictionaries hold, owes most uses to the name.
NAME_DICTIONARY = 35


def believable_zipf(facts: Facts) -> float:
    """Uses beyond what its dictionary suggests come from names, slips and other languages."""
    return 7.3 - facts.scowl_size / 15


def score(facts: Facts, zipf: float) -> int:
    """100 for each tenfold of frequency, and 4 for each step to a smaller dictionary."""
    if facts.capitalised and facts.scowl_size > NAME_DICTIONARY:
        zipf = max(zipf - 1, 0)
    return round(100 * min(zipf, believable_zipf(facts))) + 4 * (NO_DICTIONARY - facts.scowl_size)


def nyt_lexicon(facts: Mapping[str, Facts], answers: set[str]) -> Lexicon:
    """The game accepts all these words, and the daily model weighs them in place of a level."""
    words = sorted(facts)

    def everyday(word: str) -> bool:
        known = facts[word]
        common = score(known, max(known.zipf, known.singular_zipf)) >= EVERYDAY_SCORE
        return (common or word in answers) and not known.offensive

    return Lexicon(
        words=np.array(words),
        level=np.zeros(len(words), np.uint8),
        score=np.array([score(facts[word], facts[word].zipf) for word in words], np.int16),
        everyday=np.array([everyday(word) for word in words]),
        offensive=np.array([facts[word].offensive for word in words], np.bool_),
        probe=np.ones(len(words), np.bool_),
    )

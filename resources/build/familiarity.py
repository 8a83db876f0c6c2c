"""Rates how well known words of any length are."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from resources import EVERYDAY_SCORE
from resources.build.model import NO_DICTIONARY, Facts

# A word that is also a name, and that only larger dictionaries hold, owes most uses to the name.
NAME_DICTIONARY = 35


def score(facts: Facts, zipf: float) -> int:
    """100 for each tenfold of frequency, and 4 for each step to a smaller dictionary."""
    if facts.capitalised and facts.scowl_size > NAME_DICTIONARY:
        zipf = max(zipf - 1, 0)
    # Uses beyond what its dictionary suggests come from names, typing slips and other languages.
    believable = 7.3 - facts.scowl_size / 15
    return round(100 * min(zipf, believable)) + 4 * (NO_DICTIONARY - facts.scowl_size)


def familiarity_table(
    facts: Mapping[str, Facts], answers: set[str]
) -> dict[str, NDArray[np.generic]]:
    """The arrays of one length's file, in alphabetical order."""
    words = sorted(facts)

    def everyday(word: str) -> bool:
        known = facts[word]
        common = score(known, max(known.zipf, known.singular_zipf)) >= EVERYDAY_SCORE
        return (common or word in answers) and not known.offensive

    return {
        "words": np.array(words),
        "score": np.array([score(facts[word], facts[word].zipf) for word in words], np.int16),
        "everyday": np.array([everyday(word) for word in words]),
        "offensive": np.array([facts[word].offensive for word in words], np.bool_),
    }

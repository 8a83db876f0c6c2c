"""How well known each word is, and which words are better not advised."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import resources
from solver.words.corpus import Corpus
from solver.words.lexicon import lexicon


class Familiarity(NamedTuple):
    """Read-only arrays in the corpus's order."""

    score: NDArray[np.int32]  # higher is better known
    everyday: NDArray[np.bool_]  # most people know it, and it is not offensive
    offensive: NDArray[np.bool_]  # a slur or an obscenity


# The cache keeps its corpora alive, and a player's own list can be large.
@lru_cache(maxsize=4)
def familiarity(corpus: Corpus) -> Familiarity:
    """Words that the shipped data lacks are taken as everyday and inoffensive."""
    result = Familiarity(
        score=np.full(len(corpus), resources.EVERYDAY_SCORE, np.int32),
        everyday=np.ones(len(corpus), np.bool_),
        offensive=np.zeros(len(corpus), np.bool_),
    )
    if shipped := lexicon(corpus.language, corpus.length):
        known, rows = shipped.find(corpus.text)
        for name, values in result._asdict().items():
            values[known] = getattr(shipped, name)[rows]
    for values in result:
        values.flags.writeable = False
    return result

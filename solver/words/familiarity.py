"""How well known each word is, and which words are better not advised."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import resources
from solver.words.corpus import Corpus
from solver.words.lexicon import shipped_column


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
        shipped_column(corpus, "score", resources.EVERYDAY_SCORE).astype(np.int32),
        shipped_column(corpus, "everyday", True),
        shipped_column(corpus, "offensive", False),
    )
    for values in result:
        values.flags.writeable = False
    return result

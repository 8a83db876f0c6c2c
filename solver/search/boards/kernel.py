"""What the kernel for several boards knows of a list of words."""

from functools import lru_cache

import numpy as np

from solver.kernel._native import Words
from solver.words.corpus import Corpus, Indexes
from solver.words.familiarity import familiarity


@lru_cache(maxsize=1)
def kernel_words(corpus: Corpus) -> Words:
    return Words(corpus.letters)


@lru_cache(maxsize=1)
def by_fame(corpus: Corpus) -> Indexes:
    """Every word, the best known first."""
    return np.argsort(-familiarity(corpus).score, kind="stable").astype(np.int32)

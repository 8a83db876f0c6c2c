"""The editor's leanings in spelling, as factors on a word's chance. Without dates they are 1."""

import numpy as np
from numpy.typing import NDArray

from solver.words.uses import UNDATED, Uses

Factors = NDArray[np.float64]
Letters = NDArray[np.uint8]

# These leanings are slight, so it takes many days to see them.
HALF_LIFE = 365
# Each is measured as if this many answers had already shown no leaning.
PRIOR_COUNT = 20


def after_yesterday(uses: Uses, letters: Letters) -> Factors:
    """How the editor treats a letter in the same place as in the day before's answer."""
    factors = np.ones(len(letters))
    answers = np.full(uses.now, -1)
    dated = uses.numbers != UNDATED
    answers[uses.numbers[dated]] = uses.words[dated]
    days = np.flatnonzero((answers[1:] >= 0) & (answers[:-1] >= 0)) + 1
    recency = 0.5 ** ((uses.now - days) / HALF_LIFE)
    if not uses.has_yesterday or not recency.any():
        return factors
    for place in letters.T:
        later, earlier = place[answers[days]], place[answers[days - 1]]
        by_chance = np.bincount(later, recency, int(place.max()) + 1)[earlier] / recency.sum()
        leaning = _leaning(recency[later == earlier].sum(), (recency * by_chance).sum())
        factors[place == place[answers[-1]]] *= leaning
    return factors


def for_doubles(uses: Uses, letters: Letters, taste: Factors) -> Factors:
    """How the editor treats the originals that have a letter twice, and those that do not."""
    recency = uses.recency(HALF_LIFE)
    first = ~uses.repeat & (taste[uses.words] > 0)
    words, numbers = uses.words[first], uses.numbers[first]
    picked = np.bincount(words, recency[first], len(taste))
    if not picked.any():
        return np.ones(len(taste))
    # A word was on offer at every pick up to its own.
    picks_by = np.cumsum(np.bincount(numbers - UNDATED, recency[first]))
    offered = np.full(len(taste), picks_by[-1])
    offered[words] = picks_by[numbers - UNDATED]
    by_chance = offered * taste * picked.sum() / (offered * taste).sum()
    double = np.zeros(len(taste), np.bool_)
    for distance in range(1, letters.shape[1]):
        double |= (letters[:, distance:] == letters[:, :-distance]).any(axis=1)
    twice, once = (
        _leaning(picked[kind].sum(), by_chance[kind].sum()) for kind in (double, ~double)
    )
    return np.where(double, twice, once)


def _leaning(seen: float, by_chance: float) -> float:
    return (seen + PRIOR_COUNT) / (by_chance + PRIOR_COUNT)

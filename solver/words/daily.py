"""How likely each accepted word is to be today's NYT answer. docs/daily.md explains the model."""

from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# The shipped list of past answers is complete up to and including this day.
SHIPPED_PAST_ENDS = date(2025, 9, 28)

# The game in 2026: these two rates held with this many originals unused and answers used.
REPEAT_SHARE = 1 / 10
NEW_SHARE = 1 / 7
UNUSED_ORIGINALS = 460
USED_ANSWERS = 1563

# All the new words together attract the editor as much as this many unused originals do.
NEW_WORDS_PULL = UNUSED_ORIGINALS * NEW_SHARE / (1 - NEW_SHARE - REPEAT_SHARE)

TOTAL_WEIGHT = 2**23
LIKELY_WEIGHT = TOTAL_WEIGHT // 40_000


class Traits(NamedTuple):
    """What the model knows of each word."""

    plausibility: NDArray[np.uint32]
    original: NDArray[np.bool_]
    appeal: NDArray[np.float64]  # of an original: the chance that a word like it has been used


def daily_weights(traits: Traits, used: NDArray[np.bool_]) -> NDArray[np.uint32]:
    """A whole weight above zero for each word."""
    plausibility, original, appeal = traits
    unused_originals = int((original & ~used).sum())
    repeat_share = REPEAT_SHARE * min(1, used.sum() / USED_ANSWERS)
    # A list of past answers that is out of date overstates how many originals are left.
    left = min(unused_originals, UNUSED_ORIGINALS)
    original_share = (1 - repeat_share) * left / (left + NEW_WORDS_PULL)
    new_share = 1 - repeat_share - original_share

    per_original = (1 - repeat_share) / (left + NEW_WORDS_PULL) * max(left, 1)
    per_original /= max(unused_originals, 1)
    per_new_word = new_share * plausibility / max(plausibility[~original & ~used].sum(), 1)
    taste = np.ones(len(used))
    # Archive puzzles and clones, which have no past answers, draw the originals evenly.
    if used.any() and unused_originals:
        rate = -np.log1p(-appeal)
        taste = rate / rate[original & ~used].mean()
    if_unused = np.where(original, per_original * taste, per_new_word)
    if_used = np.minimum(repeat_share / max(used.sum(), 1), if_unused / 2)
    chances = np.where(used, if_used, if_unused)
    weights: NDArray[np.uint32] = np.ceil(chances * TOTAL_WEIGHT).astype(np.uint32)
    return np.maximum(weights, 1)

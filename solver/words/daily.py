"""How likely each accepted word is to be a day's NYT answer. docs/daily.md explains the model."""

from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.words import habits
from solver.words.uses import STEP_DAYS, UNDATED, Uses

Chances = NDArray[np.float64]

# The shipped list of past answers is complete up to and including this day.
SHIPPED_PAST_ENDS = date(2025, 9, 28)

# The game in 2026: these two rates held with this many originals unused and answers used.
# They are what the model expects until dated answers show otherwise.
REPEAT_SHARE = 1 / 10
NEW_SHARE = 1 / 7
UNUSED_ORIGINALS = 460
USED_ANSWERS = 1563

# All the new words together attract the editor as much as this many unused originals do.
NEW_WORDS_PULL = UNUSED_ORIGINALS * NEW_SHARE / (1 - NEW_SHARE - REPEAT_SHARE)

# What is expected of the shares counts as this many recent days.
SHARES_PRIOR_DAYS = 10
SHARES_HALF_LIFE = 30

# What is expected of repeats counts as this many of them. They are rare, so they fade slowly.
REPEATS_PRIOR_COUNT = 3
REPEATS_HALF_LIFE = 180
# A repeat speaks for the answers from about this many days around its earlier use.
REPEATS_REACH = 100
# Before any repeat is seen, yesterday's answer has this much of the oldest one's chance.
FRESH_REPEAT = 1 / 20

# Of the new words, this share is not on the list of plausible answers: 2.2% of all answers.
UNLIKELY_SHARE = 0.022 / NEW_SHARE

# An editor picks no slur or obscenity, but the lists that name them take in a few harmless words.
OFFENSIVE_FACTOR = 1 / 20

TOTAL_WEIGHT = 2**23
# No ordinary word is ruled out, however recently it was used.
LEAST_ORDINARY_WEIGHT = 64


class Traits(NamedTuple):
    """What the model knows of each word."""

    plausibility: NDArray[np.uint32]
    original: NDArray[np.bool_]
    plausible: NDArray[np.bool_]  # an original, or on the list of plausible answers
    appeal: Chances  # of an original: the chance that a word like it has been used
    offensive: NDArray[np.bool_]
    letters: NDArray[np.uint8]


def timeless_weights(traits: Traits) -> NDArray[np.uint32]:
    """The weights with no past answers. Clones draw the originals evenly."""
    left = min(int(traits.original.sum()), UNUSED_ORIGINALS)
    original_share = left / (left + NEW_WORDS_PULL)
    originals = _scaled(traits.original.astype(np.float64), original_share)
    new_words = _scaled(_new_words(traits, ~traits.original), 1 - original_share)
    return _whole(originals + new_words, traits.plausible)


def daily_weights(traits: Traits, uses: Uses) -> NDArray[np.uint32]:
    """A whole weight above zero for each word."""
    if not len(uses.words):
        return timeless_weights(traits)
    listed = np.zeros(len(traits.original), np.bool_)
    listed[uses.words] = True
    taste = -np.log1p(-traits.appeal)
    taste *= habits.for_doubles(uses, traits.letters, taste)
    repeat_share = REPEAT_SHARE * min(1, uses.now / USED_ANSWERS)

    unlisted = traits.original & ~listed
    unused = unlisted.astype(np.float64)
    unused[unlisted] = _still_unused(taste[unlisted], len(uses.unknown_days), repeat_share)

    by_day = _repeat_chances(uses)
    repeats = _by_last_use(uses, by_day, len(listed))
    if len(uses.unknown_days):
        repeats += (unlisted - unused) * by_day[uses.unknown_days].mean()
    classes = repeats, unused * taste, _new_words(traits, ~traits.original & ~listed)

    shares = _shares(uses, traits, _expected_shares(unused.sum(), repeat_share))
    chances = np.sum(list(map(_scaled, classes, shares)), axis=0)
    chances *= habits.after_yesterday(uses, traits.letters)
    return _whole(chances, traits.plausible | listed)


def _new_words(traits: Traits, new: NDArray[np.bool_]) -> Chances:
    merit = np.where(new, traits.plausibility, 0).astype(np.float64)
    merit[traits.offensive] *= OFFENSIVE_FACTOR
    plausible = _scaled(merit * traits.plausible, 1 - UNLIKELY_SHARE)
    return np.add(plausible, _scaled(merit * ~traits.plausible, UNLIKELY_SHARE))


def _expected_shares(originals_left: float, repeat_share: float) -> Chances:
    """The shares of repeats, unused originals and new words, before any are seen."""
    original_share = (1 - repeat_share) * originals_left / (originals_left + NEW_WORDS_PULL)
    return np.array([repeat_share, original_share, 1 - repeat_share - original_share])


def _shares(uses: Uses, traits: Traits, expected: Chances) -> Chances:
    """The expected shares, moved towards those of the recent answers."""
    recency, original = uses.recency(SHARES_HALF_LIFE), traits.original[uses.words]
    members = uses.repeat, ~uses.repeat & original, ~uses.repeat & ~original
    seen = np.array([recency[each].sum() for each in members])
    return _scaled(seen + SHARES_PRIOR_DAYS * expected, 1)


def _still_unused(taste: Chances, unknown_days: int, repeat_share: float) -> Chances:
    """For each original that is not listed as used, the chance that no unknown day took it."""
    unused = np.ones(len(taste))
    for start in range(0, unknown_days, STEP_DAYS):
        if unused.sum() < 1:
            break
        days = min(STEP_DAYS, unknown_days - start)
        taken = days * _expected_shares(unused.sum(), repeat_share)[1]
        unused *= np.exp(-taken * taste / (unused * taste).sum())
    return unused


def _repeat_chances(uses: Uses) -> Chances:
    """For each earlier puzzle, the chance that a repeat is of its answer."""
    expected = _scaled(np.linspace(1, FRESH_REPEAT, uses.now), REPEATS_PRIOR_COUNT)
    recency = uses.recency(REPEATS_HALF_LIFE)[uses.repeat]
    earlier = uses.numbers[np.flatnonzero(uses.repeat) - 1]
    dated = earlier != UNDATED
    seen = _spread(np.bincount(earlier[dated], recency[dated], uses.now).astype(np.float64))
    if len(uses.undated_days):
        seen[uses.undated_days] += recency[~dated].sum() / len(uses.undated_days)
    return _scaled(expected + seen, 1)


def _spread(counts: Chances) -> Chances:
    """Shares each day's count among the days around it. None is lost over either end."""
    half = 5 * REPEATS_REACH
    kernel = np.exp(-np.abs(np.arange(-half, half + 1)) / REPEATS_REACH)

    def blurred(values: Chances) -> Chances:
        return np.convolve(values, kernel)[half:-half].astype(np.float64)

    return blurred(counts / blurred(np.ones(len(counts))))


def _by_last_use(uses: Uses, by_day: Chances, size: int) -> Chances:
    """Gives each used word the value of its last day, so a word just repeated is fresh again."""
    last = np.append(~uses.repeat[1:], True)
    numbers = uses.numbers[last]
    undated = by_day[uses.undated_days].mean() if len(uses.undated_days) else 0
    values = np.zeros(size)
    values[uses.words[last]] = np.where(numbers == UNDATED, undated, by_day[numbers])
    return values


def _scaled(values: Chances, total: float) -> Chances:
    """The values in proportion, adding up to the total unless all are zero."""
    return total * values / (values.sum() or 1)


def _whole(chances: Chances, ordinary: NDArray[np.bool_]) -> NDArray[np.uint32]:
    weights: NDArray[np.uint32] = np.ceil(_scaled(chances, TOTAL_WEIGHT)).astype(np.uint32)
    return np.maximum(weights, np.where(ordinary, LEAST_ORDINARY_WEIGHT, 1).astype(np.uint32))

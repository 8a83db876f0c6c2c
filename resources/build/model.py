"""The logistic models of which words an editor would choose as answers."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SCOWL_SIZES = (20, 35, 50, 60, 70, 80)
NO_DICTIONARY = 100
RIDGE = 0.5
NEWTON_STEPS = 25


class Facts(NamedTuple):
    """What the sources say of a word."""

    zipf: float  # log10 of its uses in a billion words
    scowl_size: int  # of the smallest dictionary that has it in lower case; 100 for none
    capitalised: int  # it is also a name
    lemma: int  # it is the base form of a known word
    plural: int  # a shorter word with -s or -es
    past_tense: int  # a shorter word with -d or -ed
    inflected: int  # any other form of another word
    singular_zipf: float  # that of its singular if it is a plural, or else 0
    offensive: int  # a slur or an obscenity


def features(facts: list[Facts]) -> NDArray[np.float64]:
    zipf, size, capitalised, lemma, plural, past_tense, inflected, *_ = np.array(facts).T
    in_dictionaries = [size <= limit for limit in SCOWL_SIZES]
    # Frequency stops mattering once everybody knows a word.
    frequency = [np.minimum(zipf, 2), np.minimum(zipf, 3), zipf]
    merits = np.array([*frequency[1:], *in_dictionaries, capitalised, lemma, inflected])
    # No merit makes up for being a plain plural or past tense.
    merits *= 1 - np.maximum(plural, past_tense)
    return np.column_stack([np.ones(len(facts)), frequency[0], *merits, plural, past_tense])


def fit_files(facts: dict[str, Facts], classic: list[str], past: list[str]) -> dict[str, list[int]]:
    """The values of the model's two files, for each accepted word and for each original."""
    originals, used = set(classic), set(past)
    return {
        "plausibility.txt": fit(list(facts.values()), [word in originals for word in facts]),
        "appeal.txt": fit([facts[word] for word in classic], [word in used for word in classic]),
    }


def fit(facts: list[Facts], chosen: list[bool]) -> list[int]:
    """Each word's fitted chance of being chosen, in millionths and at least one."""
    inputs, targets = features(facts), np.array(chosen)
    coefficients = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ coefficients))
        gradient = inputs.T @ (chances - targets) + RIDGE * coefficients
        curvature = (inputs.T * chances * (1 - chances)) @ inputs
        coefficients -= np.linalg.solve(curvature + RIDGE * np.eye(len(gradient)), gradient)
    return [max(round(chance * 1e6), 1) for chance in chances]

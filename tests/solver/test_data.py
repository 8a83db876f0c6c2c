"""The shipped data, recomputed."""

import gzip
import json

import numpy as np

import resources
from resources.build.model import Facts, fit_files
from resources.build.words import FACTS_FILE
from solver.words.pools import shipped_past


def test_the_lists_have_their_sizes():
    accepted = set(resources.accepted_words())
    assert (len(accepted), len(resources.classic_answers()), len(shipped_past())) == (
        14855,
        2315,
        1563,
    )
    assert accepted >= {"firma", *resources.classic_answers(), *resources.past_answers()}


def test_the_model_refits_to_the_shipped_values():
    facts = [Facts(*each) for each in json.loads(gzip.decompress(FACTS_FILE.read_bytes()))]
    by_word = dict(zip(resources.accepted_words(), facts, strict=True))
    refitted = fit_files(by_word, resources.classic_answers(), resources.past_answers())
    shipped = {"plausibility.txt": resources.plausibility(), "appeal.txt": resources.appeal()}
    for name, values in shipped.items():
        assert np.abs(np.subtract(refitted[name], values)).max() <= 1

"""The shipped data, recomputed."""

import gzip
import json

import numpy as np
import pytest

import resources
from resources.build.model import Facts, fit_files
from resources.build.openings import opening_positions
from resources.build.words import FACTS_FILE
from solver.game.rules import Rules
from solver.search.engine import Budget, finish
from solver.search.openings import stored_opening
from solver.search.position import Position
from solver.search.search import Search
from solver.words.entries import Entry
from solver.words.pools import PoolChoice, make_pool, shipped_past
from tests.solver.positions import position_of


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


def test_every_opening_was_computed_for_the_shipped_weights():
    for position in opening_positions():
        outcomes = stored_opening(position).outcomes.values()
        assert all(outcome.exact for outcome in outcomes) == (position.pool.name != "all")


@pytest.mark.parametrize("pool", ["nyt", "classic"])
def test_the_best_stored_opener_recomputes(engine, pool):
    position = position_of(pool=pool)
    opening, search = stored_opening(position), Search(position, engine)
    finish(search.evaluate([opening.best], Budget()))
    assert search.outcomes[opening.best] == opening.outcomes[opening.best]


def test_other_past_answers_turn_the_stored_values_into_estimates():
    position = Position(make_pool(PoolChoice(past=shipped_past() | {Entry("abbot")})), Rules())
    assert not any(outcome.exact for outcome in stored_opening(position).outcomes.values())

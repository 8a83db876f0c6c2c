"""Which words are well known, and which are offensive."""

import codecs
import gzip
import json

import numpy as np
import pytest

import resources
from resources.build.familiarity import familiarity_table
from resources.build.model import Facts
from resources.build.offence import LIKELY, MAYBE, offensive_words
from resources.build.words import FACTS_FILE
from solver.words.corpus import Corpus
from solver.words.familiarity import familiarity

ACCEPTED = Corpus(resources.accepted_words())
ANSWERS = {*resources.classic_answers(), *resources.past_answers()}
# In ROT13, so that nobody has to read them here.
OFFENSIVE = codecs.decode("shpxf ovgpu juber fyhgf xvxrf fcvpf pbbaf snttl qlxrf zvpxf", "rot13")


def values(field, words, corpus=ACCEPTED):
    return [getattr(familiarity(corpus), field)[corpus.index(word)] for word in words.split()]


def test_the_table_recomputes_from_the_facts():
    facts = [Facts(*each) for each in json.loads(gzip.decompress(FACTS_FILE.read_bytes()))]
    table = familiarity_table(dict(zip(ACCEPTED.words, facts, strict=True)), ANSWERS)
    for name, shipped in familiarity(ACCEPTED)._asdict().items():
        assert np.array_equal(table[name], shipped)


def test_known_words_and_their_plurals_are_everyday():
    assert all(values("everyday", "books gnats tacos asked emoji"))
    assert not any(values("everyday", "cornu drony fibro salet tarse diana kerry"))


def test_names_and_junk_score_below_ordinary_words():
    assert max(values("score", "diana kerry aargh tarse")) < min(values("score", "otter crane"))
    assert values("score", "house") > values("score", "louse") > values("score", "cornu")


def test_the_games_answers_are_everyday_and_inoffensive():
    known, answers = familiarity(ACCEPTED), ACCEPTED.mask(ANSWERS)
    assert known.everyday[answers].all()
    assert not known.offensive[answers].any()


def test_slurs_and_obscenities_are_offensive_in_their_inflected_forms():
    assert all(values("offensive", OFFENSIVE))
    assert not any(values("everyday", OFFENSIVE))


def test_words_that_only_resemble_them_are_not():
    assert not any(values("offensive", "spits japes yanks girls tangs"))


def test_a_list_of_ones_own_mixes_known_and_unknown_words():
    slur = OFFENSIVE.split()[0]
    corpus, words = Corpus(["aaaaa", "cornu", slur, "ёжики"]), f"aaaaa cornu {slur} ёжики"
    assert values("everyday", words, corpus) == [True, False, False, True]
    assert values("offensive", words, corpus) == [False, False, True, False]


def test_words_of_a_length_without_data_are_all_alike():
    known = familiarity(Corpus(["ab", "cd"]))
    assert known.everyday.all()
    assert not known.offensive.any()
    assert known.score[0] == known.score[1]


@pytest.mark.parametrize(
    ("rating", "seconded", "size", "offensive"),
    [
        (LIKELY, False, 50, True),
        (LIKELY, False, 35, False),
        (LIKELY, True, 35, True),
        (MAYBE, True, 20, True),
        (MAYBE, False, 50, False),
        (MAYBE, False, 60, True),
        (0, True, 60, False),
    ],
)
def test_a_common_word_needs_both_lists(rating, seconded, size, offensive):
    second_list = {"zorp"} if seconded else set()
    found = offensive_words(["zorp"], {"zorp": rating}, second_list, {"zorp": size}, set())
    assert bool(found) == offensive


def test_forms_of_any_length_follow_their_root():
    forms = {"zorp", "zorps", "zorped", "zorpping", "zorpers", "zorpy", "zorpies"}
    words = {*forms, "zorpal", "unzorp"}
    assert offensive_words(words, {"zorp": LIKELY}, set(), {}, set()) == forms
    assert not offensive_words(words, {"zorp": LIKELY}, set(), {}, answers={"zorp"})


def test_an_innocent_root_clears_the_forms_that_it_explains():
    words = ["zorps", "zorped", "zorpes"]
    assert offensive_words(words, {"zorp": LIKELY}, set(), {"zorpe": 50}, set()) == {"zorps"}


def test_a_common_word_is_no_form_of_a_rare_one():
    assert not offensive_words(["zorping"], {"zorp": LIKELY}, set(), {"zorping": 20}, set())

"""Which words are well known, and which are offensive."""

import codecs
import gzip
import json

import numpy as np
import pytest

import resources
from resources.build.familiarity import nyt_lexicon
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
    table = nyt_lexicon(dict(zip(ACCEPTED.words, facts, strict=True)), ANSWERS)
    for name, shipped in familiarity(ACCEPTED)._asdict().items():
        assert np.array_equal(getattr(table, name), shipped)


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


def test_a_guess_of_the_optimal_tree_for_the_original_game_stays_available():
    # Without it, SALET takes 7,921 guesses and not the published 7,920.
    assert not any(values("offensive", codecs.decode("shtyl", "rot13")))


def judged(words, rating=LIKELY, second_list=(), sizes=(), zipf=0, answers=()):
    """The offensive ones, when the first list holds only the invented word ZORP."""
    return offensive_words(
        words, {"zorp": rating}, set(second_list), dict(sizes), lambda _: zipf, set(answers)
    )


@pytest.mark.parametrize(
    ("rating", "second_list", "size", "zipf", "offensive"),
    [
        (LIKELY, [], 50, 3, True),
        (LIKELY, [], 35, 3, False),
        (LIKELY, ["zorp"], 35, 3, True),
        (LIKELY, [], 80, 1, True),
        (LIKELY, [], 80, 3, False),
        (LIKELY, ["zorp"], 80, 3, True),
        (MAYBE, ["zorp"], 20, 3, True),
        (MAYBE, [], 50, 1, False),
        (MAYBE, [], 60, 1, True),
        (0, ["zorp"], 60, 1, False),
    ],
)
def test_a_common_word_needs_both_lists(rating, second_list, size, zipf, offensive):
    assert bool(judged(["zorp"], rating, second_list, {"zorp": size}, zipf)) == offensive


def test_forms_of_any_length_follow_their_root():
    forms = {"zorp", "zorps", "zorped", "zorpping", "zorpers", "zorpy", "zorpies"}
    words = {*forms, "zorpal", "unzorp"}
    assert judged(words) == forms
    assert not judged(words, answers=["zorp"])


def test_an_innocent_root_clears_the_forms_that_it_explains():
    assert judged(["zorps", "zorped", "zorpes"], sizes={"zorpe": 50}) == {"zorps"}


def test_a_common_word_is_no_form_of_a_rare_one():
    assert not judged(["zorping"], sizes={"zorping": 20})

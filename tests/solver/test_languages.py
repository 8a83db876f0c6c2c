"""The shipped words of each language and length, and how each pool spells."""

import codecs
import gzip
import json

import numpy as np
import pytest

from resources.build.lexicons import MAX_WORDS, Usage, level, lexicon_of
from resources.build.words import SAMPLE_FILE
from solver.game.letters import capitals
from solver.game.rules import InputError
from solver.words.familiarity import familiarity
from solver.words.languages import LANGUAGES
from solver.words.lexicon import lexicon
from solver.words.own import MAX_TOTAL_WEIGHT
from solver.words.pools import OwnWords, PoolChoice, make_pool, shipped_past

GAMES = [(code, length) for code, each in LANGUAGES.items() for length in each.lengths]
GAMES.remove(("en", 5))


def pool_of(language, length=5, **more):
    return make_pool(PoolChoice(language=language, length=length, **more))


def own_pool(words, language="en", **more):
    return make_pool(
        PoolChoice("own", own=OwnWords(tuple(words.split()), **more), language=language)
    )


@pytest.mark.parametrize(("code", "length"), GAMES)
def test_each_game_can_be_typed_and_searched(code, length):
    pool = pool_of(code, length)
    assert (pool.language, pool.corpus.length) == (code, length)
    assert set(pool.corpus.alphabet) <= set("".join(LANGUAGES[code].keyboard))
    assert pool.spell(pool.capitals(pool.corpus.alphabet)) == pool.corpus.alphabet
    assert 3000 < len(pool.corpus) <= MAX_WORDS
    assert pool.weights.all() and pool.weights.sum() <= MAX_TOTAL_WEIGHT
    assert 1000 < pool.ordinary.sum() < len(pool.corpus) / 2
    known = familiarity(pool.corpus)
    assert known.everyday.sum() > 500 and known.offensive.any()
    assert not (known.everyday & known.offensive).any()


@pytest.mark.parametrize(("code", "length"), GAMES)
def test_a_sample_recomputes_from_what_the_sources_say(code, length):
    usages = json.loads(gzip.decompress(SAMPLE_FILE.read_bytes()))[code]
    sample = lexicon_of({word: Usage(*usages[word]) for word in usages if len(word) == length})
    known, places = lexicon(code, length).find(sample.words)
    assert len(known) > 10 and known.all()
    for recomputed, shipped in zip(sample, lexicon(code, length), strict=True):
        assert np.array_equal(recomputed, shipped[places])


def test_each_thing_that_speaks_against_a_word_lowers_its_weight():
    plain = Usage(zipf=4, dictionary=1, inflected=0, name=0, offensive=0)
    for change in ({"zipf": 3}, {"dictionary": 0}, {"inflected": 1}, {"name": 1}, {"offensive": 1}):
        assert level(plain._replace(**change)) < level(plain)


@pytest.mark.parametrize(
    ("code", "word", "form", "name"),
    [
        ("en", "planet", "plants", "london"),
        ("es", "sueño", "casas", "david"),
        ("fr", "arbre", "jours", "james"),
        ("de", "stadt", "tages", "james"),
        ("pt", "irmao", "casas", "james"),
        ("it", "notte", "gatti", "james"),
        ("nl", "paard", "zoons", "james"),
    ],
)
def test_a_base_form_is_likelier_than_a_form_or_a_name(code, word, form, name):
    pool = pool_of(code, len(word))
    assert pool.chance(word) > 2 * max(pool.chance(form), pool.chance(name))
    assert pool.chance(form) and pool.chance(name)
    for marks in (pool.corpus.probes, familiarity(pool.corpus).everyday):
        assert marks[pool.corpus.index(word)] and not marks[pool.corpus.index(name)]


@pytest.mark.parametrize(
    ("code", "scrambled"),
    [
        ("en", "snttbg"),
        ("es", "znevpba"),
        ("fr", "arter"),
        ("de", "artre"),
        ("pt", "ovpun"),
        ("it", "sebpvb"),
        ("nl", "syvxxre"),
    ],
)
def test_slurs_are_offensive(code, scrambled):
    word = codecs.decode(scrambled, "rot13")
    corpus = pool_of(code, len(word)).corpus
    assert familiarity(corpus).offensive[corpus.index(word)]


@pytest.mark.parametrize(
    ("code", "typed", "spelt"),
    [
        ("en", "SEÑOR", "señor"),
        ("es", "Pingüino AÑADÍ SEN\u0303OR", "pinguino añadi señor"),
        ("fr", "CŒUR Ça ÉTÉ", "coeur ca ete"),
        ("de", "GRÖẞE Straße Café", "grösse strasse cafe"),
        ("pt", "IRMÃO AÇÃO", "irmao acao"),
        ("it", "CITTÀ=BYBBG", "citta=bybbg"),
        ("nl", "Ĳzer België", "ijzer belgie"),
    ],
)
def test_each_language_says_which_letters_are_the_same(code, typed, spelt):
    assert pool_of(code).spell(typed) == spelt


def test_german_words_are_answers_in_both_spellings_and_test_words_in_neither():
    for word in ("glück", "glueck"):
        pool = pool_of("de", len(word))
        assert pool.ordinary[pool.corpus.index(word)]
        assert not pool.corpus.probes[pool.corpus.index(word)]


@pytest.mark.parametrize(
    ("words", "keep_accents", "shown"),
    [
        ("λογος σκαλα", True, "ΛΟΓΟΣ ΣΚΑΛΑ"),
        ("λόγος σκάλα", False, "ΛΟΓΟΣ ΣΚΑΛΑ"),
        ("מלכים אמנות", True, "מלכים אמנות"),
        ("balık vakit", True, "BALIK VAKİT"),
        ("balık çeşit", False, "BALIK CESIT"),
        ("größe äpfel", True, "GRÖßE ÄPFEL"),
        ("größe äpfel", False, "GROßE APFEL"),
        ("añadí sueño", False, "AÑADI SUEÑO"),
        ("ёжики музей", False, "ЕЖИКИ МУЗЕЙ"),
    ],
)
def test_an_own_list_is_typed_as_it_is_shown(words, keep_accents, shown):
    pool = own_pool(words, keep_accents=keep_accents)
    for word, capital in zip(words.split(), shown.split(), strict=True):
        spelt = pool.spell(word)
        assert pool.chance(spelt) == 0.5
        assert pool.capitals(spelt) == capital
        assert pool.spell(capital) == "".join(map(pool.spell, capital)) == spelt


def test_a_lone_hebrew_letter_keeps_its_usual_form():
    assert capitals("מ") == "מ"


def test_words_that_differ_only_by_accents_share_their_frequency():
    pool = own_pool("sábia sabiá irmão", frequencies=(1, 2, None), keep_accents=False)
    assert (pool.chance("sabia"), pool.chance("irmao")) == (0.75, 0.25)


def test_an_own_list_gets_the_shipped_guesses_if_most_of_it_is_among_them():
    assert "candle" in own_pool("planet banana zzzzzz").corpus
    assert own_pool("planet yyyyyy zzzzzz").corpus.words == ("planet", "yyyyyy", "zzzzzz")
    spanish = own_pool("árbol sueño david", "es").corpus
    assert "perro" in spanish and "arbol" in spanish and "smith" not in spanish
    assert spanish.probes.all()
    assert len(own_pool("mariposas", "es").corpus) == 1


@pytest.mark.parametrize(("code", "word"), [("en", "tarse"), ("es", "arbol")])
def test_a_refused_word_is_neither_guess_nor_answer(code, word):
    whole = pool_of(code, past=shipped_past())
    pool = pool_of(code, past=shipped_past(), refused=frozenset({word, "zzzzz"}))
    kept = whole.corpus.text != word
    assert pool.corpus.words == tuple(whole.corpus.text[kept])
    for name in ("weights", "commonness", "used"):
        assert np.array_equal(getattr(pool, name), getattr(whole, name)[kept])
    assert np.array_equal(pool.corpus.probes, whole.corpus.probes[kept])


def test_the_past_counts_only_in_the_nyts_game():
    assert not pool_of("nl", past=shipped_past()).used.any()


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        (PoolChoice(language="it", length=9), "Italiano have 4 to 8 letters"),
        (PoolChoice("classic", length=6), "English words of five letters"),
        (PoolChoice(own=OwnWords(("ёжики",)), refused=frozenset({"ёжики"})), "every word"),
    ],
)
def test_a_game_without_words_is_refused(choice, cause):
    with pytest.raises(InputError, match=cause):
        make_pool(choice)

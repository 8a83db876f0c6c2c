import gzip
import json

import pytest

import resources
from resources.build.meanings import PICKS, SAMPLE_FILE, Sense, meaning
from solver.words.corpus import Corpus
from solver.words.familiarity import familiarity
from solver.words.meanings import meaning_of


def test_a_sample_is_chosen_again_from_wordnets_senses():
    sample = json.loads(gzip.decompress(SAMPLE_FILE.read_bytes()))
    chosen = {word: meaning(word, [Sense(*each) for each in sample[word]]) for word in sample}
    assert sum(map(bool, chosen.values())) > 80
    assert chosen == {word: meaning_of(word) for word in sample}


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("LUNCH", "a midday meal"),
        ("tiger", "large feline"),
        ("wrote", "from WRITE: produce"),
        ("geese", "from GOOSE: web-footed"),
        ("china", "high quality porcelain"),
        ("paddy", "an irrigated or flooded field"),
    ],
)
def test_a_word_has_its_everyday_sense(word, text):
    assert meaning_of(word).startswith(text)


def test_names_slurs_and_strangers_have_none():
    corpus = Corpus(resources.accepted_words())
    offensive = corpus.text[familiarity(corpus).offensive].tolist()
    assert not any(map(meaning_of, [*offensive, "dutch", "welsh", "moron", "qzxvj", ""]))


def test_every_pick_finds_its_sense_and_most_answers_have_one():
    assert [w for w in PICKS if len(w) == 5 and bool(meaning_of(w)) == (PICKS[w] == "-")] == []
    answers = resources.past_answers()
    assert sum(map(bool, map(meaning_of, answers))) > 0.96 * len(answers)

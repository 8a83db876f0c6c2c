"""The strategy that wins every accepted word in six."""

from collections import defaultdict

import numpy as np
import pytest

import resources
from resources.build.winning_tree import Planner
from solver.game.feedback import feedback
from solver.words.corpus import Corpus
from solver.words.familiarity import familiarity
from solver.words.pipeline import accepted_corpus


def turns(tree, words, turn=1):
    """Each guess that the tree makes, with its turn and the words that still fit."""
    guess = tree["guess"]
    yield turn, guess, words
    groups = defaultdict(list)
    for word in words:
        if word != guess:
            groups[feedback(guess, word)].append(word)
    for colours, group in groups.items():
        yield from turns(tree[colours] if len(group) > 1 else {"guess": group[0]}, group, turn + 1)


@pytest.fixture(scope="module")
def played():
    return list(turns(resources.winning_tree(), resources.accepted_words()))


def test_every_accepted_word_is_won_in_six_with_accepted_guesses(played):
    won = {guess: turn for turn, guess, words in played if guess in words}
    assert set(won) == {guess for _, guess, _ in played} == set(resources.accepted_words())
    assert max(won.values()) == 6
    assert sum(won.values()) == 61285


def test_an_offensive_word_is_only_guessed_when_no_other_fits(played):
    corpus = accepted_corpus()
    offensive = set(corpus.text[familiarity(corpus).offensive])
    assert all(offensive >= set(words) for _, guess, words in played if guess in offensive)


def test_a_branch_recomputes():
    corpus, tree, colours = accepted_corpus(), resources.winning_tree(), "BBYYG"
    answers = np.flatnonzero([feedback(tree["guess"], word) == colours for word in corpus.words])
    planner, words = Planner(corpus, answers), tuple(answers.tolist())
    assert planner.tree(words, planner.plan(words, 5).guess, 5) == tree[colours]


def test_a_family_that_no_guess_splits_needs_a_guess_for_each_word():
    corpus = Corpus(["bills", "fills", "hills", "mills"])
    planner, words = Planner(corpus, corpus.everything), (0, 1, 2, 3)
    assert planner.plan(words, 3) is None
    assert planner.plan(words, 4).total == 1 + 2 + 3 + 4

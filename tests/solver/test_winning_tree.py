"""The strategy that wins every accepted word in six."""

from collections import defaultdict

import pytest

import resources
from resources.build.winning_tree import sure_guess, tree
from solver.game.feedback import feedback
from solver.game.rules import Rules
from solver.search.board import Board
from solver.words.familiarity import familiarity
from solver.words.pipeline import accepted_corpus
from tests.solver.positions import board_of, own_pool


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
    assert sum(won.values()) == 61222


def test_an_offensive_word_is_only_guessed_when_no_other_fits(played):
    corpus = accepted_corpus()
    offensive = set(corpus.text[familiarity(corpus).offensive])
    assert all(offensive >= set(words) for _, guess, words in played if guess in offensive)


def test_a_branch_recomputes(engine):
    board = board_of("lants=BBYYG", pool="all")
    assert tree(board, sure_guess(board, engine), engine) == resources.winning_tree()["BBYYG"]


def test_a_family_that_cannot_be_won_gets_no_guess(engine):
    words = ["bills", "fills", "hills", "mills"]
    pool = own_pool(words, words)
    assert sure_guess(Board(pool, Rules(guesses=4)), engine) in words
    with pytest.raises(ValueError, match="No play wins"):
        sure_guess(Board(pool, Rules(guesses=3)), engine)

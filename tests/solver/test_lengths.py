"""Other word lengths and guess limits, against brute force."""

import random

import pytest

from solver.game.feedback import feedback
from solver.search.engine import Budget, Engine, finish
from solver.search.ranking import rank
from solver.search.single.rounds import NARROW
from solver.search.single.search import Search
from solver.words.familiarity import familiarity
from tests.solver.positions import own_board, settled, some_unlikely, totals
from tests.solver.reference import Reference, WideReference


def alike_words(dice, length, count):
    """They differ in a few places, the last among them, and often repeat a letter."""
    columns = [dice.sample("abcdefghijkl", dice.choice([1, 1, 1, 2, 9])) for _ in range(length - 1)]
    words = {"".join(map(dice.choice, [*columns, "abcdefghijklmnop"])) for _ in range(count)}
    words |= {"".join(dice.choices("abcdefghijkl", k=length)) for _ in range(count // 5)}
    return dice.sample(sorted(words), len(words))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("length", range(4, 12))
def test_every_length_equals_brute_force(length, hard):
    dice = random.Random(f"{length}{hard}")
    for trial in range(12):
        guesses, depth = alike_words(dice, length, 18), dice.choice([2, 3, 4, 5, 9, 13])
        choices = dice.choice([[1], [1, 2, 9], [1, 900, 100_003]])
        weights = {word: dice.choice(choices) for word in guesses[: 9 if depth > 5 else 16]}
        unlikely = some_unlikely(dice, weights, trial % 3 == 0)
        board = own_board(weights, guesses, depth, hard, unlikely)
        with Engine(1, 2**18, portable=trial % 2 == 0) as engine:
            search = settled(board, engine)
            finish(search.evaluate(guesses, Budget()))
        corpus = board.pool.corpus
        scores = dict(zip(corpus.words, familiarity(corpus).score.tolist(), strict=True))
        offensive = corpus.text[familiarity(corpus).offensive].tolist()
        reference = Reference(
            weights, guesses, search.terms, scores, (), offensive, unlikely=unlikely
        )
        assert search.best.word == reference.advice(*reference.start(depth))[0]
        for word in guesses:
            assert totals(search, word) == reference.play(word, *reference.start(depth))[:2]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("length", [4, 6, 11])
def test_long_scans_and_the_ranking_equal_brute_force(engine, length, hard):
    dice = random.Random(f"long{length}{hard}")
    tails = {"".join(dice.choices("abcdef", k=4)) for _ in range(90)}
    guesses = ["z" * (length - 4) + tail for tail in sorted(tails)]
    weights = {word: dice.choice([1, 2, 9]) for word in guesses[:70]}
    for depth in 2, 3:
        board = own_board(weights, guesses, depth, hard)
        search = settled(board, engine)
        lost, made = totals(search)
        reference = WideReference(weights, guesses, search.terms)
        assert made + search.terms.price * lost == reference.least(*reference.start(depth))
    rough = Search(board, engine)
    finish(rough.evaluate([search.best.word], Budget(), NARROW))
    assert totals(rough, search.best.word) >= totals(search)
    ranking = finish(rank(board, board.legal, engine, Budget()))
    for guess, largest in zip(board.words(ranking.guesses), ranking.largest_group, strict=True):
        colours = [feedback(guess, answer) for answer in weights if answer != guess]
        assert largest == max(map(colours.count, colours))

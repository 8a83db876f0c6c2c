"""The advice is one play that depends on the position alone, and the figures describe that play."""

import random
from dataclasses import replace
from math import inf
from types import SimpleNamespace

import numpy as np
import pytest

from solver.game.feedback import Row, feedback
from solver.search.engine import Budget, Engine, finish
from solver.search.single import analysis as analysis_module
from solver.search.single.search import Search
from solver.words import familiarity as familiarity_module
from solver.words.corpus import Corpus
from solver.words.familiarity import familiarity
from tests.solver.positions import (
    advice_on,
    analysis_on,
    board_of,
    last,
    own_board,
    random_lexicon,
    settled,
    some_unlikely,
    totals,
)
from tests.solver.reference import Reference


def make_up_familiarity(monkeypatch, dice, words):
    scores = {word: dice.randrange(8) for word in words}
    offensive = {word for word in words if dice.random() < 0.15}
    unfamiliar = {word for word in words if dice.random() < 0.4}
    listed = sorted(words)
    table = {
        "score": np.array([scores[word] for word in listed]),
        "everyday": np.array([word not in unfamiliar | offensive for word in listed]),
        "offensive": np.array([word in offensive for word in listed]),
    }
    shipped = SimpleNamespace(find=lambda text: (..., ...), **table)
    monkeypatch.setattr(familiarity_module, "lexicon", lambda language, length: shipped)
    return scores, unfamiliar, offensive


@pytest.mark.parametrize("everyday", [False, True])
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("kind", ["even", "weighted", "unlikely"])
def test_the_advice_equals_the_plain_rule(monkeypatch, kind, hard, everyday):
    dice = random.Random(f"{kind}{hard}{everyday}")
    choices = [1] if kind == "even" else [1, 2, 5, 40, 2000, 2003, 2010, 90_000]
    with Engine(memo_bytes=2**20) as engine:
        for _ in range(20):
            guesses = random_lexicon(dice)
            known = make_up_familiarity(monkeypatch, dice, guesses)
            answers = guesses[: dice.randint(len(guesses) // 2, min(len(guesses), 24))]
            weights = {word: dice.choice(choices) for word in answers}
            depth = dice.randint(1, 5)
            unlikely = set()
            if kind == "unlikely":
                unlikely = some_unlikely(dice, weights, 1, always=known[2])
            board = own_board(weights, guesses, depth, hard, unlikely, everyday)
            doubtful = {word for word in guesses if dice.random() < dice.choice([0, 0.4])}
            corpus = Corpus(guesses, doubtful=doubtful)
            board = replace(board, pool=replace(board.pool, corpus=corpus))
            search = settled(board, engine)
            reference = Reference(weights, guesses, search.terms, *known, doubtful, unlikely)
            start = reference.start(depth)
            assert search.best.word == reference.advice(*start)[0]
            sure = reference.any_word if everyday else reference
            advisable = board.words(np.flatnonzero(board.advisable))
            assert advisable == sorted(reference.advisable(*start))
            finish(search.evaluate(guesses, Budget()))
            finish(search.check_sure_wins(guesses, Budget()))
            for word in guesses:
                play, verdict = reference.play(word, *start), search.evaluated[word]
                assert totals(search, word) == (play.lost, play.made)
                assert verdict.guaranteed_in == (None if play.lost else play.longest)
                ordinary = None if play.ordinary_lost else play.ordinary_longest or None
                assert verdict.ordinary_guaranteed_in == ordinary
                assert verdict.danger is None or play.lost
                # The quick check is never too hopeful, and everyday words lose no more than any.
                if unlikely and not doubtful:
                    assert search.sure_wins.get(word, False) == bool(ordinary)
                    assert play.ordinary_lost == sure.play(word, *start).ordinary_lost


def guesses_taken(board, engine):
    """For each word that fits, by asking anew at every turn. A lost word gets None."""
    if not board.guesses_left:
        return dict.fromkeys(board.words(board.candidates))
    guess, proven = analysis_on(board, engine).first_suggestion(Budget())
    assert proven
    rows = {Row(guess, feedback(guess, word)) for word in board.words(board.candidates)}
    taken = {}
    for row in rows:
        later = {guess: 0} if row.won else guesses_taken(board.after(row), engine)
        taken |= {word: None if count is None else count + 1 for word, count in later.items()}
    return taken


@pytest.mark.parametrize(
    ("rows", "pool", "hard", "everyday"),
    [
        ("turns=BGBBG renks=BBBBG crumb=BBYBB", "nyt", False, False),
        ("cigar=BBBBY seare=YBBYB", "nyt", True, False),
        ("crane=BBBGB", "nyt", False, False),
        ("crane=BBBGB", "nyt", True, True),
        ("spill=BBGGG", "nyt", False, True),
        ("later=BGBBB spink=GBBBB", "nyt", False, False),
        ("sease=YYYYB", "nyt", False, False),
        ("slate=BBYBY", "classic", True, False),
        ("slate=YBBGG", "all", False, False),
    ],
)
def test_the_figures_are_those_of_following_the_advice(engine, rows, pool, hard, everyday):
    board = replace(board_of(rows, pool, hard), everyday=everyday)
    best = advice_on(board, engine).best
    with Engine(1, memo_bytes=2**16) as forgetful:
        taken = guesses_taken(board, forgetful)
    counts = [taken[word] for word in board.words(board.candidates)]
    won = [count is not None for count in counts]
    used = [count or board.guesses_left for count in counts]
    assert best.guaranteed_in == (max(used) if all(won) else None)
    ordinary = [taken[word] for word in board.words(board.ordinary)]
    assert best.ordinary_guaranteed_in == (max(ordinary) if ordinary and all(ordinary) else None)
    assert best.danger is None or taken[best.danger] is None
    assert best.win_chance == pytest.approx(np.average(won, weights=board.weights), abs=1e-5)
    assert best.expected_guesses == pytest.approx(np.average(used, weights=board.weights), abs=1e-3)


@pytest.mark.parametrize(("rows", "hard"), [("adieu=YBBYB", False), ("crane=BBYBB", True)])
def test_the_advice_is_the_same_however_the_search_is_stopped_and_resumed(engine, rows, hard):
    board = board_of(rows, hard=hard)
    whole = settled(board, engine).best
    with Engine(3, memo_bytes=2**18) as other:
        search, slices = Search(board, other), 0
        while not search.settled:
            slices += 1
            finish(search.settle(Budget(work=10**5 * slices**3)))
        assert slices > 3
        analysis = analysis_on(board, other)
        for seconds in (0.001, 0.01):
            last(analysis.best_guess(Budget(seconds), ["fuzzy"] if not hard else []))
        assert last(analysis.best_guess(Budget())).best == search.best == whole


@pytest.mark.parametrize(("rows", "hard"), [("crane=BBYBB", False), ("tarse=BBBBY", True)])
def test_threads_that_share_one_long_guess_give_the_advice_of_a_single_thread(rows, hard):
    board = board_of(rows, hard=hard)
    with Engine(1) as single, Engine(5) as several:
        assert settled(board, several).best == settled(board, single).best


@pytest.mark.parametrize(
    ("rows", "pool", "hard", "loses"),
    [("slate=BBBBB", "classic", False, False), ("cigar=BBBBY", "nyt", True, True)],
)
def test_outcomes_that_the_memo_kept_equal_fresh_ones(rows, pool, hard, loses):
    board = board_of(rows, pool, hard)
    words = board.words(board.candidates[:4])

    def played_out(engine):
        search = Search(board, engine)
        finish(search.evaluate(words, Budget()))
        return search.evaluated

    with Engine(1) as engine:
        fresh = played_out(engine)
        assert played_out(engine) == fresh
    assert any(verdict.win_chance < 1 for verdict in fresh.values()) is loses


@pytest.mark.parametrize("head_start", [0, inf])
def test_the_proof_may_go_before_the_full_ranking_and_both_end_the_same(
    monkeypatch, engine, head_start
):
    monkeypatch.setattr(analysis_module, "HEAD_START_SECONDS", head_start)
    board = board_of("crane=BBYBB")
    stream = list(analysis_on(board, engine).best_guess(Budget()))
    first_proven = next(advice for advice in stream if advice.proven)
    assert (len(first_proven.ranking.guesses) < len(board.legal)) == bool(head_start)
    assert len(stream[-1].ranking.guesses) == len(board.legal)
    assert first_proven.best == stream[-1].best == settled(board, engine).best
    assert first_proven.top(1) == [first_proven.best.word]


def test_everyday_advice_is_a_word_that_most_people_know(engine):
    everyday = familiarity(board_of(pool="classic").pool.corpus).everyday
    differs = 0
    for rows in "salet=BBBBB", "crane=BBBGB", "adieu=YBBYB", "slate=BBYBY":
        board = board_of(rows, "classic")
        advice = advice_on(replace(board, everyday=True), engine)
        assert everyday[board.pool.corpus.mask(advice.top(100))].all()
        differs += advice.best.word != advice_on(board, engine).best.word
    assert differs

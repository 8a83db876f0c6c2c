import random
from collections import Counter
from math import log2

import numpy as np
import pytest

import resources
from solver.game.feedback import Row, feedback
from solver.game.rules import Rules
from solver.kernel._native import LOSS, UNLIMITED, Cancel, Kernel, Race, Root
from solver.search.engine import Budget, Engine, finish
from solver.search.position import Position
from solver.search.ranking import rank
from solver.search.rounds import EVERY_GUESS, NARROW
from solver.search.search import Search
from tests.solver.positions import advice_on, own_pool, position_of
from tests.solver.reference import brute_force

# Its letters are in no word, so it uses up a turn and tells nothing.
WASTED_TURN = Row("ççççç", "BBBBB")


def totals(search, word=None):
    outcome = search.outcomes[word or search.best]
    return tuple(round(value * search.total_weight) for value in outcome.cost)


def proven(position, engine):
    search = Search(position, engine, len(position.candidates))
    finish(search.prove(Budget()))
    assert search.proven
    return search


def random_lexicon(dice):
    """Words so alike that guesses run out, or real ones with a common ending."""
    if dice.random() < 0.3:
        ending = dice.choice(["ght", "tch", "ill", "ker", "ed", "und", "er"])
        family = [word for word in resources.accepted_words() if word.endswith(ending)]
        return dice.sample(family, min(len(family), 26))
    columns = [dice.sample("abcdefghijkl", dice.choice([1, 2, 2, 3, 9])) for _ in range(5)]
    words = {"".join(map(dice.choice, columns)) for _ in range(dice.randint(8, 32))}
    words |= {"".join(dice.choices("abcdefghijkl", k=5)) for _ in range(4)}
    return dice.sample(sorted(words), len(words))


@pytest.mark.parametrize("portable", [False, True])
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("weighted", [False, True])
def test_search_equals_brute_force(weighted, hard, portable):
    dice = random.Random(f"{weighted}{hard}{portable}")
    losing = 0
    with Engine(memo_bytes=2**20, portable=portable) as engine:
        for _ in range(40):
            guesses = random_lexicon(dice)
            answers = guesses[: dice.randint(len(guesses) // 2, len(guesses))]
            weights = [dice.choice([1, 1, 2, 7, 500]) if weighted else 1 for _ in answers]
            depth = dice.randint(1, 5)
            wasted = (WASTED_TURN,) * (Rules().guesses - depth)
            search = proven(
                Position(own_pool(answers, guesses, weights), Rules(hard=hard), wasted), engine
            )
            expected = brute_force(dict(zip(answers, weights, strict=True)), guesses, depth, hard)
            assert totals(search) == expected[search.best] == min(expected.values())
            finish(search.evaluate(guesses, Budget()))
            assert {word: totals(search, word) for word in guesses} == expected
            losing += totals(search)[0] > 0
    assert 5 < losing < 35


@pytest.mark.parametrize("weighted", [False, True])
def test_no_bound_cuts_off_a_guess_that_just_beats_the_cutoff(weighted):
    """The words are a hard-mode trap, and some that are nearly part of it."""
    dice = random.Random(weighted)
    for _ in range(12):
        trap = [letter + "ight" for letter in dice.sample("bcdfjklmnpqrsvwxz", 14)]
        others = [dice.choice("bcd") + "ig" + "".join(dice.choices("aeou", k=2)) for _ in range(4)]
        words = list(dict.fromkeys([*trap, *others, "yyyyy", "yigyy"]))
        weights = {word: dice.choice([1, 2, 9]) if weighted else 1 for word in words}
        pool = own_pool(words, words, weights.values())
        position = Position(pool, Rules())
        for word, (lost, made) in brute_force(weights, words, 4, hard=True).items():
            kernel, cost = Kernel(pool.corpus.letters, 2**16), lost * LOSS + made
            answers = position.candidates, position.weights
            root = Root(kernel, *answers, position.legal, 4, True, Cancel())
            race = Race(root, pool.corpus.encode(word)[None], EVERY_GUESS, cost + 1, False)
            race.run(Cancel(), UNLIMITED)
            assert race.costs[0] == cost


@pytest.mark.parametrize("weighted", [False, True])
def test_in_any_order_and_at_any_cutoff_a_hard_race_keeps_just_the_cheaper_guesses(weighted):
    dice = random.Random(f"race{weighted}")
    for _ in range(60):
        guesses = random_lexicon(dice)
        answers = guesses[: dice.randint(len(guesses) // 2, len(guesses))]
        weights = {word: dice.choice([1, 1, 2, 9]) if weighted else 1 for word in answers}
        depth = dice.randint(3, 5)
        outcomes = brute_force(weights, guesses, depth, hard=True)
        cost_of = {word: lost * LOSS + made for word, (lost, made) in outcomes.items()}
        position = Position(own_pool(answers, guesses, weights.values()), Rules())
        for cutoff in {cost + step for cost in cost_of.values() for step in (0, 1)}:
            kernel = Kernel(position.pool.corpus.letters, 2**16)
            weighed = position.candidates, position.weights
            root = Root(kernel, *weighed, position.legal, depth, True, Cancel())
            root.reorder(np.array([dice.randrange(9) for _ in root.guesses[1:]], np.int64))
            race = Race(root, len(guesses), EVERY_GUESS, cutoff, False)
            race.run(Cancel(), UNLIMITED)
            found = dict(zip(position.words(root.guesses), race.costs.tolist(), strict=True))
            kept = {word: cost for word, cost in found.items() if cost >= 0}
            assert kept == {word: cost_of[word] for word in found if cost_of[word] < cutoff}


@pytest.mark.parametrize(
    ("opener", "hard", "total"),
    [
        ("tarse", False, 7907),
        ("salet", False, 7917),
        ("slate", False, 7922),
        ("crane", False, 7925),
        ("salet", True, 8120),
    ],
)
def test_proven_totals_of_openers(engine, opener, hard, total):
    search = Search(position_of(pool="classic", hard=hard), engine)
    finish(search.evaluate([opener], Budget()))
    assert totals(search, opener) == (0, total)


@pytest.mark.parametrize(("hard", "total"), [(False, 609), (True, 622)])
def test_results_depend_on_neither_threads_nor_vector_code_nor_memo_size(hard, total):
    position = position_of("slate=BBBBB", "classic", hard)
    results = set()
    for settings in ({"threads": 1}, {"threads": 5}, {"portable": True}, {"memo_bytes": 2**16}):
        with Engine(**settings) as engine:
            search = proven(position, engine)
            results.add((search.best, totals(search)))
    assert len(results) == 1
    assert results.pop()[1] == (0, total)


@pytest.mark.parametrize(("rows", "total"), [("crane=BYBBY", 374), ("slate=BBYBY", 165)])
def test_hard_mode_traps_give_the_totals_of_selbys_solver(engine, rows, total):
    assert totals(proven(position_of(rows, "classic", hard=True), engine)) == (0, total)


def test_a_search_that_is_cut_short_again_and_again_ends_as_a_whole_one_does():
    with Engine(1) as engine:
        search = Search(position_of("slate=BBBBB", "classic", hard=True), engine)
        slices = 0
        while not search.finished:
            slices += 1
            finish(search.prove(Budget(work=20_000 * slices**2)))
    assert slices > 3
    assert totals(search) == (0, 622)


def test_a_look_ahead_is_never_better_than_the_optimum_and_never_called_exact(engine):
    search = Search(position_of("slate=BBBBB", "classic"), engine)
    words = ["round", "corny", "fuzzy"]
    finish(search.evaluate(words, Budget(), NARROW))
    estimates = dict(search.outcomes)
    finish(search.evaluate(words, Budget()))
    for word in words:
        assert not estimates[word].exact
        assert search.outcomes[word].exact
        assert search.outcomes[word].cost <= estimates[word].cost


def test_a_cancelled_search_proves_nothing(engine):
    budget = Budget()
    search = Search(position_of("fuzzy=BBBBB", "all"), engine)
    for _ in search.prove(budget):
        budget.cancel.set()
    assert not search.proven


def test_a_trap_is_escaped_with_a_word_that_cannot_be_the_answer(engine):
    position = position_of("spill=BBGGG", "classic")
    assert advice_on(position, engine).best.word not in position.words(position.fitting)


def test_the_best_chance_is_advised_where_no_win_is_sure(engine):
    advice = advice_on(position_of("jumpy=BBBBB vozhd=BBBGB bight=BGGGG", "classic", True), engine)
    words = len(advice.position.candidates)
    assert words > 4
    assert advice.proven
    assert 3 / words <= advice.best.win_chance < 1


@pytest.mark.parametrize("portable", [False, True])
def test_the_ranking_equals_plain_counting(portable):
    position = position_of("crane=BYBBY")
    guesses = position.legal[::97].copy()
    with Engine(portable=portable) as engine:
        ranking = finish(rank(position, guesses, engine, Budget()))
    chances = position.weights / position.weights.sum()
    for row, guess in enumerate(position.words(guesses)):
        sizes, shares = Counter(), Counter()
        for answer, chance in zip(position.words(position.candidates), chances, strict=True):
            colours = feedback(guess, answer)
            sizes[colours] += colours != "GGGGG"
            shares[colours] += chance
        left = sum(shares[colours] * size for colours, size in sizes.items())
        assert ranking.words_left[row] == pytest.approx(left, rel=1e-4)
        assert ranking.worst_case[row] == max(sizes.values())
        bits = -sum(share * log2(share) for share in shares.values())
        assert ranking.bits[row] == pytest.approx(bits, abs=1e-4)

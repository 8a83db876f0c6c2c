import random
from collections import Counter
from itertools import combinations
from math import log2

import numpy as np
import pytest

import resources
from solver.game.feedback import feedback
from solver.kernel._native import NO_CUTOFF, UNLIMITED, Cancel, Kernel, Race, Root
from solver.search.board import Sample
from solver.search.engine import Budget, Engine, finish
from solver.search.ranking import rank
from solver.search.single.rounds import EVERY_GUESS, NARROW
from solver.search.single.search import Search
from solver.search.terms import Terms
from tests.solver.positions import (
    advice_on,
    board_of,
    own_board,
    random_lexicon,
    settled,
    some_unlikely,
    totals,
    with_nyt_guesses,
)
from tests.solver.reference import Reference, WideReference, tells_something

# Light weights are scanned in bytes, middling ones in 16 bits, and heavy ones rounded to that.
WEIGHTS = {"even": [1], "light": [1, 1, 2, 7, 500], "heavy": [1, 3, 70, 999, 30_001, 100_003]}


def root_of(board, portable=False):
    """Every word is taken as well known and inoffensive."""
    letters = board.pool.corpus.letters
    none = np.zeros(len(letters), np.bool_)
    kernel = Kernel(letters, none.astype(np.int32), ~none, none, ~none, 2**18, portable)
    order = np.argsort(-board.weights.astype(np.int64), kind="stable")
    sample = Sample(*(values[order] for values in board.sample))
    rules = board.guesses_left, Terms.of(board)
    return Root(kernel, sample, board.legal, *rules, False, Cancel())


def race_costs(board, root, cutoff=NO_CUTOFF, count=10**6):
    """The costs of the root's first guesses that beat the cutoff, which each of them lowers."""
    race = Race(root, count, EVERY_GUESS, cutoff - 1, 1 if cutoff < NO_CUTOFF else NO_CUTOFF)
    race.run(Cancel(), UNLIMITED)
    found = zip(board.words(root.guesses), race.costs.tolist(), strict=False)
    return {word: cost for word, cost in found if cost >= 0}


def put_first(board, root, words):
    root.reorder(~np.isin(board.words(root.guesses), words))


@pytest.mark.parametrize("portable", [False, True])
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("kind", WEIGHTS)
def test_search_equals_brute_force(kind, hard, portable):
    dice = random.Random(f"{kind}{hard}{portable}")
    losing = 0
    for _ in range(30):
        guesses = random_lexicon(dice)
        answers = guesses[: dice.randint(len(guesses) // 2, len(guesses))]
        depth = dice.choice([1, 2, 3, 3, 4, 4, 5, 7, 13])
        # With many guesses, every subset of a trap comes up.
        answers = answers[:10] if depth > 5 else answers
        weights = {word: dice.choice(WEIGHTS[kind]) for word in answers}
        unlikely = some_unlikely(dice, weights)
        board = own_board(weights, guesses, depth, hard, unlikely)
        terms = Terms.of(board)._replace(unfiltered=True)
        reference = Reference(weights, guesses, terms, unlikely=unlikely)
        found = race_costs(board, root_of(board, portable))
        assert found == {word: reference.cost(word, *reference.start(depth)) for word in found}
        assert min(found.values()) == reference.least(*reference.start(depth))
        losing += min(found.values()) >= terms.loss_step
    assert 0 < losing < 25


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("kind", WEIGHTS)
def test_search_equals_brute_force_on_hundreds_of_words(kind, hard):
    """Such groups are scanned linearly or by their heaviest words, and get frames of their own."""
    dice = random.Random(f"wide{kind}{hard}")
    family = [word for word in resources.accepted_words() if word[3] == "e" and word[4] in "sdr"]
    guesses = dice.sample(family, 250) + dice.sample(resources.accepted_words(), 60)
    guesses = list(dict.fromkeys(guesses))
    weights = {word: dice.choice(WEIGHTS[kind]) for word in guesses[:240]}
    unlikely = some_unlikely(dice, weights, kind == "heavy")
    for depth, count in (2, 400), (3, 400), (4, 1):
        board = own_board(weights, guesses, depth, hard, unlikely)
        reference = WideReference(
            weights, guesses, Terms.of(board)._replace(unfiltered=True), unlikely
        )
        for portable in False, True:
            root = root_of(board, portable)
            put_first(board, root, guesses[-1:])
            found = race_costs(board, root, count=count)
            # The last guesses leave the largest groups.
            for word in [*found][:3] + [*found][-120::10]:
                assert found[word] == reference.cost(word, *reference.start(depth))
            if depth == 2:
                least = reference.least(*reference.start(depth))
                assert set(race_costs(board, root_of(board), least + 1).values()) == {least}


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("weighted", [False, True])
def test_no_bound_cuts_off_a_guess_that_just_beats_the_cutoff(weighted, hard):
    """The words are a trap, and some that are nearly part of it."""
    dice = random.Random(weighted)
    for _ in range(12):
        trap = [letter + "ight" for letter in dice.sample("bcdfjklmnpqrsvwxz", 14)]
        others = [dice.choice("bcd") + "ig" + "".join(dice.choices("aeou", k=2)) for _ in range(4)]
        words = list(dict.fromkeys([*trap, *others, "yyyyy", "yigyy"]))
        weights = {word: dice.choice([1, 2, 9]) if weighted else 1 for word in words}
        unlikely = some_unlikely(dice, weights)
        board = own_board(weights, words, 4, hard, unlikely)
        reference = Reference(weights, words, Terms.of(board), unlikely=unlikely)
        for word in words:
            root, cost = root_of(board), reference.cost(word, *reference.start(4))
            put_first(board, root, [word])
            assert race_costs(board, root, cost + 1, count=1) == {word: cost}


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("kind", WEIGHTS)
def test_in_any_order_and_at_any_cutoff_a_race_finds_the_cheapest_guesses(kind, hard):
    dice = random.Random(f"race{kind}{hard}")
    for _ in range(20):
        guesses = random_lexicon(dice)
        answers = guesses[: dice.randint(len(guesses) // 2, len(guesses))]
        weights = {word: dice.choice(WEIGHTS[kind]) for word in answers}
        depth = dice.randint(3, 5)
        unlikely = some_unlikely(dice, weights)
        board = own_board(weights, guesses, depth, hard, unlikely)
        reference = Reference(weights, guesses, Terms.of(board), unlikely=unlikely)
        costs = {word: reference.cost(word, *reference.start(depth)) for word in guesses}
        for cutoff in {cost + step for cost in costs.values() for step in (0, 1)}:
            root = root_of(board)
            root.reorder(np.array([dice.randrange(9) for _ in root.guesses[1:]], np.int64))
            expected, limit = {}, cutoff
            for word in board.words(root.guesses):
                if costs[word] < limit and tells_something(word, answers):
                    expected[word], limit = costs[word], costs[word] + 1
            assert race_costs(board, root, cutoff) == expected


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("rows", ["slate=BBBBB", "crane=BYBBB", "fuzzy=BGBBB"])
def test_screening_in_batches_drops_no_guess_that_beats_the_cutoff(rows, hard):
    """The portable code tries each guess singly. The best come last, so that they are screened."""
    board = board_of(rows, "classic", hard)
    least = min(race_costs(board, root_of(board), count=8).values())
    found = []
    for portable in False, True:
        root = root_of(board, portable)
        root.reorder(-np.arange(len(root.guesses)))
        race = Race(root, 10**6, EVERY_GUESS, least, len(board.candidates) // 15)
        race.run(Cancel(), UNLIMITED)
        costs = zip(board.words(root.guesses), race.costs.tolist(), strict=True)
        found.append({word: cost for word, cost in costs if 0 <= cost < least + 9})
    assert len(found[0]) > 3
    assert found[0] == found[1]


@pytest.mark.parametrize("length", [5, 7])
def test_the_risk_of_a_guess_counts_the_look_alikes_that_it_leaves_together(length):
    dice = random.Random(length)
    words = list({"".join(dice.choices("abc", k=length)): 1 for _ in range(90)})
    weights = dict(zip(words[:70], range(170, 100, -1), strict=False))
    board = own_board(weights, words, 5, hard=True)
    root = root_of(board)
    alike = [pair for pair in combinations(weights, 2) if sum(map(str.__ne__, *pair)) <= 2]
    for guess, risk in zip(board.words(root.guesses), root.risks(Cancel()), strict=True):
        expected = 0
        for heavier, lighter in alike:
            if (colours := feedback(guess, lighter)) == feedback(guess, heavier):
                expected += weights[lighter] * 1.6 ** colours.count("Y") * 2 ** colours.count("G")
        assert risk == pytest.approx(expected, rel=1e-4)


def test_a_word_length_that_the_kernel_is_not_built_for_is_refused():
    none = np.zeros(1, np.bool_)
    with pytest.raises(ValueError, match="not built for this length"):
        Kernel(np.zeros((1, 12), np.uint8), none.astype(np.int32), none, none, none, 2**16)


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
    search = Search(with_nyt_guesses(board_of(pool="classic", hard=hard)), engine)
    finish(search.evaluate([opener], Budget()))
    assert totals(search, opener) == (0, total)


@pytest.mark.parametrize(("hard", "total"), [(False, 7920), (True, 8122)])
def test_the_original_game_opens_with_its_published_optimum(engine, hard, total):
    best = advice_on(board_of(pool="classic", hard=hard), engine).best
    assert (best.word, best.expected_guesses * 2315) == ("salet", pytest.approx(total))


@pytest.mark.parametrize(("hard", "total"), [(False, 609), (True, 622)])
def test_results_depend_on_neither_threads_nor_vector_code_nor_memo_size(hard, total):
    board = board_of("slate=BBBBB", "classic", hard)
    results = set()
    for settings in ({"threads": 1}, {"threads": 5}, {"portable": True}, {"memo_bytes": 2**16}):
        with Engine(**settings) as engine:
            search = settled(board, engine)
            results.add((search.best, totals(search)))
    assert len(results) == 1
    assert results.pop()[1] == (0, total)


@pytest.mark.parametrize(("rows", "total"), [("crane=BYBBY", 374), ("slate=BBYBY", 165)])
def test_hard_mode_traps_give_the_totals_of_selbys_solver(engine, rows, total):
    assert totals(settled(board_of(rows, "classic", hard=True), engine)) == (0, total)


def test_a_search_that_is_cut_short_again_and_again_ends_as_a_whole_one_does():
    with Engine(1) as engine:
        search = Search(board_of("slate=BBBBB", "classic", hard=True), engine)
        slices = 0
        while not search.settled:
            slices += 1
            finish(search.settle(Budget(work=20_000 * slices**2)))
    assert slices > 3
    assert totals(search) == (0, 622)


def test_a_look_ahead_is_never_better_than_the_optimum_and_never_called_exact(engine):
    search = Search(board_of("slate=BBBBB", "classic"), engine)
    words = ["round", "corny", "fuzzy"]
    finish(search.evaluate(words, Budget(), NARROW))
    estimates = dict(search.evaluated)
    finish(search.evaluate(words, Budget()))
    for word in words:
        assert not estimates[word].exact
        assert search.evaluated[word].exact
        assert search.evaluated[word].expected_guesses <= estimates[word].expected_guesses


def test_a_cancelled_search_proves_nothing(engine):
    budget = Budget()
    search = Search(board_of("fuzzy=BBBBB", "all"), engine)
    for _ in search.settle(budget):
        budget.cancel.set()
    assert not search.proven


def test_a_trap_is_escaped_with_a_word_that_cannot_be_the_answer(engine):
    board = board_of("spill=BBGGG", "classic")
    assert advice_on(board, engine).best.word not in board.words(board.fitting)


def test_the_best_chance_is_advised_where_no_win_is_sure(engine):
    advice = advice_on(board_of("jumpy=BBBBB vozhd=BBBGB bight=BGGGG", "classic", True), engine)
    words = len(advice.position.focus.candidates)
    assert words > 4
    assert advice.proven
    assert 3 / words <= advice.best.win_chance < 1


@pytest.mark.parametrize("portable", [False, True])
def test_the_ranking_equals_plain_counting(portable):
    board = board_of("crane=BYBBY")
    guesses = board.legal[::97].copy()
    with Engine(portable=portable) as engine:
        ranking = finish(rank(board, guesses, engine, Budget()))
    chances = board.weights / board.weights.sum()
    for row, guess in enumerate(board.words(guesses)):
        sizes, shares = Counter(), Counter()
        for place, answer in enumerate(board.words(board.candidates)):
            colours = feedback(guess, answer)
            sizes[colours] += answer != guess and bool(board.sample.ordinary[place])
            shares[colours] += chances[place]
        left = sum(shares[colours] * size for colours, size in sizes.items())
        assert ranking.words_left[row] == pytest.approx(left, rel=1e-4)
        assert ranking.worst_case[row] == max(sizes.values())
        bits = -sum(share * log2(share) for share in shares.values())
        assert ranking.bits[row] == pytest.approx(bits, abs=1e-4)

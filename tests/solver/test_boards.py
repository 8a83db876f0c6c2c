import itertools
import math
import random
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from threading import Event

import numpy as np
import pytest

import resources
from solver.game.feedback import feedback
from solver.game.rules import LENGTHS, Rules
from solver.kernel import _native
from solver.search.analyse import analyse
from solver.search.autoplay import Autoplay
from solver.search.board import Board, Sample, Status
from solver.search.boards import analysis as boards_analysis
from solver.search.boards import endgame as boards_endgame
from solver.search.engine import Budget, Engine, finish
from solver.search.position import Position
from solver.words.familiarity import familiarity
from solver.words.pools import PoolChoice, make_pool
from tests.solver.positions import last, own_pool, row_of, rows_of


def boards_of(text, count=None, pool="classic", guesses=None, everyday=False):
    rows = rows_of(text)
    count = count or len(rows[0].colourings)
    rules = Rules(guesses=guesses or count + 5, boards=count)
    return Position(make_pool(PoolChoice(pool)), rules, rows, everyday=everyday)


def played(boards, guesses, answers):
    for guess in guesses:
        boards = boards.after(boards.row_for(guess, answers))
    return boards


def advice_on(boards, engine, words=()):
    return last(analyse(boards, engine).best_guess(Budget(), words))


def small_game(seed, length=5):
    """A few alike words on each board, with few guesses to spare."""
    dice = random.Random(seed)
    count = dice.choice([2, 2, 4])
    columns = [dice.sample("abcdefg", dice.choice([1, 1, 2, 5])) for _ in range(length)]
    columns[0], columns[-1] = "abcdef", "afg"
    words = sorted({"".join(map(dice.choice, columns)) for _ in range(14 if count == 2 else 8)})
    probes = ["".join(dice.choices("abcdefg", k=length)) for _ in range(5)]
    weights = [dice.choice([1, 1, 2, 9]) for _ in words] if dice.random() < 0.5 else ()
    rules = Rules(length, count + dice.randint(1, 4), count)
    start = Position(own_pool(words, probes, weights), rules)
    return played(
        start,
        [dice.choice(probes)],
        dice.sample([*words, *probes][: max(count, len(words))], count),
    )


def small_games(seeds, length=5):
    games = (small_game(seed, length) for seed in seeds)
    return [g for g in games if g.status is Status.OPEN and boards_endgame.has_few_words(g)]


def deals(boards):
    """Each way to give the open boards different answers, with its weight."""
    weight = dict(zip(boards.pool.corpus.words, boards.pool.weights.tolist(), strict=True))
    words = [boards.focus.words(boards.boards[board].candidates) for board in boards.open]
    different = (deal for deal in itertools.product(*words) if len(set(deal)) == len(deal))
    return {deal: math.prod(map(weight.get, deal)) for deal in different}


def brute_force(boards):
    """For any guess and the best play after: the chance to lose, the mean guesses and the most."""
    weight = dict(zip(boards.pool.corpus.words, boards.pool.weights.tolist(), strict=True))
    colours = cache(feedback)

    @cache
    def weight_of(state):
        return sum(math.prod(map(weight.get, deal)) for deal in state)

    def value(guess, state, left):
        groups = defaultdict(list)
        for deal in state:
            groups[tuple(colours(guess, word) for word in deal)].append(deal)
        loss, guesses, most = 0, 1, 1
        for group in groups.values():
            chance = Fraction(weight_of(tuple(group)), weight_of(state))
            unsolved = tuple(tuple(word for word in deal if word != guess) for deal in group)
            rest = best(unsolved, left - 1)
            loss, guesses = loss + chance * rest[0], guesses + chance * rest[1]
            most = max(most, 1 + rest[2])
        return loss, guesses, most

    @cache
    def best(state, left):
        if not state[0] or not left:
            return (1, 0, math.inf) if state[0] else (0, 0, 0)
        return min(value(guess, state, left) for guess in weight)

    return lambda guess: value(guess, tuple(deals(boards)), boards.guesses_left)


def assert_is_exactly(verdict, value):
    loss, guesses, most = value
    assert verdict.exact and verdict.win_sureness is verdict.sureness
    assert verdict.win_chance == pytest.approx(1 - loss)
    assert verdict.expected_guesses == pytest.approx(guesses)
    assert verdict.guaranteed_in == (None if loss else most)


@pytest.mark.parametrize("length", LENGTHS)
def test_the_exact_search_agrees_with_brute_force(length, engine):
    games = small_games(range(100 * length, 100 * length + 12), length)
    assert len(games) >= 6
    for boards in games:
        value, words = brute_force(boards), boards.pool.corpus.words
        asked = [*words[:3], "g" * (length - 1) + "z"]
        advice = advice_on(boards, engine, asked)
        assert advice.proven
        assert_is_exactly(advice.best, min(map(value, words)))
        for word in (advice.best.word, *asked):
            assert_is_exactly(advice.verdict(word), value(word))


def test_following_exact_advice_gives_its_figures(engine):
    for boards in small_games(range(10)):
        best, player = advice_on(boards, engine).best, Autoplay(boards, engine)
        weights = deals(boards)
        wins = guesses = most = 0
        for deal, weight in weights.items():
            chance, dealt = weight / sum(weights.values()), iter(deal)
            end = player.play([board.answer or next(dealt) for board in boards.boards])
            taken = len(end.rows) - len(boards.rows)
            wins += chance * (end.status is Status.SOLVED)
            guesses += chance * taken
            most = max(most, taken if end.status is Status.SOLVED else math.inf)
        assert (wins, guesses) == pytest.approx((best.win_chance, best.expected_guesses))
        assert most == (best.guaranteed_in or math.inf)


@pytest.mark.parametrize("length", LENGTHS)
def test_the_ranking_sums_the_plain_measures(length, engine):
    for boards in small_games(range(4), length):
        ranking, weights = advice_on(boards, engine).ranking, deals(boards)
        for row, guess in enumerate(boards.pool.corpus.words):
            solves = sum(weights[deal] for deal in weights if guess in deal) / sum(weights.values())
            left, worst, bits = 0, 0, 0
            for position in (boards.boards[board] for board in boards.open):
                groups = defaultdict(list)
                chances = position.weights / position.weights.sum()
                for word, chance in zip(position.words(position.candidates), chances, strict=True):
                    groups[feedback(guess, word)].append(chance)
                bits -= sum(sum(group) * math.log2(sum(group)) for group in groups.values())
                groups.pop("G" * length, ())
                left += sum(sum(group) * len(group) for group in groups.values())
                worst += max(map(len, groups.values()), default=0)
            columns = ranking.answer_chance, ranking.words_left, ranking.worst_case, ranking.bits
            found = [column[row] for column in columns]
            assert found == pytest.approx([solves, left, worst, bits], abs=1e-4)


@pytest.mark.parametrize("length", [4, 5, 11])
def test_the_look_ahead_comes_close_to_the_exact_search(length, engine, monkeypatch):
    games = [boards for boards in small_games(range(30), length) if len(boards.open) > 1]
    exact = [advice_on(boards, engine).best for boards in games]
    monkeypatch.setattr(boards_endgame, "WORK", -1)
    rough = [advice_on(boards, engine) for boards in games]
    assert not any(each.proven or each.best.exact or each.best.guaranteed_in for each in rough)
    pairs = list(zip((advice.best for advice in rough), exact, strict=True))
    assert np.mean([abs(a.expected_guesses - b.expected_guesses) for a, b in pairs]) < 0.04
    assert np.mean([abs(a.win_chance - b.win_chance) for a, b in pairs]) < 0.02


def test_a_hidden_board_is_estimated_as_it_would_be_played(engine):
    """The first guess tells the hidden board's words apart, and the second would tell nothing."""
    pool = own_pool(["bbbbb", "ccccc", "ddddd", "eeeee"], ["bcdez", "zzzzz"])
    rules = Rules(guesses=9, boards=2)
    rows = row_of("bcdez=GBBBB,-"), row_of("zzzzz=BBBBB,-")
    best = advice_on(Position(pool, rules, rows), engine).best
    assert (best.word, best.expected_guesses) == ("bbbbb", pytest.approx(2, abs=0.03))
    assert not best.exact and not best.guaranteed_in


def test_alike_boards_have_different_answers(engine):
    pool, rules = own_pool(["bbbbb", "ccccc"], ["zzzzz"]), Rules(guesses=9, boards=2)
    advice = advice_on(Position(pool, rules), engine)
    assert (advice.best.expected_guesses, advice.best.guaranteed_in) == (2, 2)
    assert advice.ranking.answer_chance.tolist() == [1, 1, 0]
    crowded = advice_on(Position(pool, replace(rules, boards=4)), engine).best
    assert crowded.guaranteed_in == 2


def test_a_sample_is_not_taken_to_be_as_easy_as_the_whole_list(engine):
    """Replays lose about one of these games in forty, and the games on the sample none."""
    advice = advice_on(boards_of("", 2, "all", guesses=6), engine)
    assert 0.9 < advice.best.win_chance < 0.975


def test_a_hidden_board_has_spent_its_guesses_too(engine):
    boards = boards_of("slate=GGGGG,-,-,- crony=-,BBBBB,-,-")
    assert (boards.open, boards.hidden, boards.focus) == ((1, 2, 3), (2, 3), boards.boards[1])
    assert {boards.boards[board].guesses_left for board in boards.open} == {7}
    assert advice_on(boards, engine).best.expected_guesses > 4


def test_a_sequence_opens_with_one_board_shown(engine):
    boards = boards_of("", 2)
    sequence = replace(boards, rules=replace(boards.rules, in_sequence=True))
    assert ([*boards.shown], [*sequence.shown]) == ([0, 1], [0])
    blind, seeing = (advice_on(each, engine).best for each in (sequence, boards))
    assert blind.expected_guesses > seeing.expected_guesses


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("slate=GGGGG,BBBBB crony=-,GGGGG", Status.SOLVED),
        ("slate=GGGGG,BBBBB crony=-,BBBBB", Status.OUT_OF_GUESSES),
        ("crony=BBBBB,- slate=GGGGG,-", Status.OUT_OF_GUESSES),
        ("slate=GGGGG,BBBBB", Status.OPEN),
    ],
)
def test_every_state_gets_a_snapshot(text, status, engine):
    boards = boards_of(text, guesses=2)
    assert boards.status is status
    advice = advice_on(boards, engine)
    assert advice.top(1) and advice.proven == (status is Status.OPEN)


def test_one_board_without_a_word_spoils_the_game(engine):
    boards = boards_of("slate=BBBBB,GGGGY")
    assert boards.status is Status.NO_WORD
    with pytest.raises(ValueError, match="no word"):
        analyse(boards, engine)


def test_the_last_board_gets_the_search_for_one(engine):
    boards = boards_of("slate=GGGGG,BBBBB", guesses=6)
    advice = advice_on(boards, engine)
    assert advice.proven and advice.best.expected_guesses == pytest.approx(609 / 221)


def test_a_sure_word_is_played_without_a_search(engine, monkeypatch):
    boards = boards_of("crane=BBBBB,GGGGB,BYBBB,BBBBY")
    assert (boards.focus, advice_on(boards, engine).best.word) == (boards.boards[1], "crank")
    monkeypatch.delattr(boards_analysis, "rank_on_all")
    assert analyse(boards, engine).first_suggestion(Budget()) == ("crank", True)


def test_advice_depends_on_neither_threads_nor_questions(engine):
    boards = boards_of("tarse=BBYBB,BYBBB,YBBBY,BBBBB")
    with Engine(1) as one, Engine(3) as three:
        plain = advice_on(boards, one)
        analysis = analyse(boards, three)
        last(analysis.best_guess(Budget(0), ["fuzzy"]))
        last(analysis.values_of(["fuzzy", "qqqqq"], Budget()))
        asked = last(analysis.runners_up(Budget()))
    assert asked.best == plain.best
    assert analyse(boards, engine).first_suggestion(Budget()) == (plain.best.word, False)
    assert asked.verdict("qqqqq").regret > asked.verdict("fuzzy").regret > 0.2
    assert all(asked.is_searched(word) for word in asked.top(20))


def test_a_cancelled_stream_carries_on(engine):
    boards, cancel = boards_of("", 4), Event()
    analysis = analyse(boards, engine)
    for advice in analysis.best_guess(Budget(cancel=cancel)):
        assert advice.can_improve
        cancel.set()
    assert last(analysis.best_guess(Budget())).best == advice_on(boards, engine).best


def test_the_kernel_stops_when_the_budget_is_spent(engine):
    """Played to the end, these games would take hours."""
    corpus = make_pool(PoolChoice("classic")).corpus
    words, marks = corpus.everything[:500], np.zeros(500, np.int32)
    board = Sample(words, np.ones(500, np.uint32), np.ones(500, np.bool_))
    playouts = _native.Playouts(engine.kernel(corpus), words, marks, [board] * 8, 8, 13)
    tasks = [lambda stop: playouts.play(corpus.letters[:9], 0, 2 * 10**9, stop)]
    assert finish(engine.run_whole(tasks, Budget(0.05))) is None


def test_the_kernel_refuses_what_it_cannot_hold(engine):
    kernel, stop = engine.kernel(make_pool(PoolChoice("classic")).corpus), _native.Cancel()
    one = np.zeros(1, np.int32)
    board = Sample(one, np.ones(1, np.uint32), np.ones(1, np.bool_))
    with pytest.raises(IndexError):
        kernel.rank(board._replace(words=one - 1), 1, one, stop)
    with pytest.raises(ValueError, match="above zero"):
        kernel.rank(board._replace(weights=board.weights - 1), 1, one, stop)
    with pytest.raises(ValueError, match="open board"):
        _native.Playouts(kernel, one, one, [board] * 9, 9, 13)


@pytest.mark.parametrize("everyday", [False, True])
def test_games_are_won_with_words_that_may_be_advised(everyday, engine):
    start, dice = boards_of("", 4, everyday=everyday), random.Random(5)
    corpus, player = start.pool.corpus, Autoplay(start, engine)
    known = familiarity(corpus)
    ends = [player.play(tuple(dice.sample(resources.classic_answers(), 4))) for _ in range(12)]
    assert all(end.status is Status.SOLVED for end in ends)
    assert np.mean([len(end.rows) for end in ends]) < 7.4
    guessed = corpus.mask(row.word for end in ends for row in end.rows)
    assert not known.offensive[guessed].any()
    assert known.everyday[guessed].all() == everyday


def test_an_offensive_word_is_played_only_where_nothing_else_fits(engine):
    corpus = make_pool(PoolChoice("all")).corpus
    rude = corpus.text[familiarity(corpus).offensive].tolist()
    player = Autoplay(played(boards_of("", 2, "all"), ["tarse"], ("mound", rude[0])), engine)
    end = player.play(("mound", rude[0]))
    assert end.status is Status.SOLVED
    for turn, row in enumerate(end.rows):
        if row.word in rude:
            board = replace(end, rows=end.rows[:turn]).boards[1]
            assert set(board.words(board.candidates)) <= set(rude)


def test_the_better_known_of_equal_words_is_advised(engine):
    pool = own_pool(["house", "louse"], ["house", "louse", "touse"])
    best = advice_on(Position(pool, Rules(guesses=7, boards=2)), engine).best
    assert best.word == "house"


@pytest.mark.parametrize("pool", ["nyt", "all"])
def test_a_sample_keeps_the_heavy_words_and_the_whole_weight(pool):
    position = Board(make_pool(PoolChoice(pool)), Rules())
    words, weights, _ = position.sample_of(2400)
    assert len(set(words)) == 2400
    assert weights.sum() == pytest.approx(position.weights.sum(), rel=0.04)
    heavy = position.candidates[position.weights > position.weights.sum() / 2400]
    assert set(heavy) <= set(words)


@pytest.mark.parametrize(("length", "language"), [(4, "en"), (11, "en"), (6, "de")])
def test_other_lists_are_played(length, language, engine):
    pool = make_pool(PoolChoice(length=length, language=language))
    answers = tuple(pool.corpus.text[np.argsort(pool.weights, kind="stable")[-500::250]].tolist())
    end = Autoplay(Position(pool, Rules(length, 10, 2)), engine).play(answers)
    assert end.status is Status.SOLVED
    for turn, row in enumerate(end.rows):
        assert replace(end, rows=end.rows[:turn]).advisable[pool.corpus.index(row.word)]

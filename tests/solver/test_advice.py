"""What the app says, and that it claims no more than it knows."""

import itertools
import random
from string import ascii_lowercase

import pytest

from solver.advice import summary
from solver.advice.colourings import colourings_of, with_follow_ups
from solver.advice.safety import outlook
from solver.game.feedback import feedback
from solver.game.rules import Rules
from solver.game.wording import Sureness, percent
from solver.search import board as board_module
from solver.search.board import Board
from solver.search.engine import Budget
from solver.words.familiarity import familiarity
from tests.solver.positions import advice_on, analysis_on, board_of, last, own_pool, whole

CLAIMS = (", proven", "safe")


def said(advice):
    return f"{outlook(advice, True)} {summary.pace(advice, advice.best)}"


def test_the_stream_goes_from_estimates_to_a_proof(engine):
    first, *_, final = analysis_on(board_of("crane=BBYBB"), engine).best_guess(Budget())
    assert len(first.ranking.guesses) < len(final.ranking.guesses) == 14855
    assert not first.verdicts.sureness.any()
    assert not any(claim in said(first).lower() for claim in CLAIMS)
    assert "proven best over every word that fits, to within 0.003 of a guess" in said(final)


def test_the_runners_up_get_exact_values(engine):
    analysis = analysis_on(board_of("slate=BBYBG", "classic"), engine)
    last(analysis.best_guess(Budget()))
    advice = last(analysis.runners_up(Budget()))
    verdicts = [advice.verdict(word) for word in advice.top(5)]
    assert all(verdict.exact for verdict in verdicts)
    assert verdicts == sorted(verdicts, key=lambda verdict: verdict.expected_guesses)


def test_guava_is_never_certain(engine):
    classic = said(advice_on(board_of("guard=GGGBB", "classic"), engine))
    assert "1 more guess at most, if the answer is on the original list" in classic
    assert "proven best over the words on the original list" in classic
    daily = advice_on(board_of("guard=GGGBB"), engine)
    assert daily.ranking.answer_chance.max() < 1
    assert "2 words left. Safe: 3 more guesses at most, whatever the word." in said(daily)


def test_equally_useless_guesses_are_familiar_words(engine):
    advice = advice_on(board_of("crate=BYBBY opsin=YBGBB loser=BGGGY", "classic"), engine)
    pool = advice.position.pool
    assert familiarity(pool.corpus).everyday[pool.corpus.mask(advice.top(30)[2:])].all()


def test_only_a_certainty_reads_as_one():
    assert [percent(chance) for chance in (0, 1e-9, 0.25, 0.9995, 1 - 1e-9, 1)] == [
        *("0%", "<0.01%", "25.0%", "99.95%", ">99.99%", "100%")
    ]


def test_a_typed_word_that_walks_into_a_trap_is_soon_known_to_be_risky(engine):
    analysis = analysis_on(board_of("crane=BBBGB", hard=True), engine)
    advice = last(analysis.best_guess(Budget(), ["pound"]))
    pound = advice.verdict("pound")
    assert pound.exact
    assert pound.win_chance < advice.best.win_chance - 0.001
    assert pound.regret == pytest.approx(pound.priced - advice.best.priced)
    assert pound.regret == pytest.approx(advice.verdicts.regret[advice.row_of("pound")])


def test_groups_divide_the_candidates_and_get_their_best_follow_ups(engine):
    board = board_of("slate=BBYBG", "classic")
    groups = last(with_follow_ups(whole(board), colourings_of(board, "crime"), engine, Budget()))
    assert sum(group.chance for group in groups) == pytest.approx(1)
    words = [word for group in groups for word in group.words]
    assert sorted(words) == sorted(board.words(board.candidates))
    for group in groups:
        assert {feedback("crime", word) for word in group.words} == {group.row.colours}
        advice = advice_on(board.after(group.row), engine, [group.follow_up])
        assert advice.best.word == group.follow_up


def test_a_list_too_large_for_a_table_is_sampled_and_nothing_is_claimed(engine, monkeypatch):
    monkeypatch.setattr(board_module, "MAX_TABLE_BYTES", 100_000)
    every_word = list(map("".join, itertools.product(ascii_lowercase[:8], repeat=5)))
    words = random.Random(1).sample(every_word, 2000)
    advice = advice_on(Board(own_pool(words), Rules()), engine)
    assert advice.position.focus.sampled
    assert advice.best.word in words
    assert not any(claim in said(advice).lower() for claim in CLAIMS)


def test_a_row_that_cannot_lose_says_so_without_a_search(engine):
    board = board_of("fuzzy=BBBBB rosit=GGGBB vowel=BGBGB")
    assert sorted(board.words(board.candidates)) == ["rosed", "roses"]
    advice = next(analysis_on(board, engine).best_guess(Budget()))
    roses = advice.verdict("roses")
    assert (roses.win_chance, roses.win_sureness) == (1, Sureness.EXACT)


def test_a_typed_word_never_becomes_the_advice_when_the_search_is_stopped_at_once(engine):
    board = board_of("fuzzy=BBBBB")
    untyped = last(analysis_on(board, engine).best_guess(Budget(0)))
    analysis = analysis_on(board, engine)
    stream = analysis.values_of(["vivid"], Budget())
    typed = next(advice for advice in stream if advice.is_searched("vivid"))
    stream.close()
    assert typed.best.word == typed.top(1)[0] == untyped.best.word != "vivid"


@pytest.mark.parametrize(
    ("rows", "hard"), [("crane=BBBGB", True), ("salet=BGBGB crony=BYBBB", False)]
)
def test_no_row_ever_beats_the_advice_on_both_measures(engine, rows, hard):
    analysis = analysis_on(board_of(rows, hard=hard), engine)
    streams = (
        analysis.best_guess(Budget(), ["bound"] if hard else []),
        analysis.runners_up(Budget()),
    )
    for advice in itertools.chain(*streams):
        best, table = advice.best, advice.verdicts
        allowed = advice.position.advisable[advice.ranking.guesses]
        faster = best.expected_guesses - table.expected_guesses[allowed]
        safer = table.win_chance[allowed] - best.win_chance
        assert not ((faster > 0.005) & (safer >= 0) | (faster >= 0) & (safer > 0.0001)).any()
        assert table.regret.min() == table.regret[table.order[0]] == 0
    assert all(advice.verdict(word).exact for word in advice.top(12))


def test_offensive_words_come_last_in_every_list(engine):
    board = board_of("crane=BBBBB moist=BBBBB")
    advice = advice_on(board, engine)
    offensive = familiarity(board.pool.corpus).offensive
    for words in board.candidates, advice.ranking.guesses[advice.verdicts.order]:
        assert offensive[words].any()
        assert offensive[words].tolist() == sorted(offensive[words])

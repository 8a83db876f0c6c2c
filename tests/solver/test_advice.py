"""What the app says, and that it claims no more than it knows."""

import itertools
import random
from string import ascii_lowercase

import pytest

from solver.advice import headline
from solver.advice.groups import groups_of, with_follow_ups
from solver.advice.remarks import remark
from solver.game.feedback import Row, feedback
from solver.game.game import Game
from solver.game.rules import Rules
from solver.game.wording import percent
from solver.search import position as position_module
from solver.search.analysis import Analysis
from solver.search.autoplay import Autoplay
from solver.search.engine import Budget, finish
from solver.search.position import Position
from solver.search.rounds import NARROW
from solver.search.search import Search
from tests.solver.positions import advice_on, last, own_pool, position_of


def said(advice):
    title, lines = headline.recommendation(advice)
    return " ".join([title, *lines, headline.words_left(advice.position)])


def test_the_stream_goes_from_estimates_to_a_proof(engine):
    first, *_, final = Analysis(position_of("slate=BBYBB"), engine).best_guess(Budget())
    assert len(first.ranking.guesses) == 14855
    assert not first.verdicts.exact.any()
    assert not any(claim in said(first).lower() for claim in ("proven", "guaranteed", "100%"))
    assert "proven best over the 244 likely words" in said(final)
    assert "244 likely words of 1,101" in said(final)


def test_the_runners_up_get_exact_values(engine):
    analysis = Analysis(position_of("slate=BBYBG", "classic"), engine)
    last(analysis.best_guess(Budget()))
    advice = last(analysis.runners_up(Budget()))
    verdicts = [advice.verdict(word) for word in advice.top(5)]
    assert all(verdict.exact for verdict in verdicts)
    assert verdicts == sorted(verdicts, key=lambda verdict: verdict.expected_guesses)


def test_guava_is_never_certain(engine):
    assert "the 1 Classic word that fits" in said(
        advice_on(position_of("guard=GGGBB", "classic"), engine)
    )
    assert "1 Classic word of 5 accepted" in said(
        advice_on(position_of("guard=GGGBB", "classic"), engine)
    )
    daily = advice_on(position_of("guard=GGGBB"), engine)
    assert daily.ranking.answer_chance.max() < 1
    assert "all 5 words that fit" in said(daily)


def test_the_win_chance_counts_the_words_that_the_search_leaves_out(engine):
    advice = advice_on(position_of("toils=YBYBB", hard=True), engine)
    assert advice.outcomes[advice.best.word].loss_chance == 0
    assert advice.best.win_chance < 1


@pytest.mark.parametrize("rows", ["spill=BBGGG", "later=BGBBB spink=GBBBB", "sease=YYYYB"])
def test_a_guarantee_holds_when_the_advice_is_followed(engine, rows):
    position = position_of(rows)
    advice = advice_on(position, engine)
    best, promised = advice.best.word, advice.guaranteed_within(advice.best.word)
    for answer in position.words(position.candidates):
        played = Autoplay(position.after(Row(best, feedback(best, answer))), engine).play(answer)
        assert played[-1].colours == "GGGGG"
        assert len(played) - len(position.rows) <= promised


def test_no_opener_is_called_proven_best(engine):
    advice = advice_on(position_of(), engine)
    assert not advice.proven
    assert "the best of the openers tried" in said(advice)


def test_equally_useless_guesses_are_familiar_words(engine):
    advice = advice_on(position_of("crate=BYBBY opsin=YBGBB loser=BGGGY", "classic"), engine)
    pool = advice.position.pool
    assert all(pool.familiar[pool.corpus.index(word)] for word in advice.top(30)[2:])


def test_only_a_certainty_reads_as_one():
    assert [percent(chance) for chance in (0, 1e-9, 0.25, 0.9995, 1 - 1e-9, 1)] == [
        *("0%", "<0.01%", "25.0%", "99.95%", ">99.99%", "100%")
    ]


def test_a_typed_word_that_walks_into_a_trap_is_warned_of(engine):
    position = position_of("toils=YBYBB", hard=True)
    game = Game(hard=True).with_rows(position.rows).with_word("fight")
    advice = advice_on(position, engine, ["fight"])
    text, warning = remark(game, {}, advice, spoilers=True)
    assert warning
    assert "_IGHT" in text
    assert "_IGHT" not in remark(game, {}, advice, spoilers=False)[0]


def test_hints_name_the_word_only_at_the_last_step(engine):
    advice = advice_on(position_of("spill=BBGGG", "classic"), engine)
    word = advice.best.word.upper()
    plan, letter, place, everything = (headline.hint(advice, steps) for steps in range(4))
    assert "6 words left, 5 guesses: test letters now." in plan.lines
    assert word not in str([plan, letter, place])
    assert word[int(place.title[-3]) - 1] == letter.title[-1]
    assert word in everything.title


def test_groups_divide_the_candidates_and_get_their_best_follow_ups(engine):
    position = position_of("slate=BBYBG", "classic")
    groups = last(with_follow_ups(position, groups_of(position, "crime"), engine, Budget()))
    assert sum(group.chance for group in groups) == pytest.approx(1)
    words = [word for group in groups for word in group.words]
    assert sorted(words) == sorted(position.words(position.candidates))
    for group in groups:
        assert {feedback("crime", word) for word in group.words} == {group.row.colours}
        advice = advice_on(position.after(group.row), engine, [group.follow_up])
        assert advice.verdict(group.follow_up).expected_guesses == advice.best.expected_guesses


def test_a_list_too_large_for_a_table_is_sampled_and_nothing_is_claimed(engine, monkeypatch):
    monkeypatch.setattr(position_module, "MAX_TABLE_CELLS", 100_000)
    every_word = list(map("".join, itertools.product(ascii_lowercase[:8], repeat=5)))
    words = random.Random(1).sample(every_word, 2000)
    advice = advice_on(Position(own_pool(words), Rules()), engine)
    assert advice.position.sampled
    assert advice.best.word in words
    assert not any(claim in said(advice).lower() for claim in ("proven", "guaranteed", "100%"))


def test_where_safety_costs_guesses_the_rows_behind_the_best_are_searched_ones(engine):
    analysis = Analysis(position_of("salet=BGBGB crony=BYBBB"), engine)
    last(analysis.best_guess(Budget()))
    advice = last(analysis.runners_up(Budget()))
    assert all(advice.verdict(word).exact for word in advice.top(12))
    assert "Quicker words lose more often" in said(advice)


def test_a_poor_typed_word_never_leads_the_first_look_ahead(engine):
    position = position_of("fuzzy=BBBBB")
    search = Search(position, engine)
    finish(search.look_ahead(Budget()))
    finish(search.evaluate(["vivid"], Budget(), NARROW))
    assert search.best != "vivid"

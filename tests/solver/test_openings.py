"""First guesses: the shipped ones recomputed, and the search for new ones."""

import re
from dataclasses import replace

import msgspec
import pytest

import resources
from resources.build.openings import opening_boards
from solver.advice import summary
from solver.game.feedback import Row
from solver.game.rules import Rules
from solver.search.autoplay import Autoplay
from solver.search.board import Board
from solver.search.engine import Budget, Engine, finish
from solver.search.single import analysis as analysis_module
from solver.search.single.openings import fingerprint, shipped_openers
from solver.search.single.search import Search
from solver.search.verdict import Openers
from tests.solver.positions import advice_on, analysis_on, board_of, last, own_pool, whole


@pytest.fixture
def short_heats(monkeypatch):
    monkeypatch.setattr(analysis_module, "quick_heats", lambda board: ((3, 1), (2, 2)))


def reweighted(hard=True):
    """The Classic pool, with its weights changed as new past answers change the daily one's."""
    board = board_of(pool="classic", hard=hard)
    weights = board.pool.weights.copy()
    weights[::7] *= 3
    return replace(board, pool=replace(board.pool, weights=weights))


def test_every_opening_was_computed_for_the_shipped_weights():
    for board in opening_boards():
        assert shipped_openers(board).fingerprint == fingerprint(board)


@pytest.mark.parametrize("everyday", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_the_best_classic_opener_recomputes(engine, hard, everyday):
    board = replace(board_of(pool="classic", hard=hard), everyday=everyday)
    best, search = shipped_openers(board).verdicts[0], Search(board, engine)
    finish(search.evaluate([best.word], Budget()))
    advice = advice_on(board, engine)
    assert search.evaluated[best.word] == best == advice.best
    assert advice.proven


def test_an_opener_that_was_not_proven_is_not_called_so(engine):
    advice = advice_on(board_of(pool="all", hard=True), engine)
    assert not (advice.proven or advice.can_improve or advice.openers)
    assert "the best of the openers tried" in summary.pace(advice, advice.best)


def test_other_weights_show_the_stored_opener_at_once_and_then_search_again(engine, short_heats):
    board = reweighted()
    first, *_, final = analysis_on(board, engine).best_guess(Budget())
    assert first.best.word == shipped_openers(board).verdicts[0].word
    assert first.can_improve
    assert not (first.best.exact or first.proven or first.openers)
    assert not (final.can_improve or final.proven)
    assert final.openers.fingerprint == fingerprint(board)

    stored = msgspec.json.decode(msgspec.json.encode(final.openers), type=Openers)
    again = next(analysis_on(board, engine, [stored]).best_guess(Budget()))
    assert again.best.word == final.best.word
    assert not (again.can_improve or again.openers)


def test_new_openers_depend_on_neither_typed_words_nor_threads_nor_stops(engine, short_heats):
    board = reweighted()
    plain = last(analysis_on(board, engine).best_guess(Budget()))
    with Engine(1) as other:
        analysis = analysis_on(board, other)
        for seconds in (0.02, 0.05, 0.1):
            last(analysis.best_guess(Budget(seconds), ["arose", plain.best.word]))
        typed = last(analysis.best_guess(Budget()))
    assert typed.openers == plain.openers
    assert typed.best.word == plain.best.word


def test_an_own_list_gets_openers_that_no_other_list_inherits(engine, short_heats):
    words = resources.classic_answers()
    board = Board(own_pool(words[:1100], words[:1100]), Rules())
    advice = last(analysis_on(board, engine).best_guess(Budget()))
    assert advice.proven
    assert advice.openers.verdicts[0] == advice.best
    assert next(analysis_on(board, engine, [advice.openers]).best_guess(Budget())).proven
    other = Board(own_pool(words[1100:], words[1100:]), Rules())
    assert not next(analysis_on(other, engine, [advice.openers]).best_guess(Budget())).searched


def test_the_pool_of_all_words_follows_the_winning_strategy_until_a_proof_replaces_it(engine):
    opener = advice_on(board_of(pool="all"), engine).best
    assert (opener.word, opener.win_chance, opener.guaranteed_in) == ("lants", 1, 6)
    assert opener.expected_guesses == 61222 / 14855
    # With so little work, the large positions stay unproven and the small ones do not.
    player = Autoplay(whole(board_of(pool="all")), engine, work=3 * 10**7)
    traps = [word for word in resources.accepted_words() if re.fullmatch(".a.es|.ills|.o.er", word)]
    assert all(player.play([word]).rows[-1].won for word in traps)


@pytest.mark.parametrize("everyday", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_the_daily_opener_wins_every_ordinary_word_and_has_stored_replies(engine, hard, everyday):
    start = replace(board_of(hard=hard), everyday=everyday)
    openers, search = shipped_openers(start), Search(start, engine)
    finish(search.check_sure_wins([each.word for each in openers.verdicts[:3]], Budget()))
    assert list(search.sure_wins.values()) == [True] * 3
    colours, word = max(openers.replies.items())
    advice = advice_on(start.after(Row(openers.verdicts[0].word, colours)), engine)
    assert (advice.best.word, advice.proven, advice.can_improve) == (word, False, False)
    assert advice.best.exact
    assert advice.best.ordinary_guaranteed_in


def test_a_stored_reply_that_can_lose_an_ordinary_word_is_not_adopted(engine):
    search = Search(board_of("adieu=BYBBY", hard=True), engine)
    finish(search.adopt("mound", Budget()))
    assert not (search.ended or search.best)

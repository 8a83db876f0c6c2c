"""First guesses: the shipped ones recomputed, and the search for new ones."""

import re
from dataclasses import replace

import msgspec
import pytest

import resources
from resources.build.openings import opening_positions
from solver.advice import headline
from solver.game.rules import Rules
from solver.search import analysis as analysis_module
from solver.search.analysis import Analysis
from solver.search.autoplay import Autoplay
from solver.search.engine import Budget, Engine, finish
from solver.search.openings import Openers, fingerprint, shipped_openers
from solver.search.position import Position
from solver.search.search import Search
from tests.solver.positions import advice_on, last, own_pool, position_of


@pytest.fixture
def short_heats(monkeypatch):
    monkeypatch.setattr(analysis_module, "quick_heats", lambda position: ((3, 1), (2, 2)))


def reweighted(hard=True):
    """The Classic pool, with its weights changed as new past answers change the daily one's."""
    position = position_of(pool="classic", hard=hard)
    weights = position.pool.weights.copy()
    weights[::7] *= 3
    return replace(position, pool=replace(position.pool, weights=weights))


def test_every_opening_was_computed_for_the_shipped_weights():
    for position in opening_positions():
        assert shipped_openers(position).fingerprint == fingerprint(position)


@pytest.mark.parametrize("everyday", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_the_best_classic_opener_recomputes(engine, hard, everyday):
    position = replace(position_of(pool="classic", hard=hard), everyday=everyday)
    best, search = shipped_openers(position).verdicts[0], Search(position, engine)
    finish(search.evaluate([best.word], Budget()))
    advice = advice_on(position, engine)
    assert search.evaluated[best.word] == best == advice.best
    assert advice.proven


def test_an_opener_that_was_not_proven_is_not_called_so(engine):
    advice = advice_on(position_of(pool="all", hard=True), engine)
    assert not (advice.proven or advice.can_improve or advice.openers)
    assert "the best of the openers tried" in headline.pace_line(advice, advice.best)


def test_other_weights_show_the_stored_opener_at_once_and_then_search_again(engine, short_heats):
    position = reweighted()
    first, *_, final = Analysis(position, engine).best_guess(Budget())
    assert first.best.word == shipped_openers(position).verdicts[0].word
    assert first.can_improve
    assert not (first.best.exact or first.proven or first.openers)
    assert not (final.can_improve or final.proven)
    assert final.openers.fingerprint == fingerprint(position)

    stored = msgspec.json.decode(msgspec.json.encode(final.openers), type=Openers)
    again = next(Analysis(position, engine, [stored]).best_guess(Budget()))
    assert again.best == final.best
    assert not (again.can_improve or again.openers)


def test_new_openers_depend_on_neither_typed_words_nor_threads_nor_stops(engine, short_heats):
    position = reweighted()
    plain = last(Analysis(position, engine).best_guess(Budget()))
    with Engine(1) as other:
        analysis = Analysis(position, other)
        for seconds in (0.02, 0.05, 0.1):
            last(analysis.best_guess(Budget(seconds), ["arose", plain.best.word]))
        typed = last(analysis.best_guess(Budget()))
    assert typed.openers == plain.openers
    assert typed.best.word == plain.best.word


def test_an_own_list_gets_openers_that_no_other_list_inherits(engine, short_heats):
    words = resources.classic_answers()
    position = Position(own_pool(words[:1100], words[:1100]), Rules())
    advice = last(Analysis(position, engine).best_guess(Budget()))
    assert advice.proven
    assert advice.openers.verdicts[0] == advice.best
    assert next(Analysis(position, engine, [advice.openers]).best_guess(Budget())).proven
    other = Position(own_pool(words[1100:], words[1100:]), Rules())
    assert not next(Analysis(other, engine, [advice.openers]).best_guess(Budget())).searched


def test_the_pool_of_all_words_follows_the_winning_strategy_until_a_proof_replaces_it(engine):
    opener = advice_on(position_of(pool="all"), engine).best
    assert (opener.word, opener.win_chance, opener.guaranteed_in) == ("lants", 1, 6)
    assert opener.expected_guesses == 61285 / 14855
    # With so little work, the large positions stay unproven and the small ones do not.
    player = Autoplay(position_of(pool="all"), engine, work=3 * 10**7)
    traps = [word for word in resources.accepted_words() if re.fullmatch(".a.es|.ills|.o.er", word)]
    assert all(player.play(word)[-1].won for word in traps)

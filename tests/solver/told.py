"""Advice with verdicts that a test chooses, so that each sentence is reached without a search."""

from dataclasses import replace
from functools import cache

from solver.game.rules import Rules
from solver.game.wording import Sureness
from solver.search.analyse import analyse
from solver.search.engine import Budget, Engine
from solver.search.position import Position
from solver.search.verdict import Verdict
from solver.words.pools import PoolChoice, make_pool
from tests.solver.positions import board_of, last, own_pool, rows_of

# Seven ordinary words and LOUND fit, with four guesses left.
OUND = "adieu=BYBBY mound=BGGGG"


@cache
def at(rows="", pool="nyt", **rules):
    """A position. The pool is a name, a language's code, or words with spaces between them."""
    if " " in pool:
        pool = own_pool(pool.split())
    else:
        pool = make_pool(PoolChoice(language=pool)) if len(pool) == 2 else board_of(pool=pool).pool
    return Position(pool, Rules(**rules), rows_of(rows))


def weighted(weights, rows="", unlikely="", **rules):
    """A position in which only these words are known."""
    pool = own_pool(weights, weights, weights.values())
    pool = replace(pool, ordinary=~pool.corpus.mask(unlikely.split()), commonness=pool.weights)
    return Position(pool, Rules(**rules), rows_of(rows))


def exact(word, guesses=2.5, win=1, **more):
    return Verdict(word, guesses, win, sureness=Sureness.EXACT, win_sureness=Sureness.EXACT, **more)


def told(position, best, *others, **changes):
    """The position's true ranking, with these verdicts. The first is the advice."""
    searched = {verdict.word: verdict for verdict in (best, *others)}
    usual = {"proven": True, "can_improve": False, "losing": frozenset()}
    return replace(_ranked(position), searched=searched, searched_best=best, **usual | changes)


@cache
def _ranked(position):
    with Engine(1, memo_bytes=2**20) as engine:
        return last(analyse(position, engine).best_guess(Budget(work=0)))

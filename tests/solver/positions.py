"""Short ways to write positions."""

from collections import deque

from solver.game.rules import Rules
from solver.readers import parse_row
from solver.search.analysis import Analysis
from solver.search.engine import Budget
from solver.search.position import Position
from solver.words.pools import DAILY, OwnWords, PoolChoice, make_pool, shipped_past


def rows_of(text):
    return tuple(parse_row(row, Rules()) for row in text.split())


def choice_of(pool=DAILY):
    return PoolChoice(pool, shipped_past() if pool == DAILY else frozenset())


def position_of(text="", pool=DAILY, hard=False):
    return Position(make_pool(choice_of(pool)), Rules(hard=hard), rows_of(text))


def own_pool(answers, guesses=(), weights=()):
    own = OwnWords(tuple(answers), tuple(weights), tuple(guesses))
    return make_pool(PoolChoice("own", own=own))


def last(stream):
    return deque(stream, maxlen=1)[0]


def advice_on(position, engine, words=()):
    analysis = Analysis(position, engine)
    advice = last(analysis.best_guess(Budget()))
    return last(analysis.values_of(words, Budget())) if words else advice

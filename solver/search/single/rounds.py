"""The rounds that a search goes through, from the narrowest look-ahead to the proof."""

from enum import Enum, auto
from typing import NamedTuple

from solver.search.terms import Terms

EVERY_GUESS = 0
NARROW = 2


class Aim(Enum):
    """Every aim but the first is skipped once a guess is known to lose nothing that it is about."""

    BEST = auto()
    ORDINARY = auto()  # no race: a search of the ordinary words alone finds their safest guess
    SURE_WIN = auto()  # a losing guess makes a poor cutoff, so allow no loss at all
    ESCAPE = auto()  # no race: the likeliest ways out of a trap are put first
    FALLBACK = auto()  # the best, to show in case no sure win turns up soon


class Round(NamedTuple):
    breadth: int  # guesses to try now
    width: int  # guesses to try at each later turn
    aim: Aim = Aim.BEST

    @property
    def is_proof(self) -> bool:
        return self.breadth == self.width == EVERY_GUESS


def plan_rounds(answers: int, terms: Terms) -> list[Round]:
    rounds = [each for least, each in _before_the_proof(terms) if answers > least]
    return [*rounds, Round(EVERY_GUESS, EVERY_GUESS)]


def _before_the_proof(terms: Terms) -> list[tuple[int, Round]]:
    """Each repays its time only on more answers than the number beside it."""
    escape = Round(100, EVERY_GUESS, Aim.ESCAPE)
    if terms.precedence > 1:
        # Most of these answers are unlikely, so the proof comes about as soon as a wide look-ahead.
        ordinary = Round(1, EVERY_GUESS, Aim.ORDINARY)
        rounds = [(60, Round(4, NARROW)), (60, ordinary), (3000, Round(30, 6))]
        sure_win = Round(40, EVERY_GUESS, Aim.SURE_WIN)
        in_a_trap = [escape, sure_win, Round(16, 12, Aim.FALLBACK)]
        return rounds + [(60, each) for each in in_a_trap if not terms.prices_unlikely_words]
    wide = [(800, Round(80, 12)), (1500, Round(200, 40))]
    if terms.hard:
        # A look-ahead walks into traps, so only an exact search tells whether there is one.
        sure_win = Round(16, EVERY_GUESS, Aim.SURE_WIN)
        in_a_trap = [sure_win, escape, Round(2, 16, Aim.FALLBACK), sure_win]
        return [(200, Round(2, NARROW)), *wide, *((50, each) for each in in_a_trap)]
    narrow = [(1000, Round(2, NARROW)), (200, Round(12, NARROW)), (450, Round(30, 6))]
    return [*narrow, *wide, (200, escape), (200, Round(EVERY_GUESS, EVERY_GUESS, Aim.SURE_WIN))]

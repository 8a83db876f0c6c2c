"""The rounds that a search goes through, from the narrowest look-ahead to the proof."""

from enum import Enum, auto
from typing import NamedTuple

from solver.search.verdict import Terms

EVERY_GUESS = 0
NARROW = 2


class Aim(Enum):
    """Every aim but the first is skipped unless the best guess so far can lose."""

    BEST = auto()
    ESCAPE = auto()  # the best, in a second look
    ORDER = auto()  # a rough cost for each guess, by which later rounds take them
    SURE_WIN = auto()  # a losing guess makes a poor cutoff, so allow no loss at all


class Round(NamedTuple):
    breadth: int  # guesses to try now
    width: int  # guesses to try at each later turn
    aim: Aim = Aim.BEST


def plan_rounds(answers: int, guesses: int, terms: Terms) -> list[Round]:
    rounds = [look_ahead for least, look_ahead in _look_aheads(answers, terms) if answers > least]
    everything = guesses + answers
    if terms.safety_first:
        rounds.append(Round(everything, EVERY_GUESS, Aim.SURE_WIN))
    return [*rounds, Round(everything, EVERY_GUESS)]


def _look_aheads(answers: int, terms: Terms) -> list[tuple[int, Round]]:
    """Each repays its time only on more answers than the number beside it."""
    if not terms.safety_first:
        # Most of these answers are rare, so the proof comes about as soon as a wide look-ahead.
        wider = [(1200, Round(12, 8))] if terms.hard else []
        return [(200, Round(4, NARROW)), *wider, (3000, Round(30, 6))]
    look_aheads = [(1000, Round(2, NARROW)), (130, Round(12, NARROW))]
    if terms.hard:
        # Traps hide from the narrowest look-ahead, and their way out is often far down the list.
        look_aheads += [
            (50, Round(16, 16)),
            (80, Round(min(80_000 // answers, 400), NARROW, Aim.ORDER)),
            (80, Round(16, 16, Aim.ESCAPE)),
        ]
    return [*look_aheads, (450, Round(30, 6)), (800, Round(80, 12)), (1500, Round(200, 40))]

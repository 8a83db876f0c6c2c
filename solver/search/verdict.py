"""How a guess turns out, and the terms on which guesses are compared."""

from dataclasses import dataclass
from typing import NamedTuple

from solver.kernel._native import PRICELESS
from solver.search.position import Position

# In the daily pool a lost game costs this many guesses. docs/solver.md says why.
LOSS_PRICE = 30
# There, plays that are within this many guesses of the cheapest count as equally good.
TOLERANCE = 0.003
# An estimate is never shown as a sure win.
BEST_ROUGH_WIN_CHANCE = 0.999


@dataclass(frozen=True)
class Verdict:
    """What comes of playing a word and then following the advice, over every word that fits."""

    word: str
    expected_guesses: float  # this guess included; a lost game counts the guesses that it used
    win_chance: float
    exact: bool = False  # the play was followed to its end; otherwise these are estimates
    win_exact: bool = False
    guaranteed_in: int | None = None  # the true worst case, if it is known and is no loss
    regret: float = 0  # the guesses given up against the advice, with lost games at their price

    @property
    def priced(self) -> float:
        return self.expected_guesses + LOSS_PRICE * (1 - self.win_chance)

    @property
    def win_capped(self) -> bool:
        """Whether the win chance is just the ceiling on estimates, and no count of losses."""
        return not self.win_exact and self.win_chance == BEST_ROUGH_WIN_CHANCE


class Terms(NamedTuple):
    """What the search plays by."""

    hard: bool
    everyday: bool
    unfiltered: bool  # expected guesses allow for offensive probes, as published optima do
    price: int
    tolerance: float

    @classmethod
    def of(cls, position: Position) -> "Terms":
        pool, hard, everyday = position.pool, position.rules.hard, position.everyday
        if pool.likely_weight > 1:
            return cls(hard, everyday, False, LOSS_PRICE, TOLERANCE)
        # With every accepted word as an answer, a plan that counts on such a probe loses games.
        even = position.sample[1].max() == 1 and not pool.weights.all()
        return cls(hard, everyday, bool(even and not everyday), PRICELESS, 0)

    @property
    def safety_first(self) -> bool:
        """Whether no number of guesses makes up for a loss."""
        return self.price == PRICELESS

    def cost(self, verdict: Verdict) -> tuple[float, float]:
        """A sort key, best first."""
        if self.safety_first:
            return -verdict.win_chance, verdict.expected_guesses
        return verdict.priced, -verdict.win_chance

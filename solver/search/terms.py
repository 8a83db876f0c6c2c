"""The terms on which guesses are compared. docs/solver.md gives the reasons."""

from typing import NamedTuple

from solver.kernel._native import PRICELESS
from solver.search.board import Board
from solver.search.verdict import SAFE_LOSS, Verdict

# Where unlikely words have a price, losing one costs this many guesses.
UNLIKELY_PRICE = 300
# Beside unlikely words, plays that are within this many guesses count as equally quick.
TOLERANCE = 0.003
# The guesses of a weighted pool add up to less than this, and its priced losses to less than
# 2**34. A cost has room for an ordinary word to outweigh 2**11 priceless unlikely ones.
ABOVE_GUESSES = 2**27
OVER_PRICELESS, OVER_PRICED = 2**11, 2**34 // UNLIKELY_PRICE


class Terms(NamedTuple):
    """What the search plays by; see job.h."""

    hard: bool
    everyday: bool
    unfiltered: bool = False  # expected guesses allow for offensive probes, as published optima do
    price: int = PRICELESS
    precedence: int = 1
    tolerance: float = 0
    safe_loss: float = SAFE_LOSS

    @classmethod
    def of(cls, board: Board) -> "Terms":
        pool, hard, everyday = board.pool, board.rules.hard, board.everyday
        if not pool.has_unlikely_words:
            # With every accepted word as an answer, a plan that counts on such a probe loses games.
            even = board.sample.weights.max() == 1 and not pool.weights.all()
            return cls(hard, everyday, bool(even and not everyday))
        if pool.shipped and pool.has_nyt_words and not hard:
            return cls(hard, everyday, False, ABOVE_GUESSES, OVER_PRICELESS, TOLERANCE)
        return cls(hard, everyday, False, UNLIKELY_PRICE, OVER_PRICED, TOLERANCE)

    @property
    def prices_unlikely_words(self) -> bool:
        return self.price < ABOVE_GUESSES

    @property
    def loss_step(self) -> int:
        return self.price * self.precedence if self.prices_unlikely_words else self.price

    def cost(self, verdict: Verdict) -> tuple[float, float, float]:
        """A sort key, best first."""
        loss = 1 - verdict.win_chance
        if self.prices_unlikely_words:
            return verdict.ordinary_loss, verdict.expected_guesses + self.price * loss, loss
        return verdict.ordinary_loss, loss, verdict.expected_guesses

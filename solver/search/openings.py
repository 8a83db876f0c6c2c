"""The stored ranking of first guesses for each shipped pool and mode."""

from dataclasses import dataclass, replace

import resources
from solver.game.rules import Rules
from solver.search.position import Position
from solver.search.search import Outcome
from solver.words.pools import DAILY


@dataclass(frozen=True)
class Opening:
    """The best of the openers that were tried. Not all were, so none is proven best."""

    outcomes: dict[str, Outcome]  # best first
    win_chances: dict[str, float]  # over every word of the pool

    @property
    def best(self) -> str:
        return next(iter(self.outcomes))


def opening_key(position: Position) -> str:
    pool = position.pool
    past = "-ignore-past" if pool.name == DAILY and not pool.used.any() else ""
    return f"{pool.name}{past}-{'hard' if position.rules.hard else 'normal'}"


def stored_opening(position: Position) -> Opening | None:
    usual_rules = replace(position.rules, hard=False) == Rules()
    if not (position.is_opening and position.pool.shipped and usual_rules):
        return None
    entry = resources.openings()[opening_key(position)]
    # Other past answers shift the weights, which makes the stored values estimates.
    same_weights = entry["fingerprint"] == position.pool.fingerprint
    return Opening(
        {
            guess["word"]: Outcome(
                guess["loss_chance"], guess["expected_guesses"], guess["exact"] and same_weights
            )
            for guess in entry["guesses"]
        },
        {guess["word"]: guess["win_chance"] for guess in entry["guesses"]},
    )

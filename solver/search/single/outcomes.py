"""What the kernel's costs and plays say of a guess, and how sure that is."""

from typing import NamedTuple

from solver.game.wording import Sureness
from solver.search.board import Board
from solver.search.terms import Terms
from solver.search.verdict import Verdict


class Outcome(NamedTuple):
    """What a play comes to, by weight; see outcome.h."""

    guesses: int
    lost: int
    longest: int = 0
    ordinary_lost: int = 0
    ordinary_longest: int = 0
    danger: int | None = None


def verdict_of(
    board: Board, terms: Terms, word: str, outcome: Outcome, sureness: Sureness
) -> Verdict:
    if board.sampled:
        sureness = Sureness.ESTIMATE
    weight = int(board.sample.weights.sum())
    exact, left = sureness is Sureness.EXACT, board.guesses_left
    sure = sureness is not Sureness.ESTIMATE and not outcome.ordinary_lost
    # Where no speed is worth a loss, the advice loses nothing if any strategy does not.
    wins_all = sure and not (outcome.lost or terms.prices_unlikely_words)
    return Verdict(
        word,
        outcome.guesses / weight,
        1 - outcome.lost / weight,
        outcome.ordinary_lost / weight,
        sureness if exact else Sureness.ESTIMATE,
        Sureness.EXACT if wins_all else sureness,
        outcome.longest if exact and not outcome.lost else None,
        (outcome.ordinary_longest if exact else left) if sure and len(board.ordinary) else None,
        None if outcome.danger is None else board.pool.corpus.words[outcome.danger],
    )


def outcome_at(board: Board, terms: Terms, cost: int) -> Outcome:
    """The worst that a play of this cost can come to."""
    _, weights, ordinary = board.sample
    weight = int(weights.sum())
    losses, rest = divmod(cost, terms.loss_step)
    if terms.prices_unlikely_words:
        # One word at most is found at once, and all else may be the price of unlikely words.
        unlikely = max(rest - 2 * weight + int(weights[0]), 0) // terms.price
        unlikely = min(unlikely, int(weights[~ordinary].sum()))
        guesses = min(rest, board.guesses_left * weight)
        return Outcome(guesses, losses + unlikely, ordinary_lost=losses)
    if not ordinary.any() or losses < terms.precedence * int(weights[ordinary].min()):
        return Outcome(rest, losses)
    lost, unlikely = divmod(losses, terms.precedence)
    return Outcome(rest, min(lost + unlikely, weight), ordinary_lost=lost)

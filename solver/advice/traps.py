"""Whether a word that the player has typed risks the game, and which look-alikes are to blame."""

from dataclasses import dataclass

import numpy as np

from solver.advice.safety import Family, Level, Safety, family_of, safety_of
from solver.search.board import Board
from solver.search.snapshot import Advice

# Where no win is sure, a word that loses this much more often than the best guess is risky.
RISKY = 0.001


@dataclass(frozen=True)
class Risk:
    word: str
    safety: Safety | None
    gives_up: bool  # a sure win
    risky: bool
    guesses_after: int
    trap: Family | None


def risk_of(word: str, advice: Advice) -> Risk | None:
    """None until the search has looked at the word."""
    verdict, gives_up = advice.verdict(word), advice.gives_up_sure_win(word)
    if not (verdict and (gives_up or advice.is_searched(word))):
        return None
    safety = safety_of(advice, word)
    safe = bool(safety and safety.level is Level.SAFE)
    risky = gives_up or (not safe and advice.best.win_chance - verdict.win_chance >= RISKY)
    board = advice.position.only_board
    trap = _trap_after(board, word) if risky and board else None
    return Risk(word, safety, gives_up, risky, advice.position.guesses_left - 1, trap)


def _trap_after(board: Board, guess: str) -> Family | None:
    """The closest family of look-alikes that the guess can leave with too few guesses."""
    if board.guesses_left < 2:
        return None
    words = board.words_left
    families: list[Family | None] = []
    codes = board.pool.corpus.patterns(guess, words)
    for code in np.flatnonzero(np.bincount(codes) >= board.guesses_left):
        group = words[codes == code]
        # A crowd is no trap, unless most of its words are of one family.
        least = max(board.guesses_left, len(group) // 2)
        families += (family_of(board, group, word, least) for word in board.words(group[:3]))
    return max(filter(None, families), default=None)

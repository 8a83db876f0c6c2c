"""Whether a word that the player has typed risks the game, and which look-alikes are to blame."""

from dataclasses import dataclass

import numpy as np

from solver.advice.safety import Family, Level, Safety, family_of, safety_of
from solver.search.board import Board
from solver.search.snapshot import Advice
from solver.search.verdict import Verdict
from solver.words.corpus import Indexes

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
    risky, board = is_risky(advice, verdict), advice.position.only_board
    trap = _trap_after(board, word) if risky and board and board.guesses_left > 1 else None
    guesses_after = advice.position.guesses_left - 1
    return Risk(word, safety_of(advice, word), gives_up, risky, guesses_after, trap)


def is_risky(advice: Advice, verdict: Verdict) -> bool:
    """For the warning and the review alike. A word that the card calls safe never is."""
    safety = safety_of(advice, verdict.word)
    safe = safety and safety.level is Level.SAFE
    loses_more = advice.best.win_chance - verdict.win_chance >= RISKY
    return advice.gives_up_sure_win(verdict.word) or (loses_more and not safe)


def trap_among(board: Board, words: Indexes, guesses: int) -> Family | None:
    """The closest family of look-alikes that has more words than there are guesses."""
    # A crowd is no trap, unless half of its words are of one family.
    least = max(guesses + 1, len(words) // 2)
    families = (family_of(board, words, word, least) for word in board.words(words[:3]))
    return max(filter(None, families), default=None)


def _trap_after(board: Board, guess: str) -> Family | None:
    words, guesses = board.words_left, board.guesses_left - 1
    codes = board.pool.corpus.patterns(guess, words)
    groups = (words[codes == code] for code in np.flatnonzero(np.bincount(codes) > guesses))
    return max(filter(None, (trap_among(board, group, guesses) for group in groups)), default=None)

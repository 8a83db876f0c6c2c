"""Whether a word that the player has typed risks the game, and which look-alikes are to blame."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from solver.advice.groups import groups_of
from solver.search.advice import Advice
from solver.search.boards import Boards
from solver.search.position import Position

# A word that loses this much more often than the best guess gets a warning.
RISKY = 0.001
# Look-alikes differ in no more places than this.
OPEN_PLACES = 2


class Trap(NamedTuple):
    name: str  # such as -OUND or SHA_E
    size: int


@dataclass(frozen=True)
class Risk:
    word: str
    sure: bool
    risky: bool
    loss_chance: float
    guesses_after: int
    trap: Trap | None


def risk_of(word: str, advice: Advice, whole: Position | Boards) -> Risk | None:
    """None until the search has looked at the word."""
    verdict = advice.verdict(word)
    if not verdict or not advice.is_searched(word):
        return None
    risky = advice.best.win_chance - verdict.win_chance >= RISKY
    trap = _trap_after(whole, word) if risky and isinstance(whole, Position) else None
    sure = verdict.guaranteed_in is not None
    return Risk(word, sure, risky, 1 - verdict.win_chance, whole.guesses_left - 1, trap)


def _trap_after(position: Position, guess: str) -> Trap | None:
    """The likeliest family of look-alikes that would outnumber the guesses left."""
    if position.guesses_left < 2:
        return None
    groups = groups_of(position, guess)
    families = [group.words[: group.likely_count] for group in groups]
    for words in families + [group.words for group in groups]:
        places = zip(*words, strict=True)
        shape = "".join(letters[0] if len(set(letters)) == 1 else "_" for letters in places)
        if len(words) >= position.guesses_left and shape.count("_") <= OPEN_PLACES:
            return Trap(re.sub("^_+(?=[^_]+$)", "-", position.pool.capitals(shape)), len(words))
    return None

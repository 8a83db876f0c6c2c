"""The shape of a game, as one value that is passed to whatever depends on it."""

from dataclasses import dataclass

from solver.game.feedback import COLOURS, Row
from solver.game.letters import normalise
from solver.game.wording import spelled

LENGTHS = range(4, 12)
GUESS_LIMITS = range(2, 14)
BOARD_COUNTS = (1, 2, 4, 8)


class InputError(ValueError):
    """Input that cannot be used. The message names the cause, in words fit for a player."""


@dataclass(frozen=True)
class Rules:
    """The defaults are those of the New York Times's game."""

    length: int = 5
    guesses: int = 6
    boards: int = 1
    hard: bool = False
    in_sequence: bool = False  # A board shows only once the one before it is solved.

    def __post_init__(self) -> None:
        if self.length not in LENGTHS:
            raise InputError(f"A word has {LENGTHS[0]} to {LENGTHS[-1]} letters.")
        if self.guesses not in GUESS_LIMITS:
            raise InputError(f"A game has {GUESS_LIMITS[0]} to {GUESS_LIMITS[-1]} guesses.")
        if self.boards not in BOARD_COUNTS:
            raise InputError("A game has 1, 2, 4 or 8 boards.")
        if self.hard and self.boards > 1:
            raise InputError("Hard mode is for games with one board.")

    def is_word(self, text: str) -> bool:
        """Whether normalised text has the shape of a guess, in any alphabet."""
        return len(text) == self.length and text.isalpha()

    def check_row(self, row: Row) -> None:
        coloured = len(row.colours) == self.length and not row.colours.strip(COLOURS)
        if not (coloured and self.is_word(row.word)):
            raise InputError(f"{row} is not a row of {spelled(self.length)} coloured letters.")

    def checked_word(self, text: str) -> str:
        """A word as the player typed it, normalised."""
        word = normalise(text.strip())
        if not self.is_word(word):
            raise InputError(f"{text[:40]!r} is not a word of {spelled(self.length)} letters.")
        return word

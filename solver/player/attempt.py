"""Which puzzle is being played, and the player's attempt at it."""

from dataclasses import dataclass
from datetime import date

from solver.game.game import Game, Kind
from solver.game.puzzles import FIRST_PUZZLE, puzzle_number
from solver.game.rules import InputError
from solver.words.pools import ANY_WORD, CLASSIC, DAILY

PRACTICE_KEY = "practice"
POOL_NAMES = {
    CLASSIC: "Original word list",
    DAILY: "Any word, common first",
    ANY_WORD: "Any word, equally likely",
}


@dataclass(frozen=True)
class Puzzle:
    pool: str = DAILY  # A shipped pool's name, or the title of one of the player's lists.
    day: date | None = None  # Only the New York Times's puzzles have one.

    def __post_init__(self) -> None:
        if self.day and self.day < FIRST_PUZZLE:
            raise InputError("Wordle began on 19 June 2021.")

    @property
    def key(self) -> str:
        return f"{self.pool}/{self.day or ''}"

    @property
    def name(self) -> str:
        return "Wordle" if self.day else POOL_NAMES.get(self.pool, self.pool)

    @property
    def title(self) -> str:
        if not (day := self.day):
            return self.name
        return f"Wordle {puzzle_number(day):,} · {day:%a} {day.day} {day:%b}"


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    game: Game
    begun: date

    @property
    def key(self) -> str:
        """Each puzzle keeps one board, and a practice game is kept beside them."""
        return PRACTICE_KEY if self.game.kind is Kind.PRACTICE else self.puzzle.key

    @property
    def day(self) -> date | None:
        """The day whose result this attempt can be."""
        return self.puzzle.day if self.game.kind is Kind.REAL else None

"""What a pasted or opened text or picture gave."""

from dataclasses import dataclass

from solver.game.feedback import Row
from solver.game.game import Place
from solver.game.rules import Rules
from solver.readers.parts import Part


@dataclass(frozen=True)
class Imported:
    rows: tuple[Row, ...]  # There are none if no board was found.
    source: str  # This is "image" or "text".
    rules: Rules  # This is the shape that was found. It leaves hard mode to its own field.
    doubtful: frozenset[Place] = frozenset()  # The columns run on across the boards.
    hard: bool = False
    number: int | None = None  # This is the NYT's number for the puzzle, if the text gives it.
    warnings: tuple[str, ...] = ()
    other_game: bool = False  # Its header is not the NYT's: another game's, or a replay site's.
    part: Part | None = None  # A picture may show only some boards. Its rows hold just those.

    @property
    def nothing_found(self) -> str:
        return f"No board with a played row was found in the {self.source}."

"""What a text, a picture or a frame of the screen gave."""

from dataclasses import dataclass, field

from solver.game.feedback import Row
from solver.game.game import Place
from solver.game.rules import Rules
from solver.readers.parts import Part

ROW_ABOVE = "A row may be missing at the top, where the picture is cropped or covered."
ROW_BELOW = "A row may be missing at the bottom, where the picture is cropped or covered."
COLUMN_BESIDE = "Letters may be missing at the side, where the picture is cropped or covered."
MAYBE_TYPED = "The last row has no colours. Remove it if you have not yet entered it."
BOARD_UNSEEN = "Not every board could be seen in full, so some rows have no colours for it."
SOME_BOARDS = "The picture may show only some of the game's boards."
SECOND_GAME = "The picture shows more than one game. Check that this is the one you meant."

Box = tuple[float, float, float, float]  # left, top, right and bottom


@dataclass(frozen=True)
class Reading:
    """The played rows, none if there is no board, and the (row, column) of each doubtful tile."""

    rows: tuple[Row, ...] = ()
    doubtful: frozenset[Place] = frozenset()  # The columns run on across the boards.
    rules: Rules = field(default_factory=Rules)  # the shape that was found, without hard mode
    warnings: tuple[str, ...] = ()
    part: Part | None = None  # A picture may show only some boards. Its rows hold just those.
    covered: frozenset[Place] = field(default=frozenset(), compare=False)  # These are doubtful too.
    box: Box | None = field(default=None, compare=False)  # It has room for the rows to come.
    source: str = "image"  # or "text", which alone gives the fields below
    hard: bool = False
    number: int | None = None  # the NYT's, for the puzzle
    other_game: bool = False  # Its header is not the NYT's: another game's, or a replay site's.

    @property
    def nothing_found(self) -> str:
        return f"No board with a played row was found in the {self.source}."

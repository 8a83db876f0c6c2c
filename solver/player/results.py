"""The result of a daily puzzle, and how it is shared and exported."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime

from solver.coach.retry import Mistake
from solver.game.feedback import COLOURS, Row, rows_of_board
from solver.game.game import Game
from solver.game.puzzles import FIRST_PUZZLE, puzzle_number
from solver.game.rules import InputError, Rules
from solver.player.attempt import BOARD_GAMES, DAILY_RULES, Attempt

LOST = DAILY_RULES.guesses + 1  # where a number of guesses has to stand for a loss
LONG_AGO = datetime(1970, 1, 1, tzinfo=UTC)
Slot = tuple[date, int]  # a day, and which of its games


@dataclass(frozen=True)
class Scores:
    """What the review made of a game."""

    guesses_lost: float
    guesses_saved: float  # by luck
    skill: int | None = None  # This and the next run from 0 to 99.
    luck: int | None = None
    worst: Mistake | None = None
    app_guesses: int | None = None  # what the app took for the same answer


@dataclass(frozen=True)
class Result:
    day: date
    guesses: int | None  # None for a loss
    rows: tuple[Row, ...] = ()  # none if the day was filled in on the calendar
    hard: bool = False
    answer: str = ""
    late: bool = False  # It was played from the archive, so the streak ignores it.
    extra: int = 0  # Format 1 kept several games for a day, and this numbers the later ones.
    recorded: datetime | None = None  # with the player's time zone
    scores: Scores | None = None
    decided: datetime | None = None  # when the player last set or removed it; not in format 2
    removed: bool = False  # It is kept so that no backup or other window brings it back.

    def __post_init__(self) -> None:
        for row in self.rows:
            DAILY_RULES.check_row(row)
        if self.answer:
            DAILY_RULES.checked_word(self.answer)
        if self.rows and self.guesses != guesses_to_win(self.rows):
            raise InputError("The rows do not match the result.")
        limit = DAILY_RULES.guesses
        if len(self.rows) > limit or self.guesses not in (None, *range(1, limit + 1)):
            raise InputError(f"A game takes 1 to {limit} guesses.")
        if self.day < FIRST_PUZZLE:
            raise InputError("The result is older than the game.")

    @property
    def key(self) -> str:
        """Different results have different keys, so that saving one never overwrites another."""
        return f"{self.day}/{self.extra}/{' '.join(map('='.join, self.rows)) or self.guesses}"

    @property
    def slot(self) -> Slot:
        return self.day, self.extra

    @property
    def time(self) -> datetime:
        """When the player last decided on it."""
        time = self.decided or self.recorded or datetime.combine(self.day, datetime.min.time(), UTC)
        return time.astimezone(UTC)

    @property
    def text(self) -> str:
        return _score_text(self.guesses, Rules(hard=self.hard))

    @property
    def game(self) -> Game:
        game = Game.new(Rules(hard=self.hard), "" if self.guesses else self.answer)
        return game.with_rows(self.rows)


def guesses_to_win(rows: tuple[Row, ...]) -> int | None:
    return next((turn for turn, row in enumerate(rows, 1) if row.won), None)


def _score_text(guesses: int | None, rules: Rules) -> str:
    return f"{guesses or 'X'}/{rules.guesses}{'*' if rules.hard else ''}"


def share_text(
    attempt: Attempt, dark: bool, high_contrast: bool, left: Sequence[Sequence[int]] = ()
) -> str:
    """The grid that the game itself shares. `left` has each row's words left on each board."""
    squares = ("⬛" if dark else "⬜") + ("🟦🟧" if high_contrast else "🟨🟩")
    game, puzzle = attempt.game, attempt.puzzle
    name = puzzle.name if puzzle in BOARD_GAMES.values() else "Wordle"
    if attempt.day:
        name += f" {puzzle_number(attempt.day):,}"
    lines = [f"{name} {_score_text(len(game.rows) if game.won else None, game.rules)}"]
    for board in range(game.rules.boards):
        lines.append("")
        for number, row in enumerate(rows_of_board(game.rows, board)):
            lines.append(row.colours.translate(str.maketrans(COLOURS, squares)))
            if left and left[number][board] and not row.won:
                lines[-1] += f" {left[number][board]}"
    return "\n".join(lines).strip()


def export_csv(results: Iterable[Result]) -> str:
    """Each cell is a date, a number or starts with a letter, so none can be taken as a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    headings = "date number answer won guesses hard rows guesses_lost luck archive"
    writer.writerow(headings.split())
    for result in results:
        lost = result.scores and round(result.scores.guesses_lost, 3)
        saved = result.scores and round(result.scores.guesses_saved, 3)
        puzzle = [result.day, puzzle_number(result.day), result.answer]
        outcome = [int(bool(result.guesses)), result.guesses or DAILY_RULES.guesses]
        play = [int(result.hard), " ".join(map(str, result.rows))]
        writer.writerow([*puzzle, *outcome, *play, lost, saved, int(result.late)])
    return text.getvalue()

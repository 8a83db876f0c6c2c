"""The board as an immutable value. Every edit returns a new game, and every game is valid."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from solver.game.clues import NO_NOTES, Clues, Notes
from solver.game.feedback import COLOURS, GREY, NO_COLOUR, Row, feedback
from solver.game.letters import capitals
from solver.game.rules import InputError, Rules

BLANK = " "
Place = tuple[int, int]  # a row, and a column that runs on across the boards


class Kind(StrEnum):
    REAL = "real"  # The player is playing it somewhere else.
    STUDY = "study"  # Its answer was given in advance.
    PRACTICE = "practice"  # The app hides the answer.


@dataclass(frozen=True)
class Line:
    """A row of the board, perhaps half entered."""

    letters: str
    colours: str  # as in a Row, but grey where it has none
    played: bool = False  # The colours are the game's own, and not just the app's forecast.
    from_grid: bool = False  # The colours came without letters, so erasing letters keeps them.
    doubtful: tuple[int, ...] = ()
    behind: bool = False  # It has yet to be coloured on the board that a sequence has just shown.

    @classmethod
    def empty(cls, rules: Rules) -> "Line":
        return cls(BLANK * rules.length, GREY * rules.length * rules.boards)

    def __bool__(self) -> bool:
        return self.played or bool(self.letters.strip())

    @property
    def complete(self) -> bool:
        return BLANK not in self.letters

    @property
    def counts(self) -> bool:
        return self.played and self.complete

    def row(self, board: int = 0) -> Row:
        length = len(self.letters)
        return Row(self.letters, self.colours[board * length : (board + 1) * length])

    def checked(self, column: int) -> "Line":
        return replace(self, doubtful=tuple(other for other in self.doubtful if other != column))


@dataclass(frozen=True)
class Game:
    rules: Rules
    lines: tuple[Line, ...]
    notes: Notes = NO_NOTES
    answer: str = ""  # If it is known, it colours the rows. Commas divide those of several boards.
    kind: Kind = Kind.REAL

    def __post_init__(self) -> None:
        rules = self.rules
        if len(self.lines) != rules.guesses:
            raise InputError(f"That is {len(self.lines)} rows, but a board has {rules.guesses}.")
        for line in self.lines:
            if len(line.colours) != rules.length * rules.boards:
                raise InputError(f"A row needs {rules.length} colours for each board.")
            for board in range(rules.boards):
                rules.check_row(Row(line.letters.replace(BLANK, "a"), line.row(board).colours))
        if any(len(each) > rules.length for each in (self.notes.greens, *self.notes.misplaced)):
            raise InputError(f"A clue is longer than the {rules.length} letters of a word.")
        if self.answer or self.kind is Kind.PRACTICE:
            if len(self.answers) != rules.boards:
                raise InputError("Each board needs an answer.")
            for answer in self.answers:
                rules.checked_word(answer)

    @classmethod
    def new(cls, rules: Rules, answer: str = "", kind: Kind = Kind.REAL) -> "Game":
        return cls(rules, (Line.empty(rules),) * rules.guesses, NO_NOTES, answer, kind)

    @property
    def answers(self) -> list[str]:
        return self.answer.split(",") if self.answer else []

    @cached_property
    def solved_at(self) -> tuple[int | None, ...]:
        """For each board, the number of the row that solves it."""
        return tuple(
            next((n for n in self.row_numbers if self.lines[n].row(board).won), None)
            for board in range(self.rules.boards)
        )

    @property
    def first_open(self) -> int:
        """The first board that is not solved, or the number of boards if all are."""
        return (*self.solved_at, None).index(None)

    @property
    def rows_to_colour(self) -> list[int]:
        return [number for number, line in enumerate(self.lines) if line.behind]

    def shows(self, number: int, board: int) -> bool:
        """Whether a row appears on a board, which it does not on one that is solved or hidden."""
        if self.rules.in_sequence and board > self.first_open:
            return False
        solved_at = self.solved_at[board]
        return self.rules.boards == 1 or solved_at is None or number <= solved_at

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return self.rows_above(len(self.lines))

    def rows_above(self, number: int) -> tuple[Row, ...]:
        return tuple(self._row(above) for above in self.row_numbers if above < number)

    def _row(self, number: int) -> Row:
        line = self.lines[number]
        # Half a board's colours would only conflict, so it stays hidden until it has them all.
        ready = self.first_open if self.rows_to_colour else self.rules.boards
        colours = [
            line.row(board).colours if board < ready and self.shows(number, board) else ""
            for board in range(self.rules.boards)
        ]
        return Row.across(line.letters, colours)

    @property
    def row_numbers(self) -> tuple[int, ...]:
        """Where on the board each of `rows` stands."""
        return tuple(number for number, line in enumerate(self.lines) if line.counts)

    @property
    def pending(self) -> str | None:
        """The word that is typed but not yet played."""
        waiting = (line.letters for line in self.lines if line.complete and not line.played)
        return next(waiting, None)

    @property
    def blank(self) -> bool:
        return not (any(self.lines) or self.notes or self.answer)

    @property
    def won(self) -> bool:
        return None not in self.solved_at

    @property
    def over(self) -> bool:
        return self.won or len(self.rows) == self.rules.guesses

    @property
    def in_doubt(self) -> bool:
        return any(line.doubtful for line in self.lines)

    @property
    def wants_words(self) -> bool:
        return any(line.from_grid and not line.complete for line in self.lines)

    def is_locked(self, number: int) -> bool:
        return self.kind is Kind.PRACTICE and self.lines[number].played

    def recolours_last_row_of(self, earlier: "Game") -> bool:
        same_words = [line.letters for line in self.lines] == [it.letters for it in earlier.lines]
        return same_words and self.rows[:-1] == earlier.rows[:-1] and self.rows != earlier.rows

    def cleared(self) -> "Game":
        return Game.new(self.rules)

    def with_hard_mode(self, hard: bool) -> "Game":
        return replace(self, rules=replace(self.rules, hard=hard))

    def entered(self) -> "Game":
        """Plays the typed row with the colours that it shows, or takes a new board's next row."""
        if self.rows_to_colour:
            return self._caught_up(self.rows_to_colour[0] + 1)
        return self._with_lines(
            [replace(line, played=True) if line.complete else line for line in self.lines]
        )

    def forecast(self, known: Sequence[Clues]) -> "Game":
        """Gives each row that is not yet played the colours that each board's clues settle."""
        lines = list(self.lines)
        for number, line in enumerate(lines):
            if line and not line.played:
                colours = "".join(clues.settled_colours(line.letters) for clues in known)
                lines[number] = replace(line, colours=colours)
        return replace(self, lines=tuple(lines))

    def recoloured(self, place: Place, step: int = 1) -> "Game":
        number, column = place
        line = self.lines[number]
        board, tile = divmod(column, self.rules.length)
        empty = line.letters[tile] == BLANK and not line.from_grid
        if self.answer or empty or not self.shows(number, board):
            return self
        colour = COLOURS[(COLOURS.index(line.colours[column]) + step) % len(COLOURS)]
        colours = _with_text(line.colours, column, colour)
        line = replace(line.checked(column), colours=colours, played=True)
        game = self._with_line(number, line)._following(self)
        return game._caught_up(number) if board == game.first_open == self.first_open else game

    def with_letter(self, place: Place, letter: str) -> "Game":
        number, column = place
        line = self.lines[number].checked(column)
        line = replace(line, letters=_with_text(line.letters, column, letter))
        if not line.letters.strip() and not line.from_grid:
            line = Line.empty(self.rules)
        return self._with_line(number, line)._caught_up(self.rules.guesses)

    def with_word(self, word: str) -> "Game":
        """Puts a word on the first row that is not played, in place of what was typed there."""
        if self.over:
            return self
        number = next(number for number, line in enumerate(self.lines) if not line.counts)
        line = self.lines[number] if self.lines[number].from_grid else Line.empty(self.rules)
        return self._with_line(number, replace(line, letters=word))._caught_up(number)

    def with_rows(self, rows: Sequence[Row], doubtful: Collection[Place] = ()) -> "Game":
        """A whole board in place of this one."""
        lines = [
            Line(
                word,
                colours.replace(NO_COLOUR, GREY),
                played=True,
                from_grid=word.isspace(),
                doubtful=tuple(sorted(column for row, column in doubtful if row == number)),
            )
            for number, (word, colours) in enumerate(rows)
        ]
        return self._with_lines(lines)

    def with_row(self, number: int, row: Row, board: int = 0) -> "Game":
        colours = _with_text(self.lines[number].colours, board * self.rules.length, row.colours)
        return self._with_line(number, Line(row.word, colours, played=True))._following(self)

    def without_pending(self) -> "Game":
        return self._with_lines([line for line in self.lines if line.played])

    def without_row(self, number: int) -> "Game":
        if self.is_locked(number):
            return self
        return self._with_lines(self.lines[:number] + self.lines[number + 1 :])

    def with_answer(self, answer: str) -> "Game":
        kind = self.kind
        if answer and not self.over:
            kind = Kind.STUDY
        elif answer and kind is Kind.REAL:
            # The colours of a finished game are facts, so an answer that denies them is a slip.
            coloured = replace(self, answer=answer)._with_lines(self.lines)
            for number in self.row_numbers:
                if coloured._row(number) != self._row(number):
                    raise InputError(
                        f"{capitals(answer)} does not give the colours of row {number + 1}."
                    )
        return replace(self, answer=answer, kind=kind)._with_lines(self.lines)

    def with_notes(self, notes: Notes) -> "Game":
        return replace(self, notes=notes)

    def toggled_letter(self, letter: str) -> "Game":
        """Rules a letter out, or in again."""
        out = self.notes.ruled_out
        out = out.replace(letter, "") if letter in out else out + letter
        return self.with_notes(replace(self.notes, ruled_out=out))

    def without_doubts(self) -> "Game":
        return replace(self, lines=tuple(replace(line, doubtful=()) for line in self.lines))

    def _following(self, earlier: "Game") -> "Game":
        """If a sequence has just shown a board that has no colours yet, its rows are behind."""
        if not self.rules.in_sequence or self.first_open == earlier.first_open:
            return self
        coloured = any(line.row(self.first_open).colours.strip(GREY) for line in self.lines)
        new = self.first_open > earlier.first_open and not (coloured or self.over)
        return self._with_lines([replace(line, behind=new and line.counts) for line in self.lines])

    def _caught_up(self, number: int) -> "Game":
        """With the rows above this one taken as coloured."""
        above = (replace(line, behind=False) for line in self.lines[:number])
        return replace(self, lines=(*above, *self.lines[number:]))

    def _with_line(self, number: int, line: Line) -> "Game":
        return self._with_lines([*self.lines[:number], line, *self.lines[number + 1 :]])

    def _with_lines(self, lines: Sequence[Line]) -> "Game":
        """Fills the board with empty rows, and lets a known answer colour the whole words."""
        board = [*lines, *[Line.empty(self.rules)] * (self.rules.guesses - len(lines))]
        for number, line in enumerate(board):
            if self.answer and line.complete and (line.played or self.kind is not Kind.PRACTICE):
                colours = "".join(feedback(line.letters, answer) for answer in self.answers)
                board[number] = replace(line, colours=colours, played=True, behind=False)
        return replace(self, lines=tuple(board))


def _with_text(text: str, index: int, new: str) -> str:
    return text[:index] + new + text[index + len(new) :]

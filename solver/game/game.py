"""The board as an immutable value. Every edit returns a new game."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from uuid import uuid4

from solver.game.clues import NO_NOTES, Clues, Notes
from solver.game.feedback import COLOURS, GREY, Row, feedback
from solver.game.letters import capitals
from solver.game.rules import InputError, Rules

BLANK = " "
Place = tuple[int, int]  # row and column


class Kind(StrEnum):
    DAILY = "daily"  # may be recorded when it ends
    STUDY = "study"  # never recorded
    PRACTICE = "practice"  # the app hides the answer


@dataclass(frozen=True)
class Line:
    """A row of the board, perhaps half entered."""

    letters: str = BLANK * Rules().length
    colours: str = GREY * Rules().length
    played: bool = False  # the colours are the game's, not just those settled by earlier rows
    from_grid: bool = False  # the colours came without letters, and outlast them
    doubtful: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if len(self.letters) != Rules().length or not re.fullmatch(
            f"[{COLOURS}]{{5}}", self.colours
        ):
            raise ValueError(f"not a row: {self.letters}={self.colours}")

    def __bool__(self) -> bool:
        return self.played or bool(self.letters.strip())

    @property
    def complete(self) -> bool:
        return BLANK not in self.letters

    @property
    def counts(self) -> bool:
        return self.played and self.complete

    @property
    def row(self) -> Row:
        return Row(self.letters, self.colours)

    def checked(self, column: int) -> "Line":
        return replace(self, doubtful=tuple(other for other in self.doubtful if other != column))


@dataclass(frozen=True)
class Game:
    lines: tuple[Line, ...] = (Line(),) * Rules().guesses
    notes: Notes = NO_NOTES
    hard: bool = False
    answer: str = ""  # if it is known, it colours the rows
    kind: Kind = Kind.DAILY
    day: date = field(default_factory=date.today)
    key: str = field(default_factory=lambda: uuid4().hex)
    # Moving the cursor is not an edit. One past a row's end means that the row is typed.
    cursor: Place = field(default=(0, 0), compare=False)
    choosing: bool = field(default=False, compare=False)  # a click picks a tile to retype

    @property
    def rules(self) -> Rules:
        return Rules(hard=self.hard)

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(line.row for line in self.lines if line.counts)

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
        return not any(self.lines) and not self.notes

    @property
    def won(self) -> bool:
        return any(row.colours == "GGGGG" for row in self.rows)

    @property
    def over(self) -> bool:
        return self.won or len(self.rows) == Rules().guesses

    @property
    def in_doubt(self) -> bool:
        return any(line.doubtful for line in self.lines)

    @property
    def wants_words(self) -> bool:
        return any(line.from_grid and not line.complete for line in self.lines)

    def rows_above(self, number: int) -> tuple[Row, ...]:
        return tuple(line.row for line in self.lines[:number] if line.counts)

    def fresh(self, kind: Kind = Kind.DAILY, answer: str = "") -> "Game":
        return Game(hard=self.hard, kind=kind, answer=answer)

    def typed(self, letter: str) -> "Game":
        game = self
        if self.cursor[1] == Rules().length:
            game = self if self.kind is Kind.PRACTICE else self.entered()
        number, column = game.cursor
        if column == Rules().length:
            return game
        return game._with_letter(number, column, letter).at((number, column + 1))

    def erased(self) -> "Game":
        """Clears the tile at the cursor or, if that is blank, the last letter before it."""
        filled = [
            (number, column)
            for number, line in enumerate(self.lines)
            for column, letter in enumerate(line.letters)
            if letter != BLANK and (number, column) <= self.cursor
        ]
        if not filled or self._locked(filled[-1][0]):
            return self
        return self._with_letter(*filled[-1], BLANK).at(filled[-1])

    def entered(self) -> "Game":
        """Plays the typed row with the colours that it shows."""
        game = self
        for number, line in enumerate(self.lines):
            if line.complete and not line.played:
                game = game._with_line(number, replace(line, played=True))
        return game.homed()

    def recoloured(self, place: Place, step: int = 1) -> "Game":
        number, column = place
        line = self.lines[number]
        if self.answer or (line.letters[column] == BLANK and not line.from_grid):
            return self
        colour = COLOURS[(COLOURS.index(line.colours[column]) + step) % len(COLOURS)]
        colours = _with_character(line.colours, column, colour)
        return self._with_line(number, replace(line.checked(column), colours=colours, played=True))

    def with_word(self, word: str, colours: str | None = None) -> "Game":
        """Puts a word on the first row that is not played, in place of what was typed there."""
        number = next((n for n, line in enumerate(self.lines) if not line.counts), None)
        if number is None or self.won:
            return self
        line = self.lines[number] if self.lines[number].from_grid else Line()
        line = Line(word, colours, True) if colours else replace(line, letters=word)
        return self._with_line(number, line).homed()

    def with_rows(self, rows: Sequence[Row], doubtful: Collection[Place] = ()) -> "Game":
        """A whole board in place of this one. A row's word may be empty."""
        lines = [
            Line(
                word.ljust(Rules().length),
                colours,
                played=True,
                from_grid=not word,
                doubtful=tuple(sorted(column for row, column in doubtful if row == number)),
            )
            for number, (word, colours) in enumerate(rows)
        ]
        return self._with_lines(lines).homed()

    def with_row(self, number: int, row: Row) -> "Game":
        return self._with_line(number, Line(*row, played=True)).homed()

    def without_row(self, number: int) -> "Game":
        if self._locked(number):
            return self
        return self._with_lines(self.lines[:number] + self.lines[number + 1 :]).homed()

    def with_answer(self, answer: str) -> "Game":
        kind = self.kind
        if answer and not self.over:  # a game whose answer is known is no daily game
            kind = Kind.STUDY
        elif answer and kind is Kind.DAILY:  # a slip here must not rewrite the record
            for number, row in zip(self.row_numbers, self.rows, strict=True):
                if feedback(row.word, answer) != row.colours:
                    raise InputError(
                        f"{capitals(answer)} does not give the colours of row {number + 1}."
                    )
        return replace(self, answer=answer, kind=kind)._with_lines(self.lines).homed()

    def with_notes(self, notes: Notes) -> "Game":
        return replace(self, notes=notes)._with_lines(self.lines)

    def toggled_letter(self, letter: str) -> "Game":
        """Rules a letter out, or in again."""
        out = self.notes.ruled_out
        out = out.replace(letter, "") if letter in out else out + letter
        return self.with_notes(replace(self.notes, ruled_out=out))

    def without_doubts(self) -> "Game":
        return replace(self, lines=tuple(replace(line, doubtful=()) for line in self.lines))

    def retyping(self, number: int) -> "Game":
        if self._locked(number) or (self.choosing and self.cursor[0] == number):
            return self.homed()
        return replace(self, cursor=(number, 0), choosing=True)

    def clicked(self, place: Place, step: int = 1) -> "Game":
        if self.choosing and self.lines[place[0]]:
            return replace(self, cursor=place)
        return self.recoloured(place, step).homed()

    def moved(self, down: int, across: int) -> "Game":
        """The cursor stays on the rows in use and the first free one."""
        last = max(self.homed().cursor[0], *(n * bool(line) for n, line in enumerate(self.lines)))
        number = min(max(self.cursor[0] + down, 0), last)
        column = min(max(self.cursor[1] + across, 0), Rules().length - 1)
        return self if self._locked(number) else self.at((number, column))

    @property
    def current_row(self) -> int:
        """The row that the digit keys colour: the cursor's, or the last one in use above it."""
        return max((n for n in range(self.cursor[0] + 1) if self.lines[n]), default=0)

    def at(self, place: Place) -> "Game":
        return replace(self, cursor=place, choosing=False)

    def homed(self) -> "Game":
        """With the cursor where the next letter belongs."""
        for number, line in enumerate(self.lines):
            if not line.complete:
                return self.at((number, line.letters.index(BLANK)))
            if not line.played or line.colours == "GGGGG":
                break
        return self.at((number, Rules().length))

    def _locked(self, number: int) -> bool:
        return self.kind is Kind.PRACTICE and self.lines[number].played

    def _with_letter(self, number: int, column: int, letter: str) -> "Game":
        line = self.lines[number].checked(column)
        line = replace(line, letters=_with_character(line.letters, column, letter))
        return self._with_line(number, line if line.letters.strip() or line.from_grid else Line())

    def _with_line(self, number: int, line: Line) -> "Game":
        return self._with_lines([*self.lines[:number], line, *self.lines[number + 1 :]])

    def _with_lines(self, lines: Sequence[Line]) -> "Game":
        """Fills the board, and works out every colour that the player did not give."""
        board = [*lines, *[Line()] * (Rules().guesses - len(lines))]
        for number, line in enumerate(board):
            if self.answer and line.complete and (line.played or self.kind is not Kind.PRACTICE):
                colours = feedback(line.letters, self.answer)
                board[number] = replace(line, colours=colours, played=True)
            elif line and not line.played:
                clues = Clues.of((above.row for above in board if above.counts), self.notes)
                board[number] = replace(line, colours=clues.settled_colours(line.letters))
        return replace(self, lines=tuple(board))


def _with_character(text: str, index: int, character: str) -> str:
    return text[:index] + character + text[index + 1 :]

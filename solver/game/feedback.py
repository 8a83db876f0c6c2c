"""The colours that a guess gets, in plain Python. Everything fast is tested against these."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from solver.game.letters import capitals
from solver.game.wording import ordinal

GREY, YELLOW, GREEN = "B", "Y", "G"
COLOURS = GREY + YELLOW + GREEN
NO_COLOUR = "-"
COLOUR_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}


class Row(NamedTuple):
    """A guess and the colours that it got, such as ``Row("slate", "BBYBG")``."""

    word: str  # blanks, if the colours came without letters
    colours: str  # of each tile, board after board; NO_COLOUR where one is solved or hidden

    @classmethod
    def across(cls, word: str, colourings: Iterable[str]) -> "Row":
        return cls(word, "".join(each or NO_COLOUR * len(word) for each in colourings))

    def __str__(self) -> str:
        return f"{self.word}={','.join(each or NO_COLOUR for each in self.colourings)}"

    @property
    def colourings(self) -> list[str]:
        """Those of each board, of which one that does not show the row has none."""
        starts = range(0, len(self.colours), length := len(self.word))
        return [self.colours[start : start + length].strip(NO_COLOUR) for start in starts]

    @property
    def won(self) -> bool:
        return set(self.colours) == {GREEN}


def rows_of_board(rows: Iterable[Row], board: int) -> tuple[Row, ...]:
    """What one of several boards shows of these rows."""
    shown = (Row(row.word, row.colourings[board]) for row in rows)
    return tuple(row for row in shown if row.colours)


def feedback(guess: str, answer: str) -> str:
    """The colours that a guess gets: ``feedback("speed", "abide") == "BBYBY"``."""
    unused = [letter for letter, guessed in zip(answer, guess, strict=True) if letter != guessed]
    colours = ""
    for guessed, letter in zip(guess, answer, strict=True):
        if guessed == letter:
            colours += GREEN
        elif guessed in unused:
            unused.remove(guessed)
            colours += YELLOW
        else:
            colours += GREY
    return colours


def yellows_first(row: Row) -> Row:
    """The row as the original game colours it, where another gives a later copy the yellow."""
    yellows = Counter(letter for letter, colour in zip(*row, strict=True) if colour == YELLOW)
    colours = ""
    for letter, colour in zip(*row, strict=True):
        colours += GREEN if colour == GREEN else YELLOW if yellows[letter] > 0 else GREY
        yellows[letter] -= colour != GREEN
    return Row(row.word, colours)


def revealed_letters(row: Row) -> Counter[str]:
    """How many copies of each letter the row shows to be in the answer."""
    return Counter(letter for letter, colour in zip(*row, strict=True) if colour != GREY)


def hard_mode_violation(guess: str, rows: Iterable[Row]) -> str | None:
    """The game's own reason for refusing a guess in hard mode, or None if it is legal."""
    rows = tuple(rows)
    for row in rows:
        for position, (letter, colour) in enumerate(zip(*row, strict=True)):
            if colour == GREEN and guess[position] != letter:
                return f"{ordinal(position)} letter must be {capitals(letter)}"
    for row in rows:
        for letter, copies in revealed_letters(row).items():
            if guess.count(letter) < copies:
                needed = capitals(letter) if copies == 1 else f"{copies} {capitals(letter)}s"
                return f"Guess must contain {needed}"
    return None

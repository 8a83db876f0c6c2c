"""The colours that a guess gets, in plain Python. Everything fast is tested against these."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from solver.game.letters import capitals
from solver.game.wording import ordinal

GREY, YELLOW, GREEN = "B", "Y", "G"
COLOURS = GREY + YELLOW + GREEN
NO_COLOURS = "-"
COLOUR_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}


class Row(NamedTuple):
    """A guess and the colours that it got, such as ``Row("slate", "BBYBG")``.

    With several boards the colours are divided by commas, and NO_COLOURS stands for a board that
    is solved or not yet shown: ``Row("slate", "BBYBG,GBBBB,-,BBBBY")``.
    """

    word: str
    colours: str

    @classmethod
    def across(cls, word: str, colourings: Iterable[str]) -> "Row":
        return cls(word, ",".join(colourings))

    def __str__(self) -> str:
        return f"{self.word}={self.colours}"

    @property
    def colourings(self) -> list[str]:
        """Those of each board."""
        return self.colours.split(",")

    @property
    def won(self) -> bool:
        return set(self.colours) == {GREEN}


def rows_of_board(rows: Iterable[Row], board: int) -> tuple[Row, ...]:
    """What one of several boards shows of these rows."""
    shown = (Row(row.word, row.colourings[board]) for row in rows)
    return tuple(row for row in shown if row.colours != NO_COLOURS)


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

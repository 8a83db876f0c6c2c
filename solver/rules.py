"""The rules of the game, in plain Python. Everything fast is tested against these."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

WORD_LENGTH = 5
MAX_GUESSES = 6

GREY, YELLOW, GREEN = "B", "Y", "G"
COLOURS = GREY + YELLOW + GREEN
COLOUR_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}
SOLVED = GREEN * WORD_LENGTH
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")


class InputError(ValueError):
    """Input that cannot be used. The message names the cause, in words fit for a player."""


class Row(NamedTuple):
    """A guess and the colours that it got, such as ``Row("slate", "BBYBG")``."""

    word: str
    colours: str

    def __str__(self) -> str:
        return f"{self.word}={self.colours}"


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


def revealed_letters(row: Row) -> Counter[str]:
    """How many copies of each letter the row shows to be in the answer."""
    return Counter(letter for letter, colour in zip(*row, strict=True) if colour != GREY)


def hard_mode_violation(guess: str, rows: Iterable[Row]) -> str | None:
    """The game's own reason for refusing a guess in hard mode, or None if it is legal."""
    rows = tuple(rows)
    for row in rows:
        for position, (letter, colour) in enumerate(zip(*row, strict=True)):
            if colour == GREEN and guess[position] != letter:
                return f"{ORDINALS[position]} letter must be {capitals(letter)}"
    for row in rows:
        for letter, copies in revealed_letters(row).items():
            if guess.count(letter) < copies:
                needed = capitals(letter) if copies == 1 else f"{copies} {capitals(letter)}s"
                return f"Guess must contain {needed}"
    return None


def normalise(text: str) -> str:
    """Lower case with accents composed, so that one letter is one character."""
    return unicodedata.normalize("NFC", text.lower())


def is_word(text: str) -> bool:
    """Whether normalised text has the shape of a guess, in any alphabet."""
    return len(text) == WORD_LENGTH and text.isalpha()


def checked_word(text: str) -> str:
    """A word as the player typed it, normalised."""
    word = normalise(text.strip())
    if not is_word(word):
        raise InputError(f"{text[:40]!r} is not a word of five letters.")
    return word


def capitals(text: str) -> str:
    """Upper case, letter for letter: ``str.upper`` would turn ß into two letters."""
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)

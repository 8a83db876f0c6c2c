"""Boards as text: typed rows, and share grids with or without their guesses."""

import re
import unicodedata
from dataclasses import dataclass, replace

from solver.game.feedback import GREEN, Row
from solver.game.letters import capitals
from solver.game.rules import InputError, Rules
from solver.game.wording import count, spelled
from solver.readers.boards.scan import SQUARE, Findings, example_row, scan, with_squares
from solver.readers.limits import MAX_BOARD_CHARACTERS
from solver.readers.text import quoted, visible

_TITLE = r"(?P<bold>\*{0,2})#?(?:wordle|scoredle)\b[^\n/]{0,30}?"
_STARS = r"(?P<stars>(?:\\?\*){0,3})"
# A word just before or after "Wordle" names another game, whose numbers are not the NYT's.
_NYT_HEADER = re.compile(
    r"(?<![^\W\d_])(?<![^\W\d_][ -])wordle[ #]+(\d[,. '’]\d{3}|\d{1,4})[^\w\n]+[1-6X]/6",
    re.IGNORECASE,
)
_LINK = re.compile(r"https?://\S+")


@dataclass(frozen=True)
class BoardText:
    """The rows in some text. Their words are empty if the grid came without letters."""

    rows: tuple[Row, ...]
    hard: bool = False
    number: int | None = None  # This is the NYT's number for the puzzle, if the text gives it.


def parse_row(text: str, rules: Rules) -> Row:
    """One row with its word, such as ``slate=BBYBG``."""
    rows = parse_board(text, rules).rows
    if len(rows) > 1:
        raise InputError(f"{quoted(text)} has {len(rows)} rows. Give them one at a time.")
    if not rows or not rows[0].word:
        missing = spelled(rules.length) + ("-letter word" if rows else " colours")
        raise InputError(
            f"{quoted(text)} lacks its {missing}. Write a row as {example_row(rules)}."
        )
    return rows[0]


def parse_board(text: str, rules: Rules) -> BoardText:
    """The board in text of any form that docs/formats.md describes."""
    if len(text) > MAX_BOARD_CHARACTERS:
        raise InputError(
            f"The text is longer than the limit of {MAX_BOARD_CHARACTERS:,} characters for a board."
        )
    text = with_squares(_LINK.sub(" ", unicodedata.normalize("NFC", visible(text))))
    scores = "|".join(map(str, range(1, rules.guesses + 1)))
    header = re.compile(f"{_TITLE}(?:{scores}|X)/{rules.guesses}{_STARS}", re.IGNORECASE)
    # A header in bold or italics ends in as many stars as it starts with.
    hard = any(found["stars"].count("*") > len(found["bold"]) for found in header.finditer(text))
    typed = not SQUARE.search(text)
    lines = [scan(line, rules, typed=typed) for line in header.sub("\n", text).splitlines() if line]
    colours = [row for line in lines for row in line.colours]
    if len(colours) > rules.guesses:
        raise InputError(
            f"The text has {len(colours)} rows, but a board has at most {rules.guesses}."
        )
    used = [line for line in lines if line.colours or line.words]
    words = _guesses(used, colours, rules.length, typed) if colours else []
    return BoardText(tuple(map(Row, words, colours)), hard, _puzzle_number(text, rules))


def _puzzle_number(text: str, rules: Rules) -> int | None:
    """The number in the NYT's header, unless the game has another shape or headers disagree."""
    numbers = {int(re.sub(r"\D", "", digits)) for digits in _NYT_HEADER.findall(text)}
    return numbers.pop() if len(numbers) == 1 and replace(rules, hard=False) == Rules() else None


def _guesses(lines: list[Findings], colours: list[str], length: int, typed: bool) -> list[str]:
    """A word for each row, or none at all."""
    rows = [index for index, line in enumerate(lines) if line.colours]
    for index in rows[:-1]:
        line = lines[index]
        if not typed and not line.hidden and len(line.words) > len(line.colours):
            lines[index] = line._replace(words=[])  # They are a remark, such as "great start".
    # Above a share grid stand names and greetings, unless each guess is written above its row.
    alternating = len(rows) > 1 and rows == list(range(rows[0], len(lines), 2))
    start = 0 if typed else rows[0]
    if start and alternating and rows[-1] == len(lines) - 1:
        start -= 1
    hidden = [word for line in lines if line.hidden for word in line.words]
    words = [word for line in lines[start:] for word in line.words]
    beside = [word for line in lines if line.colours for word in line.words]
    nearest = [word for line in lines if line.colours for word in line.nearest]
    readings = [hidden, words]
    if colours[-1] == GREEN * length:  # No guess follows a win, so any other words are chatter.
        readings.append(beside)
    if words == beside and len(beside) <= len(colours) and (beside or len(colours) > 1):
        readings.append(nearest)
    for reading in readings:
        if len(reading) == len(colours):
            return reading
    if not words:
        return [""] * len(colours)
    raise InputError(
        f"The board has {count(len(colours), 'row')} but {count(len(words), 'word')}: "
        f"{quoted(capitals(' '.join(words)))}. "
        f"Give one {spelled(length)}-letter word and {spelled(length)} colours for each row."
    )

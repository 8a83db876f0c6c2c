"""Boards as text: typed rows, and share grids with or without their guesses."""

import re
import unicodedata
from dataclasses import dataclass

from solver.game.feedback import Row
from solver.game.letters import capitals
from solver.game.rules import InputError, Rules
from solver.readers.boards.line import SQUARE, BoardLine, read_line, with_squares
from solver.readers.limits import MAX_BOARD_CHARACTERS
from solver.readers.text import quoted, visible

_HEADER = re.compile(
    r"(?P<bold>\*{0,2})#?(?:wordle|scoredle)\b[^\n/]{0,30}?[1-6X]/6(?P<stars>(?:\\?\*){0,3})",
    re.IGNORECASE,
)
_LINK = re.compile(r"https?://\S+")


@dataclass(frozen=True)
class BoardText:
    """The rows in some text. Their words are empty if the grid came without letters."""

    rows: tuple[Row, ...]
    hard: bool = False


def parse_row(text: str) -> Row:
    """One row with its word, such as ``slate=BBYBG``."""
    rows = parse_board(text).rows
    if len(rows) > 1:
        raise InputError(f"{quoted(text)} has {len(rows)} rows. Give them one at a time.")
    if not rows or not rows[0].word:
        missing = "five-letter word" if rows else "five colours"
        raise InputError(f"{quoted(text)} lacks its {missing}. Write a row as slate=BBYBG.")
    return rows[0]


def parse_board(text: str) -> BoardText:
    """The board in text of any form that docs/formats.md describes."""
    if len(text) > MAX_BOARD_CHARACTERS:
        raise InputError(
            f"The text is longer than the limit of {MAX_BOARD_CHARACTERS:,} characters for a board."
        )
    text = with_squares(_LINK.sub(" ", unicodedata.normalize("NFC", visible(text))))
    # A header in bold or italics ends in as many stars as it starts with.
    hard = any(found["stars"].count("*") > len(found["bold"]) for found in _HEADER.finditer(text))
    typed = not SQUARE.search(text)
    texts = _HEADER.sub("\n", text).splitlines()
    lines = [read_line(line, typed=typed) for line in texts if line]
    colours = [row for line in lines for row in line.colours]
    if len(colours) > Rules().guesses:
        raise InputError(
            f"The text has {len(colours)} rows, but a board has at most {Rules().guesses}."
        )
    if not colours:
        return BoardText((), hard)
    words = _guesses([line for line in lines if line.colours or line.words], colours, typed)
    return BoardText(tuple(map(Row, words, colours)), hard)


def _guesses(lines: list[BoardLine], colours: list[str], typed: bool) -> list[str]:
    """A word for each row, or none at all."""
    rows = [index for index, line in enumerate(lines) if line.colours]
    for index in rows[:-1]:
        line = lines[index]
        if not typed and not line.hidden and len(line.words) > len(line.colours):
            lines[index] = line._replace(words=[])  # A remark on the row, as in "great start".
    # Above a share grid stand names and greetings, unless each guess is written above its row.
    alternating = len(rows) > 1 and rows == list(range(rows[0], len(lines), 2))
    start = 0 if typed else max(0, rows[0] - (alternating and rows[-1] == len(lines) - 1))
    hidden = [word for line in lines if line.hidden for word in line.words]
    words = [word for line in lines[start:] for word in line.words]
    beside = [word for line in lines if line.colours for word in line.words]
    nearest = [word for line in lines if line.colours for word in line.nearest]
    readings = [hidden, words]
    if colours[-1] == "GGGGG":  # No guess follows a win, so any other words are chatter.
        readings.append(beside)
    if words == beside and len(beside) <= len(colours) and (beside or len(colours) > 1):
        readings.append(nearest)
    for reading in readings:
        if len(reading) == len(colours):
            return reading
    if not words:
        return [""] * len(colours)
    raise InputError(
        f"The board has {len(colours)} row{'s' * (len(colours) > 1)} but {len(words)} "
        f"word{'s' * (len(words) > 1)}: {quoted(capitals(' '.join(words)))}. "
        "Give one five-letter word and five colours for each row."
    )

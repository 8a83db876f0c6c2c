"""Rows as the command line takes them, and the game that their shape implies."""

import re
from typing import NamedTuple

from solver.game.feedback import NO_COLOURS, Row
from solver.game.letters import Spelling
from solver.game.rules import InputError, Rules
from solver.game.wording import count
from solver.readers import parse_row
from solver.readers.text import quoted, visible

_COLOURING = r"(?:[bygx012._⬛⬜🟨🟩🟦🟧-]{2,}|-)"
_ROW = re.compile(rf"([^\W\d_]{{2,}}) *[=: ] *({_COLOURING}(?: *, *{_COLOURING})*)")


class Shape(NamedTuple):
    word: str
    colourings: list[str]


def shape_of(text: str, spelling: Spelling) -> Shape | None:
    """The parts of a row in its usual form. The reader of boards knows the other forms."""
    match = _ROW.fullmatch(spelling.spell(visible(text)).strip())
    return Shape(match[1], match[2].replace(" ", "").split(",")) if match else None


def read_row(text: str, rules: Rules, spelling: Spelling) -> Row:
    if (shape := shape_of(text, spelling)) and (problem := _misfit(shape, rules)):
        raise InputError(f"{quoted(text)} has {problem}.")
    # A message should quote the row as it was typed, where that reads the same.
    spelt = spelling.spell(text)
    return parse_row(text if spelt == text.lower() else spelt, rules)


def _misfit(shape: Shape, rules: Rules) -> str | None:
    letters = count(len(shape.word), "letter")
    shown = [each for each in shape.colourings if each != NO_COLOURS]
    if not shown:
        return "no colours"
    for each in shown:
        if len(each) != len(shape.word):
            return f"{letters} but {count(len(each), 'colour')}"
    if len(shape.word) != rules.length:
        return f"{letters}, but the words of this game have {rules.length}"
    if len(shape.colourings) != rules.boards:
        colourings = count(len(shape.colourings), "colouring")
        return f"{colourings}, but this game has {count(rules.boards, 'board')}"
    return None

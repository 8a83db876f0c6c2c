"""Rows as the command line takes them, and the game that their shape implies."""

import re
from typing import NamedTuple

from solver.game.feedback import NO_COLOUR, Row
from solver.game.letters import Spelling
from solver.game.rules import InputError, Rules
from solver.game.wording import count
from solver.readers import parse_row
from solver.readers.text import quoted, visible

_COLOURING = r"(?:[bygx012._⬛⬜🟨🟩🟦🟧-]{2,}|-)"
_ROW = re.compile(rf"([^\W\d_]{{2,}}) *[=: ] *({_COLOURING}(?: *, *{_COLOURING})*)")


class RowParts(NamedTuple):
    word: str
    colourings: list[str]


def parts_of(text: str, spelling: Spelling) -> RowParts | None:
    """The parts of a row in its usual form. The reader of boards knows the other forms."""
    match = _ROW.fullmatch(spelling.spell(visible(text)).strip())
    return RowParts(match[1], match[2].replace(" ", "").split(",")) if match else None


def read_row(text: str, rules: Rules, spelling: Spelling) -> Row:
    if (parts := parts_of(text, spelling)) and (problem := _misfit(parts, rules)):
        raise InputError(f"{quoted(text)} has {problem}.")
    # A message should quote the row as it was typed, where that reads the same.
    spelt = spelling.spell(text)
    return parse_row(text if spelt == text.lower() else spelt, rules)


def _misfit(parts: RowParts, rules: Rules) -> str | None:
    letters = count(len(parts.word), "letter")
    shown = [each for each in parts.colourings if each != NO_COLOUR]
    if not shown:
        return "no colours"
    for each in shown:
        if len(each) != len(parts.word):
            return f"{letters} but {count(len(each), 'colour')}"
    if len(parts.word) != rules.length:
        return f"{letters}, but the words of this game have {rules.length}"
    if len(parts.colourings) != rules.boards:
        colourings = count(len(parts.colourings), "colouring")
        return f"{colourings}, but this game has {count(rules.boards, 'board')}"
    return None

"""What the readers of tables share: a column settles what its cells mean."""

import math
import re
from collections.abc import Iterable

from solver.game.rules import InputError
from solver.readers.cancel import Item, watched
from solver.readers.text import quoted

NO_VALUE = {"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"}
NO, YES = {"false", "no", "n", "0"}, {"true", "yes", "y", "x"}

_GROUPED = r"\+?([1-9]\d{0,2}([, '’_]\d{2,3})*[, '’_]\d{3}|\d*)(\.\d+)?([eE][-+]?\d+)? ?%?"
_NUMBER = re.compile(rf"(?P<plain>\d[\d.eE+-]*)|(?!.{{61}}){_GROUPED}")
_OTHER_MARKS = str.maketrans(".,", ",.")


class Ambiguous(InputError):
    def __init__(self, cells: list[str], row: int, problem: str) -> None:
        super().__init__(f"{quoted(cells[row])} {problem}")
        self.row = row


def most(tests: Iterable[object]) -> bool:
    return 2 * sum(results := list(map(bool, tests))) > len(results)


def one_reading(
    cells: list[str], pairs: list[tuple[Item | None, Item | None]], problem: str
) -> list[Item | None]:
    """The reading that some cell needs. Failing that, the two must agree if that is a problem."""
    needed = {int(one is None) for one, other in pairs if (one is None) != (other is None)}
    if len(needed) == 1:
        return [pair[side] for side in needed for pair in pairs]
    for row, (one, other) in enumerate(pairs):
        if one != other and None not in (one, other) and problem:
            raise Ambiguous(cells, row, problem)
    return [other if one is None else one for one, other in pairs]


def read_numbers(cells: list[str], commas: bool) -> list[float | None]:
    """Numbers with whichever decimal mark fits the whole column."""
    # Points that are in every cell, or in a file that commas divide, do not group thousands.
    points = {cell.count(".") for cell in cells if cell}
    if "," not in "".join(cells) and (points in ({0}, {1}) or (commas and points == {0, 1})):
        return list(map(_number, watched(cells)))
    pairs = [(_number(cell), _number(cell.translate(_OTHER_MARKS))) for cell in watched(cells)]
    problem = "could be a decimal or thousands. Write numbers as 1234 or 1.2340."
    return one_reading(cells, pairs, problem)


def _number(cell: str) -> float | None:
    if not (match := _NUMBER.fullmatch(cell)):
        return None
    try:
        number = float(match["plain"] or re.sub(r"[^\deE.+-]", "", cell))
    except ValueError:
        return None
    return number / (100 if cell[-1] == "%" else 1) if math.isfinite(number) else None

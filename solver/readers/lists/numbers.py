"""Numbers, with either decimal mark."""

import math
import re
from threading import Event

from solver.readers.cancel import watched
from solver.readers.cells import one_reading

_GROUPED = r"\+?([1-9]\d{0,2}([, '’_]\d{2,3})*[, '’_]\d{3}|\d*)(\.\d+)?([eE][-+]?\d+)? ?%?"
_NUMBER = re.compile(rf"(?P<plain>\d[\d.eE+-]*)|(?!.{{61}}){_GROUPED}")
_OTHER_MARKS = str.maketrans(".,", ",.")


def read_numbers(cells: list[str], commas: bool, cancel: Event | None) -> list[float | None]:
    """Numbers with whichever decimal mark fits the whole column."""
    with_point = list(map(_number, watched(cells, cancel)))
    # Points that are in every cell, or in a file that commas divide, do not group thousands.
    points = {cell.count(".") for cell in cells if cell}
    if "," not in "".join(cells) and (points in ({0}, {1}) or (commas and points == {0, 1})):
        return with_point
    with_comma = (_number(cell.translate(_OTHER_MARKS)) for cell in watched(cells, cancel))
    problem = "could be a decimal or thousands. Write numbers as 1234 or 1.2340."
    return one_reading(list(zip(with_point, with_comma, strict=True)), problem)


def _number(cell: str) -> float | None:
    if not (match := _NUMBER.fullmatch(cell)):
        return None
    try:
        number = float(match["plain"] or re.sub(r"[^\deE.+-]", "", cell))
    except ValueError:
        return None
    return number / (100 if cell[-1] == "%" else 1) if math.isfinite(number) else None

"""Word lists with columns: which holds the word, the frequency and the day."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from solver.game.rules import InputError, Rules
from solver.readers.lists.entries import Skipped, WordList, not_a_word, spelling
from solver.readers.lists.values import looks_like_date, puzzle_day, read_dates, read_numbers
from solver.readers.text import quoted
from solver.words.entries import Entry

MAX_COLUMNS = 50
SAMPLE_ROWS = 200

# The first role that matches wins, so that "word count" is a frequency and "frequency rank" is not.
_HEADINGS = {
    "other": r"\b(rank|ranking|rang|index|idx|id|length|letters?|log\w*|zipf)\b",
    "frequency": r"\b(fre[qc]|counts?\b|weight|occurr?en|prob|prior\b|likel|popular|häufig|частот)",
    "date": r"\b(date|datum|fecha|дата)\b",
    "number": r"^(number|num|days?\b.*|(puzzle|game|wordle) ?(|#|no|num|number))$",
    "word": r"^((wordle|past|the|five letter|5 letter) )?(words?( ?list)?|answers?|solutions?"
    r"|guess(es)?|palabras?|wort|wörter|lösung|слов[оа])$",
}
_NUMERIC = re.compile(r"[-+#.]?\d[\d\s.,:/'’_%)eETZ+-]*")
_NO_VALUE = {"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"}


class Record(NamedTuple):
    line: int
    cells: list[str]


def role(heading: str) -> str | None:
    """What a heading says that its column holds."""
    name = re.sub(r"[\s_.:*-]+", " ", spelling(heading[:60])).strip()
    return next((role for role, pattern in _HEADINGS.items() if re.search(pattern, name)), None)


def is_numeric(cell: str) -> bool:
    return bool(_NUMERIC.fullmatch(cell))


def read_table(
    headings: Sequence[str],
    records: Sequence[Record],
    *,
    unit: str = "line",
    comma_separated: bool = True,
) -> WordList:
    """One entry from each record. With no headings, the content of a column decides its role."""
    if not records:
        return WordList(())
    width = len(headings) or _usual_width(records)
    if width > MAX_COLUMNS:
        raise InputError(f"The list has more than the limit of {MAX_COLUMNS} columns.")
    columns = [
        [cells[index] if index < len(cells) else "" for _, cells in records]
        for index in range(width)
    ]
    roles, notes = _roles(headings, columns)
    if "word" not in roles:
        return WordList(())

    def values(wanted: str) -> list[str]:
        if wanted not in roles:
            return []
        return ["" if cell.lower() in _NO_VALUE else cell for cell in columns[roles.index(wanted)]]

    def place(index: int) -> str:
        return f"{unit.capitalize()} {records[index].line}"

    counts, dates, numbers = values("frequency"), values("date"), values("number")
    frequencies = read_numbers(counts, place, comma_separated=comma_separated)
    puzzle_days = list(map(cache(puzzle_day), numbers))
    days: list[date | None]
    try:
        days = read_dates(dates, place)
    except InputError:
        if not numbers or None in puzzle_days:
            raise
        days = puzzle_days  # The puzzle numbers settle it.

    entries, skipped = [], []
    for index, text in enumerate(columns[roles.index("word")]):
        line, cells = records[index]
        word = spelling(text)
        frequency = frequencies[index] if counts else None
        day = (days[index] if dates else None) or (puzzle_days[index] if numbers else None)
        if not Rules().is_word(word):
            skipped.append(not_a_word(line, text)._replace(text=text or " ".join(cells)))
        elif any(cells[width:]):
            skipped.append(Skipped(line, " ".join(cells), "more cells than there are columns"))
        elif frequency is None and counts and counts[index]:
            skipped.append(Skipped(line, text, f"{quoted(counts[index])} is not a frequency"))
        elif word == "total" and index == len(records) - 1 and _ends_in_sum(frequencies):
            skipped.append(Skipped(line, text, "the sum of its column"))
        elif day is None and dates and dates[index]:
            skipped.append(Skipped(line, text, f"{quoted(dates[index])} is not a date"))
        else:
            entries.append(Entry(word, frequency, day))
    return WordList(tuple(entries), tuple(skipped), tuple(notes), unit)


def _ends_in_sum(frequencies: list[float | None]) -> bool:
    """Tells a spreadsheet's last row from the word TOTAL."""
    numbers = [number or 0 for number in frequencies]
    return len(numbers) > 2 and math.isclose(sum(numbers[:-1]), numbers[-1], rel_tol=1e-4)


def _usual_width(records: Sequence[Record]) -> int:
    """The most cells that more than the odd record has."""
    widths = Counter(len(cells) for _, cells in records)
    most = max(widths.values())
    return max(width for width, count in widths.items() if count * 4 >= most)


def _roles(headings: Sequence[str], columns: list[list[str]]) -> tuple[list[str | None], list[str]]:
    """The role of each column, and a note on any numbers whose meaning is not clear."""
    samples = [[cell for cell in column if cell][:SAMPLE_ROWS] for column in columns]
    roles = [role(heading) for heading in headings] or [None] * len(columns)
    if "word" not in roles:
        words = [sum(Rules().is_word(spelling(cell)) for cell in sample) for sample in samples]
        if any(words):
            roles[words.index(max(words))] = "word"
    unnamed_numbers = []
    for index, sample in enumerate(samples):
        if roles[index] in (None, "number") and _most([looks_like_date(c) for c in sample]):
            roles[index] = "date"
        elif roles[index] is None and _most([cell.startswith("#") for cell in sample]):
            roles[index] = "number"
        elif roles[index] is None and _most([cell.endswith((".", ")")) for cell in sample]):
            roles[index] = "other"  # A numbered list.
        elif roles[index] is None and _most([is_numeric(cell) for cell in sample]):
            unnamed_numbers.append(index)
    if not unnamed_numbers or "word" not in roles or {"frequency", "date", "number"} & {*roles}:
        return roles, []
    varied = [index for index in unnamed_numbers if not _counts_rows(samples[index])]
    if not headings and len(varied) == 1 and varied[0] > roles.index("word"):
        roles[varied[0]] = "frequency"
        return roles, []
    column = (varied or unnamed_numbers)[0] + 1
    return roles, [
        f"The numbers in column {column} were not used. Head it “frequency” for weights,"
        " or “number” for puzzle numbers."
    ]


def _most(tests: list[bool]) -> bool:
    return 2 * sum(tests) > len(tests)


def _counts_rows(sample: list[str]) -> bool:
    """Whether cells go up or down in ones, as a rank, an index or a puzzle number does."""
    if not all(cell.isdecimal() and len(cell) < 10 for cell in sample):
        return False
    steps = {int(after) - int(before) for before, after in pairwise(sample)}
    return steps == {1} or (steps == {-1} and len(sample) > 3)  # 3, 2, 1 are likelier weights.

"""Word lists with columns: which holds the word, the frequency and the day."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import islice, pairwise
from threading import Event
from typing import NamedTuple

from solver.game.rules import InputError, Rules
from solver.game.wording import spelled
from solver.readers.cancel import watched
from solver.readers.lists.entries import Skipped, WordList, not_a_word, spelling
from solver.readers.lists.values import looks_like_date, numbered_day, read_dates, read_numbers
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
    "word": r"^((wordle|past|the|{length} letter) )?(words?( ?list)?|answers?|solutions?"
    r"|guess(es)?|palabras?|wort|wörter|lösung|слов[оа])$",
}
_NUMERIC = re.compile(r"[-+#.]?\d[\d\s.,:/'’_%)eETZ+-]*")
_NO_VALUE = {"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"}


class TableRow(NamedTuple):
    line: int
    cells: list[str]


def role(heading: str, length: int) -> str | None:
    """What a heading says that its column holds."""
    name = re.sub(r"[\s_.:*-]+", " ", spelling(heading[:60])).strip()
    for meaning, pattern in _HEADINGS.items():
        if re.search(pattern.format(length=f"({spelled(length)}|{length})"), name):
            return meaning
    return None


def is_numeric(cell: str) -> bool:
    return bool(_NUMERIC.fullmatch(cell))


def read_table(
    headings: Sequence[str],
    rows: Sequence[TableRow],
    rules: Rules,
    cancel: Event | None,
    *,
    unit: str = "line",
    comma_separated: bool = True,
) -> WordList:
    """One entry from each row. With no headings, the content of a column decides its role."""
    if not rows:
        return WordList(())
    width = len(headings) or _usual_width(rows)
    if width > MAX_COLUMNS:
        raise InputError(f"The list has more than the limit of {MAX_COLUMNS} columns.")
    columns = [
        [cells[index] if index < len(cells) else "" for _, cells in rows]
        for index in watched(range(width), cancel, every=1)
    ]
    roles, notes = _roles(headings, columns, rules)
    if "word" not in roles:
        return WordList(())

    def values(wanted: str) -> list[str]:
        if wanted not in roles:
            return []
        return ["" if cell.lower() in _NO_VALUE else cell for cell in columns[roles.index(wanted)]]

    def place(index: int) -> str:
        return f"{unit.capitalize()} {rows[index].line}"

    counts, dates, numbers = values("frequency"), values("date"), values("number")
    frequencies = read_numbers(counts, place, cancel, comma_separated=comma_separated)
    puzzle_days = list(map(cache(numbered_day), watched(numbers, cancel)))
    days: list[date | None]
    try:
        days = read_dates(dates, place, cancel)
    except InputError:
        if not numbers or None in puzzle_days:
            raise
        days = puzzle_days  # The puzzle numbers say which days are meant.

    entries, skipped = [], []
    for index, text in enumerate(watched(columns[roles.index("word")], cancel)):
        line, cells = rows[index]
        word = spelling(text)
        frequency = frequencies[index] if counts else None
        day = (days[index] if dates else None) or (puzzle_days[index] if numbers else None)
        if not rules.is_word(word):
            skip = not_a_word(line, text, rules.length)
            skipped.append(skip._replace(text=text or " ".join(cells)))
        elif any(cells[width:]):
            skipped.append(Skipped(line, " ".join(cells), "more cells than there are columns"))
        elif frequency is None and counts and counts[index]:
            skipped.append(Skipped(line, text, f"{quoted(counts[index])} is not a frequency"))
        elif word == "total" and index == len(rows) - 1 and _ends_in_sum(frequencies):
            skipped.append(Skipped(line, text, "the sum of its column"))
        elif day is None and dates and dates[index]:
            skipped.append(Skipped(line, text, f"{quoted(dates[index])} is not a date"))
        else:
            entries.append(Entry(word, frequency, day))
    return WordList(tuple(entries), tuple(skipped), tuple(notes), unit)


def _ends_in_sum(frequencies: list[float | None]) -> bool:
    """Whether the last number is the sum of the rest, so that TOTAL is a label and no word."""
    numbers = [number or 0 for number in frequencies]
    return len(numbers) > 2 and math.isclose(sum(numbers[:-1]), numbers[-1], rel_tol=1e-4)


def _usual_width(rows: Sequence[TableRow]) -> int:
    """The greatest width that is at least a quarter as common as the commonest."""
    widths = Counter(len(cells) for _, cells in rows)
    most = max(widths.values())
    return max(width for width, count in widths.items() if count * 4 >= most)


def _roles(
    headings: Sequence[str], columns: list[list[str]], rules: Rules
) -> tuple[list[str | None], list[str]]:
    """The role of each column, and a note on any numbers whose meaning is not clear."""
    samples = [list(islice(filter(None, column), SAMPLE_ROWS)) for column in columns]
    roles = [role(heading, rules.length) for heading in headings] or [None] * len(columns)
    if "word" not in roles:
        words = [sum(rules.is_word(spelling(cell)) for cell in sample) for sample in samples]
        if any(words):
            roles[words.index(max(words))] = "word"
    unnamed_numbers = []
    for index, sample in enumerate(samples):
        if roles[index] in (None, "number") and _most([looks_like_date(c) for c in sample]):
            roles[index] = "date"
        elif roles[index] is None and _most([cell.startswith("#") for cell in sample]):
            roles[index] = "number"
        elif roles[index] is None and _most([cell.endswith((".", ")")) for cell in sample]):
            roles[index] = "other"  # The cells number the items of a list.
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

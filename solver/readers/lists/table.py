"""Columns of text: which holds the word, the frequency and the day."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, compress, islice, pairwise, starmap, zip_longest
from statistics import median_low

from solver.game.letters import is_turkish, with_dotless_i
from solver.game.puzzles import puzzle_number
from solver.game.rules import InputError
from solver.game.wording import count
from solver.readers.cancel import watched
from solver.readers.cells import NO, NO_VALUE, YES, Ambiguous, most, read_numbers
from solver.readers.dates import DATE, NO_YEAR, Day, agree, days_of, with_iso_dates
from solver.readers.lists.entries import WordList, plain_cell
from solver.readers.text import quoted
from solver.words.entries import Entry

HeadedCells = tuple[str, list[str]]  # The heading may be empty.

WORD_ROLES = {"guess": 1, "word": 2, "answer": 3}  # The highest is read.
NUMERIC = re.compile(r"[-+#.]?\d[\d\s.,:/'’_%)eETZ+-]*")

_KIND = r"^((wordle|past|the|daily|today'?s|\w* ?letter) )*"
# The first role that matches wins, so that "word count" is a frequency and "frequency rank" is not.
_HEADINGS = {
    "answer": _KIND + r"(answers?|solutions?|target|lösung)( word| ?list)?$",
    "word": _KIND + r"(words?( ?list| of the day)?|palabras?|wort|wörter|слов[оа])$",
    "guess": _KIND + r"guess(es)?$",
    "other": r"\b(rank|ranking|rang|index|idx|(?<!wordle )id|length|letters?|log\w*|zipf)\b",
    "frequency": r"\b(fre[qc]|counts?\b|weight|occur|prob(?!l)|prior\b|likel|popul|häufig|частот)",
    "date": r"\b(date|datum|fecha|дата)\b",
    "number": r"^(number|num|days?\b.*|(puzzle|game|wordle|problem) ?(|#|no|num|number|id))$",
    "month": r"^month$",
    "year": r"^year$",
    "used": r"^((is|was|already) ?)?(used|played)\??$",
}


def role(heading: str) -> str:
    """What a heading says that its column holds, if anything."""
    name = re.sub(r"[\s\d_.:*-]+", " ", plain_cell(heading[:40])).strip()
    return next((each for each, pattern in _HEADINGS.items() if re.search(pattern, name)), "")


def sample_of(cells: Iterable[str]) -> list[str]:
    return list(map(plain_cell, islice(filter(None, cells), 200)))


def word_column(found: WordList, samples: list[HeadedCells]) -> int:
    """The best headed column with letters, or else that with most words. Rivals get a note."""
    merits = []
    for heading, sample in samples:
        words = set(filter(str.isalpha, sample)) - NO - YES - NO_VALUE
        rank = WORD_ROLES.get(role(heading), 0) if words else 0
        merits.append((rank, sum(map(found.fits, words)), len(words)))
    best = merits.index(max(merits))
    for index, (heading, sample) in enumerate(samples):
        note = f"Another column, {quoted(heading) if heading else index + 1}, was left out."
        matters = most(found.fits(cell) or cell in YES | NO - {"0"} for cell in sample)
        if matters and index != best and role(heading) != "used" and note not in found.notes:
            found.notes.append(note)
    return best


def read_table(
    found: WordList, columns: list[HeadedCells], lines: Sequence[int], commas: bool
) -> None:
    """Takes an entry from each row. Where a heading is empty or unknown, the content decides."""
    roles = _roles(found, [(heading, sample_of(cells)) for heading, cells in columns])
    held = defaultdict[str, list[str]](list)
    for name in set(roles):
        cells = columns[roles.index(name)][1]
        held[name] = ["" if name != "word" and each.lower() in NO_VALUE else each for each in cells]
    frequencies, days = _values(found, held, lines, commas)
    figures = frequencies or [puzzle_number(day) if day else None for day in days]
    words = _words(found, held["word"], figures, lines)
    fit = [len(word) == found.length and word.isalpha() for word in words]
    rows = starmap(Entry, zip_longest(words, frequencies, days))
    found.entries = tuple(watched(compress(rows, fit)))
    for at in watched((at for at, fits in enumerate(fit) if not fits)):
        text = held["word"][at] or " ".join(cells[at] for _, cells in columns)
        found.skip(lines[at], text, _misfit(words[at], found.length))
    if flags := held["used"]:
        used = compress(words, (flag and plain_cell(flag) not in NO for flag in flags))
        found.unused, heading = set(words) - set(used), quoted(columns[roles.index("used")][0])
        found.notes.append(f"Only the words that the column {heading} marks count as past answers.")


def _values(
    found: WordList, held: dict[str, list[str]], lines: Sequence[int], commas: bool
) -> tuple[list[float | None], list[Day]]:
    """The frequencies and the days. A cell that cannot be read is reported."""
    try:
        frequencies, days = read_numbers(held["frequency"], commas), _days(found, held, lines)
    except Ambiguous as error:
        raise InputError(f"{found.unit.title()} {lines[error.row]}: {error}") from None
    for name, kind, values in ("frequency", "frequency", frequencies), ("date", "full date", days):
        for line, cell, value in zip(lines, held[name], values, strict=False):
            if value is None and cell:
                found.skip(line, cell.removeprefix(NO_YEAR + "-"), f"not a {kind}")
    return frequencies, days


def _words(
    found: WordList, cells: list[str], figures: Sequence[float | None], lines: Sequence[int]
) -> list[str]:
    cased = map(with_dotless_i, cells) if is_turkish("".join(cells)) else cells
    words = list(map(plain_cell, watched(cased)))
    total = figures[-1] if len(figures) > 2 and words[-1] == "total" else None
    if total and math.isclose(sum(filter(None, figures[:-1])), total, rel_tol=1e-4):
        found.skip(lines[-1], words.pop(), "the sum of its column")
    return words


def _misfit(word: str, length: int) -> str:
    if word.isalpha():
        return f"{count(len(word), 'letter')}, not {length}"
    return "not only letters" if word else "no word"


def _days(found: WordList, held: dict[str, list[str]], lines: Sequence[int]) -> list[Day]:
    """Each row's day. Where the dates bear the numbers out, each mends a slip in the other."""
    if held["year"] and held["month"] and held["day"]:
        parts = zip(held["day"], held["month"], held["year"], strict=True)
        held["date"] = [
            with_iso_dates(f"{d} {m} {y}") if m.isalpha() else f"{y}-{m}-{d}" for d, m, y in parts
        ]
    pairs = days_of(held["number"] or held["numbers"], held["date"], trusted=bool(held["number"]))
    days = [dated or numbered for numbered, dated in pairs]
    if agree(pairs):
        uses, middle = Counter(chain(*pairs)), median_low(dated for _, dated in pairs if dated)
        for row, (one, other) in enumerate(pairs):
            if one and other and one != other:
                # A slip gives the day of another row, or one far from them all.
                days[row], slip = sorted((one, other), key=lambda d: (uses[d], abs(d - middle)))
                why = f"its number and date disagree, so {days[row]} was taken"
                found.skip(lines[row], str(slip), why)
    return days


def _roles(found: WordList, samples: list[HeadedCells]) -> list[str]:
    """The role of each column. Numbers whose meaning is not clear get a note."""
    word = word_column(found, samples)
    split_dates = any(role(heading) == "month" for heading, _ in samples)
    roles = [_role_beside_words(*each, split_dates) for each in samples]
    roles[word] = "word"
    unnamed = [index for index, name in enumerate(roles) if name == "numbers"]
    if unnamed and not {"frequency", "date", "number"} & {*roles}:
        first = ((varied := [at for at in unnamed if _varies(samples[at][1])]) or unnamed)[0]
        if len(varied) == 1 and first > word and not samples[first][0]:
            roles[first] = "frequency"
        else:
            advice = "Head it “frequency” for weights, or “number” for puzzle numbers."
            found.notes.append(f"The numbers in column {first + 1} were not used. {advice}")
    return roles


def _role_beside_words(heading: str, sample: list[str], split_dates: bool) -> str:
    name = "" if role(heading) in WORD_ROLES else role(heading)
    if name in ("", "number") and most(map(DATE.fullmatch, sample)):
        # One day for all, under a strange heading, is when the list was made.
        return "other" if heading and not name and len(sample) > 1 == len({*sample}) else "date"
    if not name and most(cell.startswith("#") for cell in sample):
        return "number"
    if split_dates and heading.lower() in ("day", "date", "day of month"):
        return "day"
    if not name and most(map(NUMERIC.fullmatch, sample)):
        return "other" if most(cell.endswith((".", ")")) for cell in sample) else "numbers"
    return name


def _varies(sample: list[str]) -> bool:
    """Whether cells do more than go up or down in ones, as a rank, index or puzzle number does."""
    numbers = [int(cell) if cell.isdecimal() and len(cell) < 10 else math.nan for cell in sample]
    steps = {after - before for before, after in pairwise(numbers)}
    return steps != {1} and (steps != {-1} or len(sample) <= 3)  # 3, 2, 1 are likelier weights.

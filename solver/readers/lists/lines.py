"""Lines of text: a table, or bare words among titles and prose."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from solver.game.rules import InputError
from solver.readers.cancel import blocks, watched
from solver.readers.cells import most
from solver.readers.dates import MONTHS
from solver.readers.lists.entries import QUOTES, Skipped, WordList, limited, plain_cell
from solver.readers.lists.table import NUMERIC, WORD_ROLES, HeadedCells, read_table, role

NumberedText = tuple[int, str]  # The text comes after the number of its line.
Rows = list[tuple[int, list[str]]]  # So do the cells of each.

# A spreadsheet's #N/A or #REF! does not start a comment.
_COMMENT = re.compile(r" *(//|#(?!N/A|[A-Z/0]+[!?])[# ]*[^\W\d])")
_SENTENCE = re.compile(r"[^\d\s;|,]+ (, |[^\d\t;|,]){0,1000}[.!?:]")
_MONTH_HEADING = re.compile(rf"(?=[A-Z])(?i:{MONTHS.replace(' ', '|')}) 20\d\d")
_PUZZLE_NAME = re.compile(r"(?:(?:Wordle|wordle|WORDLE|Puzzle) #?|#)(\d)(?:[,.](?=\d{3}\b))?")
_TITLE = re.compile(r"[^\d\s]+( +[^\d\s]+){2,20}")
_LABEL = re.compile(r"^[^:,;\t]{1,60}(:( |$)|= *[\[({])")
_CELL = re.compile(r"[^,;\t|\s][^,;\t|]*")
_DECORATION = re.compile(r"^(?:[-*•]|\d+[.)]) +|^\[|\](\(\S{0,200}\))?$")
_SAMPLE_LINES, _SAMPLE_CELLS, _LONGEST_ROW, _WIDEST = 30, 200, 5_000, 100


def read_lines(found: WordList, text: str) -> None:
    text = "".join(_PUZZLE_NAME.sub(r"#\1", block) for block in blocks(text))
    numbered = enumerate(text.replace("**", "").splitlines(), 1)
    lines = limited(pair for pair in numbered if pair[1].strip(' \t,;"|:=-'))
    lines = [line for line in watched(lines) if not _is_aside(found, *line)]
    if not any(_read_columns(found, lines, delimiter) for delimiter in "\t;|, "):
        texts = limited(_bare_words(found, lines))
        read_table(found, [("", [text for _, text in texts])], [line for line, _ in texts], False)


def _is_aside(found: WordList, number: int, line: str) -> bool:
    """Whether a line is no part of the list, which the report then says."""
    if ("#" in line or "//" in line) and _COMMENT.match(line):
        found.skip(number, line, "a comment")
    elif line[-1] in ".!?:" and _SENTENCE.fullmatch(line) and _is_prose(found, line):
        found.skip(number, line, "prose")
    elif " 20" in line and _MONTH_HEADING.fullmatch(line.strip()):
        found.skip(number, line, "a month")
    else:
        return False
    return True


def _read_columns(found: WordList, lines: list[NumberedText], delimiter: str) -> bool:
    """Reads the table that this delimiter makes, if it makes one."""
    shortened = ([(number, line[:_LONGEST_ROW])] for number, line in lines[:_SAMPLE_LINES])
    sample = [next(_rows(line, delimiter, strict=False))[1][:_WIDEST] for line in shortened]
    if not (top := _top_of_table(found, lines, sample, delimiter)):
        return False
    header, start = top
    found.skipped += [Skipped(*line, "above the header") for line in lines[: max(header, 0)]]
    headings = sample[header] if header >= 0 else []
    body = watched(_rows(lines[header + 1 :], delimiter))
    rows = [row for row in body if row[1] != headings]  # Joined files repeat their header.
    if delimiter == " " and not _lines_up(headings, sample[start]):
        headings = []  # They are a title, or headings that hold spaces themselves.
    columns = _columns(found, headings, rows, delimiter)
    read_table(found, columns, [number for number, _ in rows], commas=delimiter == ",")
    return True


def _top_of_table(
    found: WordList, lines: list[NumberedText], sample: list[list[str]], delimiter: str
) -> tuple[int, int] | None:
    """Where the header is, or -1, and the first row. A table has a header, or is mostly data."""
    data = [index for index, cells in enumerate(sample) if _is_data(found, cells)]
    start = data[0] if data else len(sample)
    # Headings between spaces, with no numbers below, are the words of a title.
    if delimiter == " " and not data:
        return None
    for index in range(start):
        if _is_header(found, sample[index]):
            return index, start
    if not data or 2 * len(data) < len(sample) - min(start, 3):
        return None
    title = delimiter == " " and _TITLE.fullmatch(lines[start - 1][1])
    return start - 1 if title or _may_head(found, sample[start - 1], sample[start]) else -1, start


def _may_head(found: WordList, above: list[str], row: list[str]) -> bool:
    """Unfamiliar cells are headings, unless they are a word with its number missing."""
    return len(above) == len(row) and (any(map(role, above)) or not any(map(found.fits, above)))


def _columns(found: WordList, headings: list[str], rows: Rows, delimiter: str) -> list[HeadedCells]:
    """A row that is too wide keeps only its word, since its other cells may have shifted."""
    # The usual width is the greatest that is at least a quarter as common as the commonest.
    widths = Counter(len(cells) for _, cells in rows)
    usual = (width for width, count in widths.items() if 4 * count >= max(widths.values()))
    headings = limited(headings or [""] * max(usual, default=1), "columns")
    commonest = max(widths, key=widths.__getitem__, default=0)
    for number, cells in rows:
        if delimiter == " " and len(cells) > commonest and _is_prose(found, " ".join(cells)):
            cells[:] = [" ".join(cells)]  # Kept whole, it is no word.
        elif any(cells[len(headings) :]):
            found.skip(number, " ".join(cells), "more cells than there are columns")
            cells[:] = [cell if found.fits(cell) else "" for cell in cells]
        cells += [""] * (len(headings) - len(cells))
    columns = enumerate(watched(headings, every=1))
    return [(heading, [cells[index] for _, cells in rows]) for index, heading in columns]


def _rows(
    lines: list[NumberedText], mark: str, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    texts, start = (line.strip(" ") for _, line in lines), 0
    reader = csv.reader(texts, delimiter=mark, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            if mark == " ":
                cells = [cell.strip(":,()") for cell in cells if cell not in "-–—:=*•"]
            yield lines[start][0], [cell.strip() for cell in cells]
            start = reader.line_num
    except csv.Error as error:
        problem = f"Line {lines[start][0]} is not valid CSV ({error})."
        raise InputError(f"{problem} Check its quotation marks.") from None


def _is_data(found: WordList, cells: list[str]) -> bool:
    """Whether cells are one word and some numbers or dates, and perhaps other text."""
    sizes = [len(word) for word in map(plain_cell, cells) if word.isalpha()]
    return bool(sizes) and sizes.count(found.length) <= 1 and any(map(NUMERIC.fullmatch, cells))


def _is_header(found: WordList, cells: list[str]) -> bool:
    """A heading of words outweighs one other word, unless it could be a word itself."""
    allowed = [0 if found.fits(cell) else 1 for cell in cells if role(cell) in WORD_ROLES]
    others = sum(found.fits(cell) and not role(cell) for cell in cells)
    return len(cells) > 1 and others <= max(allowed, default=-1)


def _lines_up(headings: list[str], below: list[str]) -> bool:
    words = [cell for top, cell in zip(headings, below, strict=False) if role(top) in WORD_ROLES]
    return len(headings) == len(below) and not any(map(NUMERIC.fullmatch, words))


def _is_prose(found: WordList, line: str) -> bool:
    """Whether a line starts like a sentence, and not like a word with its meaning."""
    if not (line[:1].isupper() and re.match(r"(\w|[\w'’]*[a-z])( [A-Z]\w+)?? [a-z]", line[:60])):
        return False
    sizes = Counter(map(len, re.findall(r"[^\W\d_]+", line[:_LONGEST_ROW])[1:]))
    return sizes[found.length] < 0.9 * sizes.total() and len(sizes) > 1


def _bare_words(found: WordList, lines: list[NumberedText]) -> Iterator[NumberedText]:
    """Each text that may be a word. A phrase stays whole unless most words share their cells."""
    listed = (line for _, line in lines[1:] or lines if not _is_prose(found, line))
    sample = list(islice((cell for line in listed for cell in _cells(line)), _SAMPLE_CELLS))
    words = [(word, cell) for cell in sample for word in cell.split(" ", 9) if found.fits(word)]
    spaced = most(" " in cell for _, cell in words)
    # March is a heading if the words are written otherwise.
    months = set() if most(word.istitle() for word, _ in words) else {*MONTHS.split()}
    if lines[1:] and _is_title(*lines[0], lines[1][0], spaced):
        found.skip(*lines.pop(0), "a heading")
    for line in lines:
        if line[1].isalpha() and line[1] not in months:
            yield line
        elif _is_prose(found, rest := _LABEL.sub("", line[1].strip())) or not rest:
            found.skip(*line, "prose")
        else:
            yield from _words(found, (line[0], rest), spaced, months)


def _is_title(number: int, line: str, next_number: int, spaced: bool) -> bool:
    if not 0 < len(top := line.split()) <= 4 or len([*_cells(line)]) != 1:
        return False
    stands_out = (number == 1 and next_number > 2) or top[0].istitle()
    names_words = {role(line), role(top[-1])} & {"word", "answer"}
    return bool(names_words) or (len(top) > 1 and not spaced and stands_out)


def _words(
    found: WordList, line: NumberedText, spaced: bool, months: set[str]
) -> Iterator[NumberedText]:
    number, unpaired = line[0], line[1].count('"') % 2
    for cell in _cells(line[1]):
        apart = " " in cell and (spaced or all(map(found.fits, cell.split())))
        for text in cell.split() if apart else (cell,):
            if text in months or (unpaired and text.count('"') % 2):
                found.skip(number, text, "a month" if text in months else "a stray quotation mark")
            elif text.strip(QUOTES):
                yield number, text


def _cells(line: str) -> Iterator[str]:
    cells = map(str.strip, map(re.Match.group, _CELL.finditer(line)))
    return (cell if cell.strip("\"'").isalpha() else _DECORATION.sub("", cell) for cell in cells)

"""Tables: a row for each game or message, or a column for each player."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from statistics import fmean
from typing import NamedTuple

from solver.game.puzzles import FIRST_PUZZLE, puzzle_number
from solver.game.rules import InputError
from solver.readers.boards.header import HEADER
from solver.readers.cancel import watched
from solver.readers.cells import NO, NO_VALUE, YES, Ambiguous, most
from solver.readers.dates import Day, confirms, numbered_day, read_dates, readings, with_iso_dates
from solver.readers.history.games import PlayedGame, Sender, Tally
from solver.readers.history.messages import meaning, sender_of, take_games
from solver.readers.text import heading_words, quoted

_LOSS = r"x|7|f|l|dnf|fail(ed|ure)?|los[st]|lose|❌"
_SCORE = re.compile(rf"(?i)(?:(?P<won>[1-6])|{_LOSS})(?:[.,]0+)?(?: ?/ ?6| guess(?:es)?)? ?\*?")
_SCORES = "guess(es)?|attempts?|tries|turns|rows|scores?|results?|versuche|intentos|essais"
# The first role that matches wins. A column of scores with none of these is a player's.
_HEADINGS = {
    "derived": r"\b(av(g|erage)|mean|median|total|sum|best|worst|winner|streak|rank|diff\w*|par"
    r"|week(day)?|month|year|luck|skill|lost|points?|level|length|vowels|syllables|freq\w*)\b",
    "hard": r"\bhard",
    "archive": r"\barchive",
    "score": rf"^((my|wordle|num(ber)?|no?|#|of) )*({_SCORES})( (count|used|taken))?$|^solved in$",
    "won": r"^(is )?(won|win|solved|success|status|outcome)$",
    "word": r"\b(word|answer|solution)$",
    "puzzle": r"^(wordle|puzzle)( ?(#|no|nr|num|number))?$|^wordle id$",
    "index": r"^(wordle |puzzle |game |day )?(#|no|nr|num|number|id|game|day|offset|index|)$",
}
_SAMPLE_ROWS = 300


class Column(NamedTuple):
    heading: str
    cells: list[str]
    role: str
    sample: list[str]  # the first cells that have a value

    @classmethod
    def of(cls, heading: str, cells: list[str]) -> "Column":
        words = heading_words(heading)
        role = next((each for each, pattern in _HEADINGS.items() if re.search(pattern, words)), "")
        filled = [cell for cell in cells if cell.lower() not in NO_VALUE]
        return cls(heading, cells, role, filled[:_SAMPLE_ROWS])

    @property
    def holds_scores(self) -> bool:
        """Under a strange heading, they must also be as high as a player's, unlike a flag's."""
        scores = [int(each["won"] or 7) for each in map(_SCORE.fullmatch, self.sample) if each]
        if self.role not in ("score", "", "won") or 2 * len(scores) <= len(self.sample):
            return False
        return self.role == "score" or (fmean(scores) >= 2 and (not self.role or 3 in scores))

    @property
    def holds_dates(self) -> bool:
        named = with_iso_dates("\n".join(self.sample[:30]), None).splitlines()
        days = (one or other for one, other in map(readings, named))
        return most(day and day >= FIRST_PUZZLE for day in days)


def columns_of(rows: Sequence[Sequence[str]]) -> list[Column]:
    """The header is the row with most names, above the first game. It may run down the side."""
    if rows and sum(map(_names_puzzle, rows[0][1:])) > max(len(rows[0]) / 2, 2):
        rows = list(zip_longest(*rows, fillvalue=""))
    first = next((at for at, row in enumerate(rows[:20]) if _is_game(row)), min(len(rows), 20))
    names = [sum(not cell[:1].isdigit() for cell in row if cell) for row in rows[:first]]
    top = names.index(max(names)) if names else -1
    headings = rows[top] if names else ()
    cells = zip_longest(headings, *rows[top + 1 :], fillvalue="")
    return [Column.of(heading, below) for heading, *below in cells]


def read_sheet(tally: Tally, columns: list[Column]) -> None:
    shares = [each for each in columns if any(map(HEADER.search, each.cells))]
    if shares:
        _read_shares(tally, columns, shares)
    elif scored := [each for each in columns if each.holds_scores]:
        _read_scores(tally, columns, scored)


def _read_shares(tally: Tally, columns: list[Column], shares: list[Column]) -> None:
    fullest = max(shares, key=lambda each: sum(map(bool, map(HEADER.search, each.cells))))
    puzzles = [match and match["number"] for match in map(HEADER.search, fullest.cells)]
    senders = _senders(tally, [each for each in columns if each not in shares], puzzles)
    if shares[1:] and not any(map(any, senders)):
        rows = tally.through(list(zip(*(each.cells for each in shares), strict=True)))
        players = [Sender(each.heading) for each in shares]
        take_games(tally, (pair for row in rows for pair in zip(players, row, strict=True)))
    else:
        take_games(tally, tally.through(list(zip(senders, fullest.cells, strict=True))))


def _read_scores(tally: Tally, columns: list[Column], scored: list[Column]) -> None:
    others = [each for each in columns if each not in scored]
    if not (days := _days(tally, others)):
        return
    senders = _senders(tally, others, days)
    headed = [each for each in scored if each.role]
    if headed or any(map(any, senders)):
        # Of a count of guesses and a score, the score may be in points.
        scored = [min(headed or scored, key=lambda each: "score" in each.heading.lower())]
    outcomes = [each for each in columns if each.role in ("won", "score") and each not in scored]
    hard, archive = (_flags(columns, role) for role in ("hard", "archive"))
    for row, day in tally.through(list(enumerate(days))):
        lost = any(_says_lost(each.cells[row], each.role) for each in outcomes)
        for column in scored:
            score = _SCORE.fullmatch(cell := column.cells[row])
            if day and (score or lost):
                guesses = int(score["won"]) if score and score["won"] and not lost else None
                game = PlayedGame(
                    puzzle_number(day), guesses, "*" in cell or hard[row], archive[row]
                )
                own = not headed and not any(senders[row])
                tally.games.append((Sender(column.heading) if own else senders[row], game))
            elif cell.lower() not in NO_VALUE and (day or score):
                tally.left_out["with no score from 1 to 7" if day else "with no puzzle"].append(
                    cell
                )


def _days(tally: Tally, columns: list[Column]) -> list[Day]:
    """Each row's puzzle. A number that may only count the rows needs a date to confirm it."""
    numeric = [each for each in columns if most(map(numbered_day, each.sample))]
    numeric = [each for each in numeric if each.role in ("puzzle", "index")]
    column = min(
        numeric, key=lambda each: (each.role != "puzzle", _counts_rows(each)), default=None
    )
    numbered = list(map(numbered_day, watched(column.cells, tally.cancel))) if column else []
    dates: list[Day] = []
    sure = column is not None and column.role == "puzzle"
    if dated := next((each for each in columns if each.holds_dates), None):
        lines = "\n".join(cell.replace("\n", " ") for cell in dated.cells)
        try:
            dates = read_dates(
                with_iso_dates(lines, tally.cancel).split("\n"), numbered, tally.cancel
            )
        except Ambiguous as error:
            if not sure:
                raise InputError(f"{quoted(dated.cells[error.args[0]])} {error.args[1]}") from None
    if not (sure or (confirms(dates, numbered) if dates else column and not _counts_rows(column))):
        numbered = []
    days = (one or other for one, other in zip_longest(numbered, dates))
    return [day if day and day >= FIRST_PUZZLE else None for day in days]


def _senders(tally: Tally, columns: list[Column], puzzles: Sequence[object]) -> list[Sender]:
    """Without a heading to say so, the names are what tells the rows of one puzzle apart."""
    kinds = ("mine", "account", "name", "label")
    named = [each for each in columns if meaning(each.heading) in kinds and each.role != "puzzle"]
    fields = {each.heading: each.cells for each in named}
    if not fields and most(times > 1 for times in Counter(filter(None, puzzles)).values()):
        wordy = [each for each in columns if most(cell[0].isalpha() for cell in each.sample)]
        for each in sorted(wordy, key=lambda each: len(set(each.cells))):
            pairs = Counter(pair for pair in zip(puzzles, each.cells, strict=True) if pair[0])
            if not fields and most(times == 1 for times in pairs.values()):
                fields = {"name": each.cells}
    fields |= {each.heading: each.cells for each in columns if each.heading.lower() == "type"}
    rows = list(zip(*fields.values(), strict=True)) or [()] * len(puzzles)
    known = {
        row: sender_of(dict(zip(fields, row, strict=True)))
        for row in watched(set(rows), tally.cancel)
    }
    return [known[row] for row in rows]


def _flags(columns: list[Column], role: str) -> list[bool]:
    cells = next(
        (each.cells for each in columns if each.role == role), [""] * len(columns[0].cells)
    )
    return [cell.lower() in {*YES, "1", "*", "✓", role} for cell in cells]


def _says_lost(cell: str, role: str) -> bool:
    return bool(re.fullmatch(_LOSS, cell.lower())) or (role == "won" and cell.lower() in NO)


def _counts_rows(column: Column) -> bool:
    days = sorted(filter(None, map(numbered_day, set(column.cells))))
    return puzzle_number(days[0]) <= 1 and most((b - a).days == 1 for a, b in pairwise(days))


def _names_puzzle(cell: str) -> bool:
    return not _SCORE.fullmatch(cell) and bool(numbered_day(cell) or any(readings(cell)))


def _is_game(row: Sequence[str]) -> bool:
    numbers = any(re.search(r"\d\d", cell) for cell in row)
    return any(HEADER.search(cell) or (numbers and _SCORE.fullmatch(cell)) for cell in row)

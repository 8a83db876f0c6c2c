"""Tables: a row for each game or message, or a column for each player."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import islice, product, zip_longest
from statistics import fmean
from typing import NamedTuple

from solver.game.puzzles import FIRST_PUZZLE, ONE_DAY, puzzle_number
from solver.readers.boards.header import HEADER
from solver.readers.cancel import through, watched
from solver.readers.cells import NO, NO_VALUE, YES, Ambiguous, most
from solver.readers.dates import Day, days_of, numbered_day, readings, with_iso_dates
from solver.readers.history.games import Findings, PlayedGame, Sender
from solver.readers.history.messages import meaning, sender_of, take_games
from solver.readers.text import heading_words

_LOSS = r"f|l|dnf|fail(ed|ure)?|los[st]|lose|❌|6\+|>6"
_SCORE = re.compile(rf"(?i)(?:(?P<won>[1-6])|x|7|{_LOSS})(?:[.,]0+)?(?: ?/ ?6| guess(?:es)?)? ?\*?")
_SCORES = "guess(es)?|attempts?|tries|turns|rows|scores?|results?|versuche|intentos|essais"
# The first role that matches wins. A column of scores with none of these is a player's.
_HEADINGS = {
    "derived": r"\b(av(g|erage)|mean|median|total|sum|best|worst|winner|streak|rank|diff\w*|par"
    r"|week(day)?|date|month|year|luck|skill|lost|points?|level|length|vowels|syllables|freq\w*)\b"
    r"|^\d\b",  # "4 tries" is the share of all players who took four.
    "hard": r"\bhard",
    "archive": r"\barchive",
    "score": rf"^((my|wordle|num(ber)?|no?|#|of) )*({_SCORES})( (count|used|taken))?$|^solved in$",
    "won": r"^(is )?(won|win|solved|success|status|outcome)$",
    "word": r"\b(word|answer|solution)$",
    "puzzle": r"^(wordle|puzzle|wordle puzzle)( ?(#|no|nr|num|number))?$|^wordle id$",
    "index": r"^(wordle |puzzle |game |day )?(#|no|nr|n[uú]m\w*|id|game|day|round|offset|index|)$",
}
_SAMPLE_ROWS = 300


class SheetColumn(NamedTuple):
    heading: str
    cells: list[str]
    role: str
    sample: list[str]  # the first cells that have a value

    @classmethod
    def of(cls, heading: str, cells: list[str]) -> "SheetColumn":
        words = heading_words(heading)
        role = next((each for each, pattern in _HEADINGS.items() if re.search(pattern, words)), "")
        filled = [cell for cell in cells if cell.lower() not in NO_VALUE]
        # With no heading, or the game's name, they are scores unless they count from the top.
        if words in ("", "wordle") and filled[:1] not in (["0"], ["1"]):
            role = ("score" if words else "") if most(map(_SCORE.fullmatch, filled[:20])) else role
        return cls(heading, cells, role, filled[:_SAMPLE_ROWS])

    @property
    def holds_scores(self) -> bool:
        """Under a strange heading, they must also be as high as a player's, unlike a flag's."""
        scores = [int(each["won"] or 7) for each in map(_SCORE.fullmatch, self.sample) if each]
        played = len(self.sample) - self.sample.count("0")  # Some fill the other days with 0.
        if self.role not in ("score", "", "won") or 2 * len(scores) <= played:
            return False
        high = fmean(scores) >= 2.5 or 1 not in scores
        return self.role == "score" or (high and (not self.role or 3 in scores))

    @property
    def holds_numbers(self) -> bool:
        """Under a strange heading, most of them must follow one another, as puzzles do."""
        days = list(map(numbered_day, self.sample))
        in_a_row = most(day + ONE_DAY in days for day in set(days) if day)
        return most(days) and (self.role in ("puzzle", "index") or (not self.role and in_a_row))

    @property
    def holds_dates(self) -> bool:
        days = (one or other for one, other in map(readings, _iso(self.sample[:30])))
        return most(day and day >= FIRST_PUZZLE for day in days)


def columns_of(rows: Sequence[Sequence[str]]) -> list[SheetColumn]:
    """The header is the row with most names, above the first game. It may run down the side."""
    if rows and _runs_across(rows[0]):
        rows = list(zip_longest(["puzzle", *rows[0][1:]], *rows[1:], fillvalue=""))
    first = next((at for at, row in enumerate(rows[:20]) if _is_game(row)), min(len(rows), 20))
    names = [sum(not cell[:1].isdigit() for cell in row if cell) for row in rows[:first]]
    top = names.index(max(names)) if names else -1
    headings = rows[top] if names else ()
    cells = zip_longest(headings, *rows[top + 1 :], fillvalue="")
    headed = islice(cells, len(headings) or None)
    return [SheetColumn.of(heading, below) for heading, *below in headed]


def read_sheet(found: Findings, columns: list[SheetColumn]) -> None:
    shares = [each for each in columns if any(map(HEADER.search, each.cells))]
    if shares:
        _read_shares(found, columns, shares)
    elif scored := [each for each in columns if each.holds_scores]:
        _read_scores(found, columns, scored)


def _read_shares(found: Findings, columns: list[SheetColumn], shares: list[SheetColumn]) -> None:
    fullest = max(shares, key=lambda each: sum(map(bool, map(HEADER.search, each.cells))))
    puzzles = [match and match["number"] for match in map(HEADER.search, fullest.cells)]
    senders = _senders([each for each in columns if each not in shares], puzzles)
    if shares[1:] and not any(map(any, senders)):
        rows = through(list(zip(*(each.cells for each in shares), strict=True)))
        players = [Sender(each.heading) for each in shares]
        take_games(found, (pair for row in rows for pair in zip(players, row, strict=True)))
    else:
        take_games(found, through(list(zip(senders, fullest.cells, strict=True))))


def _read_scores(found: Findings, columns: list[SheetColumn], scored: list[SheetColumn]) -> None:
    others = [each for each in columns if each not in scored]
    days = _days(others)
    players = _players(columns, scored, _senders(others, days))
    hard, archive = (_marked_rows(columns, role) for role in ("hard", "archive"))
    # A sheet of several games names each row's.
    games = next((each.cells for each in others if "wordle" in map(str.lower, each.sample)), None)
    for row, day in through(list(enumerate(days))):
        for whose, cells in () if games and games[row].lower() != "wordle" else players:
            score = _SCORE.fullmatch(cell := cells[row])
            if day and score:
                marks = "*" in cell or row in hard, row in archive
                game = PlayedGame(puzzle_number(day), int(score["won"] or 0) or None, *marks)
                found.games.append((whose[row], game))
            elif (day or score) and cell.lower() not in NO_VALUE:
                found.left_out["with no score" if day else "with no puzzle"].append(cell)


def _players(
    columns: list[SheetColumn], scored: list[SheetColumn], senders: list[Sender]
) -> list[tuple[list[Sender], list[str]]]:
    """Each column of scores that counts, with the player of each of its cells."""
    headed, headings = [each for each in scored if each.role], [each.heading for each in scored]
    if (headed or headings == [""] or any(map(any, senders))) and len({*headings}) == len(scored):
        # Of a count of guesses and a score, the score may be in points.
        best = min(headed or scored, key=lambda each: "score" in each.heading.lower())
        return [(senders, _scores(best, columns))]
    players = []
    for at, each in enumerate(columns, 1):
        if each in scored:
            named = each.heading and headings.count(each.heading) == 1
            name = re.sub(rf"(?i)(['’]s)?[ _]({_SCORES})$", "", each.heading)
            players.append(([Sender(name if named else f"Column {at}")] * len(senders), each.cells))
    return players


def _scores(column: SheetColumn, columns: list[SheetColumn]) -> list[str]:
    """A loss may stand in a column of its own, beside six guesses or none."""
    cells = column.cells
    for other in columns:
        if other.role in ("won", "score"):
            losses = "|".join([_LOSS, *(NO if other.role == "won" else "x")])
            pairs = zip(cells, other.cells, strict=True)
            cells = ["X" if re.fullmatch(losses, said.lower()) else cell for cell, said in pairs]
    return cells


def _days(columns: list[SheetColumn]) -> list[Day]:
    """Each row's puzzle. A number that may only count the rows needs a date to confirm it."""
    rivals = (each for each in columns if each.holds_numbers)
    column = min(rivals, key=_doubts_of_numbers, default=SheetColumn.of("", []))
    dates = _iso(next((each.cells for each in columns if each.holds_dates), []))
    unnamed, counts_rows, _ = _doubts_of_numbers(column)
    try:
        pairs = days_of(column.cells, dates, trusted=not (unnamed and (dates or counts_rows)))
    except Ambiguous:
        if unnamed:
            raise
        pairs = days_of(column.cells, [], trusted=True)
    days = (numbered or dated for numbered, dated in pairs)
    return [day if day and day >= FIRST_PUZZLE else None for day in days]


def _doubts_of_numbers(column: SheetColumn) -> tuple[bool, bool, bool]:
    unnamed = column.role != "puzzle"
    return unnamed, unnamed and not {"0", "1"}.isdisjoint(column.cells), not column.role


def _iso(cells: list[str]) -> list[str]:
    lines = "".join(cell.replace("\n", " ") + "\n" for cell in cells)
    return with_iso_dates(lines).split("\n")[:-1]


def _senders(columns: list[SheetColumn], puzzles: Sequence[object]) -> list[Sender]:
    kinds = ("mine", "account", "name", "label", "direction")
    fields = {each.heading: each.cells for each in columns if meaning(each.heading) in kinds}
    fields = fields or _unheaded_names(columns, puzzles)
    rows = list(zip(*fields.values(), strict=True)) or [()] * len(puzzles)
    sender = cache(lambda row: sender_of(dict(zip(fields, row, strict=True))))
    return list(map(sender, watched(rows)))


def _unheaded_names(columns: list[SheetColumn], puzzles: Sequence[object]) -> dict[str, list[str]]:
    """If puzzles repeat, the names are the few words that tell the rows of a puzzle apart."""

    def repeats(cells: list[str]) -> float:
        pairs = [pair for pair in zip(puzzles, cells, strict=False) if pair[0]]
        return 1 - len(set(pairs)) / len(pairs) if pairs else 0

    if (unnamed := repeats([""] * len(puzzles))) > 0.1:
        for each in sorted(columns, key=lambda each: len(set(each.cells))):
            wordy = most(cell[0].isalpha() for cell in each.sample)
            if wordy and each.role in ("", "index") and repeats(each.cells) < unnamed / 4:
                return {"name": each.cells}
    return {}


def _marked_rows(columns: list[SheetColumn], role: str) -> set[int]:
    cells = next((each.cells for each in columns if each.role == role), [])
    return {row for row, cell in enumerate(cells) if cell.lower() in {*YES, "1", "*", "✓", role}}


def _runs_across(top: Sequence[str]) -> bool:
    """Whether the headings are one puzzle after another."""
    days = [
        {numbered_day(cell), *readings(cell)} for cell in top[1:3] if not _SCORE.fullmatch(cell)
    ]
    pairs = product(*days) if days[1:] else ()
    return any(one and other and abs(one - other).days == 1 for one, other in pairs)


def _is_game(row: Sequence[str]) -> bool:
    numbers = any(re.search(r"\d\d", cell) for cell in row)
    return any(HEADER.search(cell) or (numbers and _SCORE.fullmatch(cell)) for cell in row)

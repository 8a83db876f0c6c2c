"""Why no word fits: the tiles that contradict each other, and the reason in one sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from solver.advice.repair import Repair, repairs, second_thought
from solver.advice.unlisted import Unlisted, unlisted
from solver.game.clues import NO_NOTES, Clues, letter_limits, misordered_letters, pattern_of
from solver.game.feedback import GREEN, GREY, Row, revealed_letters
from solver.game.game import Place
from solver.game.letters import capitals
from solver.game.wording import ordinal
from solver.search.board import Board, Status


@dataclass(frozen=True)
class Diagnosis:
    reason: str = ""  # why no word fits
    suspects: frozenset[Place] = frozenset()
    unlisted: Unlisted | None = None  # if the colours may be right, and the word unknown
    repairs: tuple[Repair, ...] = ()  # While words fit, this is one gentle second thought.


def diagnose(
    boards: Sequence[Board], numbers: Sequence[int], clicked: Place | None = None
) -> Diagnosis | None:
    """`numbers` place the rows on the board, and `clicked` is the tile that was coloured last."""
    for number, board in enumerate(boards):
        start, tile = number * board.rules.length, None
        if clicked and clicked[0] in numbers:
            tile = numbers.index(clicked[0]), clicked[1] - start
        if board.status is Status.NO_WORD:
            offers = tuple(replace(offer, number=number) for offer in repairs(board, tile))
            found = _conflict(board, numbers, offers)
            where = f"Look at board {number + 1}. " if len(boards) > 1 else ""
            suspects = frozenset((row, start + at) for row, at in found.suspects)
            return Diagnosis(where + found.reason, suspects, found.unlisted, offers)
    if len(boards) > 1 or board.status is Status.SOLVED:
        return None
    doubt = second_thought(board, tile)
    return Diagnosis(repairs=(doubt,)) if doubt else None


def _conflict(board: Board, numbers: Sequence[int], offers: Sequence[Repair]) -> Diagnosis:
    """Where no colours clash, the tiles of the best repair are marked."""
    rows = dict(zip(numbers, board.rows, strict=False))  # A solved board lacks the later rows.
    for find in (_impossible_rows, _contradictions, _overcrowding):
        for conflict in find(rows):
            return conflict
    if board.notes and len(replace(board, notes=NO_NOTES).fitting):
        return Diagnosis("Your extra clues rule out every word that is left.")
    if not board.pool.is_nyts:
        reason = f"Either the answer is not on {board.pool.list_name}, or a tile is wrong."
        return Diagnosis(reason, unlisted=unlisted(board))
    tiles = frozenset((numbers[row], column) for best in offers[:1] for row, column in best.tiles)
    return Diagnosis("No accepted word gives these colours, so a tile is probably wrong.", tiles)


def _tiles_of(letter: str, rows: dict[int, Row], *numbers: int) -> frozenset[Place]:
    return frozenset(
        (number, column)
        for number in numbers
        for column, guessed in enumerate(rows[number].word)
        if guessed == letter
    )


def _impossible_rows(rows: dict[int, Row]) -> Iterator[Diagnosis]:
    for number, row in rows.items():
        for letter in misordered_letters(row):
            yield Diagnosis(
                f"No answer gives the colours of row {number + 1}: "
                f"the first {capitals(letter)} turns yellow before a later one does.",
                _tiles_of(letter, rows, number),
            )


def _contradictions(rows: dict[int, Row]) -> Iterator[Diagnosis]:
    for (number, row), (other_number, other) in permutations(rows.items(), 2):
        here, there = f"row {number + 1}", f"row {other_number + 1}"
        for column in (place for place, colour in enumerate(row.colours) if colour == GREEN):
            letter, rival = capitals(row.word[column]), capitals(other.word[column])
            if (letter == rival) != (other.colours[column] == GREEN):
                yield Diagnosis(
                    f"The {ordinal(column)} letter is {letter} in {here}, "
                    f"but {'not' if letter == rival else rival} in {there}.",
                    frozenset({(number, column), (other_number, column)}),
                )
        for letter, limit in letter_limits(row).items():
            if (shown := revealed_letters(other)[letter]) > limit:
                yield Diagnosis(
                    f"{here.capitalize()} shows {f'only {limit}' if limit else 'no'} "
                    f"{capitals(letter)}, but {there} shows {shown if limit else 'one'}.",
                    _tiles_of(letter, rows, number, other_number),
                )


def _overcrowding(rows: dict[int, Row]) -> Iterator[Diagnosis]:
    clues = Clues.of(rows.values())
    length = max((len(row.word) for row in rows.values()), default=0)
    greens = dict(clues.greens)
    for letter, copies in clues.at_least.items():
        places = sum(
            greens.get(column, letter) == letter
            and pattern_of(column, letter) not in clues.misplaced
            for column in range(length)
        )
        if places < copies:
            yield Diagnosis(
                f"{capitals(letter)} is yellow, but no place is left for it.",
                _tiles_of(letter, rows, *rows),
            )
    if (needed := sum(clues.at_least.values())) > length:
        yield Diagnosis(
            f"The colours ask for {needed} letters, but a word has {length}.",
            frozenset(
                (number, column)
                for number, row in rows.items()
                for column, colour in enumerate(row.colours)
                if colour != GREY
            ),
        )

"""A picture of some of a game's boards, and which boards of a game in hand those are."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.game.feedback import NO_COLOUR, Row
from solver.game.game import Game, Place
from solver.game.rules import Rules
from solver.readers.shape import USUAL_GUESSES

Tiles = dict[Place, tuple[str, str]]  # The letter and the colour of each tile that is known.


class Part(NamedTuple):
    boards: int  # So many are in view, in reading order.
    across: int  # So many of them stand side by side.
    game: Rules  # This is the likeliest shape of the whole game.


class Fit(NamedTuple):
    """A way to lay what is in view on a game, and how many tiles bear it out."""

    colours: int
    letters: int
    board: int
    row: int


def part_shown(boards: int, across: int, height: int, shape: Rules, in_hand: Rules) -> Part | None:
    """The more boards a game has, the taller they are, so their height tells if all are in view."""
    usual = USUAL_GUESSES.get(boards, 0)
    # Four boards come in several heights, and one in any.
    whole = {1: height <= usual, 2: height == usual, 4: height < USUAL_GUESSES[8]}.get(boards)
    if whole or boards == 8 or (boards == in_hand.boards and height <= in_hand.guesses):
        return None
    if in_hand.length == shape.length and in_hand.boards > boards:
        return Part(boards, across, in_hand)
    count = 8 if height > USUAL_GUESSES[4] or boards > 4 else 4
    game = replace(shape, boards=count, guesses=USUAL_GUESSES[count])
    return Part(boards, across, game) if boards > 1 else None


def tiles_of(rows: Sequence[Row], unsure: Collection[Place] = ()) -> Tiles:
    return {
        (number, column): (word[column % len(word)], colour)
        for number, (word, colours) in enumerate(rows)
        for column, colour in enumerate(colours)
        if colour != NO_COLOUR and (number, column) not in unsure
    }


def fits(seen: Tiles, known: Tiles, boards: int, across: int, rules: Rules) -> Iterator[Fit]:
    """Each way that no tile contradicts. Boards scroll by whole lines, and rows off the top."""
    letters = {(row, column % rules.length): tile[0] for (row, column), tile in known.items()}
    for row in range(max((row for row, _ in known), default=0) + 1):
        moved = {(number + row, column): tile for (number, column), tile in seen.items()}
        spelt = [
            letters[place] == letter
            for (number, column), (letter, _) in moved.items()
            if (place := (number, column % rules.length)) in letters
        ]
        for board in range(0, rules.boards - boards + 1, across) if all(spelt) else ():
            coloured = [
                known[place] == tile
                for (number, column), tile in moved.items()
                if (place := (number, column + board * rules.length)) in known
            ]
            if all(coloured) and (spelt or not row):
                yield Fit(len(coloured), len(spelt), board, row)


def first_board(part: Part, seen: Tiles, game: Game) -> int | None:
    """Where the part starts, if just one place among the game's unmarked tiles bears it out."""
    marked = {(row, column) for row, line in enumerate(game.lines) for column in line.doubtful}
    known = tiles_of(game.rows, marked) if game.rules == part.game else {}
    found = [fit for fit in fits(seen, known, part.boards, part.across, part.game) if fit.colours]
    return found[0].board if len(found) == 1 else None

"""The likeliest corrections of a board that no word, or no ordinary word, fits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from solver.game.clues import NO_NOTES
from solver.game.feedback import COLOUR_NAMES, GREEN, Row, feedback
from solver.game.game import Game, Place
from solver.game.wording import ordinal
from solver.search.board import Board
from solver.words.corpus import Corpus, pattern_code
from solver.words.familiarity import familiarity
from solver.words.pools import Pool

MAX_REPAIRS = 5

# How likely each slip is, against one mis-clicked tile.
MISORDERED_COLOURS = 3.0
EACH_FURTHER_TILE = 0.01
TYPO_THAT_IS_A_WORD = 0.02
TYPO_THAT_IS_NO_WORD = 5.0
WRONG_NOTES = 0.001
WRONG_ROW = 1e-9
# Players mostly guess words that fit the colours that they really saw.
LATER_GUESS_FITS = 3.0
OUTSIDE_POOL = 0.02
# The chance that a given tile is given a certain wrong colour: about one row in fifty has a slip.
SLIP_CHANCE = 0.002


@dataclass(frozen=True)
class Repair:
    board: Board
    index: int | None  # of the row that changed or went; None if the notes were cleared
    columns: tuple[int, ...]
    change: str
    odds: float  # of the slip, times the chance of the words that fit without it
    respelled: bool = False
    number: int = 0  # of the board

    @property
    def tiles(self) -> list[Place]:
        return [] if self.index is None else [(self.index, column) for column in self.columns]

    def applied_to(self, game: Game) -> Game:
        if self.index is None:
            return game.with_notes(self.board.notes)
        number = game.row_numbers[self.index]
        if not self.columns:
            return game.without_row(number)
        return game.with_row(number, self.board.rows[self.index], self.number)

    def label(self, row_numbers: Sequence[int], spoilers: bool = True) -> str:
        if self.index is None:
            return self.change
        change = self.change
        if self.respelled and not spoilers:
            change = f"correct the {ordinal(self.columns[0])} letter"
        return f"Row {row_numbers[self.index] + 1}, {change}"


def repairs(board: Board, clicked: Place | None = None) -> list[Repair]:
    """Corrected boards that some word fits, likeliest first.

    `clicked` is the index of a row and the column of the tile that was coloured last.
    """
    return _best_first(_all_repairs(board), clicked)[:MAX_REPAIRS]


def second_thought(board: Board, clicked: Place | None = None) -> Repair | None:
    """If only unlikely words fit, and a slip is likelier than they are: the tile to recolour."""
    if len(board.ordinary):
        return None
    slips = [
        repair
        for repair in _all_repairs(board)
        if len(repair.columns) == 1 and not repair.respelled and len(repair.board.ordinary)
    ]
    if SLIP_CHANCE * sum(slip.odds for slip in slips) <= _chances(board.pool)[board.fitting].sum():
        return None
    return _best_first(slips, clicked)[0]


def _chances(pool: Pool) -> NDArray[np.float64]:
    """Of each word, for a game whose answers may stray from the pool."""
    outside = OUTSIDE_POOL * pool.commonness / pool.commonness.sum()
    chances: NDArray[np.float64] = pool.weights / pool.weights.sum() + outside
    return chances


def _best_first(offers: Iterable[Repair], clicked: Place | None) -> list[Repair]:
    def likelihood(repair: Repair) -> tuple[bool, float]:
        pairs = combinations(repair.board.rows, 2) if repair.columns else ()
        fits = sum(feedback(row.word, later.word) == row.colours for row, later in pairs)
        just_clicked = repair.tiles == [clicked] and not repair.respelled
        return just_clicked, repair.odds * LATER_GUESS_FITS**fits

    return sorted(offers, key=likelihood, reverse=True)


def _all_repairs(board: Board) -> Iterator[Repair]:
    pool, rows, chances = board.pool, board.rows, _chances(board.pool)
    if board.notes and len((plain := replace(board, notes=NO_NOTES)).fitting):
        yield Repair(plain, None, (), "Clear the clues", WRONG_NOTES * chances[plain.fitting].sum())
    for index, row in enumerate(rows):
        without = replace(board, rows=rows[:index] + rows[index + 1 :])
        words = without.fitting
        if not len(words):
            continue
        yield Repair(without, index, (), f"remove {pool.capitals(row.word)}", WRONG_ROW)
        totals = np.bincount(pool.corpus.patterns(row.word, words), chances[words])
        for code in np.flatnonzero(totals).tolist():
            if repair := _recoloured(board, index, pool.corpus.colours(code), totals[code]):
                yield repair
        for word, odds in _spellings(row.word, pool.corpus):
            fit = words[pool.corpus.patterns(word, words) == pattern_code(row.colours)]
            if len(fit):
                mended = _with_row(board, index, Row(word, row.colours))
                columns = _differences(row.word, word)
                change = f"{pool.capitals(word)}, not {pool.capitals(row.word)}"
                yield Repair(mended, index, columns, change, odds * chances[fit].sum(), True)


def _spellings(typed: str, corpus: Corpus) -> Iterator[tuple[str, float]]:
    """The accepted words that are one slip of a finger away."""
    odds = TYPO_THAT_IS_A_WORD if typed in corpus else TYPO_THAT_IS_NO_WORD
    near = (corpus.letters != corpus.encode(typed)).sum(axis=1) == 1
    swaps = {
        typed[:place] + typed[place + 1] + typed[place] + typed[place + 2 :]
        for place in range(len(typed) - 1)
    }
    words = [*corpus.text[near].tolist(), *sorted(swaps - {typed})]
    offensive = familiarity(corpus).offensive
    for word in words:
        if word in corpus and not offensive[corpus.index(word)]:
            yield word, odds / len(words)


def _recoloured(board: Board, index: int, colours: str, chance: float) -> Repair | None:
    """None if no likely slip turns these colours into the row's."""
    row = board.rows[index]
    word, columns = board.pool.capitals(row.word), _differences(row.colours, colours)
    before, after = (sorted(each[column] for column in columns) for each in (row.colours, colours))
    if len({word[column] for column in columns}) == 1 and before == after and GREEN not in before:
        odds, change = MISORDERED_COLOURS, f"swap the colours of the {word[columns[0]]}s"
    elif len(columns) in (1, 2):
        tiles = (f"{_tile_name(word, each)} {COLOUR_NAMES[colours[each]]}" for each in columns)
        odds, change = EACH_FURTHER_TILE ** (len(columns) - 1), f"make {' and '.join(tiles)}"
    else:
        return None
    mended = _with_row(board, index, Row(row.word, colours))
    return Repair(mended, index, columns, change, odds * chance)


def _with_row(board: Board, index: int, row: Row) -> Board:
    return replace(board, rows=(*board.rows[:index], row, *board.rows[index + 1 :]))


def _differences(before: str, after: str) -> tuple[int, ...]:
    return tuple(column for column in range(len(before)) if before[column] != after[column])


def _tile_name(word: str, column: int) -> str:
    letter = word[column]
    if word.count(letter) == 1:
        return letter
    return f"the {ordinal(word[:column].count(letter))} {letter}"

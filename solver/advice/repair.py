"""The likeliest corrections of a board that no word, or no ordinary word, fits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from solver.game.clues import NO_NOTES
from solver.game.feedback import COLOUR_NAMES, COLOURS, GREEN, Row, feedback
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
    respelled: bool = False
    number: int = 0  # of the board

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
    return _best_first(list(_scored_repairs(board)), clicked)[:MAX_REPAIRS]


def second_thought(board: Board, clicked: Place | None = None) -> Repair | None:
    """If only unlikely words fit, and a slip is likelier than they are: the tile to recolour."""
    if len(board.ordinary):
        return None
    slips = [
        (score, repair)
        for score, repair in _scored_repairs(board)
        if len(repair.columns) == 1 and not repair.respelled and len(repair.board.ordinary)
    ]
    if SLIP_CHANCE * sum(score for score, _ in slips) <= _chances(board.pool)[board.fitting].sum():
        return None
    return _best_first(slips, clicked)[0]


def _chances(pool: Pool) -> NDArray[np.float64]:
    """Of each word, for a game whose answers may stray from the pool."""
    outside = OUTSIDE_POOL * pool.commonness / pool.commonness.sum()
    chances: NDArray[np.float64] = pool.weights / pool.weights.sum() + outside
    return chances


def _best_first(scored: list[tuple[float, Repair]], clicked: Place | None) -> list[Repair]:
    def likelihood(entry: tuple[float, Repair]) -> tuple[bool, float]:
        score, repair = entry
        if not repair.columns:
            return False, score
        tiles = [(repair.index, column) for column in repair.columns]
        pairs = combinations(repair.board.rows, 2)
        fits = sum(feedback(row.word, later.word) == row.colours for row, later in pairs)
        return tiles == [clicked] and not repair.respelled, score * LATER_GUESS_FITS**fits

    return [repair for _, repair in sorted(scored, key=likelihood, reverse=True)]


def _scored_repairs(board: Board) -> Iterator[tuple[float, Repair]]:
    pool, rows = board.pool, board.rows
    patterns = len(COLOURS) ** board.rules.length
    chances = _chances(pool)
    if board.notes and len((plain := replace(board, notes=NO_NOTES)).fitting):
        yield WRONG_NOTES * chances[plain.fitting].sum(), Repair(plain, None, (), "Clear the clues")
    for index, row in enumerate(rows):
        without = replace(board, rows=rows[:index] + rows[index + 1 :])
        words = without.fitting
        if not len(words):
            continue
        yield WRONG_ROW, Repair(without, index, (), f"remove {pool.capitals(row.word)}")
        for word, typo_odds in _spellings(row.word, pool.corpus):
            totals = np.bincount(pool.corpus.patterns(word, words), chances[words], patterns)
            codes = np.flatnonzero(totals) if word == row.word else [pattern_code(row.colours)]
            for code in codes:
                mended = Row(word, pool.corpus.colours(int(code)))
                odds = typo_odds * _colour_odds(row, mended)
                if totals[code] and odds and mended != row:
                    yield odds * totals[code], _repair(board, index, mended)


def _spellings(typed: str, corpus: Corpus) -> Iterator[tuple[str, float]]:
    """The word as typed, then the accepted words that are one slip of a finger away."""
    yield typed, 1.0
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


def _differences(before: str, after: str) -> tuple[int, ...]:
    return tuple(column for column in range(len(before)) if before[column] != after[column])


def _reorders_a_letter(row: Row, mended: Row) -> bool:
    columns = _differences(row.colours, mended.colours)
    before, after = ([colours[column] for column in columns] for _, colours in (row, mended))
    one_letter = len({row.word[column] for column in columns}) == 1
    return one_letter and sorted(before) == sorted(after) and GREEN not in before


def _colour_odds(row: Row, mended: Row) -> float:
    if _reorders_a_letter(row, mended):
        return MISORDERED_COLOURS
    changed = len(_differences(row.colours, mended.colours))
    return 1.0 if changed <= 1 else EACH_FURTHER_TILE if changed == 2 else 0.0


def _repair(board: Board, index: int, mended: Row) -> Repair:
    row, capitals = board.rows[index], board.pool.capitals
    columns = _differences(row.colours, mended.colours)
    if mended.word != row.word:
        columns = _differences(row.word, mended.word)
        change = board.pool.capitals(mended.word) + ", not " + board.pool.capitals(row.word)
    elif _reorders_a_letter(row, mended):
        change = f"swap the colours of the {capitals(row.word[columns[0]])}s"
    else:
        change = "make " + " and ".join(
            f"{_tile_name(capitals(row.word), column)} {COLOUR_NAMES[mended.colours[column]]}"
            for column in columns
        )
    rows = (*board.rows[:index], mended, *board.rows[index + 1 :])
    return Repair(replace(board, rows=rows), index, columns, change, mended.word != row.word)


def _tile_name(word: str, column: int) -> str:
    letter = word[column]
    if word.count(letter) == 1:
        return letter
    return f"the {ordinal(word[:column].count(letter))} {letter}"

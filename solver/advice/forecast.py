"""What the words that are left have in common, which settles colours before they are seen."""

from dataclasses import replace
from functools import lru_cache

from solver.game.clues import Clues
from solver.search.board import Board
from solver.search.position import Position


@lru_cache(maxsize=2)
def common_clues(board: Board) -> Clues:
    """The board's clues, with the letters and places that every possible answer shares."""
    if not len(board.candidates):
        return board.clues
    corpus = board.pool.corpus
    letters = corpus.letters[board.candidates]
    [example] = board.words(board.candidates[:1])
    agreed = (letters == letters[0]).all(axis=0)
    return replace(
        board.clues,
        greens=frozenset((place, each) for place, each in enumerate(example) if agreed[place]),
        at_least={each: int((letters == corpus.code(each)).sum(axis=1).min()) for each in example},
    )


def shared_clues(position: Position) -> Clues:
    """Those by which a word can be coloured off the boards, which takes one board."""
    return common_clues(position.only_board) if position.only_board else Clues.of(())

"""Finds a way to win every accepted word in six: ``python -m resources.build.winning_tree``."""

import json
from typing import Any

from resources import WINNING_TREE
from solver.advice.colourings import colourings_of
from solver.game.rules import Rules
from solver.search.board import Board
from solver.search.engine import Budget, Engine, finish
from solver.search.single.search import Search
from solver.words.pools import ANY_WORD, PoolChoice, make_pool

# It breaks up several of the largest families at once, such as _ILLS, _INES and _A_ES.
OPENER = "lants"
# A guess that loses nothing is taken if this much work has not proven another.
WORK = 10**9


def sure_guess(board: Board, engine: Engine) -> str:
    search = Search(board, engine)
    while not (search.settled or (search.best and search.best.win_chance == 1)):
        finish(search.settle(Budget(work=WORK)))
    if not search.best or search.best.win_chance < 1:
        raise ValueError(f"No play wins after {' '.join(map(str, board.rows))}")
    return search.best.word


def tree(board: Board, guess: str, engine: Engine) -> dict[str, Any]:
    """The strategy that starts with this guess, as `resources.winning_tree` gives it."""
    node: dict[str, Any] = {"guess": guess}
    for colouring in colourings_of(board, guess):
        if len(colouring.words) > 1:
            after = board.after(colouring.row)
            node[colouring.row.colours] = tree(after, sure_guess(after, engine), engine)
    return node


if __name__ == "__main__":
    with Engine(1) as engine:
        strategy = tree(Board(make_pool(PoolChoice(ANY_WORD)), Rules()), OPENER, engine)
    WINNING_TREE.write_bytes(json.dumps(strategy, separators=(",", ":")).encode())

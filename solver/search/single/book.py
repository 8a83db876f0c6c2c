"""Stored guesses, for positions that take too long to prove."""

from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

import resources
from solver.game.rules import Rules
from solver.game.wording import Sureness
from solver.search.board import Board
from solver.search.single.openings import shipped_openers
from solver.search.verdict import Verdict
from solver.words.corpus import Corpus, Indexes, pattern_code
from solver.words.pipeline import accepted_corpus
from solver.words.pools import ANY_WORD

_tree = cache(resources.winning_tree)


def second_guess(board: Board) -> str | None:
    """The daily game has one for each slow colouring of its opener."""
    if len(board.rows) != 1 or board.notes:
        return None
    [(word, colours)], openers = board.rows, shipped_openers(replace(board, rows=()))
    reply = openers.replies.get(colours) if openers and openers.verdicts[0].word == word else None
    return reply if reply and reply in board.pool.corpus else None


def book_verdict(board: Board) -> Verdict | None:
    """The guess of the strategy that wins every accepted word, if the game has followed it so far.

    Best play after it is quicker.
    """
    pool = board.pool
    if not (pool.name == ANY_WORD and pool.shipped and pool.corpus is accepted_corpus()):
        return None
    if board.rules != Rules() or board.everyday or board.notes:
        return None
    node = _tree()
    for word, colours in board.rows:
        if word != node["guess"] or colours not in node:
            return None
        node = node[colours]
    guesses = _guesses_taken(node, pool.corpus, board.candidates)
    mean = guesses / len(board.candidates)
    verdict = Verdict(node["guess"], mean, 1, win_sureness=Sureness.EXACT)
    return replace(verdict, ordinary_guaranteed_in=board.guesses_left)


def _guesses_taken(node: dict[str, Any], corpus: Corpus, answers: Indexes) -> int:
    codes = corpus.patterns(node["guess"], answers)
    total, alone = len(answers), answers != corpus.index(node["guess"])
    for colours, later in node.items():
        if colours != "guess":
            group = codes == pattern_code(colours)
            total += _guesses_taken(later, corpus, answers[group])
            alone &= ~group
    return total + int(np.count_nonzero(alone))

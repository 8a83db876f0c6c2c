"""The shipped strategy that wins every accepted word, for positions that take too long to prove."""

from functools import cache
from typing import Any

import numpy as np

import resources
from solver.game.rules import Rules
from solver.search.position import Position
from solver.search.verdict import Verdict
from solver.words.corpus import Corpus, Indexes, pattern_code
from solver.words.pipeline import accepted_corpus
from solver.words.pools import ANY_WORD

_tree = cache(resources.winning_tree)


def book_verdict(position: Position) -> Verdict | None:
    """The strategy's guess, if the game has followed it so far. Best play after it is quicker."""
    pool = position.pool
    if not (pool.name == ANY_WORD and pool.shipped and pool.corpus is accepted_corpus()):
        return None
    if position.rules != Rules() or position.everyday or position.notes:
        return None
    node = _tree()
    for word, colours in position.rows:
        if word != node["guess"] or colours not in node:
            return None
        node = node[colours]
    guesses = _guesses_taken(node, pool.corpus, position.candidates)
    return Verdict(node["guess"], guesses / len(position.candidates), 1, win_exact=True)


def _guesses_taken(node: dict[str, Any], corpus: Corpus, answers: Indexes) -> int:
    codes = corpus.patterns(node["guess"], answers)
    total, alone = len(answers), answers != corpus.index(node["guess"])
    for colours, later in node.items():
        if colours != "guess":
            group = codes == pattern_code(colours)
            total += _guesses_taken(later, corpus, answers[group])
            alone &= ~group
    return total + int(np.count_nonzero(alone))

"""What the words that are left have in common, which settles colours before they are seen."""

from dataclasses import replace
from functools import lru_cache

from solver.game.clues import Clues
from solver.search.position import Position


@lru_cache(maxsize=2)
def common_clues(position: Position) -> Clues:
    """The position's clues, with the letters and places that every possible answer shares."""
    if not len(position.candidates):
        return position.clues
    corpus = position.pool.corpus
    letters = corpus.letters[position.candidates]
    [example] = position.words(position.candidates[:1])
    agreed = (letters == letters[0]).all(axis=0)
    return replace(
        position.clues,
        greens=frozenset((place, each) for place, each in enumerate(example) if agreed[place]),
        at_least={each: int((letters == corpus.code(each)).sum(axis=1).min()) for each in example},
    )

"""The one place that picks the search for a position."""

from collections.abc import Sequence

from solver.search.boards.analysis import BoardsAnalysis
from solver.search.boards.endgame import has_few_words
from solver.search.engine import Engine
from solver.search.position import Position
from solver.search.single.analysis import SingleAnalysis
from solver.search.stream import Analysis
from solver.search.verdict import Openers


def analyse(position: Position, engine: Engine, remembered: Sequence[Openers] = ()) -> Analysis:
    alone = position.rules.boards == 1 or not position.open
    # The search that has promised a worst case on several boards also plays the last one out.
    if alone or (position.only_board and not has_few_words(position)):
        return SingleAnalysis(position, engine, remembered)
    return BoardsAnalysis(position, engine)

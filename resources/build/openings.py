"""Ranks the first guesses of each shipped pool and mode: ``python -m resources.build.openings``.

Name entries, such as `classic-hard`, to rebuild only those. In the Classic pool, the search goes on
to try every first guess. In the daily pool it takes the safest of the quick ones.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import product

import msgspec

from resources import DATA
from resources.build.daily_opener import safest_openers
from solver.game.rules import Rules
from solver.search.board import Board
from solver.search.engine import Budget, Engine, finish
from solver.search.ranking import rank
from solver.search.single.book import book_verdict
from solver.search.single.openings import Heats, OpenerSearch, opening_key, with_proven_best
from solver.search.single.rounds import EVERY_GUESS
from solver.search.single.search import Search
from solver.search.verdict import Openers
from solver.words.pools import ANY_WORD, CLASSIC, DAILY, PoolChoice, make_pool, shipped_past

# The daily weights follow the date, so on other days the stored figures are only estimates.
DAY = date(2026, 12, 26)
HEATS: dict[str, Heats] = {
    CLASSIC: ((100, 2), (24, 12), (12, EVERY_GUESS)),
    # Exact values are out of reach with all the accepted words as equally likely answers.
    ANY_WORD: ((24, 12),),
}
MEMO_BYTES = 512 * 2**20


def opening_boards() -> Iterator[Board]:
    choices = [PoolChoice(DAILY, shipped_past(), DAY), PoolChoice(CLASSIC), PoolChoice(ANY_WORD)]
    for choice, hard, everyday in product(choices, (False, True), (False, True)):
        yield Board(make_pool(choice), Rules(hard=hard), everyday=everyday)


def search_openers(board: Board, engine: Engine) -> Openers:
    if board.pool.name == DAILY:
        return safest_openers(board, engine)
    ranking = finish(rank(board, board.legal, engine, Budget()))
    assert ranking
    search = Search(board, engine)
    openers = finish(OpenerSearch(search, ranking, HEATS[board.pool.name]).run(Budget()))
    assert openers
    if book := book_verdict(board):
        # No play of every accepted word can do with five guesses, so six is the true worst case.
        best = replace(book, guaranteed_in=board.guesses_left)
        others = [verdict for verdict in openers.verdicts if verdict.word != best.word]
        return replace(openers, verdicts=(best, *others))
    if board.pool.name == CLASSIC:
        finish(search.settle(Budget()))
        assert search.best
        return with_proven_best(openers, search.best)
    return openers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("entries", nargs="*")
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    path = DATA / "openings.json"
    for board in opening_boards():
        key = opening_key(board)
        if key in (options.entries or [key]):
            with Engine(options.threads, MEMO_BYTES) as engine:
                openers = search_openers(board, engine)
            stored = json.loads(path.read_bytes()) | {key: msgspec.to_builtins(openers)}
            path.write_bytes(json.dumps(stored, indent=1, sort_keys=True).encode())
            print(key, openers.verdicts[0], flush=True)


if __name__ == "__main__":
    main()

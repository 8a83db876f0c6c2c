"""Ranks the first guesses of each shipped pool and mode: ``python -m resources.build.openings``.

Name entries, such as `classic-hard`, to rebuild only those. Each takes some minutes.
"""

import json
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

from resources import DATA
from solver.game.rules import Rules
from solver.search.engine import Budget, Engine, finish
from solver.search.openings import opening_key
from solver.search.position import Position
from solver.search.ranking import rank
from solver.search.rounds import EVERY_GUESS, NARROW
from solver.search.search import Search
from solver.words.pools import ANY_WORD, CLASSIC, DAILY, PoolChoice, make_pool, shipped_past

# Each heat looks at that many of the best words so far, with that many guesses at later turns.
HEATS = ((300, NARROW), (40, 16), (12, EVERY_GUESS))
# Exact values are out of reach with all the accepted words as answers.
ANY_WORD_HEATS = ((24, NARROW), (8, 12))


def opening_positions() -> Iterator[Position]:
    choices = [PoolChoice(DAILY, shipped_past()), *map(PoolChoice, (DAILY, CLASSIC, ANY_WORD))]
    for choice in choices:
        for hard in (False, True):
            yield Position(make_pool(choice), Rules(hard=hard))


def rank_openers(position: Position, engine: Engine) -> dict[str, Any]:
    ranking = finish(rank(position, position.legal, engine, Budget()))
    assert ranking
    words = position.words(ranking.guesses[np.argsort(ranking.rough_guesses, kind="stable")])
    search = Search(position, engine)
    for count, width in ANY_WORD_HEATS if position.pool.name == ANY_WORD else HEATS:
        words = words[:count]
        finish(search.evaluate(words, Budget(), width))
        # The narrowest look-ahead loses games that a wider one saves, so only its pace counts.
        lenient = width == NARROW and position.pool.name != ANY_WORD
        words.sort(key=lambda word: search.outcomes[word].cost[lenient:])
    whole = search
    if position.searched_count < len(position.candidates):
        whole = Search(position, engine, len(position.candidates))
        finish(whole.evaluate(words, Budget(), NARROW))
    return {
        "fingerprint": position.pool.fingerprint,
        "guesses": [
            {
                "word": word,
                **vars(search.outcomes[word]),
                "win_chance": 1 - whole.outcomes[word].loss_chance,
            }
            for word in words
        ],
    }


def main() -> None:
    path = DATA / "openings.json"
    for position in opening_positions():
        key = opening_key(position)
        if key in (sys.argv[1:] or [key]):
            entry = rank_openers(position, Engine(memo_bytes=512 * 2**20))
            stored = json.loads(path.read_bytes()) if path.exists() else {}
            path.write_bytes(json.dumps(stored | {key: entry}, indent=1, sort_keys=True).encode())
            print(key, entry["guesses"][0], flush=True)


if __name__ == "__main__":
    main()

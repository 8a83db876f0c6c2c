"""Exactness and speed of the search: ``python -m tests.benchmarks.search --help``.

The positions file has a JSON object a line: `rows`, `hard` and the optimal `total` (or null).
"""

import argparse
import json
import re
import statistics
import subprocess
import time
from pathlib import Path

from resources import DATA
from solver.game.rules import Rules
from solver.readers.boards.text import parse_row
from solver.readers.lists.word_list import read_word_list
from solver.search.board import Board
from solver.search.engine import Budget, Engine, finish
from solver.search.single.search import Search
from solver.words.pools import OwnWords, PoolChoice, make_pool
from tests.solver.positions import analysis_on, totals

QUICK_SECONDS = 0.25
PEER_FLOOR_SECONDS = 0.1


def prove(board, engine):
    """The settled search, the seconds of its proof, and those of choosing and playing out too."""
    engine.set_up(board.pool.corpus)
    search = Search(board, engine)
    started = time.perf_counter()
    finish(search.prove(Budget()))
    proof = time.perf_counter() - started
    finish(search.settle(Budget()))
    assert search.proven
    return search, proof, time.perf_counter() - started


def quick_regret(board, search):
    """What the advice of the first 250 ms gives up, ranking included: games, then mean guesses."""
    with Engine() as engine:
        engine.set_up(board.pool.corpus)
        *_, advice = analysis_on(board, engine).best_guess(Budget(QUICK_SECONDS))
    finish(search.evaluate([advice.best.word], Budget()))
    quick, best = search.evaluated[advice.best.word], search.best
    games = round((best.win_chance - quick.win_chance) * search.total_weight)
    return games, quick.expected_guesses - best.expected_guesses


def run_peer(program, answers, board, limit):
    """The peer's total and its own timing of the search, or (None, limit) if it ran out."""
    moves = ".".join(f"{word}.{colours}" for word, colours in board.rows)
    command = [program, "-a", DATA / "en" / "accepted.txt", "-h", answers, "-w", moves]
    command += ["-H"] * board.rules.hard
    set_up_allowance = 15
    try:
        output = subprocess.run(
            command, capture_output=True, text=True, timeout=limit + set_up_allowance, check=True
        ).stdout
    except subprocess.TimeoutExpired:
        return None, limit
    total = re.search(r"Best first guess score = (\d+)", output)
    return int(total[1]), float(re.search(r"Time taken = ([\d.]+)s", output)[1])


def measure(case, pool, options):
    board = Board(
        pool, Rules(hard=case["hard"]), tuple(parse_row(row, Rules()) for row in case["rows"])
    )
    with Engine(1) as engine:
        search, seconds, settled_seconds = prove(board, engine)
        regret = quick_regret(board, search)
    lost, total = totals(search)
    result = {
        "rows": " ".join(case["rows"]),
        "hard": case["hard"],
        "best": search.best.word,
        "total": total,
        "lost": lost,
        "right": case["total"] is None or (case["total"] == total and not lost),
        "seconds": seconds,
        "settled_seconds": settled_seconds,
        "regret": regret,
    }
    if seconds > options.threads_from:
        with Engine(2) as engine:
            result["two_threads"] = seconds / prove(board, engine)[1]
    if options.peer:
        peer_total, peer = run_peer(options.peer, options.answers, board, options.peer_limit)
        result["right"] &= peer_total in (None, total)
        result |= {"peer_seconds": peer, "peer_finished": peer_total is not None}
    return result


def summarise(results):
    print(f"Right and proven: {sum(result['right'] for result in results)} of {len(results)}")
    print(f"Slowest proof: {max(result['seconds'] for result in results):.2f} s")
    close = sum(result["regret"] <= (0, 0.01) for result in results)
    print(f"Within 0.01 guesses after 250 ms, and losing no more: {close} of {len(results)}")
    if gains := [result["two_threads"] for result in results if "two_threads" in result]:
        mean = statistics.geometric_mean(gains)
        print(f"Two threads: {mean:.2f}x over {len(gains)} positions, least {min(gains):.2f}x")
    for hard in (False, True):
        timed = [
            result
            for result in results
            if result["hard"] == hard and result.get("peer_seconds", 0) >= PEER_FLOOR_SECONDS
        ]
        if ratios := [result["peer_seconds"] / result["seconds"] for result in timed]:
            settled = statistics.geometric_mean(
                result["peer_seconds"] / result["settled_seconds"] for result in timed
            )
            stopped = sum(not result["peer_finished"] for result in timed)
            print(
                f"{'Hard' if hard else 'Normal'} mode: {statistics.geometric_mean(ratios):.0f}x the"
                f" peer over {len(ratios)} positions, least {min(ratios):.1f}x"
                f" ({stopped} counted at the peer's time limit); {settled:.0f}x with the choice"
                " among equals and the worst case, which the peer leaves out"
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path)
    parser.add_argument("answers", type=Path, help="the equally likely answers, one a line")
    parser.add_argument("peer", type=Path, nargs="?", help="Alex Selby's `wordle` program")
    parser.add_argument("--peer-limit", type=float, default=60, metavar="SECONDS")
    parser.add_argument("--threads-from", type=float, default=1, metavar="SECONDS")
    options = parser.parse_args()
    pool = make_pool(
        PoolChoice("answers", own=OwnWords(read_word_list(options.answers, Rules()).words))
    )
    results = []
    for line in options.positions.read_text(encoding="utf-8").splitlines():
        results.append(measure(json.loads(line), pool, options))
        print(json.dumps(results[-1]), flush=True)
    summarise(results)


if __name__ == "__main__":
    main()

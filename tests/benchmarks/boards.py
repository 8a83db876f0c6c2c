"""Games on several boards: the guesses that they take, and the time of advice.

``python -m tests.benchmarks.boards [--games N] [--boards N ...]`` plays the original answers.
``--doddle PYTHON`` names an interpreter that has Doddle, which then plays the same games.
``--turns`` times the advice on eight boards instead, and ``--claims`` sets what is said of safety
beside how the games end.
"""

import argparse
import json
import random
import statistics
import subprocess
import time
from collections import defaultdict

import numpy as np

import resources
from solver.advice.safety import Level, safety_of
from solver.game.rules import Rules
from solver.search.analyse import analyse
from solver.search.autoplay import Autoplay
from solver.search.board import Status
from solver.search.engine import Budget, Engine
from solver.search.position import Position
from solver.words.pools import ANY_WORD, CLASSIC, POOL_NAMES, OwnWords, PoolChoice, make_pool

SPARE_GUESSES = 5
TIMED_GAMES = 10
CLAIM_GAMES = (
    (PoolChoice(CLASSIC), Rules(guesses=5, boards=2)),
    (PoolChoice(CLASSIC), Rules(guesses=8, boards=4)),
    (PoolChoice(CLASSIC), Rules(guesses=9, boards=4, in_sequence=True)),
    (PoolChoice(language="pt"), Rules(guesses=6, boards=2)),
    (PoolChoice(ANY_WORD), Rules(guesses=6, boards=2)),
)

DODDLE_WORDS = """
import json
from importlib.resources import files
folder = files("doddle") / "dictionaries"
names = "dictionary-answers-official.json", "dictionary-full-official.json"
print(json.dumps([json.loads((folder / name).read_text()) for name in names]))
"""
# Its better solver, with the opener that its README names as the best. The clock starts once it
# has built its table and compiled itself.
DODDLE_GAMES = """
import json, sys, time
from doddle import Doddle
doddle = Doddle(solver_type="ENTROPY", lazy_eval=False)
doddle(answer=["CIGAR", "REBUT"], guess="SALET")
results = []
for games in json.load(sys.stdin):
    started = time.process_time()
    boards = [doddle(answer=[word.upper() for word in game], guess="SALET") for game in games]
    seconds = time.process_time() - started
    results.append([[max(row.n for row in board.rows) for board in boards], seconds])
print(json.dumps(results))
"""


def drawn_games(boards, count):
    dice = random.Random(boards)
    return [tuple(dice.sample(resources.classic_answers(), boards)) for _ in range(count)]


def start_of(pool, boards):
    return Position(pool, Rules(guesses=boards + SPARE_GUESSES, boards=boards))


def play(pool, games):
    """The guesses of each game, one over the limit if it is lost, and the processor's time."""
    started = time.process_time()
    with Engine(threads=1) as engine:
        ends = map(Autoplay(start_of(pool, len(games[0])), engine).play, games)
        guesses = [len(end.rows) + (end.status is not Status.SOLVED) for end in ends]
    return guesses, time.process_time() - started


def mean_of(values):
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.fmean(values):.3f} ± {error:.3f}"


def report(player, boards, guesses, seconds):
    lost = sum(taken > boards + SPARE_GUESSES for taken in guesses)
    print(
        f"{boards} boards, {player}: {len(guesses):,} games, {lost} lost, {mean_of(guesses)}"
        f" guesses, {max(guesses)} at most, {seconds / len(guesses):.3f} s a game",
        flush=True,
    )


def ask_doddle(python, program, question=None):
    command = [python, "-I", "-c", program]
    return json.loads(subprocess.check_output(command, input=json.dumps(question), text=True))


def beside_doddle(python, all_games):
    """Both play with Doddle's guesses, which are the 12,972 of the original game."""
    answers, others = (
        [word.lower() for word in words] for words in ask_doddle(python, DODDLE_WORDS)
    )
    assert set(answers) == set(resources.classic_answers())
    pool = make_pool(PoolChoice("own", own=OwnWords(tuple(answers), (), tuple(others))))
    for games, theirs in zip(all_games, ask_doddle(python, DODDLE_GAMES, all_games), strict=True):
        ours = play(pool, games)
        report("Wordle Helper", len(games[0]), *ours)
        report("Doddle", len(games[0]), *theirs)
        saved = mean_of([other - own for own, other in zip(ours[0], theirs[0], strict=True)])
        print(f"  Doddle takes {saved} more guesses and {theirs[1] / ours[1]:.2f} times the time")


def time_turns():
    """Every turn has a new analysis, and its first snapshot counts once it is in order."""
    for name in POOL_NAMES:
        pool, firsts, lasts = make_pool(PoolChoice(name)), [], []
        with Engine() as engine:
            for answers in drawn_games(8, TIMED_GAMES):
                boards = start_of(pool, 8)
                while boards.status is Status.OPEN:
                    started, times = time.perf_counter(), []
                    for advice in analyse(boards, engine).best_guess(Budget()):
                        [word] = advice.top(1)
                        times.append(time.perf_counter() - started)
                    firsts.append(times[0])
                    lasts.append(times[-1])
                    boards = boards.after(boards.row_for(word, answers))
        print(
            f"{name}, {len(lasts)} turns on eight boards: first snapshot in {max(firsts):.3f}"
            f" s at most; settled in {statistics.median(lasts):.3f} s, {max(lasts):.3f} s at most"
        )


def check_claims(games):
    """Some of the games have few guesses, so that there are losses to count."""
    dice = np.random.default_rng(1)
    for choice, rules in CLAIM_GAMES:
        pool, tally = make_pool(choice), defaultdict(list)
        words, said = pool.corpus.words, {}
        with Engine(threads=1) as engine:
            for _ in range(games):
                chances = pool.weights / pool.weights.sum()
                answers = [words[n] for n in dice.choice(len(words), rules.boards, False, chances)]
                position, claims = Position(pool, rules), []
                while position.status is Status.OPEN:
                    seen = position.before(len(position.rows))
                    if seen.rows not in said:
                        *_, advice = analyse(seen, engine).best_guess(Budget(work=10**9))
                        said[seen.rows] = advice.best, safety_of(advice, advice.best.word)
                    best, safety = said[seen.rows]
                    claims.append((len(position.rows), best, safety and safety.level))
                    position = position.after(position.row_for(best.word, answers))
                for turn, best, level in claims:
                    kept = position.status is Status.SOLVED
                    if level is Level.SAFE and best.guaranteed_in:
                        kept &= len(position.rows) - turn <= best.guaranteed_in
                    kind = level.name if level else "nothing said"
                    tally[kind, "later" if turn else "opening"].append((best.win_chance, kept))
        print(choice.name, choice.language, rules)
        for (kind, stage), results in sorted(tally.items()):
            quoted, kept = np.mean(results, axis=0)
            print(f"  {kind}, {stage}: {len(results)} turns, {quoted:.1%} quoted, {kept:.1%} kept")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--boards", type=int, nargs="+", default=[2, 4, 8])
    parser.add_argument("--doddle", metavar="PYTHON")
    parser.add_argument("--turns", action="store_true")
    parser.add_argument("--claims", action="store_true")
    options = parser.parse_args()
    all_games = [drawn_games(boards, options.games) for boards in options.boards]
    if options.turns:
        time_turns()
    elif options.claims:
        check_claims(options.games)
    elif options.doddle:
        beside_doddle(options.doddle, all_games)
    else:
        for games in all_games:
            report("Wordle Helper", len(games[0]), *play(make_pool(PoolChoice(CLASSIC)), games))


if __name__ == "__main__":
    main()

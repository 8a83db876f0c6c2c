"""The hardest proofs, on one thread: ``python -m tests.benchmarks.proofs --help``."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

PROGRAM = [sys.executable, Path(__file__).parents[2] / "main.py"]
TRAPS = ("arise=YBBBY", "ocean=BBYYB", "louse=BBBBY", "alone=YBBBY", "house=BBBBY")
QUICK_SECONDS = 0.25


def advise(*arguments):
    command = [*PROGRAM, "advise", "--json", *map(str, arguments)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def figures(report):
    """The word, the games that it loses and its sum of guesses."""
    best, words = report["suggestions"][0], len(report["candidates"])
    lost, total = (1 - best["win_chance"]) * words, best["expected_guesses"] * words
    return best["word"], round(lost), round(total)


def prove(name, arguments, options):
    report = advise(*arguments, "--threads", 1, "--seconds", options.limit)
    state = "proven" if report["proven"] else "stopped"
    print(f"{name}: {figures(report)} {state} in {report['search_seconds']:.2f} s")
    return report


def traps(options):
    for row in TRAPS:
        position = [row, "--hard", "--answers", options.words]
        best = prove(row, position, options)
        word, _, _ = figures(advise(*position, "--seconds", QUICK_SECONDS))
        quick = advise(*position, "--guess", word, "--seconds", options.limit)
        (_, lost, total), (_, least_lost, least) = figures(quick), figures(best)
        print(
            f"{row}: after {QUICK_SECONDS} s, {word} loses {lost - least_lost} more games and takes"
            f" {(total - least) / len(best['candidates']):+.3f} guesses",
            flush=True,
        )


def whole(options):
    prove("The whole game", ["--pool", "classic", "--guesses", options.words], options)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", choices=["traps", "whole"])
    parser.add_argument("words", help="the 3,158 answers for traps; the 12,972 guesses for whole")
    parser.add_argument("--limit", type=float, default=600, metavar="SECONDS")
    options = parser.parse_args()
    (traps if options.work == "traps" else whole)(options)


if __name__ == "__main__":
    main()

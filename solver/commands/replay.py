"""`replay`: how the app's own advice fares against a list of answers."""

import math
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from statistics import fmean

from solver.commands.common import Report, remark
from solver.commands.setup import Setup
from solver.game.rules import InputError
from solver.game.wording import count
from solver.player.past.known import known_before
from solver.search.autoplay import Autoplay
from solver.search.board import Status
from solver.search.engine import Engine
from solver.search.position import Position
from solver.words.entries import Entry
from solver.words.pipeline import accepted_corpus
from solver.words.pools import CLASSIC, PoolChoice, make_pool

BAR_WIDTH = 40
LOST_SHOWN = 30


def replay(options: Namespace) -> Report:
    setup = Setup(options, options.file)
    wins: list[int] = []  # the guesses that each took
    lost: list[str] = []
    chances: list[float] = []  # of each answer, on the empty board
    with Engine() as engine:
        for answers, end in _games(setup, engine):
            chances += map(end.pool.chance, answers)
            if end.status is Status.SOLVED:
                wins.append(len(end.rows))
            else:
                lost.append(",".join(answers))
    games, mean = len(wins) + len(lost), fmean(wins) if wins else None
    counts = {str(guesses): wins.count(guesses) for guesses in range(1, setup.rules.guesses + 1)}
    fields = {
        "games": games,
        "lost": len(lost),
        "mean": mean,
        "histogram": counts,
        "lost_words": lost,
        "surprise_bits": fmean(-math.log2(each) for each in chances) if all(chances) else None,
    }
    bars = counts | {"X": len(lost)}
    pace = f", {mean:.3f} guesses a win" if mean else ""
    lines = [f"{games:,} played, {len(lost):,} lost{pace}"]
    for label, games in bars.items():
        lines.append(f"{label} {'#' * round(BAR_WIDTH * games / max(bars.values()))} {games:,}")
    if lost:
        more = " ..." if len(lost) > LOST_SHOWN else ""
        lines.append(f"Lost: {setup.words.spelling.capitals(' '.join(lost[:LOST_SHOWN]))}{more}")
    return Report(fields, lines)


def _games(setup: Setup, engine: Engine) -> Iterator[tuple[list[str], Position]]:
    """Each game's answers, of which it takes one for each board, and how it ends."""
    options, rules, player = setup.options, setup.rules, None
    puzzles: Sequence[Entry] = setup.lists[options.file].entries
    games, spare = divmod(len(puzzles), rules.boards)
    if not games:
        words = count(len(puzzles), "word")
        raise InputError(f"A game has {rules.boards} boards, but {options.file} has only {words}.")
    if spare:
        remark(f"The last game would have only {count(spare, 'word')}, so it is left out.")
    if opener := setup.word(options.opener):
        newer = setup.words.name == CLASSIC and opener in accepted_corpus()
        if not (newer or opener in make_pool(setup.words).corpus):
            raise InputError(f"{setup.words.spelling.capitals(opener)} is not in the word list.")
    if rules.boards == 1 and all(puzzle.day for puzzle in puzzles):
        puzzles = sorted(puzzles, key=lambda puzzle: puzzle.day or date.min)
    for number in range(games):
        pool = make_pool(known_in_game(number, puzzles, setup))
        if not player or player.start.pool.fingerprint != pool.fingerprint:
            start = Position(pool, rules, everyday=options.everyday)
            player = Autoplay(start, engine, opener=opener)
        listed = [each.word for each in puzzles[number * rules.boards :][: rules.boards]]
        # A word whose length changes has a letter such as ß, and is no word of this game.
        answers = [spelt if len(spelt := pool.spell(it)) == rules.length else it for it in listed]
        yield answers, player.play(answers)
        _show_progress(number + 1, games)


def known_in_game(number: int, puzzles: Sequence[Entry], setup: Setup) -> PoolChoice:
    """The words, with the past answers that could be known on that puzzle's day."""
    if not setup.weighs_past:
        return setup.words
    day = puzzles[number].day or date.today()
    learnt = puzzles[:number] if setup.options.learn else ()
    if setup.options.ignore_past:
        past = frozenset(other for other in learnt if not other.day or other.day < day)
        return replace(setup.words, past=past, day=puzzles[number].day)
    # The games to come give no answer away. They only hide their undated twins.
    to_come = [other for other in puzzles if other.day and other.day >= day]
    past = known_before(day, [*setup.past, *learnt, *to_come], today=day)
    return replace(setup.words, past=past, day=day)


def _show_progress(done: int, total: int) -> None:
    filled = BAR_WIDTH * done // total
    # A log gets each length of the bar once, a terminal every game.
    if sys.stderr.isatty() or filled > BAR_WIDTH * (done - 1) // total:
        bar = f"\r[{'#' * filled:<{BAR_WIDTH}}] {done:,}/{total:,}"
        print(bar, end="\n" if done == total else "", file=sys.stderr, flush=True)

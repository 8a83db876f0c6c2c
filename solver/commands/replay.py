"""`replay`: how the app's own advice fares against a list of answers."""

import sys
from argparse import Namespace
from datetime import date

from solver.commands.common import (
    Report,
    chosen_rules,
    chosen_words,
    given_list,
    given_past,
    remark,
    weighs_past,
)
from solver.commands.replays import Knowledge, Style
from solver.commands.replays import replay as play_all
from solver.game.rules import InputError, Rules
from solver.game.wording import count
from solver.search.engine import Engine
from solver.words.pipeline import accepted_corpus
from solver.words.pools import CLASSIC, PoolChoice, make_pool

BAR_WIDTH = 40
LOST_SHOWN = 30


def replay(options: Namespace) -> Report:
    rules, choice = chosen_rules(options), chosen_words(options)
    knowledge = Knowledge(date.today(), given_past(options), weighs_past(options), options.learn)
    puzzles = given_list(options, options.file).entries
    games, spare = divmod(len(puzzles), rules.boards)
    if not games:
        words = count(len(puzzles), "word")
        raise InputError(f"A game has {rules.boards} boards, but {options.file} has only {words}.")
    if spare:
        remark(f"The last game would have only {count(spare, 'word')}, so it is left out.")
    style = Style(options.everyday, _opener(options, rules, choice))
    with Engine() as engine:
        for tally in play_all(puzzles, choice, knowledge, rules, engine, style):
            _show_progress(tally.games, games)
    counts = {str(length): tally.wins[length] for length in range(1, rules.guesses + 1)}
    fields = {
        "games": tally.games,
        "lost": len(tally.lost),
        "mean": tally.mean,
        "histogram": counts,
        "lost_words": tally.lost,
        "surprise_bits": tally.surprise_bits,
    }
    bars = counts | {"X": len(tally.lost)}
    mean = f", {tally.mean:.3f} guesses a win" if tally.mean else ""
    lines = [f"{tally.games:,} played, {len(tally.lost):,} lost{mean}"]
    for label, games in bars.items():
        lines.append(f"{label} {'#' * round(BAR_WIDTH * games / max(bars.values()))} {games:,}")
    if tally.lost:
        more = " ..." if len(tally.lost) > LOST_SHOWN else ""
        lines.append(f"Lost: {choice.spelling.capitals(' '.join(tally.lost[:LOST_SHOWN]))}{more}")
    return Report(fields, lines)


def _opener(options: Namespace, rules: Rules, choice: PoolChoice) -> str | None:
    if options.opener is None:
        return None
    word = rules.checked_word(choice.spelling.spell(options.opener))
    newer = choice.name == CLASSIC and word in accepted_corpus()
    if not (newer or word in make_pool(choice).corpus):
        raise InputError(f"{choice.spelling.capitals(word)} is not in the word list.")
    return word


def _show_progress(done: int, total: int) -> None:
    filled = BAR_WIDTH * done // total
    # A log gets each length of the bar once, a terminal every game.
    if sys.stderr.isatty() or filled > BAR_WIDTH * (done - 1) // total:
        bar = f"\r[{'#' * filled:<{BAR_WIDTH}}] {done:,}/{total:,}"
        print(bar, end="\n" if done == total else "", file=sys.stderr, flush=True)

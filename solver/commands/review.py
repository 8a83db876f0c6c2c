"""`review`: the skill and luck of each turn."""

from argparse import Namespace
from collections import deque
from dataclasses import replace

from solver.coach.review import REVIEW_SECONDS
from solver.coach.review import review as judge
from solver.commands.common import (
    NOTHING_FOUND,
    Report,
    chosen_pool,
    chosen_rules,
    given_rows,
)
from solver.game.wording import ESTIMATE_MARK, Sureness
from solver.search.board import Status
from solver.search.engine import Budget, Engine
from solver.search.position import Position
from solver.words.entries import Entry
from solver.words.pools import make_pool


def review(options: Namespace) -> Report:
    rules = chosen_rules(options)
    rows, choice = given_rows(options, rules), chosen_pool(options)
    # An undated use of the answer may be this very game.
    choice = replace(choice, past=choice.past - {Entry(row.word) for row in rows if row.won})
    game = Position(make_pool(choice), rules, rows, everyday=options.everyday)
    if game.status is Status.NO_WORD:
        advice = "No word fits these rows. `advise` offers corrections."
        return Report({"turns": []}, [advice], NOTHING_FOUND)
    with Engine() as engine:
        [result] = deque(judge(game, engine, Budget(REVIEW_SECONDS)), 1)
    turns = []
    lines = []
    for turn, grade in zip(result.turns, result.grades, strict=True):
        sizes = {"words_before": turn.words_before, "words_after": turn.words_after}
        figures = {
            name.replace("sureness", "exact"): value is Sureness.EXACT
            if isinstance(value, Sureness)
            else value
            for name, value in vars(grade).items()
        }
        turns.append(turn.row._asdict() | sizes | figures)
        heading = f"{choice.spelling.capitals(turn.row.word)}  {turn.scores}"
        lines += [heading, turn.sentence(), grade.figures, ""]
    lines.append(result.summary)
    if result.app_rows:
        lines.append(f"The app would play: {' '.join(map(str, result.app_rows))}")
    if ESTIMATE_MARK in result.summary:
        lines.append(f"{ESTIMATE_MARK} marks an estimate.")
    expected = result.grades[0].expected
    return Report(
        {"turns": turns, "expected": expected, "app_rows": list(map(str, result.app_rows))}, lines
    )

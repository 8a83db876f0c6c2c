"""`review`: the skill and luck of each turn."""

from argparse import Namespace
from collections import deque

from solver.coach.review import REVIEW_SECONDS
from solver.coach.review import review as judge
from solver.commands.common import NOTHING_FOUND, Report
from solver.commands.setup import Setup
from solver.game.wording import ESTIMATE_MARK, Sureness
from solver.search.board import Status
from solver.search.engine import Budget, Engine
from solver.words.entries import Entry


def review(options: Namespace) -> Report:
    setup = Setup(options)
    # An undated use of the answer may be this very game.
    game = setup.position(*(Entry(row.word) for row in setup.rows if row.won))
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
            if name != "risky"
        }
        turns.append(turn.row._asdict() | sizes | figures)
        heading = f"{game.pool.capitals(turn.row.word)}  {turn.scores}"
        lines += [heading, turn.sentence(), grade.figures, ""]
    lines.append(result.summary)
    if app_rows := list(map(str, result.app_rows)):
        lines.append(f"The app would play: {' '.join(app_rows)}")
    if ESTIMATE_MARK in result.summary:
        lines.append(f"{ESTIMATE_MARK} marks an estimate.")
    fields = {"turns": turns, "expected": result.grades[0].expected, "app_rows": app_rows}
    return Report(fields, lines)

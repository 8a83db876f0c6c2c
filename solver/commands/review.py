"""`review`: the skill and luck of each turn."""

from argparse import Namespace
from collections import deque

from solver.commands.common import NOTHING_FOUND, Report, chosen_pool, given_rows, table
from solver.engine import Budget, Engine
from solver.pools import make_pool
from solver.position import Position, Status
from solver.review import REVIEW_SECONDS
from solver.review import review as judge
from solver.rules import capitals
from solver.wording import ESTIMATE


def review(options: Namespace) -> Report:
    rows, choice = given_rows(options), chosen_pool(options)
    if Position(make_pool(choice), rows).status is Status.NO_WORD:
        advice = "No word fits these rows. `advise` offers corrections."
        return Report({"turns": []}, [advice], NOTHING_FOUND)
    with Engine() as engine:
        [result] = deque(judge(rows, choice, options.hard, engine, Budget(REVIEW_SECONDS)), 1)
    turns = []
    cells = [["Guess", "Words left", "Best", "Skill", "Luck"]]
    for turn, judgement in zip(result.turns, result.judgements, strict=True):
        sizes = {"words_before": turn.words_before, "words_after": turn.words_after}
        turns.append(turn.row._asdict() | sizes | vars(judgement))
        cells.append(
            [
                capitals(turn.row.word),
                f"{turn.words_before:,} -> {turn.words_after:,}",
                capitals(judgement.best),
                judgement.skill_text,
                judgement.luck_text,
            ]
        )
    lines = [*table(cells), "", result.summary]
    if result.app_rows:
        lines.append(f"The app would play: {' '.join(map(str, result.app_rows))}")
    if ESTIMATE in result.summary:
        lines.append(f"{ESTIMATE} marks an estimate.")
    expected = result.judgements[0].expected
    return Report(
        {"turns": turns, "expected": expected, "app_rows": list(map(str, result.app_rows))}, lines
    )

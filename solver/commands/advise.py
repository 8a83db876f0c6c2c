"""`advise`: the best next guesses."""

from argparse import Namespace
from collections import deque
from typing import Any

from solver.advice import headline
from solver.advice.conflict import diagnose
from solver.advice.remarks import objection
from solver.advice.repair import Repair, second_thought
from solver.commands.common import (
    DONE,
    NOTHING_FOUND,
    Report,
    chosen_pool,
    chosen_rules,
    given_guess,
    given_rows,
    remark,
    table,
)
from solver.game.letters import capitals
from solver.game.rules import InputError
from solver.game.wording import ESTIMATE, marked, percent
from solver.search.advice import Advice
from solver.search.analysis import Analysis
from solver.search.engine import Budget, Engine
from solver.search.position import Position, Status
from solver.search.verdict import Verdict
from solver.words.pools import make_pool

SUGGESTIONS = 10
CANDIDATES_SHOWN = 12
# About a tenth of a second, for the rows behind the advice. The rest stay estimates.
RUNNERS_UP_WORK = 3 * 10**8


def advise(options: Namespace) -> Report:
    rules = chosen_rules(options)
    rows = given_rows(options, rules)
    guess = given_guess(options, rules)
    position = Position(make_pool(chosen_pool(options)), rules)
    for row in rows:
        if reason := objection(position, row.word):
            remark(f"{capitals(row.word)}: {reason}. Its colours still count.")
        position = position.after(row)
    fields: dict[str, Any] = {
        "status": position.status.name.lower(),
        "candidates": position.words(position.candidates),
        "likely": position.likely_count,
        "outside_pool": position.outside_pool,
        "suggestions": [],
        "proven": False,
        "guaranteed_in": None,
        "search_seconds": 0.0,
        "repairs": [],
    }
    if position.status is Status.NO_WORD:
        return _no_word(position, fields)
    shown = capitals(" ".join(fields["candidates"][:CANDIDATES_SHOWN]))
    more = " ..." if len(position.candidates) > CANDIDATES_SHOWN else ""
    lines = [f"{headline.words_left(position)}: {shown}{more}"]
    if ending := headline.ending(position):
        solved = position.status is Status.SOLVED
        return Report(fields, [ending.title] if solved else [ending.title, *lines])
    if doubt := second_thought(position):
        lines.append(f"Likelier words fit if a colour is wrong. {_offer(doubt)}")
    if guess and (reason := position.objection(guess)):
        raise InputError(f"{capitals(guess)} breaks hard mode: {reason}.")
    if guess and guess not in position.pool.corpus:
        remark(f"{capitals(guess)}: Not in word list.")
    return _suggestions(_search(position, guess, options), guess, fields, lines)


def _search(position: Position, guess: str | None, options: Namespace) -> Advice:
    with Engine(options.threads) as engine:
        engine.set_up(position.pool.corpus)
        analysis, budget = Analysis(position, engine), Budget(options.seconds)
        if guess:
            return deque(analysis.values_of([guess], budget), maxlen=1)[0]
        deque(analysis.best_guess(budget), maxlen=0)
        rows = analysis.runners_up(budget.part(work=RUNNERS_UP_WORK), SUGGESTIONS)
        return deque(rows, maxlen=1)[0]


def _suggestions(
    advice: Advice, guess: str | None, fields: dict[str, Any], lines: list[str]
) -> Report:
    words = [guess] if guess else advice.top(SUGGESTIONS)
    verdicts = [verdict for verdict in map(advice.verdict, words) if verdict]
    if not verdicts:
        raise InputError(f"{capitals(words[0])} needs more time than --seconds allows.")
    fields |= {
        "suggestions": [vars(verdict) for verdict in verdicts],
        "proven": verdicts[0].exact if guess else advice.proven,
        "searched": len(advice.position.sample[0]),
        "guaranteed_in": verdicts[0].guaranteed_in,
        "search_seconds": advice.search_seconds,
    }
    if guess:
        lines.append(headline.streak_line(advice, verdicts[0]))
    else:
        title, details = headline.recommendation(advice)
        lines += ["", title, *details]
    heading = ["Word", "Expected", "Wins", "Is the answer"]
    lines += ["", *table([heading, *(_cells(advice, verdict) for verdict in verdicts)])]
    if not all(verdict.exact and verdict.win_exact for verdict in verdicts):
        lines.append(f"{ESTIMATE} marks an estimate.")
    return Report(fields, lines, DONE)


def _cells(advice: Advice, verdict: Verdict) -> list[str]:
    row = advice.row_of(verdict.word)
    chance = 0 if row is None else float(advice.ranking.answer_chance[row])
    return [
        capitals(verdict.word),
        marked(f"{verdict.expected_guesses:.3f}", verdict.exact),
        marked(percent(verdict.win_chance), verdict.win_exact),
        percent(chance) if chance else "no",
    ]


def _no_word(position: Position, fields: dict[str, Any]) -> Report:
    diagnosis = diagnose([position], range(len(position.rows)))
    assert diagnosis
    offers = diagnosis.repairs
    fields["repairs"] = [list(map(str, offer.position.rows)) for offer in offers]
    fields["reason"] = diagnosis.reason
    lines = [f"No word fits. {fields['reason']}", *map(_offer, offers)]
    return Report(fields, lines, NOTHING_FOUND)


def _offer(repair: Repair) -> str:
    rows = repair.position.rows
    return f"{repair.label(range(len(rows) + 1))}: {' '.join(map(str, rows))}".rstrip(": ")

"""`advise`: the best next guesses."""

from argparse import Namespace
from collections import deque
from typing import Any

from solver.advice import headline
from solver.advice.conflict import diagnose
from solver.advice.remarks import objection
from solver.advice.repair import Repair, second_thought
from solver.commands import boards as several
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
from solver.game.rules import InputError
from solver.game.wording import ESTIMATE, marked, percent
from solver.search.advice import Advice
from solver.search.boards import Boards
from solver.search.boards_analysis import analysis_of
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
    pool = make_pool(chosen_pool(options))
    if rules.boards > 1:
        return _advise_boards(Boards(pool, rules, rows, options.everyday), guess, options)
    position = Position(pool, rules, everyday=options.everyday)
    capitals = pool.capitals
    for row in rows:
        if reason := objection(position, row.word):
            remark(f"{capitals(row.word)}: {reason}. Its colours still count.")
        position = position.after(row)
    fields = _first_fields(position)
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
    return _suggestions(position, _search(position, guess, options), guess, fields, lines)


def _advise_boards(boards: Boards, guess: str | None, options: Namespace) -> Report:
    fields = _first_fields(boards.positions[boards.focus]) | several.board_fields(boards)
    if boards.status is Status.NO_WORD:
        return several.no_word(boards, fields)
    lines = several.board_lines(boards)
    if boards.status is not Status.OPEN:
        return Report(fields, lines)
    return _suggestions(boards, _search(boards, guess, options), guess, fields, lines)


def _first_fields(position: Position) -> dict[str, Any]:
    return {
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


def _search(game: Position | Boards, guess: str | None, options: Namespace) -> Advice:
    if guess and guess not in game.pool.corpus:
        remark(f"{game.pool.capitals(guess)}: Not in word list.")
    with Engine(options.threads) as engine:
        engine.set_up(game.pool.corpus)
        analysis, budget = analysis_of(game, engine), Budget(options.seconds)
        if guess:
            return deque(analysis.values_of([guess], budget), maxlen=1)[0]
        deque(analysis.best_guess(budget), maxlen=0)
        rows = analysis.runners_up(budget.part(work=RUNNERS_UP_WORK), SUGGESTIONS)
        return deque(rows, maxlen=1)[0]


def _suggestions(
    game: Position | Boards,
    advice: Advice,
    guess: str | None,
    fields: dict[str, Any],
    lines: list[str],
) -> Report:
    words = [guess] if guess else advice.top(SUGGESTIONS)
    verdicts = [verdict for verdict in map(advice.verdict, words) if verdict]
    if not verdicts:
        word = advice.position.pool.capitals(words[0])
        raise InputError(f"{word} needs more time than --seconds allows.")
    fields |= {
        "suggestions": [vars(verdict) for verdict in verdicts],
        "proven": verdicts[0].exact if guess else advice.proven,
        "searched": len(advice.position.sample[0]),
        "guaranteed_in": verdicts[0].guaranteed_in,
        "search_seconds": advice.search_seconds,
    }
    heading = ["Word", "Expected", "Wins", "Is the answer"]
    if isinstance(game, Boards):
        heading[-1] = "Solves a board"
        lines += [""] if guess else ["", f"Play {game.pool.capitals(words[0])}"]
        lines += several.outlook_lines(game, advice, verdicts[0])
    elif guess:
        lines.append(headline.streak_line(advice, verdicts[0]))
    else:
        title, details = headline.recommendation(advice)
        lines += ["", title, *details]
    lines += ["", *table([heading, *(_cells(advice, verdict) for verdict in verdicts)])]
    if not all(verdict.exact and verdict.win_exact for verdict in verdicts):
        lines.append(f"{ESTIMATE} marks an estimate.")
    return Report(fields, lines, DONE)


def _cells(advice: Advice, verdict: Verdict) -> list[str]:
    row = advice.row_of(verdict.word)
    chance = 0 if row is None else float(advice.ranking.answer_chance[row])
    return [
        advice.position.pool.capitals(verdict.word),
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

"""`advise`: the best next guesses."""

from argparse import Namespace
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from solver.advice import summary
from solver.advice.conflict import diagnose
from solver.advice.remarks import objection
from solver.advice.repair import Repair
from solver.advice.safety import safety_of
from solver.commands.common import NOTHING_FOUND, Fields, Report, remark
from solver.commands.setup import Setup
from solver.game.feedback import Row
from solver.game.rules import InputError
from solver.game.wording import ESTIMATE_MARK, Sureness, count, marked, percent
from solver.search.analyse import analyse
from solver.search.board import Board, Status
from solver.search.engine import Budget, Engine
from solver.search.position import Position
from solver.search.snapshot import Advice
from solver.search.verdict import Verdict

SUGGESTIONS, WORDS_SHOWN = 10, 12
# About a tenth of a second, for the rows behind the advice. The rest stay estimates.
RUNNERS_UP_WORK = 3 * 10**8


def advise(options: Namespace) -> Report:
    setup = Setup(options)
    rows, guess, position = setup.rows, setup.word(options.guess), setup.position()
    capitals = position.pool.capitals
    for turn, row in enumerate(rows):
        if reason := objection(position.before(turn).boards[0], row.word):
            remark(f"{capitals(row.word)}: {reason}. Its colours still count.")
    fields = _first_fields(position)
    if position.status is Status.SOLVED:
        words = [row.word for row in rows]
        turns = max(words.index(board.answer or "") for board in position.boards) + 1
        return Report(fields, [f"Solved in {turns}"])
    # A diagnosis counts the rows that the first wrong board shows.
    wrong = min(_wrong_boards(position), default=0)
    numbers = [number for number, row in enumerate(rows) if row.colourings[wrong]]
    diagnosis = diagnose(position.boards, numbers)
    offers = _offers(position, diagnosis.repairs, numbers) if diagnosis else []
    if diagnosis and position.status is Status.NO_WORD:
        fields |= {"repairs": [rows for _, rows in offers], "reason": diagnosis.reason}
        lines = [f"No word fits. {diagnosis.reason}", *(line for line, _ in offers)]
        if diagnosis.unlisted:
            known, test = diagnosis.unlisted
            fields |= {"known": known, "test_word": test}
            lines += ["", "If your colours are right", *known]
            lines += [f"Try {capitals(test)}"] if test else []
        return Report(fields, lines, NOTHING_FOUND)
    lines = [_board_line(position, number) for number in range(position.rules.boards)]
    if position.status is Status.OUT_OF_GUESSES:
        return Report(fields, ["Out of guesses", *lines])
    lines += [f"Likelier words fit if a colour is wrong. {line}" for line, _ in offers]
    if guess and (reason := position.objection(guess)):
        raise InputError(f"{capitals(guess)} breaks hard mode: {reason}.")
    return _suggestions(_search(position, guess, options), guess, fields, lines)


def _first_fields(position: Position) -> Fields:
    fields: Fields = _board_fields(position.focus) | {
        "status": position.status.name.lower(),
        "suggestions": [],
        "proven": False,
        "guaranteed_in": None,
        "ordinary_guaranteed_in": None,
        "search_seconds": 0.0,
        "repairs": [],
    }
    if len(position.boards) > 1:
        fields["boards"] = list(map(_board_fields, position.boards))
        for number in position.hidden:
            fields["boards"][number]["status"] = "hidden"
    return fields


def _board_fields(board: Board) -> Fields:
    return {
        "status": board.status.name.lower(),
        "candidates": board.words(board.candidates),
        "ordinary": board.words(board.ordinary),
        "likely": len(board.ordinary),
        "outside_pool": board.outside_pool,
    }


def _board_line(position: Position, number: int) -> str:
    board, capitals = position.boards[number], position.pool.capitals
    name = f"Board {number + 1}: " if len(position.boards) > 1 else ""
    if board.answer:
        return f"{name}solved, {capitals(board.answer)}"
    if number in position.hidden:
        return f"{name}not shown yet"
    words = capitals(" ".join(board.words(board.words_left[:WORDS_SHOWN])))
    line = f"{name}{summary.words_on(board).removesuffix('.')}: {words}"
    if len(board.words_left) > WORDS_SHOWN:
        line += " ..."
    unlikely = len(board.candidates) - len(board.words_left)
    return f"{line} (and {count(unlikely, 'unlikely word')})" if unlikely else line


def _search(game: Position, guess: str | None, options: Namespace) -> Advice:
    if guess and guess not in game.pool.corpus:
        remark(f"{game.pool.capitals(guess)}: Not in word list.")
    with Engine(options.threads) as engine:
        engine.set_up(game.pool.corpus)
        analysis, budget = analyse(game, engine), Budget(options.seconds)
        if guess:
            return deque(analysis.values_of([guess], budget), maxlen=1)[0]
        deque(analysis.best_guess(budget), maxlen=0)
        rows = analysis.runners_up(budget.part(work=RUNNERS_UP_WORK), SUGGESTIONS)
        return deque(rows, maxlen=1)[0]


def _suggestions(advice: Advice, guess: str | None, fields: Fields, lines: list[str]) -> Report:
    words = [guess] if guess else advice.top(SUGGESTIONS)
    verdicts = [verdict for verdict in map(advice.verdict, words) if verdict]
    if not verdicts:
        word = advice.position.pool.capitals(words[0])
        raise InputError(f"{word} needs more time than --seconds allows.")
    fields |= {
        "suggestions": list(map(_verdict_fields, verdicts)),
        "proven": verdicts[0].exact if guess else advice.proven,
        "searched": len(advice.position.focus.sample.words),
        "guaranteed_in": verdicts[0].guaranteed_in,
        "ordinary_guaranteed_in": verdicts[0].ordinary_guaranteed_in,
        "search_seconds": advice.search_seconds,
    }
    heading = ["Word", "Expected", "Wins", "Is the answer"]
    if advice.position.rules.boards > 1:
        heading[-1] = "Solves a board"
    lines += [""] if guess else ["", f"Play {advice.position.pool.capitals(words[0])}"]
    if safety := safety_of(advice, words[0]):
        lines.append(safety.sentence)
    lines.append(summary.pace(advice, verdicts[0]))
    lines += ["", *_table([heading, *(_cells(advice, verdict) for verdict in verdicts)])]
    if not all(verdict.exact for verdict in verdicts):
        lines.append(f"{ESTIMATE_MARK} marks an estimate.")
    return Report(fields, lines)


def _verdict_fields(verdict: Verdict) -> Fields:
    return {
        "word": verdict.word,
        "expected_guesses": verdict.expected_guesses,
        "win_chance": verdict.win_chance,
        "exact": verdict.exact,
        "win_exact": verdict.win_sureness is Sureness.EXACT,
        "guaranteed_in": verdict.guaranteed_in,
        "ordinary_guaranteed_in": verdict.ordinary_guaranteed_in,
        "regret": verdict.regret,
    }


def _cells(advice: Advice, verdict: Verdict) -> list[str]:
    row = advice.row_of(verdict.word)
    chance = 0 if row is None else float(advice.ranking.answer_chance[row])
    return [
        advice.position.pool.capitals(verdict.word),
        marked(f"{verdict.expected_guesses:.3f}", verdict.sureness),
        marked(percent(verdict.win_chance), verdict.win_sureness),
        percent(chance) if chance else "no",
    ]


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _wrong_boards(position: Position) -> set[int]:
    return {number for number, each in enumerate(position.boards) if each.status is Status.NO_WORD}


def _offers(
    position: Position, repairs: Sequence[Repair], numbers: list[int]
) -> list[tuple[str, list[str]]]:
    """Each correction in words, with the rows that it gives."""
    offers = []
    for repair in repairs:
        rows, number = list(position.rows), numbers[repair.index or 0]
        if repair.columns:
            colourings = rows[number].colourings
            word, colourings[repair.number] = repair.board.rows[repair.index or 0]
            rows[number] = Row.across(word, colourings)
        else:
            del rows[number]
        # A word that is spelled anew is also a new guess on the other boards.
        wrong = _wrong_boards(replace(position, rows=tuple(rows)))
        if wrong <= _wrong_boards(position) - {repair.number}:
            texts = list(map(str, rows))
            offers.append((f"{repair.label(numbers)}: {' '.join(texts)}".rstrip(": "), texts))
    return offers

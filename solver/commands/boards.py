"""What `advise` says of a game on several boards."""

from dataclasses import replace
from typing import Any

from solver.advice import headline
from solver.advice.conflict import diagnose
from solver.advice.repair import Repair
from solver.commands.common import NOTHING_FOUND, Report
from solver.game.feedback import NO_COLOURS, Row
from solver.game.wording import about, percent
from solver.search.advice import Advice
from solver.search.boards import Boards
from solver.search.position import Status
from solver.search.verdict import Verdict

CANDIDATES_SHOWN = 8


def board_fields(boards: Boards) -> dict[str, Any]:
    each = [
        {
            "status": "hidden" if board in boards.hidden else position.status.name.lower(),
            "candidates": position.words(position.candidates),
            "likely": position.likely_count,
            "outside_pool": position.outside_pool,
        }
        for board, position in enumerate(boards.positions)
    ]
    return {"status": boards.status.name.lower(), "boards": each}


def board_lines(boards: Boards) -> list[str]:
    if boards.status is Status.SOLVED:
        turns = (
            min(number for number, row in enumerate(boards.rows, 1) if row.word == position.answer)
            for position in boards.positions
        )
        return [f"Solved in {max(turns)}"]
    lines = [f"Board {board + 1}: {_state(boards, board)}" for board in range(boards.rules.boards)]
    return lines if boards.status is Status.OPEN else ["Out of guesses", *lines]


def _state(boards: Boards, board: int) -> str:
    position, capitals = boards.positions[board], boards.pool.capitals
    if position.answer:
        return f"solved, {capitals(position.answer)}"
    if board in boards.hidden:
        return "not shown yet"
    words = capitals(" ".join(position.words(position.candidates[:CANDIDATES_SHOWN])))
    more = " ..." if len(position.candidates) > CANDIDATES_SHOWN else ""
    return f"{headline.words_left(position)}: {words}{more}"


def outlook_lines(boards: Boards, advice: Advice, verdict: Verdict) -> list[str]:
    """No claim here goes beyond what the search established."""
    if boards.is_down_to_one:
        return [headline.streak_line(advice, verdict), headline.pace_line(advice, verdict)]
    if verdict.guaranteed_in:
        safety = f"Guaranteed in {verdict.guaranteed_in} more for the words counted above."
    else:
        chance = about(percent(verdict.win_chance), verdict.win_exact)
        safety = f"Solves every board {chance} of the time."
    pace = f"{verdict.expected_guesses:.2f} guesses expected"
    if not verdict.exact:
        pace = f"About {pace}"
    if advice.proven and verdict.word == advice.best.word:
        pace += ", proven best with everyday words" if boards.everyday else ", proven best"
        pace += " over the words counted above"
    return [safety, f"{pace}."]


def no_word(boards: Boards, fields: dict[str, Any]) -> Report:
    """Names the first board that no word fits, and offers to correct it."""
    board = _wrong_boards(boards)[0]
    cells = [row.colours.split(",")[board] for row in boards.rows]
    numbers = [number for number, colours in enumerate(cells) if colours != NO_COLOURS]
    diagnosis = diagnose(boards.positions, numbers)
    assert diagnosis
    lines = [f"No word fits. {diagnosis.reason}"]
    for offer in diagnosis.repairs:
        mended = _mended(boards, offer, numbers)
        # A word that is spelled anew is also a new guess on the other boards.
        if set(_wrong_boards(mended)) < set(_wrong_boards(boards)):
            rows = list(map(str, mended.rows))
            fields["repairs"].append(rows)
            lines.append(f"{offer.label(numbers)}: {' '.join(rows)}".rstrip(": "))
    return Report(fields | {"reason": diagnosis.reason}, lines, NOTHING_FOUND)


def _wrong_boards(boards: Boards) -> list[int]:
    return [board for board, each in enumerate(boards.positions) if each.status is Status.NO_WORD]


def _mended(boards: Boards, repair: Repair, numbers: list[int]) -> Boards:
    assert repair.index is not None
    rows, number = list(boards.rows), numbers[repair.index]
    if repair.columns:
        word, colours = repair.position.rows[repair.index]
        cells = rows[number].colours.split(",")
        cells[repair.board] = colours
        rows[number] = Row(word, ",".join(cells))
    else:
        del rows[number]
    return replace(boards, rows=tuple(rows))

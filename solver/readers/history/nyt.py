"""The JSON that the NYT's game keeps: the states of boards, and the statistics."""

from collections import ChainMap
from contextlib import suppress
from datetime import date
from typing import Any

from solver.game.puzzles import FIRST_PUZZLE, puzzle_day, puzzle_number
from solver.game.rules import InputError, Rules
from solver.readers.history.games import Findings, NytTotals, PlayedGame, Sender

JsonObject = dict[str, Any]
_BAD_VALUE = (LookupError, TypeError, ValueError, OverflowError, OSError, AttributeError)
_GUESSES = range(1, Rules.guesses + 1)


def read_state(found: Findings, state: JsonObject, parent: JsonObject) -> None:
    """A board that is finished. Its day may stand beside it, and hard mode in the settings."""
    settings = parent.get("settings")
    fields = ChainMap(*(each for each in (state, parent, settings) if isinstance(each, dict)))
    status = str(state.get("status") or state.get("gameStatus")).strip().upper()
    if status not in ("WIN", "FAIL"):
        return
    rows = sum(map(bool, state["boardState"]))
    day = _day(fields, "dayOffset", "printDate", "print_date", "lastCompletedTs", "lastPlayedTs")
    if day and rows in _GUESSES:
        marks = (fields.get(name) is True for name in ("hardMode", "isPlayingArchive"))
        game = PlayedGame(puzzle_number(day), rows if status == "WIN" else None, *marks)
        found.games.append((Sender(), game))
    else:
        found.left_out["with no puzzle or no rows"].append(" ".join(map(str, state["boardState"])))


def read_totals(found: Findings, statistics: JsonObject, parent: JsonObject) -> None:
    """An account keeps its totals and its streaks apart, beside an older copy of both."""
    newer = (parent.get(name) for name in ("totalStats", "calculatedStats"))
    fields = ChainMap(*(each for each in newer if isinstance(each, dict)), statistics)
    try:
        wins = None
        if counts := fields.get("guesses"):
            listed = isinstance(counts, list)
            wins = tuple(int(counts[n - 1] if listed else counts.get(str(n), 0)) for n in _GUESSES)
        won = int(fields["gamesWon"]) if "gamesWon" in fields or not wins else sum(wins)
        played, streak, longest = (
            int(fields[name]) for name in ("gamesPlayed", "currentStreak", "maxStreak")
        )
    except _BAD_VALUE:
        raise InputError("The NYT's statistics lack a figure, or have a wrong one.") from None
    # The last win is the last game only while the streak lasts.
    last = ["lastCompletedPrintDate", *(["lastWonPrintDate", "lastWonDayOffset"] if streak else [])]
    if not found.totals or played > found.totals.played:
        found.totals = NytTotals(played, won, streak, longest, wins, _day(fields, *last))


def _day(fields: ChainMap[str, Any], *names: str) -> date | None:
    """The day that the first of these fields gives, as a number, a date or a time."""
    for name in names:
        with suppress(*_BAD_VALUE):
            if name.endswith("Offset"):
                day = puzzle_day(int(fields[name]))
            elif name.endswith("Ts"):
                day = date.fromtimestamp(fields[name] / 1000)
            else:
                day = date.fromisoformat(fields[name])
            if day >= FIRST_PUZZLE:
                return day
    return None

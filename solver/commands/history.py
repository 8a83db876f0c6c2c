"""`history`: a player's games in a chat, a sheet, the NYT's JSON or the app's own files."""

from argparse import Namespace
from datetime import date
from pathlib import Path

from solver.commands.common import Report, remark
from solver.game.puzzles import puzzle_number
from solver.game.wording import count
from solver.player.merging import read_backup
from solver.readers.files import decode_text, read_bytes
from solver.readers.history.games import History, NytTotals, PlayedGame
from solver.readers.history.reader import read_history
from solver.readers.limits import MAX_HISTORY_BYTES

_TOTALS = ("played", "wins", "current_streak", "max_streak")


def history(options: Namespace) -> Report:
    data = read_bytes(options.file, MAX_HISTORY_BYTES)
    saved = data.startswith(b"SQLite format 3\0")
    found = _record(options.file) if saved else read_history(decode_text(data))
    for note in found.notes:
        remark(note)
    games = found.games_of(options.player)
    lines = [f"Wordle {each.number:,} {each.guesses or 'X'}/6{'*' * each.hard}" for each in games]
    if found.games and not games:
        lines = [f"{name}: {count(len(played), 'game')}" for name, played in found.games.items()]
        remark("Several people played. Choose one with --player NAME.")
    totals = dict(zip(_TOTALS, found.totals or (), strict=False))
    lines += [f"{name.replace('_', ' ').capitalize()}: {n:,}" for name, n in totals.items()]
    fields = {
        "players": list(filter(None, found.games)),
        "games": [{"number": n, "guesses": guesses, "hard": hard} for n, guesses, hard, _ in games],
        "totals": totals or None,
    }
    return Report(fields, lines)


def _record(path: Path) -> History:
    backup = read_backup(path)
    record, streak = backup.record, backup.record.streak(date.today())
    notes = () if backup.whole else ("The file is damaged, so some games may be missing.",)
    games = (
        PlayedGame(puzzle_number(day), result.guesses, result.hard, result.late)
        for day, result in sorted(record.by_day.items())
    )
    totals = record.totals.played, record.totals.wins.total(), streak, record.longest_streak
    return History({"": played} if (played := tuple(games)) else {}, NytTotals(*totals), notes)

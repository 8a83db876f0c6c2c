"""How a backup and a history come into the record."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from solver.game.puzzles import puzzle_day
from solver.game.rules import InputError
from solver.game.wording import long_day
from solver.player.profile import (
    BASELINES,
    BOARDS,
    LISTS,
    PAST,
    RESULTS,
    SETTINGS,
    SHELVES,
    Profile,
)
from solver.player.record import Baseline, Record
from solver.player.results import Result
from solver.player.storage import database
from solver.player.storage.store import Shelf
from solver.readers.history import NytTotals, PlayedGame
from solver.readers.limits import MEGABYTE

MAX_BACKUP_BYTES = 200 * MEGABYTE
# These belong to one computer, and so does the permission to connect.
_LOCAL_SETTINGS = ("puzzle", "practice", "geometry", "updates")


@dataclass(frozen=True)
class Backup:
    values: Mapping[Shelf[Any], Mapping[str, Any]]
    record: Record
    whole: bool  # Otherwise it is damaged, and this is what could be read.


def read_backup(path: Path) -> Backup:
    """A backup or a data file, of any format."""
    try:
        if path.stat().st_size > MAX_BACKUP_BYTES:
            limit = MAX_BACKUP_BYTES // MEGABYTE
            raise InputError(f"{path.name} is larger than the limit of {limit} MB.")
        texts, whole = database.salvage(path)
    except OSError as error:
        raise InputError(f"{path.name} cannot be read: {error.strerror or error}.") from None
    shelves = {shelf.name: shelf for shelf in SHELVES}
    values: dict[Shelf[Any], dict[str, Any]] = {shelf: {} for shelf in SHELVES}
    for (name, key), text in texts.items():
        if shelf := shelves.get(name):
            if (value := shelf.decode(text)) is None:
                whole = False
            else:
                values[shelf][key] = value
    if not any(values.values()):
        raise InputError(
            f"{path.name} is not a backup that this version of Wordle Helper can read, or it is "
            "empty or damaged."
        )
    return Backup(values, Record(values[RESULTS].values(), values[BASELINES].values()), whole)


def losses(backup: Backup, record: Record) -> list[str]:
    """What the backup's later decisions would remove or replace, in words for the player."""
    found = [
        f"{long_day(ours.day)}: {ours.text} "
        + ("comes off your record" if theirs.removed else f"is replaced with {theirs.text}")
        for ours, theirs in _overruled(backup, record)
        if _loses(ours, theirs)
    ]
    if record.baseline and _has_later_figures(backup, record):
        found.insert(0, "Your NYT statistics are replaced")
    return found


def restore(backup: Backup, profile: Profile, removing: bool) -> None:
    """Adds what is missing, and takes the backup's later decisions: its `losses` if `removing`."""
    store, record = profile.store, profile.record
    results = [each for each in backup.record.decisions if each.slot not in record.latest]
    results += [
        replace(theirs, decided=theirs.time)
        for ours, theirs in _overruled(backup, record)
        if removing or not _loses(ours, theirs)
    ]
    store.put(RESULTS, {result.key: result for result in results})
    figures = backup.record.last_entered
    if figures and _has_later_figures(backup, record) and (removing or not record.baseline):
        profile.set_baseline(figures)
    for title, words in backup.values[LISTS].items():
        profile.add_list(title, words)
    # Where this computer knows a day, what the backup held for it before is out of date.
    settled_days = {
        PAST: {entry.day for entry in profile.listed_past if entry.day},
        BOARDS: {day for day, _ in record.latest},
    }
    for shelf in set(SHELVES) - {RESULTS, BASELINES, LISTS}:
        settled = settled_days.get(shelf)
        kept = {*store.get(shelf), *(_LOCAL_SETTINGS if shelf is SETTINGS else ())}
        missing = {
            key: value
            for key, value in backup.values[shelf].items()
            if key not in kept and not (settled and value.day in settled)
        }
        store.put(shelf, missing)


def _overruled(backup: Backup, record: Record) -> list[tuple[Result, Result]]:
    pairs = ((ours, backup.record.latest.get(slot)) for slot, ours in record.latest.items())
    return [(ours, theirs) for ours, theirs in pairs if theirs and theirs.time > ours.time]


def _loses(ours: Result, theirs: Result) -> bool:
    return not ours.removed and (theirs.removed or theirs.key != ours.key)


def _has_later_figures(backup: Backup, record: Record) -> bool:
    ours, theirs = record.last_entered, backup.record.last_entered
    return bool(theirs and (not ours or theirs.entered.timestamp() > ours.entered.timestamp()))


def new_results(games: Iterable[PlayedGame], profile: Profile) -> list[Result]:
    """Those on empty days, but for any that the player has taken off the record before."""
    taken = {each.day for each in (*profile.record.results, *profile.record.ahead)}
    results = (
        Result(puzzle_day(game.number), game.guesses, hard=game.hard, late=game.archive)
        for game in games
    )
    stored = profile.store.get(RESULTS)
    return [each for each in results if each.day not in taken and each.key not in stored]


def baseline_of(totals: NytTotals, now: datetime) -> Baseline:
    if not (totals.wins_by_guesses and totals.through):
        raise InputError("The file lacks their day, or the wins in 1 to 6 guesses.")
    percent = round(100 * totals.wins / max(totals.played, 1))
    figures = totals.played, percent, totals.current_streak, totals.max_streak
    return Baseline(totals.through, now, *figures, totals.wins_by_guesses)


class Import:
    """Fills empty days. Its results carry no time, so any decision in a backup is a later one."""

    def __init__(
        self, profile: Profile, games: Iterable[PlayedGame], baseline: Baseline | None
    ) -> None:
        self._store = profile.store
        self.results = profile.decide(new_results(games, profile))
        self.baseline = None if profile.record.baseline else baseline
        if self.baseline:
            self._store.put(BASELINES, {self.baseline.entered.isoformat(): self.baseline})

    def undo(self) -> None:
        """Leaves no trace, and leaves alone whatever the player has decided since."""
        stored = self._store.get(RESULTS)
        untouched = (each.key for each in self.results if stored.get(each.key) == each)
        self._store.put(RESULTS, dict.fromkeys(untouched))
        if self.baseline:
            self._store.put(BASELINES, {self.baseline.entered.isoformat(): None})

"""How a backup and a history come into the record."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import product
from pathlib import Path
from typing import Any

from solver.game.puzzles import ONE_DAY, puzzle_day
from solver.game.rules import InputError
from solver.game.wording import long_day
from solver.player import profile as shelves
from solver.player.profile import BASELINES, RESULTS, SHELVES, Profile
from solver.player.record import Baseline, Record
from solver.player.results import LONG_AGO, Result
from solver.player.storage import database
from solver.player.storage.store import Shelf, Store
from solver.readers.history.games import NytTotals, PlayedGame
from solver.readers.limits import MEGABYTE

MAX_BACKUP_BYTES = 200 * MEGABYTE
# These belong to one computer, and so does the permission to connect.
_LOCAL_SETTINGS = ("puzzle", "practice", "geometry", "updates", "no_requests")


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
    values: dict[Shelf[Any], dict[str, Any]] = {shelf: {} for shelf in SHELVES}
    for shelf, ((name, key), text) in product(values, texts.items()):
        if name == shelf.name and (value := shelf.decode(text)) is not None:
            values[shelf][key] = value
        elif name == shelf.name:
            whole = False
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
    for title, words in backup.values[shelves.LISTS].items():
        if words.checksum not in store.get(shelves.REMOVED):
            profile.add_list(title, words)
    # Where this computer knows a day, what the backup held for it before is out of date.
    answered = {entry.day for entry in profile.listed_past if entry.day}
    decided = {day for day, _ in record.latest}
    _fill(store, backup, shelves.PAST, lambda _, answer: answer.day in answered)
    _fill(store, backup, shelves.BOARDS, lambda _, board: board.day in decided)
    _fill(store, backup, shelves.SETTINGS, lambda name, _: name in _LOCAL_SETTINGS)
    for shelf in (shelves.REFUSED, shelves.OPENERS):
        _fill(store, backup, shelf, lambda *_: False)


def _fill(store: Store, backup: Backup, shelf: Shelf[Any], unwanted: Callable[..., bool]) -> None:
    wanted = dict(item for item in backup.values[shelf].items() if not unwanted(*item))
    store.put(shelf, {key: wanted[key] for key in wanted if key not in store.get(shelf)})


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
    record, stored, results = profile.record, profile.store.get(RESULTS), []
    taken = {each.day for each in (*record.results, *record.ahead)}
    for number, guesses, hard, archive in games:
        if (day := puzzle_day(number)) not in taken:
            decided = record.time_after((day, 0), LONG_AGO)
            results.append(Result(day, guesses, hard=hard, late=archive, decided=decided))
    return [each for each in results if each.key not in stored]


def baseline_of(totals: NytTotals, now: datetime, record: Record) -> Baseline:
    """Figures that bear no day are taken to be current, as those that the player types are."""
    if not totals.wins_by_guesses:
        raise InputError("The file lacks the wins in 1 to 6 guesses.")
    through = totals.through or now.date() - ONE_DAY * (now.date() not in record.by_day)
    percent = round(100 * totals.wins / max(totals.played, 1))
    figures = totals.played, percent, totals.current_streak, totals.max_streak
    return Baseline(through, now, *figures, totals.wins_by_guesses)


class Import:
    """Fills empty days. Its results carry no time, so any decision in a backup is a later one."""

    def __init__(self, profile: Profile, new: list[Result], baseline: Baseline | None) -> None:
        self._store, taken = profile.store, profile.record.by_day
        self.results = [each for each in new if each.day not in taken]  # by another window, since
        self.baseline = None if profile.record.baseline else baseline
        self._store.put(RESULTS, {each.key: each for each in self.results})
        figures = {self.baseline.entered.isoformat(): self.baseline} if self.baseline else {}
        self._earlier_figures = self._store.put(BASELINES, figures)

    def undo(self) -> None:
        """Leaves no trace, and leaves alone whatever the player has decided since."""
        stored = self._store.get(RESULTS)
        untouched = (each.key for each in self.results if stored.get(each.key) == each)
        self._store.put(RESULTS, dict.fromkeys(untouched))
        self._store.put(BASELINES, self._earlier_figures)

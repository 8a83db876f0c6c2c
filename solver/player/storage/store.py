"""Typed values on named shelves, held in memory and kept in step with the file."""

import sqlite3
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from solver.game.wording import count
from solver.player.storage import database
from solver.player.storage.database import Address

Key = TypeVar("Key")
Value = TypeVar("Value")

FILE_NAME = "wordle-helper.sqlite"
# The window saves as it goes, so it must not wait long for a lock. It tries again instead.
LOCK_WAIT_SECONDS = 0.03
DAMAGED = "damaged"


@dataclass(frozen=True, eq=False)
class Shelf(Generic[Value]):
    name: str
    kind: type[Value]
    noun: str  # what a player would call one of its values

    def decode(self, text: str) -> Value | None:
        """None if the value is damaged."""
        try:
            return msgspec.json.decode(text, type=self.kind)
        except (msgspec.DecodeError, RecursionError):
            return None


class Store:
    """A change counts at once. It waits in memory for as long as the file cannot take it."""

    def __init__(self, folder: Path, shelves: Sequence[Shelf[Any]]) -> None:
        self.path = folder.absolute() / FILE_NAME
        self.obstacle = ""  # why the last attempt to save failed
        self.reports: list[str] = []  # damage that the player has yet to hear of
        self._texts: dict[Address, str] = {}
        self._values: dict[Shelf[Any], dict[str, Any]] = {shelf: {} for shelf in shelves}
        self._unsaved: dict[Address, str | None] = {}
        self._database: sqlite3.Connection | None = None
        self._seen_version: int | None = None
        self._identity: tuple[int, int] | None = None  # of the file that was last read
        self._copied = False
        self.sync()

    def get(self, shelf: Shelf[Value]) -> Mapping[str, Value]:
        """The mapping is replaced, never changed, so its identity tells whether it is current."""
        return self._values[shelf]

    def put(self, shelf: Shelf[Value], values: Mapping[str, Value | None]) -> dict[str, Any]:
        """None deletes. The next `sync` saves all changes together. Returns what undoes them."""
        held = self._values[shelf]
        changes = {key: new for key, new in values.items() if new != held.get(key)}
        if changes:
            self._values[shelf] = _updated(held, changes)
            self._change({(shelf.name, key): _encoded(new) for key, new in changes.items()})
        return {key: held.get(key) for key in changes}

    def is_saved(self, shelf: Shelf[Any], key: str | None = None) -> bool:
        return not any(name == shelf.name and key in (None, each) for name, each in self._unsaved)

    def sync(self, wait: float = LOCK_WAIT_SECONDS) -> None:
        """Takes in what other windows have saved, and saves what is waiting."""
        try:
            try:
                self._exchange(wait)
            except sqlite3.Error as error:
                if not database.is_damage(error):
                    raise
                self._start_afresh()
                self._exchange(wait)
            self.obstacle = ""
        except (OSError, sqlite3.Error) as error:
            self.obstacle = _cause(error)
            self.close()
            if not self._texts and self.path.is_file():
                with suppress(OSError):
                    self._take(database.salvage(self.path)[0])

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = self._seen_version = None

    def backup(self) -> bytes:
        """Everything as one file, with whatever could not be saved."""
        return database.as_file(self._texts)

    def _exchange(self, wait: float) -> None:
        identity = _identity_of(self.path)
        if identity != self._identity:
            self.close()
        if not identity and self._identity:  # The file was deleted, so nothing is saved.
            self._unsaved = {**self._texts, **self._unsaved}
        first = not self._database
        if not self._database:
            database.prepare_for_writing(self.path)
            self._database = database.connect(self.path, wait)
            database.check(self._database)
        file = self._database
        [version] = file.execute("PRAGMA data_version").fetchone()
        if version != self._seen_version:
            stored = dict(database.read(file))
            if identity != self._identity or not stored:  # Another file has taken its place.
                lacking = {at: text for at, text in self._texts.items() if at not in stored}
                self._unsaved = {**lacking, **self._unsaved}
            self._take(stored)
            self._seen_version, self._identity = version, _identity_of(self.path)
        if first:
            # Between saves the one file is then whole, to be copied or kept on a share.
            file.execute("PRAGMA journal_mode = DELETE").fetchall()
        if not self._copied:
            database.keep_copy_of_older_format(file, self.path)
            self._copied = True
        if self._unsaved or (first and database.version(file) < database.FORMAT_VERSION):
            database.write(file, self._unsaved)
            self._unsaved = {}

    def _start_afresh(self) -> None:
        self.close()
        known = database.salvage(self.path)[0] | self._texts
        aside = database.set_aside(self.path)
        self._unsaved = {**known, **self._unsaved}
        self.reports.append(
            "The file with your saved data was damaged. The app kept all that it could read, and "
            f"set the file aside as {aside.name}."
        )

    def _change(self, changes: Mapping[Address, str | None]) -> None:
        self._unsaved |= changes
        self._texts = _updated(self._texts, changes)

    def _take(self, stored: Mapping[Address, str]) -> None:
        """A damaged value moves to a shelf that nothing reads, so it is kept and told of once."""
        known, texts = self._texts, _updated(stored, self._unsaved)
        news = [at for at in known | texts if known.get(at) != texts.get(at)]
        self._texts = texts
        moves, nouns = dict[Address, str | None](), Counter[str]()
        for shelf, held in self._values.items():
            own = {key: texts.get((name, key)) for name, key in news if name == shelf.name}
            values = {key: shelf.decode(text or "") for key, text in own.items()}
            self._values[shelf] = _updated(held, values) if values else held
            for key, text in own.items():
                if text is not None and values[key] is None:
                    kept = DAMAGED, f"{shelf.name}/{key}/{zlib.crc32(text.encode()):08x}"
                    moves |= {(shelf.name, key): None, kept: text}
                    nouns[shelf.noun] += 1
        if moves:
            self._change(moves)
            what = " and ".join(count(times, noun) for noun, times in nouns.items())
            self.reports.append(
                f"The app could not read {what} in your saved data. Nothing else is affected, and "
                "the damaged part is kept in the file."
            )


def _updated(values: Mapping[Key, Value], changes: Mapping[Key, Value | None]) -> dict[Key, Value]:
    return {key: value for key, value in {**values, **changes}.items() if value is not None}


def _encoded(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()


def _identity_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def _cause(error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if isinstance(error, PermissionError) or code == sqlite3.SQLITE_READONLY:
        return "the file or its folder is read-only"
    plain_words = {
        sqlite3.SQLITE_BUSY: "another program is using the file",
        sqlite3.SQLITE_FULL: "the disk is full",
    }
    return plain_words.get(code) or str(getattr(error, "strerror", None) or error)

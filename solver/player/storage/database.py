"""The file that holds the player's data. docs/formats.md describes it.

SQLite makes each save whole or absent after a kill, and lets two windows write side by side.
"""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from solver.player.storage import format_1

FORMAT_VERSION = 2
Address = tuple[str, str]  # a shelf's name and a key

_TABLE = "CREATE TABLE items (shelf TEXT, key TEXT, value TEXT, PRIMARY KEY (shelf, key))"
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class NewerFormatError(sqlite3.Error):
    def __str__(self) -> str:
        return "it comes from a newer version of Wordle Helper"


def is_damage(error: Exception) -> bool:
    """Whether the file itself is at fault, and not a lock, a full disk or a permission."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in _DAMAGE_CODES or type(error) is sqlite3.DatabaseError


def connect(path: Path, wait: float, as_it_lies: bool = False) -> sqlite3.Connection:
    """A file that is opened as it lies is only read, and needs no log file beside it."""
    address = f"{path.absolute().as_uri()}?immutable={int(as_it_lies)}"
    database = sqlite3.connect(address, wait, isolation_level=None, uri=True)
    database.text_factory = lambda data: data.decode(errors="replace")
    return database


def check(database: sqlite3.Connection) -> None:
    version(database)
    if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the file is damaged")


def version(database: sqlite3.Connection) -> int:
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT_VERSION:
        raise NewerFormatError
    return found


def read(database: sqlite3.Connection, order: str = "ASC") -> Iterator[tuple[Address, str]]:
    """Every stored value, as the current format has it."""
    if version(database) == 1:
        yield from format_1.read(database)
    elif database.execute("SELECT 1 FROM sqlite_master").fetchall():
        for shelf, key, value in database.execute(f"SELECT * FROM items ORDER BY rowid {order}"):
            yield (str(shelf), str(key)), str(value)


def write(database: sqlite3.Connection, changes: Mapping[Address, str | None]) -> None:
    """One transaction, which also brings the file to the current format. None deletes."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        if version(database) < FORMAT_VERSION:
            changes = {**dict(read(database)), **changes}
            for table in format_1.TABLES:
                database.execute(f"DROP TABLE IF EXISTS {table}")
            database.execute(_TABLE)
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        for address, value in changes.items():
            if value is None:
                database.execute("DELETE FROM items WHERE (shelf, key) = (?, ?)", address)
            else:
                database.execute("REPLACE INTO items VALUES (?, ?, ?)", (*address, value))


def keep_copy_of_older_format(database: sqlite3.Connection, path: Path) -> None:
    copy = path.with_stem(f"{path.stem}-format-{version(database)}")
    if 0 < version(database) < FORMAT_VERSION:
        if copy.exists():
            copy = _stamped(copy)
        try:
            database.execute("VACUUM INTO ?", [str(copy)])
        except sqlite3.Error:
            copy.unlink(missing_ok=True)
            raise


def salvage(path: Path) -> dict[Address, str]:
    """Whatever can still be read, up to the damage from either end."""
    found = {}
    for as_it_lies in (True, False):
        for order in ("ASC", "DESC"):
            with suppress(sqlite3.Error), closing(connect(path, 0, as_it_lies)) as database:
                # This lets SQLite open a file whose end is cut off.
                database.execute("PRAGMA writable_schema = ON")
                for address, value in read(database, order):
                    found[address] = value
    return found


def set_aside(path: Path) -> Path:
    aside = _stamped(path)
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def as_file(values: Mapping[Address, str]) -> bytes:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        write(database, values)
        return database.serialize()


def _stamped(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-{datetime.now():%Y%m%d-%H%M%S-%f}")

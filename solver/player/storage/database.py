"""The file that holds the player's data. docs/formats.md describes it.

SQLite makes each save whole or absent after a kill, and lets two windows write side by side.
"""

import shutil
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from solver.player.storage import format_1

FORMAT_VERSION = 3
Address = tuple[str, str]  # a shelf's name and a key

_TABLE = "CREATE TABLE items (shelf TEXT, key TEXT, value TEXT, PRIMARY KEY (shelf, key))"
# What SQLite keeps beside the file: during a save, and in the WAL mode of formats 1 and 2.
_COMPANIONS = ("-journal", "-wal", "-shm")


def is_damage(error: Exception) -> bool:
    """Whether the file itself is at fault, and not a lock, a full disk or a permission."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    misshapen = str(error).startswith(("no such table", "no such column", "unsupported file"))
    own_finding = type(error) is sqlite3.DatabaseError and not code
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or misshapen or own_finding


def connect(path: Path, wait: float) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=wait, isolation_level=None)
    database.text_factory = lambda data: data.decode(errors="replace")
    return database


def prepare_for_writing(path: Path) -> None:
    """SQLite would open a read-only file in silence, and leave read-only companions behind."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.open("ab").close()
    for suffix in _COMPANIONS:
        with suppress(OSError):
            shutil.copymode(path, f"{path}{suffix}")


def check(database: sqlite3.Connection) -> None:
    version(database)
    if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the file is damaged")


def version(database: sqlite3.Connection) -> int:
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT_VERSION:
        raise sqlite3.Error("it comes from a newer version of Wordle Helper")
    return found


def read(database: sqlite3.Connection, order: str = "ASC") -> Iterator[tuple[Address, str]]:
    """Every stored value, as the current format has it. Format 3 only adds fields to format 2."""
    if version(database) == 1:
        yield from format_1.read(database)
    elif database.execute("SELECT 1 FROM sqlite_master").fetchall():
        query = f"SELECT shelf, key, value FROM items ORDER BY rowid {order}"
        for shelf, key, value in database.execute(query):
            yield (str(shelf), str(key)), str(value)


def write(database: sqlite3.Connection, changes: Mapping[Address, str | None]) -> None:
    """One transaction, which also brings the file to the current format. None deletes."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        if version(database) < FORMAT_VERSION:
            changes = {**dict(read(database)), **changes}
            for table in (*format_1.TABLES, "items"):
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


def salvage(path: Path) -> tuple[dict[Address, str], bool]:
    """Whatever can be read, up to any damage from either end, and whether that is everything.

    It reads a copy, since even reading may make SQLite write.
    """
    found: dict[Address, str] = {}
    with TemporaryDirectory() as folder:
        copy = shutil.copyfile(path, Path(folder, "copy"))
        for suffix in _COMPANIONS:
            with suppress(OSError):
                shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        with suppress(sqlite3.Error), closing(connect(copy, 0)) as database:
            check(database)
            [page_size] = database.execute("PRAGMA page_size").fetchone()
            return dict(read(database)), copy.stat().st_size % page_size == 0
        for order in ("ASC", "DESC"):
            with suppress(sqlite3.Error), closing(connect(copy, 0)) as database:
                # This lets SQLite open a file whose end is cut off.
                database.execute("PRAGMA writable_schema = ON")
                for address, value in read(database, order):
                    found[address] = value
    return found, False


def set_aside(path: Path) -> Path:
    aside = _stamped(path)
    for suffix in ("", *_COMPANIONS):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def as_file(values: Mapping[Address, str]) -> bytes:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        write(database, values)
        return database.serialize()


def _stamped(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-{datetime.now():%Y%m%d-%H%M%S-%f}")

"""The player's data, in one SQLite file. docs/formats.md describes it.

SQLite makes each save whole or absent after a kill, and lets two windows write side by side.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QStandardPaths, Signal

from gui.state.saved import Settings, game_from, list_from, settings_from, to_json
from solver.game.feedback import Row
from solver.game.game import Game, Kind, Line
from solver.game.rules import Rules
from solver.player.record import Recorded
from solver.readers import Entry
from solver.words.pools import PoolChoice

FORMAT_VERSION = 1
FILE_NAME = "wordle-helper.sqlite"
LOCK_WAIT_SECONDS = 3

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS state (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS games (
    key TEXT PRIMARY KEY, day TEXT NOT NULL, rows TEXT NOT NULL, hard INTEGER NOT NULL,
    answer TEXT NOT NULL, guesses_lost REAL, luck REAL);
CREATE TABLE IF NOT EXISTS past (word TEXT NOT NULL, day TEXT NOT NULL, PRIMARY KEY (word, day));
CREATE TABLE IF NOT EXISTS lists (title TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_UNREADABLE_VALUE = (ValueError, TypeError, KeyError, AttributeError)


class _UnusableError(Exception):
    """The file must be left as it is. The message completes "Your saved data …"."""


def data_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


class Store(QObject):
    """If the file cannot be written, it says so once and carries on in memory."""

    troubled = Signal(str)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.path = folder.absolute() / FILE_NAME
        self.trouble = ""
        self._database = sqlite3.connect(":memory:")
        try:
            try:
                self._open()
            except _UnusableError as reason:
                self._set_aside(str(reason))
                self._open()
        except (OSError, sqlite3.Error, _UnusableError) as error:
            self._go_on_in_memory(error)

    def close(self) -> None:
        self._database.close()

    def settings(self) -> Settings:
        text = self._value("SELECT value FROM state WHERE name = 'settings'")
        return settings_from(text) if text else Settings()

    def game(self) -> Game:
        text = self._value("SELECT value FROM state WHERE name = 'game'")
        return game_from(text) if text else Game()

    def practice(self) -> Game | None:
        text = self._value("SELECT value FROM state WHERE name = 'practice'")
        return game_from(text) if text else None

    def save(self, value: Settings | Game) -> None:
        """A practice game is kept beside the game that it interrupts."""
        if isinstance(value, Settings):
            state = {"settings": to_json(value)}
        elif value.kind is Kind.PRACTICE:
            state = {"practice": to_json(value)}
        else:
            state = {"game": to_json(value), "practice": ""}
        self._write("REPLACE INTO state VALUES (?, ?)", list(state.items()))

    def games(self) -> list[Recorded]:
        """Oldest first."""
        return [
            Recorded(
                key,
                date.fromisoformat(day),
                tuple(Line(*row.split("=")).row for row in rows.split(" ")),
                bool(hard),
                answer and Rules().checked_word(answer),
                *(None if score is None else float(score) for score in scores),
            )
            for key, day, rows, hard, answer, *scores in self._database.execute(
                "SELECT * FROM games ORDER BY day, rowid"
            )
        ]

    def record(self, game: Recorded) -> None:
        values = (_text(game.rows), game.hard, game.answer, game.guesses_lost, game.luck)
        self._write(
            "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET"
            " (rows, hard, answer, guesses_lost, luck) = (?, ?, ?, ?, ?)",
            [(game.key, game.day.isoformat(), *values, *values)],
        )

    def score(self, game: Game, guesses_lost: float, luck: float) -> None:
        self._write(
            "UPDATE games SET guesses_lost = ?, luck = ? WHERE key = ? AND rows = ?",
            [(guesses_lost, luck, game.key, _text(game.rows))],
        )

    def delete_game(self, key: str) -> None:
        self._write("DELETE FROM games WHERE key = ?", [(key,)])

    def past(self) -> list[Entry]:
        return [
            Entry(word, day=date.fromisoformat(day) if day else None)
            for word, day in self._database.execute("SELECT * FROM past")
        ]

    def add_past(self, entries: Iterable[Entry]) -> None:
        self._write("INSERT OR IGNORE INTO past VALUES (?, ?)", _dated(entries))

    def delete_past(self, entries: Iterable[Entry]) -> None:
        self._write("DELETE FROM past WHERE word = ? AND day = ?", _dated(entries))

    def list_titles(self) -> list[str]:
        return [title for (title,) in self._database.execute("SELECT title FROM lists ORDER BY 1")]

    def word_list(self, title: str) -> PoolChoice | None:
        text = self._value("SELECT value FROM lists WHERE title = ?", title)
        return list_from(text) if text else None

    def save_list(self, title: str, choice: PoolChoice) -> None:
        self._write("REPLACE INTO lists VALUES (?, ?)", [(title, to_json(choice))])

    def delete_list(self, title: str) -> None:
        self._write("DELETE FROM lists WHERE title = ?", [(title,)])

    def _value(self, query: str, *arguments: str) -> Any:
        return next(self._database.execute(query, arguments), [None])[0]

    def _open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._database.close()
        self._database = sqlite3.connect(self.path, timeout=LOCK_WAIT_SECONDS)
        self._check()
        # In this mode a save does not wait for the disk, yet survives a kill.
        self._database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")

    def _check(self) -> None:
        """Reads everything once, so that damage shows before anything is written."""
        try:
            version, tables = self._database.execute(
                "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
            ).fetchone()
            if version > FORMAT_VERSION:
                raise _UnusableError("comes from a newer version of Wordle Helper")
            if not version and not tables:
                self._database.executescript(_SCHEMA)
            elif version < 1 or self._value("PRAGMA quick_check") != "ok":
                raise _UnusableError("is damaged")
            for read in (self.settings, self.game, self.practice, self.games, self.past):
                read()
            for title in self.list_titles():
                self.word_list(title)
        except _UNREADABLE_VALUE as error:
            raise _UnusableError("is damaged") from error
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) in _DAMAGE_CODES:
                raise _UnusableError("is damaged") from error
            raise

    def _set_aside(self, reason: str) -> None:
        self._database.close()
        aside = self.path.with_stem(f"{self.path.stem}-{datetime.now():%Y%m%d-%H%M%S-%f}")
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        self.trouble = f"Your saved data {reason}. It is set aside as {aside}."

    def _go_on_in_memory(self, error: Exception) -> None:
        """Keeps whatever can still be read."""
        with closing(self._database) as file:
            self._database = sqlite3.connect(":memory:")
            try:
                file.execute("SELECT 1 FROM state").fetchall()
                file.backup(self._database)
            except sqlite3.Error:
                self._copy_read_only_file()
        self.trouble = (
            f"Cannot save to {self.path}: {getattr(error, 'strerror', None) or error}. "
            "You can play on, but changes will last only until you close the window."
        )
        self.troubled.emit(self.trouble)

    def _copy_read_only_file(self) -> None:
        try:
            # Opened in the usual way, it would need a log file beside it.
            with closing(sqlite3.connect(f"{self.path.as_uri()}?immutable=1", uri=True)) as file:
                file.backup(self._database)
            self._check()
        except (sqlite3.Error, _UnusableError):
            self._database.close()
            self._database = sqlite3.connect(":memory:")
            self._check()

    def _write(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        try:
            with self._database:
                self._database.executemany(statement, rows)
        except sqlite3.Error as error:
            self._go_on_in_memory(error)
            with self._database:
                self._database.executemany(statement, rows)


def _text(rows: Iterable[Row]) -> str:
    return " ".join(map(str, rows))


def _dated(entries: Iterable[Entry]) -> list[tuple[str, str]]:
    return [(entry.word, entry.day.isoformat() if entry.day else "") for entry in entries]

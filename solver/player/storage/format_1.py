"""Reads data of format 1 as the current format would hold it.

Values are only rearranged here. The store checks each one as it checks any other, and a value that
cannot even be rearranged is passed on as it is, to be found damaged there.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from typing import Any

TABLES = {
    "games": "day, rows, hard, answer, guesses_lost, luck",
    "past": "word, day",
    "lists": "title, value",
    "state": "name, value",
}
_KEPT_SETTINGS = ("hide_words", "theme", "high_contrast", "on_top", "columns", "geometry")
_MISSHAPEN = (ValueError, TypeError, KeyError, AttributeError)

Stored = tuple[str, str, Any]  # a shelf's name, a key and a value


def read(database: sqlite3.Connection) -> Iterator[tuple[tuple[str, str], str]]:
    """Raises for a damaged table only after the others have been read."""
    failure = None
    for table, convert in zip(TABLES, (_results, _past, _lists, _state), strict=True):
        try:
            rows = database.execute(f"SELECT {TABLES[table]} FROM {table}")
            for shelf, key, value in convert(rows):
                yield (shelf, str(key)), json.dumps(value, default=repr)
        except sqlite3.DatabaseError as error:
            failure = error
    if failure:
        raise failure


def _parsed(text: Any) -> Any:
    try:
        return json.loads(text)
    except _MISSHAPEN:
        return text


def _results(games: sqlite3.Cursor) -> Iterator[Stored]:
    earlier: Counter[str] = Counter()
    for day, text, hard, answer, guesses_lost, luck in games:
        rows = [row.split("=") for row in str(text).split(" ")]
        guesses = next((turn for turn, row in enumerate(rows, 1) if row[-1] == "GGGGG"), None)
        result = {"day": day, "guesses": guesses, "rows": rows, "hard": bool(hard)}
        result |= {"answer": answer, "extra": earlier[day]}
        if isinstance(guesses_lost, float) and isinstance(luck, float):
            result["scores"] = {"guesses_lost": guesses_lost, "guesses_saved": luck}
        yield "results", f"{day}/{earlier[day]}/{text}", result
        earlier[day] += 1


def _past(answers: sqlite3.Cursor) -> Iterator[Stored]:
    for word, day in answers:
        yield "past", f"{word}/{day}", {"word": word, "day": day or None}


def _lists(lists: sqlite3.Cursor) -> Iterator[Stored]:
    for title, text in lists:
        value = _parsed(text)
        if isinstance(value, dict):
            value = {"pool": value.pop("name", None), "words": value}
        yield "lists", title, value


def _state(rows: sqlite3.Cursor) -> Iterator[Stored]:
    state = {name: _parsed(text) for name, text in rows if text}
    settings = state.get("settings", {})
    if not isinstance(settings, dict):
        yield "settings", "all", settings
        settings = {}
    for name in settings.keys() & _KEPT_SETTINGS:
        yield "settings", name, {name: settings[name]}
    pool = str(settings.get("pool", "nyt"))
    daily = pool == "nyt" and not settings.get("ignore_past")
    if not daily:
        yield "settings", "puzzle", {"puzzle": {"pool": pool}}
    for name in ("game", "practice"):
        try:
            if name in state:
                yield from _board(state[name], pool, daily)
        except _MISSHAPEN:
            yield "boards", name, state[name]


def _board(old: Any, pool: str, daily: bool) -> Iterator[Stored]:
    puzzle = {"pool": pool, "day": old["day"] if daily else None}
    game = {name: old[name] for name in ("lines", "notes", "answer")}
    game |= {"rules": {"hard": old["hard"]}, "kind": old["kind"].replace("daily", "real")}
    practice = old["kind"] == "practice"
    key = "practice" if practice else f"{pool}/en/5/6/1/{puzzle['day'] or ''}"
    yield "boards", key, {"puzzle": puzzle, "game": game, "begun": old["day"]}
    yield "settings", "puzzle", {"puzzle": puzzle}
    yield "settings", "practice", {"practice": practice}
    yield "settings", "hard", {"hard": bool(old["hard"])}

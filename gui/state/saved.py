"""The values that are stored as JSON, and the checks that they pass on their way back in."""

import json
from dataclasses import asdict, dataclass, fields
from datetime import date
from typing import Any

from solver.game.clues import Notes
from solver.game.game import Game, Kind, Line
from solver.game.rules import Rules
from solver.words.pools import DAILY, OwnWords, PoolChoice


@dataclass(frozen=True)
class Settings:
    pool: str = DAILY  # a shipped pool's name or an imported list's title
    ignore_past: bool = False
    hide_words: bool = False
    theme: str = "system"
    high_contrast: bool = False
    on_top: bool = False
    show_clues: bool = False
    columns: tuple[str, ...] = ("word", "expected", "win", "answer", "left")
    geometry: str = ""


def to_json(value: Settings | Game | PoolChoice) -> str:
    if isinstance(value, PoolChoice):
        return json.dumps({"name": value.name, **vars(value.own)})
    return json.dumps(asdict(value), default=date.isoformat)


def _arguments(stored: dict[str, Any], example: Any) -> dict[str, Any]:
    """The stored fields of a dataclass, each of the type that the example has there."""
    arguments = {}
    for name in stored.keys() & {field.name for field in fields(example)}:
        value = tuple(stored[name]) if isinstance(stored[name], list) else stored[name]
        if type(value) is not type(getattr(example, name)):
            raise ValueError(f"{name} has the wrong type")
        arguments[name] = value
    return arguments


def settings_from(text: str) -> Settings:
    return Settings(**_arguments(json.loads(text), Settings()))


def game_from(text: str) -> Game:
    stored = json.loads(text)
    lines = tuple(Line(**_arguments(line, Line())) for line in stored["lines"])
    notes = Notes(**_arguments(stored["notes"], Notes()))
    patterns = (notes.greens, *notes.misplaced)
    if len(lines) != Rules().guesses or any(len(pattern) > Rules().length for pattern in patterns):
        raise ValueError("the board has the wrong shape")
    answer = stored["answer"] and Rules().checked_word(stored["answer"])
    day, kind = date.fromisoformat(stored["day"]), Kind(stored["kind"])
    return Game(lines, notes, bool(stored["hard"]), answer, kind, day, str(stored["key"])).homed()


def list_from(text: str) -> PoolChoice:
    stored = json.loads(text)
    return PoolChoice(str(stored["name"]), own=OwnWords(**_arguments(stored, OwnWords())))

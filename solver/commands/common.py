"""How the commands report."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from solver.game.rules import Rules
from solver.readers.lists.entries import WordList
from solver.readers.lists.word_list import read_word_list

DONE, NOTHING_FOUND = 0, 1
Fields = dict[str, Any]


class Report(NamedTuple):
    fields: Fields
    lines: list[str]
    status: int = DONE

    def text(self, as_json: bool) -> str:
        return json.dumps(self.fields) if as_json else "\n".join(self.lines)


def remark(text: str) -> None:
    with suppress(OSError):  # The result matters more than a remark that has nowhere to go.
        print(text, file=sys.stderr)


def load_list(path: Path, length: int | None = Rules.length) -> WordList:
    words = read_word_list(path, Rules(length) if length else None)
    remark(f"{path}: {words.report()}")
    return words

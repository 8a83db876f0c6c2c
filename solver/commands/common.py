"""What the commands share: their inputs and their way of reporting."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from solver.game.feedback import Row
from solver.game.rules import InputError, Rules
from solver.player.past import known_before
from solver.readers import WordList, parse_row, read_word_list
from solver.words.entries import Entry
from solver.words.pools import DAILY, OwnWords, PoolChoice

DONE, NOTHING_FOUND, BAD_INPUT = 0, 1, 2


@dataclass(frozen=True)
class Report:
    fields: dict[str, Any]
    lines: list[str]
    status: int = DONE

    def text(self, as_json: bool) -> str:
        return json.dumps(self.fields) if as_json else "\n".join(self.lines)


def remark(text: str) -> None:
    print(text, file=sys.stderr)


def load_list(path: Path, rules: Rules) -> WordList:
    words = read_word_list(path, rules)
    remark(f"{path}: {words.report()}")
    return words


def given_past(options: Namespace) -> tuple[Entry, ...]:
    if not options.past:
        return ()
    if options.answers or options.pool != DAILY:
        remark("Past answers count only in the pool nyt, so --past changes nothing here.")
    return tuple(entry for path in options.past for entry in load_list(path, Rules()).entries)


def chosen_pool(options: Namespace) -> PoolChoice:
    """The pool on the chosen day."""
    choice = chosen_words(options)
    if options.ignore_past:
        return choice
    day, entries = options.date or date.today(), given_past(options)
    if day < date.today() and not all(entry.day for entry in entries):
        remark(f"The past answers that have no date are taken to be from before {day}.")
    return replace(choice, past=known_before(day, entries, today=day), day=day)


def chosen_words(options: Namespace) -> PoolChoice:
    """The pool without its past answers."""
    paths = options.answers, options.guesses
    answers, guesses = (path and load_list(path, chosen_rules(options)) for path in paths)
    return PoolChoice(
        options.answers.name if answers else options.pool,
        own=OwnWords.of(answers.entries if answers else (), guesses.words if guesses else ()),
    )


def chosen_rules(options: Namespace) -> Rules:
    return Rules(hard=options.hard)


def given_rows(options: Namespace, rules: Rules) -> tuple[Row, ...]:
    if len(options.rows) > rules.guesses:
        raise InputError(f"That is {len(options.rows)} rows; a board has at most {rules.guesses}.")
    return tuple(parse_row(row, rules) for row in options.rows)


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]

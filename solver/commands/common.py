"""What the commands share: their inputs and their way of reporting."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from solver.commands.rows import RowParts, parts_of, read_row
from solver.game.feedback import Row
from solver.game.letters import Spelling
from solver.game.rules import LENGTHS, InputError, Rules
from solver.player.past.known import known_before
from solver.readers import WordList, read_word_list
from solver.readers.shape import USUAL_GUESSES
from solver.readers.text import quoted
from solver.words.entries import Entry
from solver.words.languages import LANGUAGES
from solver.words.pools import OwnWords, PoolChoice

DONE, NOTHING_FOUND = 0, 1


@dataclass(frozen=True)
class Report:
    fields: dict[str, Any]
    lines: list[str]
    status: int = DONE

    def text(self, as_json: bool) -> str:
        return json.dumps(self.fields) if as_json else "\n".join(self.lines)


def remark(text: str) -> None:
    with suppress(OSError):  # The result matters more than a remark that has nowhere to go.
        print(text, file=sys.stderr)


def load_list(path: Path, rules: Rules | None) -> WordList:
    words = read_word_list(path, rules)
    remark(f"{path}: {words.report()}")
    return words


def given_list(options: Namespace, path: Path) -> WordList:
    """A list of the game's words, read only once. The first one may settle their length."""
    if path not in options.lists:
        length = _stated_length(options)
        options.lists[path] = load_list(path, Rules(length) if length else None)
    words: WordList = options.lists[path]
    return words


def given_past(options: Namespace) -> tuple[Entry, ...]:
    if not options.past:
        return ()
    if not (weighs_past(options) and chosen_words(options).weighs_past):
        remark("Past answers count only in the NYT's game, so --past changes nothing here.")
        return ()
    return tuple(entry for path in options.past for entry in load_list(path, Rules()).past)


def weighs_past(options: Namespace) -> bool:
    """Games with several boards draw their answers with no regard to the NYT's."""
    return not options.ignore_past and chosen_rules(options).boards == 1


def chosen_pool(options: Namespace) -> PoolChoice:
    """The pool on the chosen day."""
    choice, entries = chosen_words(options), given_past(options)
    if not weighs_past(options):
        return choice
    day = options.date or date.today()
    if day < date.today() and not all(entry.day for entry in entries):
        remark(f"The past answers that have no date are taken to be from before {day}.")
    return replace(choice, past=known_before(day, entries, today=day), day=day)


def chosen_words(options: Namespace) -> PoolChoice:
    """The pool without its past answers."""
    answers = given_list(options, options.answers).entries if options.answers else ()
    guesses = given_list(options, options.guesses).words if options.guesses else ()
    return PoolChoice(
        options.answers.name if answers else options.pool,
        own=OwnWords.of(answers, guesses, keep_accents=not options.ignore_accents),
        language=options.language,
        length=chosen_rules(options).length,
    )


def chosen_rules(options: Namespace) -> Rules:
    """What the flags leave open is settled by the first row, or else by the first list."""
    for path in (options.answers, options.guesses, getattr(options, "file", None)):
        if path:
            given_list(options, path)
    first = _first_row(options)
    boards = options.boards or (len(first.colourings) if first else 1)
    if boards not in USUAL_GUESSES:
        found = f"{quoted(options.rows[0])} has {boards} colourings"
        raise InputError(f"{found}, but a game has 1, 2, 4 or 8 boards.")
    length = _stated_length(options) or Rules.length
    return Rules(length, options.tries or USUAL_GUESSES[boards], boards, options.hard)


def given_rows(options: Namespace, rules: Rules) -> tuple[Row, ...]:
    if len(options.rows) > rules.guesses:
        raise InputError(f"That is {len(options.rows)} rows; a board has at most {rules.guesses}.")
    spelling = chosen_words(options).spelling
    return tuple(read_row(row, rules, spelling) for row in options.rows)


def given_guess(options: Namespace, rules: Rules) -> str | None:
    if options.guess is None:
        return None
    return rules.checked_word(chosen_words(options).spelling.spell(options.guess))


def _first_row(options: Namespace) -> RowParts | None:
    return parts_of(options.rows[0], Spelling()) if options.rows else None


def _stated_length(options: Namespace) -> int | None:
    """The colours are counted, as a letter such as ß may take two tiles."""
    lengths = [options.length, *(words.length for words in options.lists.values())]
    if first := _first_row(options):
        tiles = max(map(len, first.colourings))
        spelt = LANGUAGES[options.language].spelling.spell(first.word)
        if tiles in (len(first.word), len(spelt)):
            if tiles not in LENGTHS:
                allowed = f"a word has {LENGTHS[0]} to {LENGTHS[-1]}"
                raise InputError(f"{quoted(options.rows[0])} has {tiles} letters, but {allowed}.")
            lengths.insert(1, tiles)
    return next(filter(None, lengths), None)


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]

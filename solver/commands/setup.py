"""The game that a command's options and rows describe."""

import re
from argparse import Namespace
from dataclasses import replace
from datetime import date
from pathlib import Path

from solver.commands.common import load_list, remark
from solver.game.feedback import NO_COLOUR, Row
from solver.game.letters import Spelling
from solver.game.rules import LENGTHS, InputError, Rules
from solver.game.wording import count
from solver.player.past.known import known_before
from solver.readers.boards.text import parse_row
from solver.readers.lists.entries import WordList
from solver.readers.shape import USUAL_GUESSES
from solver.readers.text import quoted, visible
from solver.search.position import Position
from solver.words.entries import Entry
from solver.words.languages import LANGUAGES
from solver.words.pools import OwnWords, PoolChoice, make_pool

# A row in its usual form, which shows a game's shape. The reader of boards knows the other forms.
_COLOURING = r"(?:[bygx012._⬛⬜🟨🟩🟦🟧-]{2,}|-)"
_ROW = re.compile(rf"([^\W\d_]{{2,}}) *[=: ] *({_COLOURING}(?: *, *{_COLOURING})*)")


class Setup:
    """What the flags leave open is settled by the first row, or else by the first list."""

    def __init__(self, options: Namespace, *more_lists: Path) -> None:
        self.options = options
        length, boards = _stated_shape(options)
        self.lists: dict[Path, WordList] = {}
        for path in (options.answers, options.guesses, *more_lists):
            if path and path not in self.lists:  # Standard input can be read only once.
                self.lists[path] = load_list(path, length)
                length = length or self.lists[path].length
        length, tries = length or Rules.length, options.tries or USUAL_GUESSES[boards]
        self.rules = Rules(length, tries, boards, options.hard)

        answers = self.lists[options.answers].entries if options.answers else ()
        guesses = self.lists[options.guesses].words if options.guesses else ()
        own = OwnWords.of(answers, guesses, keep_accents=not options.ignore_accents)
        name = options.answers.name if answers else options.pool
        self.words = PoolChoice(name, own=own, language=options.language, length=length)

        if len(options.rows) > tries:
            raise InputError(f"That is {len(options.rows)} rows; a board has at most {tries}.")
        self.rows = tuple(map(self._row, options.rows))

        # Games with several boards draw their answers with no regard to the NYT's.
        self.weighs_past = self.words.weighs_past and boards == 1
        if options.past and not self.weighs_past:
            remark("Past answers count only in the NYT's game, so --past changes nothing here.")
        paths = options.past if options.past and self.weighs_past else ()
        self.past = [entry for path in paths for entry in load_list(path).past]

    def word(self, text: str | None) -> str | None:
        return None if text is None else self.rules.checked_word(self.words.spelling.spell(text))

    def position(self, *not_past: Entry) -> Position:
        """After the rows, on the chosen day."""
        choice, day = self.words, self.options.date or date.today()
        if self.weighs_past and not self.options.ignore_past:
            if day < date.today() and not all(entry.day for entry in self.past):
                remark(f"The past answers that have no date are taken to be from before {day}.")
            past = known_before(day, self.past, today=day).difference(not_past)
            choice = replace(choice, past=past, day=day)
        return Position(make_pool(choice), self.rules, self.rows, everyday=self.options.everyday)

    def _row(self, text: str) -> Row:
        word, colourings = _parts(text, self.words.spelling)
        if word and (problem := _misfit(word, colourings, self.rules)):
            raise InputError(f"{quoted(text)} has {problem}.")
        # A message should quote the row as it was typed, where that reads the same.
        spelt = self.words.spelling.spell(text)
        return parse_row(text if spelt == text.lower() else spelt, self.rules)


def _parts(text: str, spelling: Spelling) -> tuple[str, list[str]]:
    """A row's word and colourings, which are empty unless it has the usual form."""
    match = _ROW.fullmatch(spelling.spell(visible(text)).strip())
    return (match[1], match[2].replace(" ", "").split(",")) if match else ("", [""])


def _stated_shape(options: Namespace) -> tuple[int | None, int]:
    """The length and the boards. The colours are counted, as a letter such as ß may take two."""
    text = options.rows[0] if options.rows else ""
    word, colourings = _parts(text, Spelling())
    tiles, boards = max(map(len, colourings)), options.boards or len(colourings)
    if tiles not in (len(word), len(LANGUAGES[options.language].spelling.spell(word))):
        tiles = 0
    if tiles and tiles not in LENGTHS:
        allowed = f"a word has {LENGTHS[0]} to {LENGTHS[-1]}"
        raise InputError(f"{quoted(text)} has {tiles} letters, but {allowed}.")
    if boards not in USUAL_GUESSES:
        found = f"{quoted(text)} has {boards} colourings"
        raise InputError(f"{found}, but a game has 1, 2, 4 or 8 boards.")
    return options.length or tiles or None, boards


def _misfit(word: str, colourings: list[str], rules: Rules) -> str | None:
    letters = count(len(word), "letter")
    if set(colourings) == {NO_COLOUR}:
        return "no colours"
    for each in colourings:
        if each != NO_COLOUR and len(each) != len(word):
            return f"{letters} but {count(len(each), 'colour')}"
    if len(word) != rules.length:
        return f"{letters}, but the words of this game have {rules.length}"
    if len(colourings) != rules.boards:
        boards = count(rules.boards, "board")
        return f"{count(len(colourings), 'colouring')}, but this game has {boards}"
    return None

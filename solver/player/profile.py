"""All that belongs to the player, and the rules by which it changes."""

import itertools
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, TypeVar

import msgspec

from solver.advice.review import Review
from solver.game.game import Game
from solver.game.rules import InputError, Rules
from solver.player.attempt import DAILY_RULES, POOL_NAMES, PRACTICE_KEY, Attempt, Puzzle
from solver.player.past.known import known_before
from solver.player.record import Baseline, Record
from solver.player.results import Result, Scores, ending
from solver.player.settings import FIRST_CHOICES, Settings
from solver.player.storage.database import Address
from solver.player.storage.store import Shelf, Store
from solver.search.openings import Openers
from solver.words.entries import Entry
from solver.words.languages import ENGLISH
from solver.words.pools import DAILY, OwnWords, PoolChoice

Derived = TypeVar("Derived")


@dataclass(frozen=True)
class PastAnswer:
    word: str
    day: date | None


@dataclass(frozen=True)
class OwnList:
    pool: str  # the shipped pool whose answers are used, if the list gives only guesses
    words: OwnWords

    def __post_init__(self) -> None:
        answers, frequencies = self.words.answers, self.words.frequencies
        words = answers + self.words.guesses
        if len(set(map(len, words))) != 1 or not "".join(words).isalpha():
            raise InputError("A list holds words of one length.")
        self.rules.checked_word(words[0])
        if len(frequencies) not in (0, len(answers)) or any((f or 0) < 0 for f in frequencies):
            raise InputError("A list has a frequency for each answer, or for none.")

    @property
    def rules(self) -> Rules:
        return Rules(self.words.length or 0)


# Each setting is stored alone, so that one window never writes back another's.
SETTINGS = Shelf("settings", Settings, "setting")
BOARDS = Shelf("boards", Attempt, "board")
RESULTS = Shelf("results", Result, "recorded game")
BASELINES = Shelf("baselines", Baseline, "statistics form")
PAST = Shelf("past", PastAnswer, "past answer")
LISTS = Shelf("lists", OwnList, "word list")
REFUSED = Shelf("refused", tuple[str, ...], "list of refused words")
OPENERS = Shelf("openers", Openers, "remembered opener")
SHELVES: tuple[Shelf[Any], ...] = (
    SETTINGS,
    BOARDS,
    RESULTS,
    BASELINES,
    PAST,
    LISTS,
    REFUSED,
    OPENERS,
)

# These belong to one computer, and so does the permission to connect.
_LOCAL_SETTINGS = {(SETTINGS.name, name) for name in ("puzzle", "practice", "geometry", "updates")}


class Profile:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._derived: dict[object, tuple[list[Mapping[str, Any]], Any]] = {}

    @property
    def at_risk(self) -> bool:
        """Whether something that the player could not get back is waiting to be saved."""
        return not (self.store.is_saved(RESULTS) and self.store.is_saved(BASELINES))

    @property
    def settings(self) -> Settings:
        return self._derive(_settings, SETTINGS)

    def configure(self, **changes: Any) -> None:
        self.store.put(SETTINGS, {name: Settings(**{name: new}) for name, new in changes.items()})

    @property
    def record(self) -> Record:
        return self._derive(_record, RESULTS, BASELINES)

    def offer_result(self, before: Attempt, after: Attempt, now: datetime) -> None:
        """An edit that finishes a puzzle records it. No edit changes a result that stands."""
        result, earlier = ending(after), ending(before)
        if not result or (
            earlier and (earlier.rows, earlier.answer) == (result.rows, result.answer)
        ):
            return
        standing = self.record.by_day.get(result.day)
        if not standing:
            self.set_result(replace(result, recorded=now))
        elif standing.rows == result.rows and not standing.answer:
            self.set_result(replace(standing, answer=result.answer))

    def keep_scores(self, result: Result, review: Review) -> None:
        """The first scores are kept at once, in case the player leaves before they are settled."""
        if review.totals and (review.settled or not result.scores):
            scores = Scores(*review.totals, review.skill, review.luck)
            self.set_result(replace(result, scores=scores))

    def set_result(self, result: Result, place_of: Result | None = None) -> None:
        if place_of:
            self.remove_result(place_of)
        self.store.put(RESULTS, {result.key: result})

    def remove_result(self, result: Result) -> None:
        self.store.put(RESULTS, {result.key: None})

    def set_baseline(self, baseline: Baseline | None) -> None:
        changes: dict[str, Baseline | None] = dict.fromkeys(self.store.get(BASELINES))
        if baseline:
            changes[baseline.entered.isoformat()] = baseline
        self.store.put(BASELINES, changes)

    def attempt(self, puzzle: Puzzle, today: date) -> Attempt:
        """The puzzle's board as it was left."""
        return self.store.get(BOARDS).get(puzzle.key) or self._unsaved_attempt(puzzle, today)

    def last_attempt(self, today: date) -> Attempt:
        puzzle, boards = self.settings.puzzle, self.store.get(BOARDS)
        if puzzle and puzzle.pool in {*POOL_NAMES, *self.lists}:
            if self.settings.practice and PRACTICE_KEY in boards:
                return boards[PRACTICE_KEY]
            if not puzzle.day or puzzle.key in boards:
                return self.attempt(puzzle, today)
        return self.attempt(Puzzle(DAILY, today), today)

    def keep(self, attempt: Attempt) -> None:
        """A board that is empty, or that the record already holds, takes no room of its own."""
        self.configure(puzzle=attempt.puzzle, practice=attempt.key == PRACTICE_KEY)
        if attempt.puzzle.rules.boards == 1:
            self.configure(hard=attempt.game.rules.hard)
        plain = attempt.game == self._unsaved_attempt(attempt.puzzle, attempt.begun).game
        self.store.put(BOARDS, {attempt.key: None if plain else attempt})

    def _unsaved_attempt(self, puzzle: Puzzle, today: date) -> Attempt:
        result = self.record.by_day.get(puzzle.day) if puzzle.day else None
        if result and result.rows:
            return Attempt(puzzle, result.game, today if result.late else result.day)
        rules = replace(puzzle.rules, hard=self.settings.hard and puzzle.rules.boards == 1)
        return Attempt(puzzle, Game.new(rules), today)

    @property
    def listed_past(self) -> frozenset[Entry]:
        """The past answers that were downloaded or imported."""
        return self._derive(_listed_past, PAST)

    def add_past(self, entries: Iterable[Entry]) -> set[Entry]:
        """Returns the entries that were new."""
        added = {Entry(entry.word, day=entry.day) for entry in entries} - self.listed_past
        self.store.put(PAST, {_past_key(new): PastAnswer(new.word, new.day) for new in added})
        return added

    def remove_past(self, entries: Iterable[Entry]) -> None:
        self.store.put(PAST, dict.fromkeys(map(_past_key, entries)))

    @property
    def lists(self) -> Mapping[str, OwnList]:
        return self.store.get(LISTS)

    def add_list(self, name: str, words: OwnList) -> str:
        """Returns its title. Another list of the same name is kept."""
        shipped = {*POOL_NAMES, *POOL_NAMES.values()}
        numbered = (f"{name} ({number})" for number in itertools.count(2))
        titles = (title for title in itertools.chain([name], numbered) if title not in shipped)
        title = next(title for title in titles if self.lists.get(title) in (None, words))
        self.store.put(LISTS, {title: words})
        return title

    def remove_list(self, title: str) -> None:
        self.store.put(LISTS, {title: None})

    def set_refused(self, puzzle: Puzzle, words: Iterable[str]) -> None:
        self.store.put(REFUSED, {puzzle.words_key: tuple(sorted(words)) or None})

    def choice(self, puzzle: Puzzle, today: date) -> PoolChoice:
        """The words of a puzzle, with the past answers that could be known on its day."""
        refused = frozenset(self.store.get(REFUSED).get(puzzle.words_key, ()))
        if own := self.lists.get(puzzle.pool):
            name = puzzle.pool if own.words.answers else own.pool
            daily = name == DAILY and puzzle.rules == DAILY_RULES and puzzle.language == ENGLISH
            beneath = (
                Puzzle(DAILY, today) if daily else replace(puzzle, pool=DAILY, language=ENGLISH)
            )
            choice = replace(self.choice(beneath, today), name=name, own=own.words)
            return replace(choice, language=puzzle.language, refused=refused)
        if not puzzle.day:
            name = puzzle.pool if puzzle.pool in POOL_NAMES else DAILY
            length = puzzle.rules.length
            return PoolChoice(name, language=puzzle.language, length=length, refused=refused)
        choices: dict[date, PoolChoice] = self._derive(_no_choices, PAST, RESULTS)
        if puzzle.day not in choices:
            choices.clear()
            past = known_before(puzzle.day, self.listed_past | self._played_past())
            choices[puzzle.day] = PoolChoice(DAILY, past, puzzle.day)
        return choices[puzzle.day]

    def _played_past(self) -> set[Entry]:
        """The answers of the record, on the days that no list covers."""
        listed = {entry.day for entry in self.listed_past}
        return {
            Entry(result.answer, day=None if result.extra else result.day)
            for result in self.record.results
            if result.answer and (result.extra or result.day not in listed)
        }

    def restore(self, backup: Mapping[Address, str]) -> None:
        """Merges a backup in. Where both have a value, this computer's stays."""
        self.store.restore({at: text for at, text in backup.items() if at not in _LOCAL_SETTINGS})
        for (shelf, title), text in backup.items():
            if shelf == LISTS.name and title in self.lists:
                try:
                    self.add_list(title, msgspec.json.decode(text, type=OwnList))
                except msgspec.DecodeError:
                    self.store.reports.append(f"The list {title} in the backup is damaged.")

    def _derive(self, make: Callable[..., Derived], *shelves: Shelf[Any]) -> Derived:
        """What `make` gives for these shelves, worked out again only after one has changed."""
        sources = [self.store.get(shelf) for shelf in shelves]
        known = self._derived.get(make)
        if not known or any(new is not old for new, old in zip(sources, known[0], strict=True)):
            known = self._derived[make] = sources, make(*sources)
        value: Derived = known[1]
        return value


def _settings(stored: Mapping[str, Settings]) -> Settings:
    names = stored.keys() & Settings.__struct_fields__
    chosen = {name: getattr(stored[name], name) for name in names}
    return Settings(**FIRST_CHOICES | chosen)


def _record(results: Mapping[str, Result], baselines: Mapping[str, Baseline]) -> Record:
    latest = max(baselines.values(), key=lambda each: each.entered.timestamp(), default=None)
    return Record(results.values(), latest)


def _listed_past(stored: Mapping[str, PastAnswer]) -> frozenset[Entry]:
    return frozenset(Entry(answer.word, day=answer.day) for answer in stored.values())


def _no_choices(*_: object) -> dict[date, PoolChoice]:
    return {}


def _past_key(entry: Entry) -> str:
    return f"{entry.word}/{entry.day or ''}"

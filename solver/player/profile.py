"""All that belongs to the player, on the shelves of the store."""

import itertools
import zlib
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, TypeVar

from solver.coach.review import Review
from solver.game.game import Game
from solver.game.rules import InputError, Rules
from solver.player.attempt import DAILY_RULES, PRACTICE_KEY, Attempt, Puzzle
from solver.player.past.known import known_before
from solver.player.record import Baseline, Record
from solver.player.results import LONG_AGO, LOST, Result, Scores, guesses_to_win
from solver.player.settings import FIRST_CHOICES, Settings
from solver.player.storage.store import Shelf, Store
from solver.search.verdict import Openers
from solver.words.entries import Entry
from solver.words.languages import ENGLISH
from solver.words.pools import DAILY, POOL_NAMES, OwnWords, PoolChoice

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

    @property
    def checksum(self) -> str:
        return str(zlib.crc32(" ".join((*self.words.answers, "", *self.words.guesses)).encode()))


# Each setting is stored alone, so that one window never writes back another's.
SETTINGS = Shelf("settings", Settings, "setting")
BOARDS = Shelf("boards", Attempt, "board")
RESULTS = Shelf("results", Result, "recorded game")
BASELINES = Shelf("baselines", Baseline, "statistics form")
PAST = Shelf("past", PastAnswer, "past answer")
LISTS = Shelf("lists", OwnList, "word list")
REFUSED = Shelf("refused", tuple[str, ...], "list of refused words")
OPENERS = Shelf("openers", Openers, "remembered opener")
REMOVED = Shelf("removed", str, "removed word list")  # titles, by the checksums of their lists
SHELVES = SETTINGS, BOARDS, RESULTS, BASELINES, PAST, LISTS, REFUSED, OPENERS, REMOVED


class Profile:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.last_day = date.max  # The record leaves out what is dated later.
        self._derived: dict[object, tuple[list[object], Any]] = {}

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
        return self._derive(_record, RESULTS, BASELINES, self.last_day)

    def keep_scores(self, result: Result, review: Review) -> None:
        """The first scores are kept at once, in case the player leaves before they are settled."""
        app = (guesses_to_win(review.app_rows) or LOST) if review.app_rows else None
        kept = result.scores
        if review.totals and (review.settled or not kept or (app and not kept.app_guesses)):
            scores = Scores(*review.totals, review.skill, review.luck, review.worst, app)
            self.store.put(RESULTS, {result.key: replace(result, scores=scores)})

    def decide(self, results: Iterable[Result], now: datetime = LONG_AGO) -> None:
        time_after = self.record.time_after
        decided = {each.key: replace(each, decided=time_after(each.slot, now)) for each in results}
        self.store.put(RESULTS, decided)

    def remove_results(self, results: Collection[Result], now: datetime) -> None:
        """One that is listed but does not count just goes, and leaves its puzzle's result alone."""
        standing = {each.key for each in self.record.latest.values()}
        self.decide([replace(each, removed=True) for each in results if each.key in standing], now)
        self.store.put(RESULTS, {each.key: None for each in results if each.key not in standing})

    def set_baseline(self, baseline: Baseline) -> None:
        earlier = dict.fromkeys(self.store.get(BASELINES))
        self.store.put(BASELINES, earlier | {baseline.entered.isoformat(): baseline})

    def attempt(self, puzzle: Puzzle, today: date) -> Attempt:
        """The puzzle's board as it was left."""
        return self.store.get(BOARDS).get(puzzle.key) or self._unsaved_attempt(puzzle, today)

    def last_attempt(self, today: date) -> Attempt:
        puzzle, boards = self.settings.puzzle, self.store.get(BOARDS)
        if puzzle and self.has_words_for(puzzle):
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

    def drop_boards_ahead(self) -> None:
        boards = self.store.get(BOARDS).items()
        ahead = (key for key, each in boards if each.day and each.day > self.last_day)
        self.store.put(BOARDS, dict.fromkeys(ahead))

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

    def add_past(self, entries: Iterable[Entry]) -> dict[str, PastAnswer | None]:
        """A day's answer replaces the one that is stored. Returns the values that undo it all."""
        given = {f"{word}/{day or ''}": PastAnswer(word, day) for word, _, day in entries}
        days = {each.day for each in given.values() if each.day}
        replaced = {key: None for key, each in self.store.get(PAST).items() if each.day in days}
        return self.store.put(PAST, replaced | given)

    def answers_on(self, day: date) -> set[str]:
        return {entry.word for entry in self.listed_past if entry.day == day}

    @property
    def lists(self) -> Mapping[str, OwnList]:
        return self.store.get(LISTS)

    def has_words_for(self, puzzle: Puzzle) -> bool:
        return puzzle.pool in POOL_NAMES or puzzle.pool in self.lists

    def add_list(self, name: str, words: OwnList) -> str:
        """Returns its title. Another list of the same name is kept."""
        shipped = {*POOL_NAMES, *POOL_NAMES.values()}
        numbered = (f"{name} ({number})" for number in itertools.count(2))
        titles = (title for title in itertools.chain([name], numbered) if title not in shipped)
        title = next(title for title in titles if self.lists.get(title) in (None, words))
        self.store.put(LISTS, {title: words})
        return title

    def remove_list(self, title: str) -> None:
        self.store.put(REMOVED, {self.lists[title].checksum: title})
        self.store.put(LISTS, {title: None})

    def set_refused(self, puzzle: Puzzle, words: Iterable[str]) -> None:
        self.store.put(REFUSED, {puzzle.words_key: tuple(sorted(words)) or None})

    def choice(self, puzzle: Puzzle, today: date) -> PoolChoice:
        """The words of a puzzle, with the past answers that could be known on its day."""
        if puzzle.day:
            return self._derive(_daily_choice, puzzle.day, self.listed_past, self.record)
        choice = PoolChoice(language=puzzle.language, length=puzzle.rules.length)
        if own := self.lists.get(puzzle.pool):
            name = puzzle.pool if own.words.answers else own.pool
            if (name, puzzle.rules, puzzle.language) == (DAILY, DAILY_RULES, ENGLISH):
                choice = self.choice(Puzzle(day=today), today)
            choice = replace(choice, name=name, own=own.words)
        elif puzzle.pool in POOL_NAMES:
            choice = replace(choice, name=puzzle.pool)
        return replace(choice, refused=frozenset(self.store.get(REFUSED).get(puzzle.words_key, ())))

    def _derive(self, make: Callable[..., Derived], *inputs: object) -> Derived:
        """What `make` gives for these shelves and values, worked out again only after a change."""
        sources = [self.store.get(each) if isinstance(each, Shelf) else each for each in inputs]
        known = self._derived.get(make)
        if not known or known[0] != sources:
            known = self._derived[make] = sources, make(*sources)
        value: Derived = known[1]
        return value


def _settings(stored: Mapping[str, Settings]) -> Settings:
    names = stored.keys() & Settings.__struct_fields__
    chosen = {name: getattr(stored[name], name) for name in names}
    return Settings(**FIRST_CHOICES | chosen)


def _record(results: Mapping[str, Result], baselines: Mapping[str, Baseline], last: date) -> Record:
    return Record(results.values(), baselines.values(), last)


def _listed_past(stored: Mapping[str, PastAnswer]) -> frozenset[Entry]:
    return frozenset(Entry(answer.word, day=answer.day) for answer in stored.values())


def _daily_choice(day: date, listed: frozenset[Entry], record: Record) -> PoolChoice:
    """The record gives the answers of the days that no list covers."""
    covered = {entry.day for entry in listed}
    played = {
        Entry(result.answer, day=None if result.extra else result.day)
        for result in record.results
        if result.answer and (result.extra or result.day not in covered)
    }
    return PoolChoice(DAILY, known_before(day, listed | played), day)

"""The game on the board with its undo history, the settings, and what they put on record."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from itertools import chain, count
from typing import Any

from PySide6.QtCore import QObject, Signal

from gui.state.storage import Store
from solver.advice.consultant import Board
from solver.advice.remarks import objection
from solver.game.game import Game, Kind
from solver.player.past import PastAnswers
from solver.player.record import Recorded, adds_to_record
from solver.readers import Entry
from solver.search.position import Position
from solver.words.pools import DAILY, POOL_TITLES, PoolChoice, make_pool

MAX_UNDO = 1000


class Session(QObject):
    changed = Signal()
    edited = Signal()
    game_replaced = Signal()
    practice_ended = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self.settings = store.settings()
        self.past = PastAnswers(store.past(), store.games())
        self._choose_pool()
        game = store.game()
        # A second window may hold the same unfinished board, and finish it differently.
        self._history = [game if game.over else replace(game, key=Game().key)]
        self._history += filter(None, [store.practice()])
        self._now = len(self._history) - 1
        self._recorded_here: set[str] = set()

    @property
    def game(self) -> Game:
        return self._history[self._now]

    @property
    def board(self) -> Board:
        game, choice = self.game, self.pool
        if choice.name == DAILY and not self.settings.ignore_past:
            choice = replace(choice, used=self.past.before(game))
        return Board(choice, game.rows, game.row_numbers, game.rules, game.notes)

    @property
    def pool_title(self) -> str:
        return POOL_TITLES.get(self.settings.pool, self.settings.pool)

    @property
    def hides_answer(self) -> bool:
        return self.game.kind is Kind.PRACTICE

    @property
    def practising(self) -> bool:
        return self.hides_answer and not self.game.over

    @property
    def spoilers(self) -> bool:
        return not (self.settings.hide_words or self.practising)

    @property
    def plays_daily(self) -> bool:
        daily_pool = self.settings.pool == DAILY and not self.settings.ignore_past
        return daily_pool and self.game.kind is Kind.DAILY

    @property
    def recorded(self) -> bool:
        return any(other.key == self.game.key for other in self.past.games)

    @property
    def outdated(self) -> bool:
        """Whether the board holds an earlier day's daily game."""
        game = self.game
        return game.kind is Kind.DAILY and game.day < date.today() and not game.blank

    @property
    def can_undo(self) -> bool:
        return self._now > 0

    @property
    def can_redo(self) -> bool:
        return self._now < len(self._history) - 1

    def edit(self, change: Callable[..., Game], *arguments: Any, **named: Any) -> None:
        """Applies a function of the game, such as ``edit(Game.typed, "a")``, as one undo step."""
        before = self.game
        start = before
        if before.blank and not before.answer:  # whatever is entered now is today's game
            start = replace(before.fresh(), cursor=before.cursor)
        game = change(start, *arguments, **named)
        if game == start:
            self._history[self._now] = replace(before, cursor=game.cursor, choosing=game.choosing)
            self.changed.emit()
        else:
            self._history[self._now + 1 :] = [game]
            del self._history[:-MAX_UNDO]
            self._go_to(len(self._history) - 1, before)

    def enter(self) -> None:
        game = self.game
        if self.practising and (word := game.pending) and word != game.answer:
            position = Position(make_pool(self.board.choice), game.rules, game.rows)
            if objection(position, word):
                return
        self.edit(Game.entered)
        if game.kind is Kind.PRACTICE and not game.over and self.game.over:
            self.practice_ended.emit()

    def new_game(self) -> None:
        if not self.game.blank or self.game.answer:
            self.edit(Game.fresh)

    def end_practice(self) -> None:
        """Brings back the game that the practice interrupted."""
        self.edit(lambda _: self.store.game())

    def undo(self) -> None:
        if self.can_undo:
            self._go_to(self._now - 1, self.game)

    def redo(self) -> None:
        if self.can_redo:
            self._go_to(self._now + 1, self.game)

    def configure(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        if "pool" in changes:
            self._choose_pool()
        self.store.save(self.settings)
        self.changed.emit()

    def forget(self, key: str) -> None:
        """Deletes a recorded game, and with it its answer from the past answers."""
        self.store.delete_game(key)
        if key == self.game.key:
            self.edit(replace, kind=Kind.STUDY)
        self.reload()

    def remember(self, game: Recorded) -> None:
        self.store.record(game)
        self.reload()

    def reopen(self, game: Recorded) -> None:
        self.edit(lambda _: game.reopened())

    def add_past(self, entries: Iterable[Entry]) -> set[Entry]:
        """Returns the entries that were new."""
        added = {Entry(word, day=day) for word, _, day in entries} - set(self.past.imported)
        self.store.add_past(added)
        self.reload()
        return added

    def delete_past(self, entries: Iterable[Entry]) -> None:
        self.store.delete_past(entries)
        self.reload()

    def add_list(self, title: str, choice: PoolChoice) -> None:
        """Makes it the pool. Another list of the same title is kept."""
        taken = {*POOL_TITLES, *POOL_TITLES.values()}
        titles = chain([title], (f"{title} ({number})" for number in count(2)))
        title = next(
            each
            for each in titles
            if each not in taken and self.store.word_list(each) in (None, choice)
        )
        self.store.save_list(title, choice)
        self.configure(pool=title)

    def remove_list(self) -> None:
        self.store.delete_list(self.settings.pool)
        self.configure(pool=DAILY)

    def reload(self) -> None:
        """Another window may have recorded games too."""
        self.past = PastAnswers(self.store.past(), self.store.games())
        self.changed.emit()

    def _choose_pool(self) -> None:
        name = self.settings.pool
        choice = PoolChoice(name) if name in POOL_TITLES else self.store.word_list(name)
        if not choice:
            self.settings = replace(self.settings, pool=DAILY)
        self.pool = choice or PoolChoice()
        self.list_titles = self.store.list_titles()

    def _go_to(self, step: int, before: Game) -> None:
        undone, self._now = step < self._now, step
        game = self.game
        # The record goes first: a kill in between must not leave a finished board unrecorded.
        record_changed = self._retract(before, undone) or self._record()
        self.store.save(game)
        if record_changed:
            self.reload()
        else:
            self.changed.emit()
        self.edited.emit()
        if game.key != before.key and not (before.blank and game.kind is not Kind.PRACTICE):
            self.game_replaced.emit()

    def _retract(self, before: Game, undone: bool) -> bool:
        """Takes a game off the record if its ending was undone, or was a passing all-green row."""
        game = self.game
        if game.key != before.key:
            mistake = undone and all(
                other.key != before.key for other in self._history[: self._now]
            )
        else:
            words = [row.word for row in game.rows]
            mistake = not game.over and (undone or words == [row.word for row in before.rows])
        if mistake and before.key in self._recorded_here:
            self._recorded_here.remove(before.key)
            self.store.delete_game(before.key)
            return True
        return False

    def _record(self) -> bool:
        game = self.game
        # Typing over an earlier day's game must not rewrite that day's result.
        final = self.outdated and self.recorded and game.key not in self._recorded_here
        if final or not (self.plays_daily and adds_to_record(game, self.past.games)):
            return False
        if not self.recorded:
            self._recorded_here.add(game.key)
        self.store.record(Recorded.of(game))
        return True

"""The attempt on the board, with its cursor and its undo history."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any, Literal, NamedTuple

from solver.game.editor import Editor
from solver.game.feedback import Row
from solver.game.game import Game, Kind
from solver.game.puzzles import ONE_DAY
from solver.game.wording import long_day
from solver.player import filing
from solver.player.attempt import Attempt, Puzzle
from solver.player.profile import LISTS, OwnList, Profile
from solver.player.results import Result
from solver.player.settings import Settings
from solver.readers.reading import Reading

MAX_UNDO = 1000
# A tile passes through green on its way to grey. A change that comes later is a what-if.
AT_ONCE = timedelta(minutes=1)

Event = Literal["changed", "edited", "opened", "day_changed"]


class Step(NamedTuple):
    attempt: Attempt
    time: datetime
    words: OwnList | None  # the player's list that it is played with
    before: Result | None = None  # If the step changed the record, this gave way to the next.
    after: Result | None = None


class Session:
    def __init__(self, profile: Profile, clock: Callable[[], datetime]) -> None:
        self.profile, self.now = profile, clock
        self._turn_to(self._date())
        attempt = profile.last_attempt(self.today)
        if not filing.outlasts_its_day(attempt, profile.record, self.today):
            attempt = profile.attempt(Puzzle(day=self.today), self.today)
        self._history, self._step = [self._step_to(attempt)], 0
        self.editor = Editor.on(self.game)
        self._seen = self._saved().game

    def announce(self, event: Event) -> None:
        """For whoever shows the session."""

    def say(self, text: str) -> None:
        """The same, for a sentence that the player should read."""

    @property
    def attempt(self) -> Attempt:
        return self._history[self._step].attempt

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def puzzle(self) -> Puzzle:
        return self.attempt.puzzle

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def result(self) -> Result | None:
        """What the record holds for the puzzle on the board."""
        return self.profile.record.by_day.get(self.attempt.day) if self.attempt.day else None

    @property
    def streak(self) -> int:
        return self.profile.record.streak(self.today)

    @property
    def hides_answer(self) -> bool:
        return self.game.kind is Kind.PRACTICE

    @property
    def outdated(self) -> bool:
        """Whether the board holds a daily game that was begun on its day, and that day is over."""
        return self.attempt.begun == self.attempt.day and self.attempt.begun < self.today

    @property
    def can_undo(self) -> bool:
        return self._step > 0

    @property
    def can_redo(self) -> bool:
        return self._step < len(self._history) - 1

    @contextmanager
    def changing(self) -> Iterator[Profile]:
        """Whatever is done to the profile within is saved as one, and then shown."""
        self._sync()
        if (saved := self._saved()).game != self._seen:  # Another window has played on it.
            self._push(self._step_to(saved))
        yield self.profile
        if (saved := self._saved()).game != self._seen:  # The record has changed beneath it.
            if self.game.blank:
                self._push(self._step_to(saved))
            self._keep()
        self._sync()
        self.announce("changed")

    def configure(self, **changes: Any) -> None:
        with self.changing() as profile:
            profile.configure(**changes)

    def press(self, key: Callable[..., Editor], *arguments: Any) -> None:
        """Applies a method of the editor as one undo step: ``press(Editor.typed, "a")``."""
        self.catch_up()
        editor = key(self.editor, *arguments)
        if editor.game == self.game:
            self.editor = editor
            self.announce("changed")
        else:
            self._play(editor, self.attempt.doubt if any(editor.game.lines) else "")

    def edit(self, change: Callable[..., Game], *arguments: Any) -> None:
        """The same for a method of the game, which sends the cursor to the next free tile."""
        self.press(lambda editor: Editor.on(change(editor.game, *arguments)))

    def touch_up(self, game: Game) -> None:
        """Changes the board without an undo step."""
        with self.changing():
            if self.game.rows == game.rows:
                step = self._history[self._step]
                self._history[self._step] = step._replace(attempt=replace(self.attempt, game=game))
                self.editor = replace(self.editor, game=game)
                self._keep()

    def paste(self, board: Reading) -> bool:
        """Puts a board that was read where it belongs. Returns whether that covered any rows."""
        self.catch_up()
        profile, picked = self.profile, self.puzzle.day in self._picked
        in_hand = profile.attempt(self.puzzle, self.today) if self.hides_answer else self.attempt
        puzzle = filing.puzzle_for(board, in_hand, picked, profile, self.today)
        if puzzle != self.puzzle or self.hides_answer:
            self.show(profile.attempt(puzzle, self.today))
        game, spell = self.game, profile.choice(puzzle, self.today).spelling.spell
        start = game.cleared() if game.over else game
        start = start.with_hard_mode(game.rules.hard or (board.hard and game.rules.boards == 1))
        rows = [Row(spell(word), colours) for word, colours in board.rows]
        doubt = filing.doubt_in_paste(board, puzzle.day, profile)
        self.take(start.with_rows(rows, board.doubtful), doubt)
        return bool(game.rows)

    def take(self, game: Game, doubt: str = "") -> None:
        """A board that was not entered by hand, as one undo step."""
        self._play(Editor.on(game), doubt, by_hand=False)

    def doubt_in(self, attempt: Attempt) -> str:
        """Why a board's ending is not recorded without a question."""
        result = filing.ending(attempt)
        return filing.doubt(result, attempt, self.profile, self.now().date()) if result else ""

    def may_record(self, result: Result) -> bool:
        return result.day <= self.now().date() + ONE_DAY

    def confirm(self) -> None:
        """The player says that the board is its day's result, whatever the doubt or the record."""
        with self.changing() as profile:
            if (result := filing.ending(self.attempt)) and self.may_record(result):
                after = filing.filed(result, profile.record, self.now())
                self._push(self._step_to(replace(self.attempt, doubt="")), self.result, after)

    def show_recorded(self) -> None:
        """The player stands by the record, so its game comes back on the board."""
        if result := self.result:
            self.take(result.game if result.rows else self.game.cleared())

    def set_results(self, *results: Result) -> None:
        with self.changing() as profile:
            profile.decide(results, self.now())

    def open(self, puzzle: Puzzle) -> None:
        """The player picks a game."""
        self.catch_up()
        if puzzle.day:
            self._picked.add(puzzle.day)
        self.show(self.profile.attempt(puzzle, self.today))

    def open_today(self) -> None:
        self.show(self.profile.attempt(Puzzle(day=self.today), self.today))

    def show(self, attempt: Attempt) -> None:
        with self.changing():
            self._push(self._step_to(attempt))
        self.announce("opened")

    def new_game(self) -> None:
        self.catch_up()
        if self._is_stray:
            self.open_today()
        elif self.game != self.game.cleared():
            self.show(Attempt(self.puzzle, self.game.cleared(), self.today))

    def undo(self) -> None:
        with self.changing():
            step = self._history[self._step]
            taken_back = self.can_undo and self._swap(step.after, step.before)
            self._go_to(max(self._step - 1, 0))
        self.announce("edited")
        if taken_back and step.after and not step.before:
            self.say(
                f"The game of {long_day(step.after.day)} is off your record. Redo puts it back."
            )

    def redo(self) -> None:
        with self.changing():
            if self.can_redo:
                step = self._history[self._step + 1]
                self._swap(step.before, step.after)
                self._go_to(self._step + 1)
        self.announce("edited")

    def catch_up(self) -> None:
        """Notices a new date, and what other windows have saved."""
        self._sync()
        if turned := self._date() != self.today:
            self._turn_to(self._date())
        over = turned and not filing.outlasts_its_day(self.attempt, self.profile.record, self.today)
        stray = self._is_stray and not any(self.game.lines)
        if over or stray or not self.profile.has_words_for(self.puzzle):
            self.open_today()
        elif turned or self._saved().game != self._seen:
            self.configure()
        if turned:
            self.announce("day_changed")

    def with_colours(self, game: Game, by_hand: bool = False) -> Game:
        """With the colours that the app can tell, where it knows the words left or the answer."""
        return game

    def _date(self) -> date:
        return max(self.now().date(), filing.EARLIEST_TODAY)

    def _turn_to(self, day: date) -> None:
        self.today, self._picked = day, set[date]()
        self.profile.last_day = day + ONE_DAY  # After a flight west, tomorrow's is already played.

    @property
    def _is_stray(self) -> bool:
        """Whether the board is of another day than today, which the player did not pick."""
        return self.puzzle.day not in (None, self.today, *self._picked)

    def _play(self, editor: Editor, doubt: str, by_hand: bool = True) -> None:
        if self._is_stray and not any(editor.game.lines):  # Erased, it gives way to today's.
            self.profile.keep(replace(self.attempt, game=self.game.cleared()))
            self._seen = self._saved().game
            self.open_today()
            return
        with self.changing() as profile:
            begun = self.today if self.game.blank else min(self.attempt.begun, self.today)
            attempt = Attempt(self.puzzle, self.with_colours(editor.game, by_hand), begun, doubt)
            profile.drop_boards_ahead()
            self._push(self._step_to(attempt), self.result, self._result_after(attempt, by_hand))
            self.editor = replace(editor, game=attempt.game)
        self.announce("edited")

    def _result_after(self, attempt: Attempt, by_hand: bool) -> Result | None:
        """What the record is to hold once the board in hand has become this one."""
        standing = self.result
        if by_hand and attempt.game.recolours_last_row_of(self.game):
            standing = self._result_before_these_rows()
        result, earlier = filing.ending(attempt), filing.ending(self.attempt)
        if not result or self.doubt_in(attempt):
            return standing
        if standing:
            same = standing.rows == result.rows and not standing.answer
            return replace(standing, answer=result.answer) if same else standing
        # An ending that the player has taken off the record stays off.
        if earlier and earlier.key == result.key and not self.doubt_in(self.attempt):
            return None
        return filing.filed(result, self.profile.record, self.now())

    def _result_before_these_rows(self) -> Result | None:
        """What the record holds, but for a recording that the rows in hand have only just made."""
        for step in self._history[self._step :: -1]:
            if step.attempt.game.rows != self.game.rows or abs(self.now() - step.time) >= AT_ONCE:
                break
            if step.after and self.result and step.after.key == self.result.key:
                return step.before
        return self.result

    def _step_to(self, attempt: Attempt) -> Step:
        return Step(attempt, self.now(), self.profile.lists.get(attempt.puzzle.pool))

    def _push(self, step: Step, before: Result | None = None, after: Result | None = None) -> None:
        if before != after and self._swap(before, after):
            step = step._replace(before=before, after=after)
        self._history[self._step + 1 :] = [step]
        del self._history[:-MAX_UNDO]
        self._go_to(len(self._history) - 1)

    def _swap(self, old: Result | None, new: Result | None) -> bool:
        """Changes the record, unless it has come to hold something else than `old` meanwhile."""
        if not (either := old or new):
            return False
        standing = self.profile.record.by_day.get(either.day)
        if (standing and standing.key) != (old and old.key):
            return False
        self.profile.decide([new or replace(standing or either, removed=True)], self.now())
        return True

    def _go_to(self, number: int) -> None:
        self._step, step = number, self._history[number]
        if not self.profile.has_words_for(self.puzzle):
            self.profile.store.put(LISTS, {self.puzzle.pool: step.words})
        self.editor = Editor.on(self.game)
        self._keep()

    def _keep(self) -> None:
        self.profile.keep(self.attempt)
        self._seen = self._saved().game

    def _saved(self) -> Attempt:
        """The board in hand as the profile has it. Each window plays its own practice game."""
        return self.attempt if self.hides_answer else self.profile.attempt(self.puzzle, self.today)

    def _sync(self) -> None:
        # While the file is out of reach only a timer tries it, so that typing stays quick.
        if not self.profile.store.obstacle:
            self.profile.store.sync()

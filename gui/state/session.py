"""The attempt on the board, with its cursor and its undo history."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gui.system import clock
from solver.advice.forecast import common_clues
from solver.advice.questions import Situation
from solver.advice.remarks import objection
from solver.advice.review import Review
from solver.advice.several import likeliest_board
from solver.game.editor import Editor
from solver.game.feedback import Row
from solver.game.game import Game, Kind
from solver.game.puzzles import puzzle_day, puzzle_number
from solver.game.rules import Rules
from solver.player.attempt import Attempt, Puzzle
from solver.player.profile import OPENERS, Profile
from solver.player.results import Result
from solver.player.settings import Settings
from solver.search.advice import Advice
from solver.words.pools import DAILY

MAX_UNDO = 1000
RETRY_MS = 1000
LOOK_AROUND_MS = 20_000


class Session(QObject):
    changed = Signal()
    edited = Signal()
    opened = Signal()  # Another game has come on the board.
    day_changed = Signal()

    def __init__(self, profile: Profile, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.profile = profile
        self.today = clock.now().date()
        self._history, self._step = [profile.last_attempt(self.today)], 0
        if self._left_behind and self.game.over:
            self._history = [profile.attempt(Puzzle(DAILY, self.today), self.today)]
        self.editor = Editor.on(self.game)
        self.situation = self._situation_of(self.attempt)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.look_around)
        self._set_timer()

    @property
    def attempt(self) -> Attempt:
        return self._history[self._step]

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
        return self.profile.record.streak(clock.now())

    @property
    def counts_for_streak(self) -> bool:
        return self.attempt.day == self.attempt.begun and not self.result and self.streak > 0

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
    def outdated(self) -> bool:
        """Whether the board holds a daily game that was begun on its day, and that day is over."""
        return self._left_behind and self.attempt.begun == self.attempt.day

    @property
    def _left_behind(self) -> bool:
        return bool(self.attempt.day and self.attempt.day < self.today)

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
        yield self.profile
        self._sync()
        if (situation := self._situation_of(self.attempt)) != self.situation:
            self.situation = situation
        self._set_timer()
        self.changed.emit()

    def configure(self, **changes: Any) -> None:
        with self.changing() as profile:
            profile.configure(**changes)

    def press(self, key: Callable[..., Editor], *arguments: Any) -> None:
        """Applies a method of the editor as one undo step: ``press(Editor.typed, "a")``."""
        before, editor = self.attempt, key(self.editor, *arguments)
        if editor.game == before.game:
            self.editor = editor
            self.changed.emit()
            return
        begun = self.today if before.game.blank else before.begun
        after = self._with_forecast(replace(before, game=editor.game, begun=begun))
        with self.changing() as profile:
            profile.offer_result(before, after, clock.now())
            self._push(after)
            self.editor = replace(editor, game=after.game)
        self.edited.emit()

    def edit(self, change: Callable[..., Game], *arguments: Any) -> None:
        """The same for a method of the game, which sends the cursor to the next free tile."""
        self.press(lambda editor: Editor.on(change(editor.game, *arguments)))

    def enter(self) -> None:
        word = self.game.pending
        # A practice game refuses what the real one would.
        if self.practising and word and objection(self.situation.positions[0], word):
            return
        self.edit(Game.entered)

    def solve(self) -> None:
        """The last word on the board was the answer."""
        if words := [line.letters for line in self.game.lines if line.complete]:
            before = self.game if self.game.pending else self.game.without_row(len(words) - 1)
            whole = self._situation_of(replace(self.attempt, game=before)).whole
            self.edit(Game.solved, likeliest_board(whole, words[-1]))

    def spell(self, text: str) -> str:
        """Typed text as this game's words are spelled."""
        return self.situation.choice.spelling.spell(text)

    def keep_findings(self, reply: object) -> None:
        """Stores the two things that the solver finds and that outlive the board."""
        result = self.result
        if isinstance(reply, Review) and result and result.rows == self.game.rows:
            with self.changing() as profile:
                profile.keep_scores(result, reply)
        elif isinstance(reply, Advice) and reply.openers:
            with self.changing() as profile:
                profile.store.put(OPENERS, {reply.openers.key: reply.openers})

    def puzzle_for(self, number: int | None, rules: Rules, rows: int) -> Puzzle:
        """Where a pasted board belongs, given its shape and any number that came with it."""
        # It may already be tomorrow for the friend who shared it.
        is_out = number is not None and number <= puzzle_number(self.today) + 1
        if number is not None and is_out and self.puzzle.pool not in self.profile.lists:
            return Puzzle(DAILY, puzzle_day(number))
        own = self.puzzle.rules
        if (rules.length, rules.boards) != (own.length, own.boards) or rows > own.guesses:
            puzzle = self.puzzle.reshaped(rules)
            return Puzzle(DAILY, self.today) if puzzle == Puzzle() else puzzle
        if self.outdated or (self._left_behind and self.game.over):
            return Puzzle(DAILY, self.today)
        return self.puzzle

    def open(self, puzzle: Puzzle) -> None:
        self.show(self.profile.attempt(puzzle, self.today))

    def open_today(self) -> None:
        self.open(Puzzle(DAILY, self.today))

    def show(self, attempt: Attempt) -> None:
        with self.changing():
            self._push(attempt)
        self.opened.emit()

    def new_game(self) -> None:
        if self.hides_answer:
            self.start_practice()
        elif self.outdated:
            self.open_today()
        elif self.game != self.game.cleared():
            self.show(Attempt(self.puzzle, self.game.cleared(), self.today))

    def start_practice(self) -> None:
        start = self._situation_of(replace(self.attempt, game=self.game.cleared()))
        answers = ",".join(position.draw() for position in start.positions)
        game = Game.new(self.game.rules, answers, Kind.PRACTICE)
        self.show(Attempt(self.puzzle, game, self.today))

    def undo(self) -> None:
        if self.can_undo:
            self._travel(self._step - 1)

    def redo(self) -> None:
        if self.can_redo:
            self._travel(self._step + 1)

    def look_around(self) -> None:
        """Tries a failed save again, and notices other windows' saves and a new date."""
        self.profile.store.sync()
        last_day, self.today = self.today, clock.now().date()
        turned = last_day != self.today
        if turned and self.attempt.day == last_day and (self.game.blank or self.game.over):
            self.open_today()
        else:
            self.configure()
        if turned:
            self.day_changed.emit()

    def close(self) -> None:
        self._timer.stop()

    def _push(self, attempt: Attempt) -> None:
        self._history[self._step + 1 :] = [attempt]
        del self._history[:-MAX_UNDO]
        self._go_to(len(self._history) - 1)

    def _travel(self, step: int) -> None:
        with self.changing():
            self._go_to(step)
        self.edited.emit()

    def _go_to(self, step: int) -> None:
        self._step = step
        self.editor = Editor.on(self.game)
        self.profile.keep(self.attempt)

    def _situation_of(self, attempt: Attempt) -> Situation:
        game, choice = attempt.game, self.profile.choice(attempt.puzzle, self.today)
        everyday = self.settings.everyday
        # The rows may have been typed before the list's accents were switched off.
        spell = choice.spelling.spell
        rows = tuple(Row(spell(word), colours) for word, colours in game.rows)
        if any(len(row.word) != game.rules.length for row in rows):
            rows = game.rows
        return Situation(choice, game.rules, rows, game.row_numbers, game.notes, everyday)

    def _with_forecast(self, attempt: Attempt) -> Attempt:
        """A typed row starts with the colours that every word left would give it."""
        game = attempt.game
        if all(line.played or not line for line in game.lines):
            return attempt
        situation = self._situation_of(attempt)
        positions = (self.situation if situation == self.situation else situation).positions
        # With hints only, colours that the player has not worked out would be a spoiler.
        known = [common_clues(each) if self.spoilers else each.clues for each in positions]
        return replace(attempt, game=game.forecast(known))

    def _sync(self) -> None:
        # While the file is out of reach only the timer tries it, so that typing stays quick.
        if not self.profile.store.obstacle:
            self.profile.store.sync()

    def _set_timer(self) -> None:
        interval = RETRY_MS if self.profile.store.obstacle else LOOK_AROUND_MS
        if not self._timer.isActive() or self._timer.interval() != interval:
            self._timer.start(interval)

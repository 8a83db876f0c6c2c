"""A player at the session, with a clock of their own and no window."""

from datetime import UTC, date, datetime, timedelta

from solver.game.editor import Editor
from solver.game.feedback import COLOURS, GREEN
from solver.game.puzzles import puzzle_number
from solver.game.rules import Rules
from solver.player import merging
from solver.player.attempt import Puzzle
from solver.player.guided import GuidedSession
from solver.player.profile import SHELVES, Profile
from solver.player.storage.store import Store
from solver.readers.reading import Reading
from tests.solver.positions import rows_of

TODAY = date(2026, 3, 10)
WON = "tarse=YYBBB abbot=GGGGG"
SLOWER = "tarse=YYBBB about=GGYBG abbot=GGGGG"
LOST = " ".join(f"{letter}ight=BGGGG" for letter in "flmnrs")


def day(offset):
    return TODAY + timedelta(offset)


class Clock:
    now = datetime(2026, 3, 10, 12, tzinfo=UTC)

    def __call__(self):
        return self.now

    def move(self, **span):
        self.now += timedelta(**span)


class Player(GuidedSession):
    def __init__(self, folder, clock):
        self.folder, self.clock, self.heard = folder, clock, []
        super().__init__(Profile(Store(folder, SHELVES)), clock)

    def say(self, text):
        self.heard.append(text)

    def deliver(self):
        """Does what the worker does first."""
        self.receive(self.situation.position)

    def type(self, letters):
        for letter in letters:
            self.press(Editor.typed, letter)

    def click(self, number, column, times=1):
        for _ in range(times):
            self.press(Editor.clicked, (number, column))

    def play(self, rows):
        """Click by click, so that a tile passes through the colours on its way."""
        for word, colours in rows_of(rows):
            self.type(word)
            number = self.editor.current_row
            for column, colour in enumerate(colours):
                shown = self.game.lines[number].colours[column]
                self.click(number, column, (COLOURS.index(colour) - COLOURS.index(shown)) % 3)
            self.enter()
            assert self.game.rows[-1].won == (colours == GREEN * 5)

    def paste_rows(self, rows, on=None, **details):
        number = None if on is None else puzzle_number(day(on))
        return self.paste(Reading(rows_of(rows), rules=Rules(), number=number, **details))

    def pick(self, offset):
        self.open(Puzzle(day=day(offset)))

    def take_off(self, offset):
        with self.changing() as profile:
            profile.remove_results([profile.record.by_day[day(offset)]], self.now())

    def back_up(self):
        (path := self.folder / "backup").write_bytes(self.profile.store.backup())
        return merging.read_backup(path)

    def restore(self, backup, removing=True):
        with self.changing() as profile:
            merging.restore(backup, profile, removing)

    @property
    def rows(self):
        return " ".join(map(str, self.game.rows))

    @property
    def scores(self):
        """By days from TODAY. An archive game is in brackets."""
        return {
            (result.day - TODAY).days: f"({result.text})" if result.late else result.text
            for result in self.profile.record.results
        }

"""Decide where to look, and read what is there once it has changed and come to rest."""

import math
from collections.abc import Sequence
from threading import Event

import numpy as np

from solver.game.rules import InputError, Rules
from solver.readers.cancel import watching
from solver.readers.follow.frames import Area, Frame, differ, is_own
from solver.readers.reading import Reading
from solver.readers.screenshot.reader import Glyphs, Reader
from solver.readers.screenshot.sampling import Pixels
from solver.readers.shape import WordsOfLength

# These are seconds between two looks.
WHILE_MOVING, WHILE_STILL, WHILE_SEARCHING = 0.12, 0.3, 0.5
# A larger area costs more to grab, so while still it is looked at less often, down to half.
CHEAP_PIXELS = 900_000
# So many looks pass between two searches while the watched area has no played row.
# Some boards of a game get one such search after each change.
LOOKS_PER_SEARCH = 8
# An area with something that never rests, such as a blinking caret, is read this often.
LOOKS_PER_READ = 8
# An area has moved if an edge has, by this share of its shorter side.
SAME_PLACE = 0.05


class Watcher:
    """Wait ``pause`` seconds, grab ``wanted``, and hand it to ``see``, on a worker's thread."""

    def __init__(self, glyphs: Glyphs, words: WordsOfLength) -> None:
        self.wanted: Area | None = None  # None stands for the whole of every screen.
        self.pause = 0.0
        self.sees_game = False
        self._reader = Reader(glyphs, words, ignored=is_own)
        self._area: Area | None = None
        self._screens: dict[Area, tuple[Pixels, Reading, Area | None]] = {}
        self._last: Pixels | None = None
        self._read: Pixels | None = None
        self._restless, self._until_search = 0, math.inf  # These count looks.
        self._reading, self._held = Reading(), False
        self._unsent: Reading | None = None

    def see(
        self, frames: Sequence[Frame], rules: Rules, cancel: Event | None = None
    ) -> Reading | None:
        """The board, if it has been read anew. No frame stands for a screen that has gone."""
        with watching(cancel):
            if self.wanted and frames:
                return self._watch(frames[0], rules)
            return self._search(frames, rules)

    def read_again(self) -> None:
        self._read = None

    def _search(self, frames: Sequence[Frame], rules: Rules) -> Reading | None:
        """Moves to the fullest board. Without one it stays, as the last may only be covered."""
        before, self._screens = self._screens, {}
        for frame in frames:
            sketch, known = frame.sketch(), before.get(frame.area)
            if not known or differ(sketch, known[0]):
                reading = self._reading_of(frame, rules)
                known = sketch, reading, _area_of(reading, frame, frame.area)
            self._screens[frame.area] = known
        found = [(len(one.rows), area, one) for _, one, area in self._screens.values() if area]
        there = any(self._area and frame.area.screen == self._area.screen for frame in frames)
        _, area, reading = max(found, default=(0, self._area if there else None, Reading()))
        if area and not _same_place(area, self._area):
            # If the next look shows the same, this reading was of tiles at rest.
            [screen] = (frame for frame in frames if frame.area.screen == area.screen)
            self._restless = 0
            self._last, self._read, self._unsent = screen.part(area).sketch(), None, reading
        if not _same_place(area, self._area):
            self._area = area
        held, self._held = self._held, False
        self._until_search = math.inf if self._reading.rows else LOOKS_PER_SEARCH
        self.wanted, self.pause = self._area, WHILE_MOVING if area else WHILE_SEARCHING
        self.sees_game &= bool(area)
        return reading if held and reading.rows == self._reading.rows else None

    def _watch(self, frame: Frame, rules: Rules) -> Reading | None:
        sketch = frame.sketch()
        moving, self._last = differ(sketch, self._last), sketch
        unsent, self._unsent = self._unsent, None
        self._restless = self._restless + 1 if moving else 0
        size = np.clip(frame.pixels[..., 0].size / CHEAP_PIXELS, 1, 2).item()
        self.pause = WHILE_MOVING if moving else WHILE_STILL * size
        self._until_search -= 1
        if self._restless % LOOKS_PER_READ or not differ(sketch, self._read):
            if self._until_search <= 0 and not moving:
                self.wanted = None
            return None
        reading = unsent if unsent and not moving else self._reading_of(frame, rules)
        earlier, self._reading = unsent or self._reading, reading
        self._read, self.sees_game = None if moving else sketch, bool(reading.rows)
        self._until_search = math.inf if reading.rows and not reading.part else LOOKS_PER_SEARCH
        # While it moves, only the same reading twice running shows that the tiles are at rest.
        settled = bool(reading.rows) and (not moving or reading == earlier)
        whole = reading is unsent or self._shows_all(reading, frame, settled)
        return reading if settled and whole else None

    def _shows_all(self, reading: Reading, frame: Frame, settled: bool) -> bool:
        """Whether the frame held the whole board. One that has moved is searched for next."""
        screen = next((one for one in self._screens if one.screen == frame.area.screen), frame.area)
        if _same_place(area := _area_of(reading, frame, screen), self._area):
            return True
        # The area may cut through a board that has moved, so a search has to vouch for it,
        # unless its sides are where they were and no row seems to be missing.
        level = area and area._replace(top=frame.area.top, bottom=frame.area.bottom)
        vouched = settled and _same_place(level, frame.area) and not reading.warnings
        self.wanted, self.pause, self._held = None, 0, settled and not vouched
        return vouched

    def _reading_of(self, frame: Frame, rules: Rules) -> Reading:
        try:
            return self._reader.read(frame.masked(), rules)
        except InputError:  # Such as the examples in a game's instructions.
            return Reading()


def _area_of(reading: Reading, frame: Frame, screen: Area) -> Area | None:
    """Where the board is. Boards that scroll may come to any height of the screen."""
    if not reading.box:
        return None
    corners = np.divide(reading.box, frame.scale) + frame.area[1:3] * 2
    left, top, right, bottom = np.clip(corners, 0, screen[3:] * 2).round().astype(int).tolist()
    if reading.part:
        return screen._replace(left=left, right=right)
    return Area(screen.screen, left, top, right, bottom)


def _same_place(one: Area | None, other: Area | None) -> bool:
    if not (one and other and one.screen == other.screen):
        return False
    reach = SAME_PLACE * min(one.right - one.left, one.bottom - one.top)
    return bool(np.abs(np.subtract(one[1:], other[1:])).max() <= reach)

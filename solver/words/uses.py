"""The past answers laid out by puzzle number, as the daily model reads them."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.game.puzzles import FIRST_PUZZLE
from solver.words.corpus import Corpus
from solver.words.entries import Entry

UNDATED = -1

# The days since the list's end count in whole steps. The weights of an old list then stay the
# same for a month, and so does the opener that was searched for them.
STEP_DAYS = 30
# After ten years, nothing more is to be learnt from a list's age.
MAX_STEPS = 120

Numbers = NDArray[np.int64]


class Uses(NamedTuple):
    """The first three arrays have an item for each use, in order of word and then of day."""

    words: Numbers
    numbers: Numbers  # of the puzzles, or UNDATED
    repeat: NDArray[np.bool_]  # the use before it in these arrays is of the same word
    now: int  # the number of the puzzle that is being played
    undated_days: Numbers  # the puzzles that the undated uses are taken to be
    unknown_days: Numbers  # the puzzles whose answers are missing
    has_yesterday: bool  # the answer of the day before the puzzle is known

    @classmethod
    def of(cls, past: Iterable[Entry], day: date | None, corpus: Corpus) -> "Uses":
        first = FIRST_PUZZLE.toordinal()
        known = [entry for entry in past if entry.word in corpus]
        words = np.array([corpus.index(entry.word) for entry in known], np.int64)
        days = np.array([entry.day.toordinal() if entry.day else 0 for entry in known], np.int64)
        numbers = np.maximum(days - first, UNDATED)
        order = np.lexsort((numbers, words))
        words, numbers = words[order], numbers[order]

        dated = np.flatnonzero(np.bincount(numbers[numbers != UNDATED]))
        undated_count = int((numbers == UNDATED).sum())
        now = max(int(numbers.max(initial=UNDATED)) + 1, len(dated) + undated_count)
        has_yesterday = now - 1 in dated and (not day or day.toordinal() - first == now)
        if day:
            steps = (day.toordinal() - first - now) // STEP_DAYS
            now += min(max(steps, 0), MAX_STEPS) * STEP_DAYS
        # Lists without dates are old ones, so their words fill the earliest free days.
        free = np.delete(np.arange(now), dated)
        repeat = np.diff(words, prepend=-1) == 0
        undated_days, unknown_days = free[:undated_count], free[undated_count:]
        return cls(words, numbers, repeat, now, undated_days, unknown_days, has_yesterday)

    def recency(self, half_life: float) -> NDArray[np.float64]:
        """How much each use still tells of the editor's habits. An undated one tells nothing."""
        return np.where(self.numbers == UNDATED, 0, 0.5 ** ((self.now - self.numbers) / half_life))

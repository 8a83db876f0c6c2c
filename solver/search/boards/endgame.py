"""The exact search over all boards at once."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial

from solver.game.wording import Sureness
from solver.kernel._native import MOST_ENDGAME_WORDS, Cancel, Endgame
from solver.search.engine import Budget, Engine, Steps
from solver.search.position import Position
from solver.search.verdict import Verdict

MOST_ON_A_BOARD = 20
MOST_COMBINATIONS = 400
# About a tenth of a second of steps, after which the look-ahead takes over.
WORK = 3_000_000
# A word that the player asks about is worth a longer wait.
CHOSEN_WORD_WORK = 30 * WORK
BUDGET_WORK_A_STEP = 100


def has_few_words(position: Position) -> bool:
    """Once true it stays true, so the search that promises a worst case also plays it out."""
    boards = [position.boards[number] for number in position.open]
    counts = [len(board.candidates) for board in boards]
    return (
        position.guesses_left > 0
        and not position.hidden
        and all(len(board.rows) == len(position.rows) for board in boards)
        and max(counts) <= MOST_ON_A_BOARD
        and sum(counts) <= MOST_ENDGAME_WORDS
        and math.prod(counts) <= MOST_COMBINATIONS
    )


class ExactSearch:
    """Seeks the best chance to win, then the fewest guesses on average, and then at worst."""

    def __init__(self, position: Position, engine: Engine) -> None:
        self._position, self._engine = position, engine
        self.best: Verdict | None = None
        self.verdicts: dict[str, Verdict] = {}
        self.given_up = False  # the best guess takes too much work
        self._too_hard: set[tuple[str, int]] = set()

    def settle(self, budget: Budget) -> Steps[None]:
        if self.best or self.given_up:
            return
        if results := (yield from self._engine.run_whole([partial(self._value, "", WORK)], budget)):
            [self.best] = results
            self.given_up = not self.best

    def evaluate(self, words: Sequence[str], budget: Budget, work: int) -> Steps[None]:
        """A word that takes more than this work gets no verdict."""
        for word in words:
            if word in self.verdicts or (word, work) in self._too_hard:
                continue
            results = yield from self._engine.run_whole([partial(self._value, word, work)], budget)
            if not results:
                return
            if results[0]:
                self.verdicts[word] = results[0]
            else:
                self._too_hard.add((word, work))
                budget.spend(work * BUDGET_WORK_A_STEP)

    def _value(self, word: str, work: int, cancel: Cancel) -> Verdict | None:
        """Of this word, or else of the best."""
        corpus = self._position.pool.corpus
        if not (found := self._endgame.value(corpus.encode(word) if word else None, work, cancel)):
            return None
        best, loss, guesses, longest = found
        # However slight a risk is, rounding must not turn it into a sure win.
        win = 1 if longest else min(max(1 - loss, 0), math.nextafter(1, 0))
        exact = Sureness.EXACT
        word = word or corpus.words[best]
        return Verdict(word, guesses, win, 1 - win, exact, exact, longest, longest)

    @cached_property
    def _endgame(self) -> Endgame:
        position = self._position
        # More alike boards than they have words: all those words must be played, and no more.
        samples = [
            board.sample_of(MOST_ON_A_BOARD)
            for board, copies in Counter(position.boards[n] for n in position.open).items()
            for _ in range(min(copies, len(board.candidates)))
        ]
        kernel = self._engine.kernel(position.pool.corpus)
        return Endgame(kernel, samples, position.guesses_left, position.everyday)

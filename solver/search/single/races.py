"""Builds the kernel's tables for one board, and runs races on them within a budget."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from solver.kernel._native import UNFINISHED, UNLIMITED, Cancel, Race, Root
from solver.search.board import Board
from solver.search.engine import Budget, Engine, Returned, Steps
from solver.search.terms import Terms

# Such a table is made or read in a few milliseconds, and most races on it end within this work.
SMALL_TABLE_BYTES = 3_000_000
BRIEF_WORK = 2 * 10**7


class Races:
    """A bare root has no table, and is for playing given words out."""

    def __init__(self, board: Board, terms: Terms, engine: Engine) -> None:
        self._board, self._terms, self._engine = board, terms, engine
        self._roots: dict[bool, Root] = {}

    @property
    def has_table(self) -> bool:
        return False in self._roots

    def among(
        self, words: Sequence[str], root: Root, width: int, losses_only: bool = False
    ) -> Race:
        letters = np.array([self._board.pool.corpus.encode(word) for word in words])
        return Race(root, letters, width, losses_only=losses_only)

    def root(self, bare: bool, budget: Budget) -> Steps[Root | None]:
        if bare not in self._roots and not budget.spent:
            board = self._board
            kernel = self._engine.kernel(board.pool.corpus)
            arguments = (self._board.sample, board.legal, board.guesses_left)
            build = partial(Root, kernel, *arguments, self._terms, bare)
            with suppress(InterruptedError):
                self._roots[bare] = yield from self.pass_over_table(build, budget)
        return self._roots.get(bare)

    @property
    def _has_small_table(self) -> bool:
        return len(self._board.sample.words) * self._board.row_bytes <= SMALL_TABLE_BYTES

    def pass_over_table(
        self, task: Callable[[Cancel], Returned], budget: Budget
    ) -> Steps[Returned]:
        if self._has_small_table:
            return self._engine.run_briefly(task)
        [result] = yield from self._engine.run([task], budget)
        return result

    def threads(self, budget: Budget) -> int:
        return 1 if budget.repeatable and budget.work < UNLIMITED else self._engine.threads

    def run(self, race: Race, note: Callable[[], None], budget: Budget) -> Steps[None]:
        alone = budget.repeatable and budget.work < UNLIMITED
        if not alone and self._has_small_table and not budget.spent:
            race.rewind(1)
            budget.spend(self._engine.run_briefly(partial(race.run, work_limit=BRIEF_WORK)))
            if (race.costs != UNFINISHED).all():
                note()
                return
        threads = self.threads(budget)
        race.rewind(threads)
        task = partial(race.run, work_limit=budget.work // threads)
        steps = self._engine.run([task] * threads, budget)
        try:
            while True:
                next(steps)
                if not alone:
                    note()
                yield
        except StopIteration as end:
            budget.spend(sum(end.value))
        finally:
            steps.close()
            note()

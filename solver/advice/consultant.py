"""Answers the window's question about a board with a stream of ever better outlooks."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from threading import Event

from solver.advice.conflict import diagnose
from solver.advice.groups import Group, groups_of, with_follow_ups
from solver.advice.repair import Repair, repairs, second_thought
from solver.game.clues import Notes
from solver.game.feedback import Row
from solver.game.game import Place
from solver.game.rules import Rules
from solver.search.advice import Advice
from solver.search.analysis import SNAPSHOT_SECONDS, Analysis
from solver.search.engine import Budget, Engine
from solver.search.position import Position, Status
from solver.words.pools import PoolChoice, make_pool

ROUND_SECONDS = 30.0
# A long proof pauses after this, so that the player's own words need not wait for it.
SLICE_SECONDS = 1.5
CHOSEN_WORD_SECONDS = 20.0
FOLLOW_UP_SECONDS = 8.0


@dataclass(frozen=True)
class Board:
    """Everything that advice depends on."""

    choice: PoolChoice
    rows: tuple[Row, ...]
    row_numbers: tuple[int, ...]
    rules: Rules
    notes: Notes


@dataclass(frozen=True)
class Question:
    board: Board
    typed: str | None = None
    selected: str | None = None
    rounds: int = 1  # how many times ROUND_SECONDS the search of this board may take in all
    explain: bool = True


@dataclass(frozen=True)
class Outlook:
    position: Position
    advice: Advice | None = None
    reason: str = ""  # why no word fits
    suspects: frozenset[Place] = frozenset()  # the tiles behind that
    repairs: tuple[Repair, ...] = ()  # while words fit, at most one gentle second thought
    groups: tuple[Group, ...] = ()  # of the selected word, or else the best one


class Consultant:
    """Keeps its work on the last board, so a new selection carries on from where it was."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._board: Board | None = None
        self._outlook: Outlook
        self._groups: dict[str, tuple[Group, ...]] = {}

    def consult(self, question: Question, cancel: Event) -> Iterator[Outlook]:
        if question.board != self._board:
            self._take_up(question.board)
        position = self._outlook.position
        if position.status in (Status.SOLVED, Status.NO_WORD):
            yield self._outlook
            return
        for advice in self._think(question, cancel):
            best = advice.best.word  # sorts the guesses, which spares the thread that draws
            word = question.selected or best
            if question.explain and word not in self._groups:
                self._groups = {word: groups_of(position, word)}
            groups = self._groups.get(word, ())
            self._outlook = replace(self._outlook, advice=advice, groups=groups)
            yield self._outlook

    def _take_up(self, board: Board) -> None:
        self._board = None
        position = Position(make_pool(board.choice), board.rules, board.rows, board.notes)
        self._outlook = Outlook(position)
        if position.status is Status.NO_WORD:
            offers = tuple(repairs(position))
            self._outlook = Outlook(
                position, None, *diagnose(position, board.row_numbers, offers), offers
            )
        elif position.status is not Status.SOLVED:
            self._analysis = Analysis(position, self._engine)
            if doubt := second_thought(position):
                self._outlook = Outlook(position, repairs=(doubt,))
        self._groups = {}
        self._seconds_searched = 0.0
        self._board = board

    def _think(self, question: Question, cancel: Event) -> Iterator[Advice]:
        analysis, position = self._analysis, self._outlook.position
        chosen = [
            word
            for word in dict.fromkeys((question.typed, question.selected))
            if word and not position.objection(word)
        ]

        def allowance(most: float) -> Budget:
            left = question.rounds * ROUND_SECONDS - self._seconds_searched
            return Budget(min(most, left), cancel=cancel)

        if self._outlook.advice:
            yield self._outlook.advice
        yield from self._counted(analysis.best_guess(allowance(SLICE_SECONDS), chosen))
        for seconds in (SLICE_SECONDS, CHOSEN_WORD_SECONDS):
            if cancel.is_set() or position.status is not Status.OPEN:
                return
            if chosen:
                yield from analysis.values_of(chosen, Budget(seconds, cancel=cancel))
            if seconds == SLICE_SECONDS:
                yield from self._follow_ups(Budget(SLICE_SECONDS, cancel=cancel))
                yield from self._counted(analysis.best_guess(allowance(ROUND_SECONDS)))
        yield from self._counted(analysis.runners_up(allowance(ROUND_SECONDS / 3)))
        yield from self._follow_ups(Budget(FOLLOW_UP_SECONDS, cancel=cancel))

    def _counted(self, stream: Iterator[Advice]) -> Iterator[Advice]:
        started = time.perf_counter()
        try:
            yield from stream
        finally:
            self._seconds_searched += time.perf_counter() - started

    def _follow_ups(self, budget: Budget) -> Iterator[Advice]:
        position, advice, groups = (
            self._outlook.position,
            self._outlook.advice,
            self._outlook.groups,
        )
        if not advice:
            return
        shown = time.perf_counter()
        for fuller in with_follow_ups(position, groups, self._engine, budget):
            self._groups = {groups[0].row.word: fuller}
            if time.perf_counter() - shown > SNAPSHOT_SECONDS:
                yield advice
                shown = time.perf_counter()
        yield advice

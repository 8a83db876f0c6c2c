"""What the window asks about a board, and the stream of frozen values that answers it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from threading import Event

from solver.advice.conflict import Diagnosis, diagnose
from solver.advice.groups import Group, groups_of, with_follow_ups
from solver.advice.review import REVIEW_SECONDS, Review, review
from solver.advice.several import positions_of
from solver.advice.traps import Risk, risk_of
from solver.game.clues import Notes
from solver.game.feedback import Row
from solver.game.game import Place
from solver.game.rules import InputError, Rules
from solver.search.advice import Advice
from solver.search.analysis import Analysis
from solver.search.boards import Boards
from solver.search.boards_analysis import BoardsAnalysis, analysis_of
from solver.search.engine import Budget, Engine
from solver.search.openings import Openers
from solver.search.position import Position, Status
from solver.words.pools import PoolChoice, make_pool

SEARCH_SECONDS = 30.0
# A long proof pauses after this, so that the player's own words need not wait for it.
FIRST_SECONDS = 1.0
EXTRA_SECONDS = 10.0


@dataclass(frozen=True)
class Situation:
    """Everything that advice depends on. It is cheap to make, and its positions are not."""

    choice: PoolChoice
    rules: Rules
    rows: tuple[Row, ...]
    row_numbers: tuple[int, ...]
    notes: Notes
    everyday: bool

    @cached_property
    def whole(self) -> Position | Boards:
        pool = make_pool(self.choice)
        if self.rules.boards > 1:
            return Boards(pool, self.rules, self.rows, self.everyday)
        return Position(pool, self.rules, self.rows, self.notes, self.everyday)

    @property
    def positions(self) -> tuple[Position, ...]:
        return positions_of(self.whole)


@dataclass(frozen=True)
class Question:
    situation: Situation
    typed: str | None = None
    selected: str | None = None
    wants_groups: bool = False
    wants_review: bool = False
    answer: str = ""  # for the review, if it may be known
    stopped: bool = False  # The player has stopped the search for the best guess.
    last_coloured: Place | None = field(default=None, compare=False)
    openers: tuple[Openers, ...] = field(default=(), compare=False)


Reply = Position | Boards | Diagnosis | Advice | Risk | tuple[Group, ...] | Review | InputError


class Solver:
    """Keeps its analysis of the last position, so that a new question there carries on."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._latest: tuple[Position | Boards, Analysis | BoardsAnalysis] | None = None

    def replies(self, question: Question, cancel: Event) -> Iterator[Reply]:
        situation = question.situation
        advising = situation.whole.status is Status.OPEN and not question.wants_review
        advice = self._advise(question, cancel) if advising else iter(())
        yield situation.whole
        # A second thought can take longer than the first advice, so it comes after.
        yield from islice(advice, 1)
        rows = situation.row_numbers
        if diagnosis := diagnose(situation.positions, rows, question.last_coloured):
            yield diagnosis
        yield from advice
        if question.wants_review:
            budget = Budget(REVIEW_SECONDS, cancel=cancel)
            try:
                yield from review(
                    situation.whole, self._engine, budget, question.answer, question.openers
                )
            except InputError as obstacle:
                yield obstacle

    def _advise(self, question: Question, cancel: Event) -> Iterator[Reply]:
        whole = question.situation.whole
        if not self._latest or self._latest[0] is not whole:
            self._latest = whole, analysis_of(whole, self._engine, question.openers)
        analysis, position = self._latest[1], question.situation.positions[0]
        words = dict.fromkeys((question.typed, question.selected))
        chosen = [word for word in words if word and not whole.objection(word)]
        groups: tuple[Group, ...] = ()

        def explained(stream: Iterator[Advice]) -> Iterator[Reply]:
            nonlocal groups
            for advice in stream:
                [best] = advice.top(1)  # This sorts the guesses, sparing the thread that draws.
                yield advice
                if question.typed in chosen and (
                    risk := risk_of(question.typed or "", advice, whole)
                ):
                    yield risk
                word = question.selected or best
                if question.wants_groups and not (groups and groups[0].row.word == word):
                    yield (groups := groups_of(position, word))

        for seconds, further in ((FIRST_SECONDS, FIRST_SECONDS), (SEARCH_SECONDS, EXTRA_SECONDS)):
            budget = Budget(0 if question.stopped else seconds, cancel=cancel)
            yield from explained(analysis.best_guess(budget, chosen))
            if chosen:
                yield from explained(analysis.values_of(chosen, Budget(further, cancel=cancel)))
            if question.stopped or cancel.is_set():
                return
        yield from explained(analysis.runners_up(Budget(EXTRA_SECONDS, cancel=cancel)))
        yield from with_follow_ups(
            position, groups, self._engine, Budget(EXTRA_SECONDS, cancel=cancel)
        )

"""What the window asks about a board, and the stream of frozen values that answers it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from threading import Event

from solver.advice.colourings import Colouring, colourings_of, with_follow_ups
from solver.advice.conflict import Diagnosis, diagnose
from solver.advice.forecast import common_clues
from solver.advice.traps import Risk, risk_of
from solver.coach.opener import OpenerReport, study_opener
from solver.coach.review import REVIEW_SECONDS, Review, review
from solver.game.clues import NO_NOTES, Notes
from solver.game.feedback import Row
from solver.game.game import Place
from solver.game.rules import InputError, Rules
from solver.search.analyse import analyse
from solver.search.board import Status
from solver.search.engine import Budget, Engine
from solver.search.position import Position
from solver.search.snapshot import Advice
from solver.search.stream import Analysis
from solver.search.verdict import Openers
from solver.words.pools import PoolChoice, make_pool

# A long proof pauses after the first amount, so that the player's own words need not wait for it.
# Two cores take about five seconds for both.
SEARCH_WORK = 2 * 10**9, 12 * 10**9
EXTRA_SECONDS = 10.0
# So few words left are each played out, since they tempt the player.
FEW_WORDS = 30


@dataclass(frozen=True)
class Situation:
    """Everything that advice depends on. It is cheap to make, and its position is not."""

    choice: PoolChoice
    rules: Rules
    rows: tuple[Row, ...]
    row_numbers: tuple[int, ...]
    notes: Notes
    everyday: bool

    @cached_property
    def position(self) -> Position:
        return Position(make_pool(self.choice), self.rules, self.rows, self.notes, self.everyday)


@dataclass(frozen=True)
class Question:
    situation: Situation
    typed: str | None = None
    selected: str | None = None
    wants_colourings: bool = False
    wants_review: bool = False
    opener: str | None = None  # to study in place of the board; "" for the app's own
    answer: str = ""  # for the review, if it may be known
    stopped: bool = False  # The player has stopped the search for the best guess.
    last_coloured: Place | None = field(default=None, compare=False)
    openers: tuple[Openers, ...] = field(default=(), compare=False)


Study = Review | OpenerReport | InputError
Reply = Position | Diagnosis | Advice | Risk | tuple[Colouring, ...] | Study


class Solver:
    """Keeps its analysis of the last position, so that a new question there carries on."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._latest: Analysis | None = None
        self._paces: dict[Position, Mapping[str, float]] = {}  # of the last game's openers

    def replies(self, question: Question, cancel: Event) -> Iterator[Reply]:
        situation = question.situation
        studying = question.wants_review or question.opener is not None
        advising = situation.position.status is Status.OPEN and not studying
        advice = self._advise(question, cancel) if advising else iter(())
        common_clues(situation.position.focus)  # Cached now, they do not hold up the first key.
        yield situation.position
        # A second thought can take longer than the first advice, so it comes after.
        yield from islice(advice, 1)
        rows = situation.row_numbers
        if diagnosis := diagnose(situation.position.boards, rows, question.last_coloured):
            yield diagnosis
        yield from advice
        try:
            yield from self._study(question, cancel)
        except InputError as obstacle:
            yield obstacle

    def _study(self, question: Question, cancel: Event) -> Iterator[Study]:
        position, word = question.situation.position, question.opener
        if question.wants_review:
            budget = Budget(REVIEW_SECONDS, cancel=cancel)
            yield from review(position, self._engine, budget, question.answer, question.openers)
        elif word is not None:
            start = replace(position, rows=(), notes=NO_NOTES)
            known = self._paces.get(start)
            for report in study_opener(start, word, self._engine, cancel, question.openers, known):
                self._paces = {start: report.guesses}
                yield report

    def _advise(self, question: Question, cancel: Event) -> Iterator[Reply]:
        position = question.situation.position
        if not self._latest or self._latest.position is not position:
            self._latest = analyse(position, self._engine, question.openers)
        analysis = self._latest
        words = dict.fromkeys((question.typed, question.selected))
        chosen = [word for word in words if word and not position.objection(word)]
        colourings: tuple[Colouring, ...] = ()

        def explained(stream: Iterator[Advice]) -> Iterator[Reply]:
            nonlocal colourings
            for advice in stream:
                [best] = advice.top(1)  # This sorts the guesses, sparing the thread that draws.
                yield advice
                if question.typed in chosen and (risk := risk_of(question.typed or "", advice)):
                    yield risk
                word = question.selected or best
                if question.wants_colourings and not (
                    colourings and colourings[0].row.word == word
                ):
                    yield (colourings := colourings_of(position.focus, word))

        for work in SEARCH_WORK:
            budget = Budget(work=0 if question.stopped else work, cancel=cancel, repeatable=False)
            yield from explained(analysis.best_guess(budget, chosen))
            if chosen:
                budget = Budget(work=work // 2, cancel=cancel, repeatable=False)
                yield from explained(analysis.values_of(chosen, budget))
            if question.stopped or cancel.is_set():
                return
        if position.only_board and len(left := position.focus.words_left) <= FEW_WORDS:
            budget = Budget(work=SEARCH_WORK[0], cancel=cancel, repeatable=False)
            yield from explained(analysis.values_of(position.focus.words(left), budget))
        yield from explained(analysis.runners_up(Budget(EXTRA_SECONDS, cancel=cancel)))
        yield from with_follow_ups(
            position, colourings, self._engine, Budget(EXTRA_SECONDS, cancel=cancel)
        )

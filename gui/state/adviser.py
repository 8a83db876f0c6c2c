"""Keeps the worker on the question that the window is asking, and holds its latest answers."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from gui.state.session import Session
from gui.system.worker import Cancel, Worker
from solver.advice.consultant import Board, Consultant, Outlook, Question
from solver.advice.review import REVIEW_SECONDS, Review, review
from solver.game.game import Game, Kind
from solver.game.rules import InputError, Rules
from solver.search.advice import Advice
from solver.search.engine import Budget, Engine
from solver.search.position import Position
from solver.words.pools import Pool, make_pool


class _Task(NamedTuple):
    question: Question
    review_answer: str | None  # None for advice; for a review, the answer if it may be known


class Adviser(QObject):
    """`outlook` and `review` are those of the board as it is now, or None."""

    changed = Signal()

    def __init__(self, session: Session, worker: Worker) -> None:
        super().__init__()
        self._session, self._worker = session, worker
        self._engine = Engine()
        self._consultant = Consultant(self._engine)
        self._task: _Task | None = None
        self._board: Board | None = None
        self._wants_review = False
        self._rounds = 1
        self._stopped = False
        self.outlook: Outlook | None = None
        self.review: Review | InputError | None = None
        self.pool: Pool | None = None
        self.selected: str | None = None
        self.hint_steps = 0
        session.changed.connect(self._ask)
        worker.produced.connect(self._receive)
        worker.finished.connect(self.changed)

    @property
    def advice(self) -> Advice | None:
        return self.outlook.advice if self.outlook else None

    @property
    def searching(self) -> bool:
        return self._worker.streaming

    def close(self) -> None:
        self._worker.close()
        self._engine.close()
        del self._consultant  # it holds the search's tables

    def start_practice(self) -> None:
        choice = self._session.board.choice
        self._worker.errand(
            lambda: Position(make_pool(choice), Rules()).draw(),
            lambda answer: self._session.edit(Game.fresh, Kind.PRACTICE, answer),
        )

    def select(self, word: str | None) -> None:
        self.selected = word
        self._ask()

    def want_review(self, wanted: bool) -> None:
        self._wants_review = wanted
        self._ask()

    def reveal_more(self) -> None:
        self.hint_steps += 1
        self.changed.emit()

    def stop(self) -> None:
        self._stopped = True
        self._task = self._wanted_task()
        self._worker.stream(None)
        self.changed.emit()

    def resume(self) -> None:
        self._stopped = False
        self._rounds += 1
        self._ask()

    def _wanted_task(self) -> _Task:
        session, game = self._session, self._session.game
        assert self._board
        rounds = 0 if self._stopped else self._rounds
        question = Question(self._board, game.pending, self.selected, rounds, session.spoilers)
        if game.over or (self._wants_review and game.rows):
            return _Task(Question(self._board, rounds=0), "" if session.practising else game.answer)
        return _Task(question, None)

    @Slot()
    def _ask(self) -> None:
        board = self._session.board
        if board != self._board:
            if not self._board or board.choice.own != self._board.choice.own:
                self.pool = None
            self._board, self._rounds, self._stopped = board, 1, False
            self.outlook, self.review, self.hint_steps = None, None, 0
        if (task := self._wanted_task()) != self._task:
            self._task = task
            self._worker.stream(partial(self._work, task))
        self.changed.emit()

    def _work(self, task: _Task, cancel: Cancel) -> Iterator[Outlook | Review | InputError]:
        """Runs on the worker."""
        outlooks = self._consultant.consult(task.question, cancel)
        if task.review_answer is None:
            yield from outlooks
            return
        yield from islice(outlooks, 1)
        board, budget = task.question.board, Budget(REVIEW_SECONDS, cancel=cancel)
        try:
            yield from review(
                board.rows, board.choice, board.rules, self._engine, budget, task.review_answer
            )
        except InputError as obstacle:
            yield obstacle

    @Slot(object)
    def _receive(self, result: Outlook | Review | InputError) -> None:
        if isinstance(result, Outlook):
            self.outlook, self.pool = result, result.position.pool
            if self.selected and not (result.advice and self._offers(result)):
                self.select(None)
        else:
            self._keep_scores(result)
            self.review = result
        self.changed.emit()

    def _offers(self, outlook: Outlook) -> bool:
        """Whether the selected word can still be played."""
        word, position = self.selected or "", outlook.position
        played = any(row.word == word for row in position.rows)
        return word in position.pool.corpus and not position.objection(word) and not played

    def _keep_scores(self, result: Review | InputError) -> None:
        session = self._session
        if isinstance(result, Review) and result.totals and session.recorded:
            first = not (isinstance(self.review, Review) and self.review.totals)
            if first or result.settled:
                session.store.score(session.game, *result.totals)
                session.reload()

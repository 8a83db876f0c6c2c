"""Keeps the worker on the question that the window is asking, and holds its latest replies."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from gui.state.session import Session
from gui.system.worker import Worker
from solver.advice.colourings import Colouring
from solver.advice.conflict import Diagnosis
from solver.advice.traps import Risk
from solver.coach.opener import OpenerReport
from solver.coach.review import Review
from solver.game.rules import InputError
from solver.player.profile import OPENERS
from solver.player.questions import Question, Reply, Solver
from solver.search.engine import Engine
from solver.search.position import Position
from solver.search.snapshot import Advice
from solver.words.pools import Pool

# A tile passes through yellow on its way to green, so a diagnosis waits for the clicks to end.
COLOURING_MS = 1200


class Adviser(QObject):
    """Its values are those of the board as it is now, or None."""

    changed = Signal()
    replied = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.worker = Worker(self)
        self._engine = Engine(gives_way=True)
        self._solver = Solver(self._engine)
        self._question = Question(session.situation)
        self._wants_review = False
        self._wanted_opener: str | None = None
        self._colouring = QTimer(self, singleShot=True, interval=COLOURING_MS)
        self.selected: str | None = None
        self.withheld = False
        self._forget()
        session.changed.connect(self._ask)
        self.worker.produced.connect(self._receive)
        self.worker.finished.connect(self.changed)
        self._colouring.timeout.connect(self.changed)
        self._ask(again=True)

    @property
    def diagnosis(self) -> Diagnosis | None:
        return None if self._colouring.isActive() else self._diagnosis

    @property
    def pool(self) -> Pool | None:
        return self.position.pool if self.position else None

    @property
    def risk(self) -> Risk | None:
        return self._risk if self._risk and self._risk.word == self._question.typed else None

    def select(self, word: str | None) -> None:
        self.selected = word
        self._ask()

    def want_review(self, wanted: bool) -> None:
        if wanted != self._wants_review:
            self._wants_review = wanted
            self._ask()

    def want_opener(self, word: str | None) -> None:
        """A word to study as an opener: "" for the app's own, and None to go back to the board."""
        if word != self._wanted_opener:
            self._wanted_opener = word
            self.opener: OpenerReport | InputError | None = None
            self._ask()

    def reveal_hint(self) -> None:
        self.hints_shown += 1
        self.changed.emit()

    def stop(self) -> None:
        self._stopped = True
        self._question = replace(self._question, stopped=True)
        self.worker.stop()
        self.changed.emit()

    def resume(self) -> None:
        self._stopped = False
        self._ask(again=True)

    def withhold(self, withheld: bool) -> None:
        """No advice is given while some of the board's colours are only stand-ins."""
        if withheld != self.withheld:
            self.withheld = withheld
            self._forget()
            self._ask(again=True)

    def close(self) -> None:
        self._colouring.stop()
        self.worker.close()
        self._engine.close()
        del self._solver  # It holds the search's tables.

    def _forget(self) -> None:
        self.position: Position | None = None
        self.advice: Advice | None = None
        self.colourings: tuple[Colouring, ...] = ()
        self.review: Review | InputError | None = None
        self.opener = None
        self.hints_shown = 0
        self._diagnosis: Diagnosis | None = None
        self._risk: Risk | None = None
        self._stopped = False

    def _ask(self, again: bool = False) -> None:
        session, game = self._session, self._session.game
        if session.situation is not self._question.situation:
            again, self.selected = True, None
            self._forget()
            self._colouring.stop()
            if session.editor.last_coloured:
                self._colouring.start()
        if self._wanted_opener is not None:
            question = Question(session.situation, opener=self._wanted_opener)
        elif game.over or (self._wants_review and game.rows):
            answer = "" if session.practising else game.answer
            question = Question(session.situation, wants_review=True, answer=answer)
        else:
            colourings = (
                session.spoilers and session.settings.show_details and game.rules.boards == 1
            )
            selected = session.retry.tried if session.retry else self.selected
            question = Question(
                session.situation, game.pending, selected, colourings, stopped=self._stopped
            )
        if again or question != self._question:
            openers = tuple(session.profile.store.get(OPENERS).values())
            self._question = replace(
                question, last_coloured=session.editor.last_coloured, openers=openers
            )
            self.worker.run(partial(self._solver.replies, self._question))
        if self.withheld:
            self.worker.stop()
        self.changed.emit()

    def _receive(self, reply: Reply) -> None:
        match reply:
            case Position():
                self.position = reply
            case Diagnosis():
                self._diagnosis = reply
            case Advice():
                self.advice = reply
            case Risk():
                self._risk = reply
            case tuple():
                self.colourings = reply
            case Review():
                self.review = reply
            case InputError() if self._question.wants_review:
                self.review = reply
            case _:
                self.opener = reply
        self.changed.emit()
        self.replied.emit(reply)

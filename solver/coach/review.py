"""Judges each turn of a game: what the guess gave up, and how kind the colours were."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import fmean

from solver.coach.grades import Grade, best_play, grade_of
from solver.coach.reasons import Reason, reason_for
from solver.coach.retry import Mistake
from solver.coach.scores import BEST_SCORE
from solver.game.clues import NO_NOTES
from solver.game.feedback import GREEN, GREY, Row
from solver.game.letters import capitals
from solver.game.rules import InputError
from solver.game.wording import Sureness, count, marked
from solver.search.analyse import analyse
from solver.search.autoplay import Autoplay
from solver.search.board import Status
from solver.search.engine import Budget, Engine
from solver.search.position import Position
from solver.search.single.openings import has_openers
from solver.search.snapshot import Advice
from solver.search.verdict import Openers, Verdict

REVIEW_SECONDS = 8.0
GAME_OVER = Verdict("", 0, 1, sureness=Sureness.EXACT)


@dataclass(frozen=True)
class Turn:
    row: Row
    before: Position
    after: Position
    grade: Grade | None
    reason: Reason

    @property
    def words_before(self) -> int:
        return sum(len(board.candidates) for board in self.before.shown.values())

    @property
    def words_after(self) -> int:
        return sum(len(each.candidates) for each in self.after.shown.values() or self.after.boards)

    @property
    def solves_a_board(self) -> bool:
        return GREEN * len(self.row.word) in self.row.colourings

    @property
    def tiles(self) -> Row:
        """One row stands for several boards: green if it solved one, and otherwise grey."""
        word, colours = self.row
        if len(colours) == len(word):
            return self.row
        return Row(word, (GREEN if self.solves_a_board else GREY) * len(word))

    @property
    def scores(self) -> str:
        if not (grade := self.grade):
            return ""
        return f"{f'Skill {grade.skill}' if self.before.rows else 'Opener'} · {grade.luck_text}"

    def sentence(self, spoilers: bool = True) -> str:
        if not (grade := self.grade):
            return "Thinking…"
        lead = f"{grade.name}, and it" if self.before.rows or grade.gave_up else "Your opener"
        known, lesson = self.reason
        return " ".join(filter(None, (f"{lead} {self._outcome}.", known, lesson * spoilers)))

    @property
    def _outcome(self) -> str:
        if not self.after.open:
            return "solved the last board" if self.after.rules.boards > 1 else "was the answer"
        if self.solves_a_board:
            return "solved a board"
        before, after = (
            sum(len(board.ordinary) for board in position.shown.values())
            for position in (self.before, self.after)
        )
        if not after:
            return f"left only {count(self.words_after, 'unlikely word')}"
        return f"left {count(after, 'word')} of {before:,}"


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]
    app_rows: tuple[Row, ...] = ()  # how the app would have played the same answer
    settled: bool = False

    @property
    def grades(self) -> list[Grade]:
        return [turn.grade for turn in self.turns if turn.grade]

    @property
    def totals(self) -> tuple[float, float] | None:
        """The guesses given up and the luck, once every turn is judged."""
        judged = self.grades
        if len(judged) < len(self.turns) or not judged:
            return None
        return sum(each.guesses_lost for each in judged), sum(each.luck for each in judged)

    @property
    def skill(self) -> int | None:
        """The mean score of the guesses after the opener, once every turn is judged."""
        scores = [each.skill for each in self.grades[1:]]
        return round(fmean(scores)) if self.totals and scores else None

    @property
    def luck(self) -> int | None:
        return round(fmean(each.luck_score for each in self.grades)) if self.totals else None

    @property
    def worst(self) -> Mistake | None:
        """The weakest turn after the opener, if a better word was to be had."""
        mistakes = (
            Mistake(turn.grade.skill, number, turn.row.word)
            for number, turn in enumerate(self.turns)
            if number and turn.grade and turn.grade.skill < BEST_SCORE
        )
        return min(mistakes, default=None)

    @property
    def summary(self) -> str:
        if not self.totals:
            return "Reviewing…"
        (lost, luck), judged = self.totals, self.grades
        exact = min(min(each.skill_sureness, each.luck_sureness) for each in judged)
        return (
            f"{'' if self.settled else 'Still refining. '}"
            f"Best play expects {marked(f'{judged[0].expected:.2f}', exact)} guesses. "
            f"Your choices cost {marked(f'{lost:z.2f}', exact)}, "
            f"and luck {'cost' if luck < 0 else 'saved'} {marked(f'{abs(luck):.2f}', exact)}."
        )


class _Moment:
    """What is known so far of an open position, and of the guess that was played there, if any."""

    def __init__(
        self, position: Position, words: list[str], engine: Engine, openers: Sequence[Openers]
    ) -> None:
        self._words, self._analysis = words, analyse(position, engine, openers)
        self.advice: Advice | None = None

    def glance(self, budget: Budget) -> None:
        """Searches just until the best word and the played one have a value."""
        for advice in self._analysis.best_guess(budget, self._words):
            self.advice = advice
            if all(map(advice.is_searched, (advice.best.word, *self._words))):
                return

    def study(self, budget: Budget) -> None:
        if not self.advice:
            return
        analysis, position = self._analysis, self.advice.position
        if not (position.is_opening and has_openers(position.focus)):
            stream: Iterator[Advice] = chain(
                analysis.best_guess(budget), analysis.values_of(self._words, budget)
            )
        elif position.pool.has_unlikely_words:
            # An exact value of an opener would take minutes.
            stream = analysis.best_guess(budget, self._words)
        else:
            # The best opener takes too long to find again, but its value moves with the weights.
            stream = analysis.values_of([*self._words, self.advice.best.word], budget)
        for advice in stream:
            self.advice = advice

    @property
    def best(self) -> Verdict | None:
        return best_play(self.advice, *self._words) if self.advice else None


def _turn(row: Row, before: Position, after: Position, now: _Moment, then: Verdict | None) -> Turn:
    if now.advice and then and (grade := grade_of(now.advice, row.word, then)):
        return Turn(row, before, after, grade, reason_for(now.advice, row.word, grade))
    return Turn(row, before, after, None, Reason())


def _stages(game: Position) -> list[Position]:
    """The game before each turn, and after the last."""
    stages = [game.before(0)]
    for number, row in enumerate(game.rows, 1):
        where = f"Row {number}, {capitals(row.word)},"
        if stages[-1].status is not Status.OPEN:
            raise InputError(f"{where} comes after the end of the game.")
        if reason := stages[-1].objection(row.word):
            raise InputError(f"{where} breaks hard mode: {reason}.")
        stages.append(after := game.before(number))
        if after.status is Status.NO_WORD:
            raise InputError(f"{where} leaves no word that fits.")
    return stages


def review(
    game: Position,
    engine: Engine,
    budget: Budget,
    answer: str = "",
    openers: Sequence[Openers] = (),
) -> Iterator[Review]:
    """Ever fuller and more exact reviews. `answer` names that of a game that was not won."""
    rows = game.rows
    answer = next((row.word for row in rows if row.won), answer)
    stages = _stages(replace(game, notes=NO_NOTES))
    opening, *later = moments = [
        _Moment(stage, [row.word for row in rows[turn : turn + 1]], engine, openers)
        for turn, stage in enumerate(stages)
        if stage.status is Status.OPEN
    ]
    app_rows: tuple[Row, ...] = ()

    def so_far(settled: bool = False) -> Review:
        next_best = [*(moment.best for moment in later), GAME_OVER]
        turns = map(_turn, rows, stages, stages[1:], moments, next_best)
        return Review(tuple(turns), app_rows, settled)

    # Late turns go first, as they are the quickest.
    for moment in reversed(later):
        yield so_far()
        moment.glance(Budget(cancel=budget.cancel))
    yield so_far()
    # A kept opener's value may be for other weights, so it is not shown until it is studied.
    opening.glance(budget.part(budget.seconds_left / 3))
    opening.study(budget.part(budget.seconds_left / 2))
    if answer and game.rules.boards == 1 and opening.advice:
        yield so_far()
        share = budget.part(budget.seconds_left / 2)
        player = Autoplay(stages[0], engine, budget=share, opener=opening.advice.best.word)
        app_rows = player.play([answer]).rows
    for moment in reversed(later):
        yield so_far()
        moment.study(budget.part(budget.seconds_left / 2))
    yield so_far(settled=True)

"""Judges each turn of a game: what the guess gave up, and how kind the colours were."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import fmean

from solver.advice.scores import luck_score, skill_score
from solver.advice.several import as_seen, open_boards, positions_of
from solver.advice.traps import RISKY
from solver.game.feedback import Row, feedback
from solver.game.letters import capitals
from solver.game.rules import InputError
from solver.game.wording import marked, percent
from solver.search.advice import Advice
from solver.search.autoplay import Autoplay
from solver.search.boards import Boards
from solver.search.boards_analysis import analysis_of
from solver.search.engine import Budget, Engine
from solver.search.openings import FEW_ANSWERS, Openers
from solver.search.position import Position, Status
from solver.search.verdict import Verdict

REVIEW_SECONDS = 8.0
GAME_OVER = Verdict("", 0, 1, True, True)

SKILL_WORDS = ((0.0005, "best"), (0.05, "excellent"), (0.15, "good"), (0.35, "fair"))
LUCK_WORDS = ((-0.6, "very unlucky"), (-0.15, "unlucky"), (0.15, "as expected"), (0.6, "lucky"))


@dataclass(frozen=True)
class Judgement:
    best: str
    expected: float  # with best play from before this turn
    guesses_lost: float
    win_chance_lost: float
    luck: float  # guesses saved by the colours
    skill_exact: bool
    luck_exact: bool
    skill: int  # from 0 to 99

    @property
    def luck_score(self) -> int:
        return luck_score(self.luck)

    @property
    def skill_text(self) -> str:
        if self.win_chance_lost >= RISKY:
            name = "risky"
        else:
            name = next((name for top, name in SKILL_WORDS if self.guesses_lost < top), "costly")
        if name == "best" and not self.skill_exact:
            name = "best found"
        text = f"{name}, {marked(f'{self.guesses_lost:.2f}', self.skill_exact)} guesses"
        if self.win_chance_lost > 0:
            text += f" and {marked(percent(self.win_chance_lost), self.skill_exact)} win chance"
        return f"{text} given up"

    @property
    def luck_text(self) -> str:
        name = next((name for top, name in LUCK_WORDS if self.luck < top), "very lucky")
        size = marked(f"{abs(self.luck):.2f}", self.luck_exact)
        return f"{name}, {size} guesses {'lost' if self.luck < -0.005 else 'saved'}"


@dataclass(frozen=True)
class Turn:
    row: Row
    words_before: int
    words_after: int
    shown_before: int  # This and the next leave out the rare words.
    shown_after: int
    is_opener: bool
    judgement: Judgement | None


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]
    app_rows: tuple[Row, ...] = ()  # how the app would have played the same answer
    settled: bool = False

    @property
    def judgements(self) -> list[Judgement]:
        return [turn.judgement for turn in self.turns if turn.judgement]

    @property
    def totals(self) -> tuple[float, float] | None:
        """The guesses given up and the luck, once every turn is judged."""
        judged = self.judgements
        if len(judged) < len(self.turns) or not judged:
            return None
        return sum(each.guesses_lost for each in judged), sum(each.luck for each in judged)

    @property
    def skill(self) -> int | None:
        """The mean score of the guesses after the opener, once every turn is judged."""
        scores = [each.skill for each in self.judgements[1:]]
        return round(fmean(scores)) if self.totals and scores else None

    @property
    def luck(self) -> int | None:
        return luck_score(self.totals[1]) if self.totals else None

    @property
    def summary(self) -> str:
        if not self.totals:
            return "Reviewing…"
        (lost, luck), judged = self.totals, self.judgements
        exact = all(each.skill_exact and each.luck_exact for each in judged)
        return (
            f"{'' if self.settled else 'Still refining. '}"
            f"Best play expects {marked(f'{judged[0].expected:.2f}', exact)} guesses. "
            f"Your choices cost {marked(f'{lost:.2f}', exact)}, "
            f"and luck {'cost' if luck < 0 else 'saved'} {marked(f'{abs(luck):.2f}', exact)}."
        )


class _Moment:
    """What is known so far of one position and the guess that was played there."""

    def __init__(
        self, whole: Position | Boards, word: str | None, engine: Engine, openers: Sequence[Openers]
    ) -> None:
        self.whole = whole
        self._words = [word] if word else []
        self._analysis = (
            analysis_of(whole, engine, openers) if whole.status is Status.OPEN else None
        )
        self._advice: Advice | None = None

    def glance(self, budget: Budget) -> None:
        """Searches just until the best word and the played one have a value."""
        if not self._analysis:
            return
        for advice in self._analysis.best_guess(budget, self._words):
            self._advice = advice
            if all(map(advice.is_searched, (advice.best.word, *self._words))):
                return

    def study(self, budget: Budget) -> None:
        if not (self._analysis and self._advice):
            return
        # The best opener takes too long to find again, but its value moves with the weights.
        stream = self._analysis.values_of([*self._words, self._advice.best.word], budget)
        if not self.whole.is_opening or len(self._advice.position.candidates) <= FEW_ANSWERS:
            stream = chain(
                self._analysis.best_guess(budget), self._analysis.values_of(self._words, budget)
            )
        for advice in stream:
            self._advice = advice

    @property
    def advised(self) -> str | None:
        return self._advice.best.word if self._advice else None

    @property
    def played(self) -> Verdict | None:
        return self._advice.verdict(self._words[0]) if self._advice and self._words else None

    @property
    def best(self) -> Verdict | None:
        """It is exact only if no guess is better. The played word wins a tie."""
        if not self._analysis:
            return GAME_OVER
        if not self._advice:
            return None
        best, played = self._advice.best, self.played
        if played and not played.regret and played.win_chance >= best.win_chance:
            best = played
        return replace(best, exact=self._advice.proven)


def _judge(now: _Moment, then: _Moment) -> Judgement | None:
    played, best, after = now.played, now.best, then.best
    if not (played and best and after):
        return None
    return Judgement(
        best.word,
        best.expected_guesses,
        played.expected_guesses - best.expected_guesses,
        best.win_chance - played.win_chance,
        played.expected_guesses - 1 - after.expected_guesses,
        played.exact and best.exact,
        played.exact and after.exact,
        int(skill_score(played.regret)),
    )


def _turn(row: Row, now: _Moment, then: _Moment) -> Turn:
    before, after = (open_boards(moment.whole).values() for moment in (now, then))
    return Turn(
        row,
        sum(len(position.candidates) for position in before),
        sum(len(position.candidates) for position in after or positions_of(then.whole)),
        sum(position.shown_count for position in before),
        sum(position.shown_count for position in after),
        not now.whole.rows,
        _judge(now, then),
    )


def _stages(start: Position | Boards, rows: Sequence[Row]) -> list[Position | Boards]:
    """The game before each turn, and after the last."""
    stages = [start]
    for number, row in enumerate(rows, 1):
        where = f"Row {number}, {capitals(row.word)},"
        if stages[-1].status is not Status.OPEN:
            raise InputError(f"{where} comes after the end of the game.")
        if reason := stages[-1].objection(row.word):
            raise InputError(f"{where} breaks hard mode: {reason}.")
        stages.append(after := replace(start, rows=as_seen(rows[:number], start.rules)))
        if after.status is Status.NO_WORD:
            raise InputError(f"{where} leaves no word that fits.")
    return stages


def review(
    game: Position | Boards,
    engine: Engine,
    budget: Budget,
    answer: str = "",
    openers: Sequence[Openers] = (),
) -> Iterator[Review]:
    """Ever fuller and more exact reviews. `answer` names that of a game that was not won."""
    rows = game.rows
    answer = next((row.word for row in rows if row.won), answer)
    start = type(game)(game.pool, game.rules, everyday=game.everyday)
    pairs = zip(_stages(start, rows), [*(row.word for row in rows), None], strict=True)
    opening, *later = moments = [_Moment(*pair, engine, openers) for pair in pairs]
    app_rows: tuple[Row, ...] = ()

    def so_far(settled: bool = False) -> Review:
        return Review(tuple(map(_turn, rows, moments, later)), app_rows, settled)

    # Late turns go first, as they are the quickest.
    for moment in reversed(later):
        yield so_far()
        moment.glance(Budget(cancel=budget.cancel))
    yield so_far()
    # A kept opener's value may be for other weights, so it is not shown until it is studied.
    opening.glance(budget.part(budget.seconds_left / 3))
    opening.study(budget.part(budget.seconds_left / 2))
    for moment in reversed(later):
        yield so_far()
        moment.study(budget.part(budget.seconds_left / 2))
    if answer and isinstance(start, Position) and (opener := opening.advised):
        second = start.after(Row(opener, feedback(opener, answer)))
        app_rows = Autoplay(second, engine, budget=budget).play(answer)
    yield so_far(settled=True)

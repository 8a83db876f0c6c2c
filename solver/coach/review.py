"""Judges each turn of a game: what the guess gave up, and how kind the colours were."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import fmean

from solver.advice.traps import RISKY
from solver.coach.scores import luck_score, skill_score
from solver.game.clues import NO_NOTES
from solver.game.feedback import Row
from solver.game.letters import capitals
from solver.game.rules import InputError
from solver.game.wording import Sureness, marked, percent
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

SKILL_WORDS = ((0.0005, "best"), (0.05, "excellent"), (0.15, "good"), (0.35, "fair"))
LUCK_WORDS = ((-0.6, "very unlucky"), (-0.15, "unlucky"), (0.15, "as expected"), (0.6, "lucky"))


@dataclass(frozen=True)
class Judgement:
    best: str
    expected: float  # with best play from before this turn
    guesses_lost: float
    win_chance_lost: float
    luck: float  # guesses saved by the colours
    skill_sureness: Sureness
    luck_sureness: Sureness
    gave_up: bool  # a sure win
    skill: int  # from 0 to 99

    @property
    def luck_score(self) -> int:
        return luck_score(self.luck)

    @property
    def skill_text(self) -> str:
        if self.gave_up or self.win_chance_lost >= RISKY:
            name = "risky"
        else:
            name = next((name for top, name in SKILL_WORDS if self.guesses_lost < top), "costly")
        if name == "best" and self.skill_sureness is not Sureness.EXACT:
            name = "best found"
        text = f"{name}, {marked(f'{self.guesses_lost:.2f}', self.skill_sureness)} guesses"
        if self.win_chance_lost > 0:
            text += f" and {marked(percent(self.win_chance_lost), self.skill_sureness)} win chance"
        return f"{text} given up"

    @property
    def luck_text(self) -> str:
        name = next((name for top, name in LUCK_WORDS if self.luck < top), "very lucky")
        size = marked(f"{abs(self.luck):.2f}", self.luck_sureness)
        return f"{name}, {size} guesses {'lost' if self.luck < -0.005 else 'saved'}"


@dataclass(frozen=True)
class Turn:
    row: Row
    words_before: int
    words_after: int
    ordinary_before: int
    ordinary_after: int
    is_opener: bool
    is_last_win: bool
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
        exact = min(min(each.skill_sureness, each.luck_sureness) for each in judged)
        return (
            f"{'' if self.settled else 'Still refining. '}"
            f"Best play expects {marked(f'{judged[0].expected:.2f}', exact)} guesses. "
            f"Your choices cost {marked(f'{lost:.2f}', exact)}, "
            f"and luck {'cost' if luck < 0 else 'saved'} {marked(f'{abs(luck):.2f}', exact)}."
        )


class _Moment:
    """What is known so far of one position and the guess that was played there."""

    def __init__(
        self, position: Position, word: str | None, engine: Engine, openers: Sequence[Openers]
    ) -> None:
        self.position = position
        self._words = [word] if word else []
        self._analysis = (
            analyse(position, engine, openers) if position.status is Status.OPEN else None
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
        if not (self.position.is_opening and has_openers(self.position.focus)):
            stream = chain(
                self._analysis.best_guess(budget), self._analysis.values_of(self._words, budget)
            )
        elif self.position.pool.has_unlikely_words:
            # An exact value of a position game would take minutes.
            stream = self._analysis.best_guess(budget, self._words)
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
        return replace(best, sureness=Sureness.EXACT if self._advice.proven else Sureness.ESTIMATE)

    @property
    def gave_up(self) -> bool:
        return bool(self._advice and self._advice.gives_up_sure_win(self._words[0]))


def _judge(now: _Moment, then: _Moment) -> Judgement | None:
    played, best, after = now.played, now.best, then.best
    if not (played and best and after):
        return None
    return Judgement(
        now.advised or best.word,
        best.expected_guesses,
        played.expected_guesses - best.expected_guesses,
        best.win_chance - played.win_chance,
        played.expected_guesses - 1 - after.expected_guesses,
        min(played.sureness, best.sureness),
        min(played.sureness, after.sureness),
        now.gave_up,
        int(skill_score(played.regret, now.gave_up)),
    )


def _turn(row: Row, now: _Moment, then: _Moment) -> Turn:
    before, after = (moment.position.shown.values() for moment in (now, then))
    return Turn(
        row,
        sum(len(board.candidates) for board in before),
        sum(len(board.candidates) for board in after or then.position.boards),
        sum(len(board.ordinary) for board in before),
        sum(len(board.ordinary) for board in after),
        not now.position.rows,
        not after,
        _judge(now, then),
    )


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
    game = replace(game, notes=NO_NOTES)
    pairs = zip(_stages(game), [*(row.word for row in rows), None], strict=True)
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
    if answer and game.rules.boards == 1 and opening.advised:
        player = Autoplay(opening.position, engine, budget=budget, opener=opening.advised)
        app_rows = player.play([answer]).rows
    yield so_far(settled=True)

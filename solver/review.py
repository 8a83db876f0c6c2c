"""Judges each turn of a game: what the guess gave up, and how kind the colours were."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from solver.engine import Budget, Engine, finish
from solver.openings import stored_opening
from solver.pools import PoolChoice, make_pool
from solver.position import Position, Status
from solver.replay import Player
from solver.rounds import EVERY_GUESS, NARROW
from solver.rules import SOLVED, InputError, Row, capitals
from solver.search import Outcome, Search
from solver.wording import marked, percent

REVIEW_SECONDS = 8.0
WIDE = 16
GAME_OVER = Outcome(0, 0, True)

SKILL_WORDS = ((0.0005, "best"), (0.05, "excellent"), (0.15, "good"), (0.35, "fair"))
LUCK_WORDS = ((-0.6, "very unlucky"), (-0.15, "unlucky"), (0.15, "as expected"), (0.6, "lucky"))
RISKY = 0.01


@dataclass(frozen=True)
class Judgement:
    best: str
    expected: float  # with best play from before this turn
    guesses_lost: float
    win_chance_lost: float
    luck: float  # guesses saved by the colours
    skill_exact: bool
    luck_exact: bool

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
    def summary(self) -> str:
        if not self.totals:
            return "Reviewing…"
        (lost, luck), judged = self.totals, self.judgements
        exact = all(each.skill_exact and each.luck_exact for each in judged)
        return (
            f"{'Still refining. ' * (not self.settled)}"
            f"Best play expects {marked(f'{judged[0].expected:.2f}', exact)} guesses. "
            f"Your choices cost {marked(f'{lost:.2f}', exact)}, "
            f"and luck {'cost' if luck < 0 else 'saved'} {marked(f'{abs(luck):.2f}', exact)}."
        )


class _Moment:
    """What is known so far of one position and the guess that was played there."""

    def __init__(self, position: Position, word: str | None, engine: Engine) -> None:
        self.position, self.word = position, word
        self._opening = stored_opening(position)
        self._search = Search(position, engine) if position.status is Status.OPEN else None

    def study(self, width: int, budget: Budget) -> None:
        if not (search := self._search):
            return
        if not self._opening:
            finish(search.look_ahead(budget))
        if self.word and not (self._opening and self.word in self._opening.outcomes):
            finish(search.evaluate([self.word], budget, width))
        if not self._opening and width != NARROW:
            finish(search.prove(budget))

    @property
    def outcomes(self) -> dict[str, Outcome]:
        found = self._search.outcomes if self._search else {}
        return found | (self._opening.outcomes if self._opening else {})

    @property
    def best(self) -> tuple[str, Outcome] | None:
        """The outcome is exact only if no guess is better. The played word wins a tie."""
        if not self._search:
            return "", GAME_OVER
        outcomes = self.outcomes
        if not outcomes:
            return None
        word = min(outcomes, key=lambda word: (outcomes[word].cost, word != self.word))
        return word, replace(outcomes[word], exact=self._search.proven)


def _judge(now: _Moment, then: _Moment) -> Judgement | None:
    played = now.outcomes.get(now.word or "")
    if not (played and now.best and then.best):
        return None
    (word, best), (_, after) = now.best, then.best
    return Judgement(
        word,
        best.expected_guesses,
        played.expected_guesses - best.expected_guesses,
        played.loss_chance - best.loss_chance,
        played.expected_guesses - 1 - after.expected_guesses,
        played.exact and best.exact,
        played.exact and after.exact,
    )


def _positions(start: Position, rows: Sequence[Row]) -> list[Position]:
    positions = [start]
    for number, row in enumerate(rows, 1):
        where = f"Row {number}, {capitals(row.word)},"
        if positions[-1].status is not Status.OPEN:
            raise InputError(f"{where} comes after the end of the game.")
        if reason := positions[-1].objection(row.word):
            raise InputError(f"{where} breaks hard mode: {reason}.")
        positions.append(after := positions[-1].after(row))
        if after.status is Status.NO_WORD:
            raise InputError(f"{where} leaves no word that fits.")
    return positions


def review(
    rows: Sequence[Row],
    choice: PoolChoice,
    hard: bool,
    engine: Engine,
    budget: Budget,
    answer: str = "",
) -> Iterator[Review]:
    """Ever fuller and more exact reviews. `answer` names that of a game that was not won."""
    answer = next((word for word, colours in rows if colours == SOLVED), answer)
    pool = make_pool(replace(choice, used=choice.used - {answer}))
    positions = _positions(Position(pool, hard=hard), rows)
    words = [*(row.word for row in rows), None]
    moments = [_Moment(*pair, engine) for pair in zip(positions, words, strict=True)]
    sizes = [len(position.candidates) for position in positions]
    app_rows: tuple[Row, ...] = ()

    def so_far(settled: bool = False) -> Review:
        judgements = map(_judge, moments, moments[1:])
        return Review(tuple(map(Turn, rows, sizes, sizes[1:], judgements)), app_rows, settled)

    yield so_far()
    # Late turns go first: they are the quickest. The first look has no time limit.
    for moment in reversed(moments):
        moment.study(NARROW, Budget(cancel=budget.cancel))
        yield so_far()
    if answer:
        player = Player(positions[0], engine, budget=budget.part(budget.seconds_left / 3))
        app_rows = player.play(answer)
    for width in (WIDE, EVERY_GUESS):
        for moment in reversed(moments):
            last = width == EVERY_GUESS and moment is moments[0]
            moment.study(width, budget.part(budget.seconds_left / (1 if last else 2)))
            yield so_far()
    yield so_far(settled=True)

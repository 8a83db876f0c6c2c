"""Finished daily games: streaks, the share grid and the CSV export."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean

from solver.game.feedback import COLOURS, Row
from solver.game.game import Game, Kind
from solver.game.puzzles import puzzle_number
from solver.game.rules import Rules
from solver.search.position import Position, Status
from solver.words.pools import ANY_WORD, PoolChoice, make_pool


@dataclass(frozen=True)
class Recorded:
    key: str
    day: date
    rows: tuple[Row, ...]
    hard: bool
    answer: str  # empty for a lost game whose answer was not given
    guesses_lost: float | None = None
    luck: float | None = None

    @classmethod
    def of(cls, game: Game) -> "Recorded":
        answer = game.rows[-1].word if game.won else game.answer
        return cls(game.key, game.day, game.rows, game.hard, answer)

    @property
    def won(self) -> bool:
        return self.rows[-1].won

    @property
    def result(self) -> str:
        return f"{len(self.rows) if self.won else 'X'}/{Rules().guesses}{'*' * self.hard}"

    def reopened(self) -> Game:
        answer = "" if self.won else self.answer
        game = Game(hard=self.hard, answer=answer, kind=Kind.STUDY, day=self.day, key=self.key)
        return game.with_rows(self.rows)


def adds_to_record(game: Game, games: Sequence[Recorded]) -> bool:
    """Whether the game is finished, free of doubt and conflict, and not yet on record as it is."""
    if not game.over or game.in_doubt:
        return False
    if Position(make_pool(PoolChoice(ANY_WORD)), game.rules, game.rows).status is Status.NO_WORD:
        return False
    result = Recorded.of(game)
    return not any(
        other.key != game.key or (other.answer, other.hard) == (result.answer, result.hard)
        for other in games
        if (other.day, other.rows) == (game.day, game.rows)
    )


@dataclass(frozen=True)
class Statistics:
    current_streak: int
    longest_streak: int
    wins: Counter[int]  # by the number of guesses
    lost: int
    guesses_lost: float | None  # means over the reviewed games
    luck: float | None


def statistics(games: Sequence[Recorded], today: date) -> Statistics:
    """`games` are oldest first. A day's first game decides the streak, and a missed day ends it."""
    first_games = {game.day: game for game in reversed(games)}
    streaks: dict[date, int] = {}
    one_day = timedelta(days=1)
    for day in sorted(first_games):
        streaks[day] = streaks.get(day - one_day, 0) + 1 if first_games[day].won else 0
    skills = [game.guesses_lost for game in games if game.guesses_lost is not None]
    lucks = [game.luck for game in games if game.luck is not None]
    return Statistics(
        streaks.get(today, streaks.get(today - one_day, 0)),
        max(streaks.values(), default=0),
        Counter(len(game.rows) for game in games if game.won),
        sum(not game.won for game in games),
        fmean(skills) if skills else None,
        fmean(lucks) if lucks else None,
    )


def export_csv(games: Sequence[Recorded]) -> str:
    """Each cell is a date, a number or starts with a letter, so none can be taken as a formula."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(
        ["date", "number", "answer", "won", "guesses", "hard", "rows", "guesses_lost", "luck"]
    )
    for game in games:
        scores = [
            None if value is None else round(value, 3) for value in (game.guesses_lost, game.luck)
        ]
        outcome = [int(game.won), len(game.rows), int(game.hard), " ".join(map(str, game.rows))]
        writer.writerow([game.day, puzzle_number(game.day), game.answer, *outcome, *scores])
    return text.getvalue()


def share_text(game: Game, numbered: bool, dark: bool, high_contrast: bool) -> str:
    """The grid that the game itself shares. Only a daily game has a puzzle number."""
    squares = ("⬛" if dark else "⬜") + ("🟦🟧" if high_contrast else "🟨🟩")
    name = f"Wordle {puzzle_number(game.day):,}" if numbered else "Wordle"
    grid = [colours.translate(str.maketrans(COLOURS, squares)) for _, colours in game.rows]
    return "\n".join([f"{name} {Recorded.of(game).result}", "", *grid])

"""Brings what the screen or a picture shows of a game onto the board, or asks first."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from solver.game.feedback import Row
from solver.game.rules import Rules
from solver.game.wording import count, long_day
from solver.player.attempt import BOARD_GAMES, Puzzle
from solver.player.guided import GuidedSession
from solver.readers.follow.tracker import News, Tracker, lacks_row
from solver.readers.parts import first_board, tiles_of
from solver.readers.reading import SOME_BOARDS, Reading


class Query(NamedTuple):
    text: str = ""
    choices: tuple[tuple[str, Callable[[], object]], ...] = ()


class Following:
    def __init__(self, session: GuidedSession) -> None:
        self._session = session
        self.forget()

    def forget(self) -> None:
        """Another game has come on the board."""
        self._tracker, self.query, self._unseen = Tracker(), Query(), tuple[int, ...]()

    def drop_query(self) -> None:
        """It is asked again if it still holds. An empty board has no corrections to remember."""
        self.query, self._tracker.other = Query(), Reading()
        if self._session.game.blank:
            self.forget()

    @property
    def unseen(self) -> list[int]:
        """The boards that still have a stand-in for some row, which no advice can rest on."""
        return [board for board in self._unseen if lacks_row(self._session.game, board)]

    def take(self, reading: Reading) -> None:
        session, reading = self._session, self._spelt(reading)
        session.catch_up()
        news = self._tracker.take(reading, session.game)
        if news.steps and news.steps[-1].rules != session.game.rules:
            self._open(reading.rules)
            news = self._tracker.take(reading, session.game)
        if news.other_game:
            self.query = self._which_game(reading)
        elif news.unseen is not None:
            self._play(news)

    def paste(self, board: Reading, as_whole: Callable[[], None]) -> None:
        """A picture of some of a game's boards."""
        part = board.part
        assert part

        def place(first: int) -> None:
            self._open(part.game)
            self._play(self._tracker.switch(self._session.game, self._spelt(board), first))
            warnings = [each for each in board.warnings if each != SOME_BOARDS]
            self._session.say(
                " ".join([f"Read {count(part.boards, 'board')} from the image.", *warnings])
            )

        def named(first: int) -> str:
            return f"{first + 1}" + f" to {first + part.boards}" * (part.boards > 1)

        seen = tiles_of(board.rows, board.doubtful)
        if (first := first_board(part, seen, self._session.game)) is not None:
            return place(first)
        firsts = range(0, part.game.boards - part.boards + 1, part.across)
        choices = [(named(n), partial(place, n)) for n in firsts]
        text = f"Which boards of {self._puzzle_for(part.game).name} does the picture show?"
        self.query = Query(text, (*choices, ("The whole game", as_whole), ("Cancel", lambda: None)))

    def _spelt(self, reading: Reading) -> Reading:
        rows = tuple(Row(self._session.spell(word), colours) for word, colours in reading.rows)
        return replace(reading, rows=rows)

    def _which_game(self, reading: Reading) -> Query:
        def switch(rules: Rules) -> None:
            seen = self._tracker.other
            self._open(rules)
            self._play(self._tracker.switch(self._session.game, seen))

        if part := reading.part:
            shapes = {name: BOARD_GAMES[name].rules for name in ("Quordle", "Octordle")}
            choices = tuple(
                (name, partial(switch, replace(rules, length=reading.rules.length)))
                for name, rules in shapes.items()
                if rules.boards > part.boards
            )
            return Query("Only some boards of the game on your screen show. Which is it?", choices)
        text = "The game on your screen is not the one on this board."
        if self._session.game.blank:
            text = "The top of the game on your screen may be hidden."
        return Query(text, (("Follow it", partial(switch, reading.rules)),))

    def _puzzle_for(self, rules: Rules) -> Puzzle:
        puzzle = self._session.puzzle
        if replace(rules, hard=False) != puzzle.rules:
            puzzle = puzzle.reshaped(rules)
        return Puzzle(day=self._session.today) if puzzle.day or puzzle == Puzzle() else puzzle

    def _open(self, rules: Rules) -> None:
        session, puzzle = self._session, self._puzzle_for(rules)
        if puzzle != session.puzzle or session.hides_answer:
            session.open(puzzle)
        self.forget()

    def _play(self, news: News) -> None:
        self.query, self._unseen = Query(), news.unseen or ()
        # A copy of Wordle, or a game from its archive, looks just like the day's own.
        day = self._session.puzzle.day
        doubt = f"Was this the New York Times's Wordle of {long_day(day)}?" if day else ""
        for game in news.steps:
            self._session.take(game, doubt)

"""The session's moves that need the word list. Only the worker builds a pool, so they use its."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from solver.advice.forecast import common_clues
from solver.advice.remarks import objection
from solver.advice.summary import only_word
from solver.coach.retry import Mistake
from solver.coach.review import Review
from solver.game.clues import NO_NOTES, Clues
from solver.game.feedback import GREEN, Row, feedback, rows_of_board
from solver.game.game import Game, Kind
from solver.game.letters import capitals
from solver.player.attempt import Attempt
from solver.player.filing import fits
from solver.player.profile import OPENERS, Profile
from solver.player.questions import Situation
from solver.player.results import share_text
from solver.player.session import Event, Session
from solver.search.board import Board
from solver.search.snapshot import Advice
from solver.words.corpus import Corpus
from solver.words.pipeline import fitting


class Retry(NamedTuple):
    mistake: Mistake
    game: Game  # the board before it
    interrupted: Attempt
    tried: str = ""


class GuidedSession(Session):
    def __init__(self, profile: Profile, clock: Callable[[], datetime]) -> None:
        self._retry: Retry | None = None
        super().__init__(profile, clock)
        self.situation = self._situation_of(self.game)
        self._delivered: Situation | None = None  # the last one whose pool the worker has built
        self.waiting: tuple[Attempt, Callable[[], None]] | None = None  # a move that needs it

    def announce(self, event: Event) -> None:
        if event == "changed" and (situation := self._situation_of(self.game)) != self.situation:
            self.situation = situation

    @property
    def practising(self) -> bool:
        return self.hides_answer and not self.game.over

    @property
    def spoilers(self) -> bool:
        return not (self.settings.hide_words or self.practising)

    @property
    def past_answer(self) -> str:
        """That of an earlier day on the board, if the app knows it and the player has not said."""
        day = self.attempt.day
        known = self.profile.answers_on(day) if day and day < self.today else set()
        return known.pop() if len(known) == 1 and not self.game.answer else ""

    @property
    def retry(self) -> Retry | None:
        retry, game = self._retry, self.game
        same = retry and (game.answer, game.rows) == (retry.game.answer, retry.game.rows)
        return retry if same and self.hides_answer else None

    @property
    def prompt(self) -> str:
        """What to do next, where the player does not colour the tiles."""
        if self.retry:
            return "Type another word and press Enter, to have it judged."
        busy = self.game.over or self.editor.choosing or self.game.wants_words
        if self.past_answer and not busy:
            return "Type a guess and press Enter. The app knows this day's answer, and colours it."
        return ""

    def spell(self, text: str) -> str:
        """Typed text as this game's words are spelled."""
        return self.situation.choice.spelling.spell(text)

    def receive(self, reply: object) -> None:
        """Takes a reply about the situation, and stores the findings that outlive the board."""
        self._delivered = self.situation
        if (game := self.with_colours(self.game)) != self.game:
            self.touch_up(game)
        if isinstance(reply, Review):
            with self.changing() as profile:
                if self.result and self.result.rows == tuple(turn.row for turn in reply.turns):
                    profile.keep_scores(self.result, reply)
        elif isinstance(reply, Advice) and reply.openers:
            with self.changing() as profile:
                profile.store.put(OPENERS, {reply.openers.key: reply.openers})
        waiting, self.waiting = self.waiting, None
        if waiting and waiting[0].key == self.attempt.key and waiting[0].game.rows == game.rows:
            waiting[1]()

    def with_colours(self, game: Game, by_hand: bool = False) -> Game:
        if by_hand and game.kind is Kind.REAL and (answer := self.past_answer):
            # Only a word that was just played, so that the player can overrule a wrong answer.
            words = [line.counts and line.letters for line in self.game.lines]
            new = [n for n in game.row_numbers if game.lines[n].letters != words[n]]
            if len(new) == 1 and not (line := game.lines[new[0]]).from_grid:
                game = game.with_row(new[0], Row(line.letters, feedback(line.letters, answer)))
            if game.over and not game.won and fits(answer, game.rows):
                game = game.with_answer(answer)
        if all(line.played or not line for line in game.lines):
            return game
        return game.forecast(self._known(game, game.rules.guesses))

    def enter(self) -> None:
        """Plays the typed row. A practice game refuses what the real one would."""
        if self.practising and (word := self.game.pending):
            boards = self._or_wait(self.enter, self.game.rules.guesses)
            if not boards or objection(boards[0], word):
                return
            if retry := self.retry:
                self._retry = retry._replace(tried=word)
                self.edit(Game.without_pending)
                return
        self.edit(Game.entered)

    def try_again(self, attempt: Attempt, mistake: Mistake, corpus: Corpus) -> None:
        """Goes back to before a turn, where words are judged and not played."""
        rules, rows = attempt.game.rules, attempt.game.rows[: mistake.turn]
        answers: list[str] = []  # Any that give these rows their colours will do.
        for own in (rows_of_board(rows, board) for board in range(rules.boards)):
            words = corpus.text[fitting(corpus, Clues.of(own))[:1]].tolist()
            answers += [row.word for row in own if row.won] or words
        if len(answers) < rules.boards:
            self.say("That turn cannot be tried again: its colours do not follow Wordle's rules.")
            return
        game = Game.new(rules, ",".join(answers), Kind.PRACTICE).with_rows(rows)
        self._retry = Retry(mistake, game, self.retry.interrupted if self.retry else self.attempt)
        self.show(Attempt(attempt.puzzle, game, self.today))

    def share_text(self, dark: bool) -> str:
        numbers = self.game.row_numbers if self.settings.share_words_left else ()
        left = [[len(each.ordinary) for each in self._boards(self.game, n + 1)] for n in numbers]
        return share_text(self.attempt, dark, self.settings.high_contrast, left * all(left))

    def solve(self, word: str = "") -> None:
        """This word, or else the last on the board, was the answer. It turns green if it can be."""
        self.catch_up()
        game = self.game.with_word(word) if word else self.game
        numbers = [number for number, line in enumerate(game.lines) if line.complete]
        if game.answer or game.won or not numbers or (word and self.game.over):
            return
        if not (before := self._or_wait(lambda: self.solve(word), numbers[-1])):
            return
        word = game.lines[numbers[-1]].letters
        boards = [n for n in range(game.rules.boards) if self._can_win(game, numbers[-1], n)]
        if boards and (word in before[0].pool.corpus or not self.attempt.day):
            board = max(boards, key=lambda each: before[each].chance_of(word))
            self.edit(lambda _: game.with_row(numbers[-1], Row(word, GREEN * len(word)), board))
        else:
            self.say(f"{capitals(word)} cannot be the answer, going by the board.")

    def _can_win(self, game: Game, number: int, board: int) -> bool:
        """A word must fit the rows above it, and the colours that the player gave it."""
        line, above = game.lines[number], rows_of_board(game.rows_above(number), board)
        unsolved = game.solved_at[board] is None and game.shows(number, board)
        # The boards' answers all differ, so no row solves two.
        if not (unsolved and fits(line.letters, above)) or number in game.solved_at:
            return False
        if not line.played or game.over:  # The last row of all may still be being coloured.
            return True
        forecast = self._known(game, number)[board].settled_colours(line.letters)
        # Where the row leaves one word, the app has just named that one as the answer.
        named = self.spoilers and only_word(self._boards(game, game.rules.guesses)[board])
        return line.row(board).colours == forecast and not named

    def new_game(self) -> None:
        if self.retry:
            back = self.retry.interrupted  # Another window may have played on it since.
            practice = back.game.kind is Kind.PRACTICE
            self.show(back if practice else self.profile.attempt(back.puzzle, self.today))
        elif self.hides_answer:
            self.start_practice()
        else:
            super().new_game()

    def start_practice(self) -> None:
        if boards := self._or_wait(self.start_practice, 0):
            answers = replace(boards[0], notes=NO_NOTES).draw(len(boards))
            game = Game.new(self.game.rules, answers, Kind.PRACTICE)
            self.show(Attempt(self.puzzle, game, self.today))

    def _keep(self) -> None:
        """A retry is not saved, so the next launch has the game that it interrupted."""
        if self.retry:
            self._seen = self.game
        else:
            super()._keep()

    def _situation_of(self, game: Game) -> Situation:
        choice = self.profile.choice(self.puzzle, self.today)
        # The rows may have been typed before the list's accents were switched off.
        rows = tuple(Row(choice.spelling.spell(word), colours) for word, colours in game.rows)
        if any(len(row.word) != game.rules.length for row in rows):
            rows = game.rows
        everyday = self.settings.everyday
        return Situation(choice, game.rules, rows, game.row_numbers, game.notes, everyday)

    def _boards(self, game: Game, number: int) -> tuple[Board, ...]:
        """Each board before this row, or none while the worker has yet to deliver their pool."""
        wanted, have = self._situation_of(game), self._delivered
        if not have or replace(wanted, rows=have.rows, row_numbers=have.row_numbers) != have:
            return ()
        rows = wanted.rows[: len(game.rows_above(number))]
        return (have.position if rows == have.rows else replace(have.position, rows=rows)).boards

    def _or_wait(self, move: Callable[[], None], number: int) -> tuple[Board, ...]:
        boards = self._boards(self.game, number)
        self.waiting = None if boards else (self.attempt, move)
        return boards

    def _known(self, game: Game, number: int) -> list[Clues]:
        # With hints only, colours that the player has not worked out would be a spoiler.
        if self.spoilers and (boards := self._boards(game, number)):
            return [common_clues(board) for board in boards]
        rows = game.rows_above(number)
        return [Clues.of(rows_of_board(rows, n), game.notes) for n in range(game.rules.boards)]

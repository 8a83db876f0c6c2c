"""Which day a board belongs to, and when it is that day's result. docs/using.md has the rules."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, datetime

from solver.game.clues import Clues
from solver.game.feedback import Row, feedback, hard_mode_violation
from solver.game.game import BLANK, Game
from solver.game.letters import capitals
from solver.game.puzzles import FIRST_PUZZLE, ONE_DAY, puzzle_day
from solver.game.wording import long_day
from solver.player.attempt import Attempt, Puzzle
from solver.player.profile import Profile
from solver.player.record import Record
from solver.player.results import Result, guesses_to_win
from solver.readers.reading import Reading
from solver.words.pipeline import accepted_corpus, fitting

# A clock that is set before Wordle began is taken to show this day, which has a yesterday.
EARLIEST_TODAY = FIRST_PUZZLE + ONE_DAY


def ending(attempt: Attempt) -> Result | None:
    """The board as a result, once it is finished and free of doubtful tiles and conflict."""
    game, rows = attempt.game, attempt.game.rows
    if not attempt.day or not game.over or game.in_doubt:
        return None
    if sum(map(bool, game.lines)) > len(rows) or any(row.won for row in rows[:-1]):
        return None
    answer = rows[-1].word if game.won else game.answer
    if answer and not fits(answer, rows):
        return None
    if not answer and not len(fitting(accepted_corpus(), Clues.of(rows))):
        return None
    late = attempt.begun > attempt.day
    return Result(attempt.day, guesses_to_win(rows), rows, game.rules.hard, answer, late)


def fits(answer: str, rows: Collection[Row]) -> bool:
    return all(feedback(row.word, answer) == row.colours for row in rows)


def doubt(result: Result, attempt: Attempt, profile: Profile, today: date) -> str:
    """Why the player must be asked before this ending is recorded, if they must."""
    if result.day > today:
        return "This puzzle is not out yet, going by your computer's date."
    for number, (word, _) in enumerate(result.rows):
        if word not in accepted_corpus():
            return f"{capitals(word)} is not in Wordle's word list."
        if result.hard and hard_mode_violation(word, result.rows[:number]):
            return f"Hard mode would refuse {capitals(word)}."
    known = profile.answers_on(result.day)
    if known and not any(fits(answer, result.rows) for answer in known):
        return f"The Wordle of {long_day(result.day)} had another answer."
    if attempt.doubt or result.answer:
        return attempt.doubt
    # Until its tiles are coloured, a win in six looks just like a loss.
    return "If your last guess won, turn its tiles green."


def filed(result: Result, record: Record, now: datetime) -> Result:
    """An ending as the record takes it. A game that was played on its day stays so."""
    earlier = record.latest.get(result.slot)
    if earlier and (not earlier.removed or earlier.rows == result.rows):
        return replace(result, late=earlier.late and result.late, recorded=earlier.recorded)
    in_streak = record.baseline and record.baseline.has_in_streak(result.day)
    return replace(result, late=result.late and not in_streak, recorded=now)


def outlasts_its_day(attempt: Attempt, record: Record, today: date) -> bool:
    """Whether a board stays in hand at a launch or on a new day: only unfinished business does."""
    day = attempt.day
    if day in (None, today):
        return True
    if not any(attempt.game.lines) or attempt.begun <= EARLIEST_TODAY or (day and day > today):
        return False
    result = ending(attempt)
    return not attempt.game.over or bool(result and result.slot not in record.latest)


def puzzle_for(
    board: Reading, in_hand: Attempt, picked: bool, profile: Profile, today: date
) -> Puzzle:
    """A paste belongs to its number; else to the board in hand, if it extends it; else to today."""
    puzzle, own = in_hand.puzzle, in_hand.puzzle.rules
    if board.number is not None and puzzle.pool not in profile.lists:
        return Puzzle(day=puzzle_day(board.number))
    same_shape = (board.rules.length, board.rules.boards) == (own.length, own.boards)
    if not same_shape or len(board.rows) > own.guesses:
        puzzle = puzzle.reshaped(board.rules)
        return Puzzle(day=today) if puzzle == Puzzle() else puzzle
    if not puzzle.day or _extends(board.rows, in_hand.game, picked):
        return puzzle
    return Puzzle(day=today)


def _extends(rows: tuple[Row, ...], game: Game, picked: bool) -> bool:
    """Many open with one word every day, so the words alone settle it only for a picked day."""
    lines = [line for line in game.lines if line.played or line.complete]
    for line, (word, colours) in zip(lines, rows, strict=False):
        worded = BLANK not in word + line.letters
        if worded and word != line.letters:
            return False
        if line.played and colours != line.colours and not (worded and picked):
            return False
    return len(lines) <= len(rows) and (bool(lines) or picked)


def doubt_in_paste(board: Reading, day: date | None, profile: Profile) -> str:
    """Why what was pasted may not be the whole game of the day on which it lands."""
    if board.other_game:
        return "What you pasted seems to be from another game."
    if day and board.number is None:
        winners = {row.word for row in board.rows if row.won}
        for result in profile.record.results:
            repeated = result.day == day - ONE_DAY and result.answer in winners
            if repeated or (result.rows == board.rows and result.day != day):
                return f"What you pasted seems to be the game of {long_day(result.day)}."
        if winners & profile.answers_on(day - ONE_DAY):
            return f"What you pasted seems to be the game of {long_day(day - ONE_DAY)}."
    return "What you pasted may not be the whole game." if board.warnings else ""

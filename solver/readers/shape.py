"""The game that a text or a picture shows: its length, its boards and its guess limit."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from solver.game.feedback import GREEN, GREY, NO_COLOUR, Row, feedback, rows_of_board
from solver.game.rules import InputError, Rules

# The accepted words of a length, of which there are none if no list is known.
WordsOfLength = Callable[[int], Sequence[str]]
USUAL_GUESSES = {1: 6, 2: 7, 4: 9, 8: 13}  # of Wordle, Dordle, Quordle and Octordle


def rules_for(length: int, boards: int, rows: int, preferred: Rules, stated: int = 0) -> Rules:
    """The guess limit is the first that holds the rows: the stated, preferred or usual one."""
    usual = [limit for count, limit in USUAL_GUESSES.items() if count >= boards]
    own = [preferred.guesses] if (length, boards) == (preferred.length, preferred.boards) else []
    for limit in (stated, *own, *usual):
        if limit >= rows:
            return Rules(length, limit, boards)
    if not usual:
        raise InputError(f"That is {boards} boards, but a game has 1, 2, 4 or 8.")
    raise InputError(f"That is {rows} rows, but a board has at most {usual[-1]}.")


def joined(boards: Sequence[Sequence[str]], length: int) -> list[str]:
    """Each row's colours on all the boards. Grey rows only pad a board once it is solved."""
    shown = [list(board) for board in boards]
    for board in shown:
        wins = [row for row, colours in enumerate(board, 1) if set(colours) == {GREEN}]
        if wins and (after := "".join(board[wins[0] :])):
            if len(boards) == 1 or after.strip(GREY + NO_COLOUR):
                raise InputError(f"There are rows after the win in row {wins[0]}. Give one game.")
            board[wins[0] :] = [""] * (len(board) - wins[0])
    rows = zip_longest(*shown, fillvalue="")
    return ["".join(each.ljust(length, NO_COLOUR) for each in row) for row in rows]


def wrong_tiles(rows: Sequence[Row], accepted: Sequence[str]) -> int:
    """The fewest tiles that would have another colour, whatever each board's answer is."""
    total = 0
    for shown in (rows_of_board(rows, board) for board in range(len(rows[0].colourings))):
        colours = "".join(row.colours for row in shown)
        answers = [row.word for row in shown if row.won] or accepted
        implied = ("".join(feedback(row.word, answer) for row in shown) for answer in answers)
        total += min((sum(map(str.__ne__, colours, other)) for other in implied), default=0)
    return total

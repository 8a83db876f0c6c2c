"""Lets the rest of the advice treat one board and several alike."""

from collections.abc import Sequence

from solver.game.feedback import NO_COLOURS, Row, rows_of_board
from solver.game.rules import Rules
from solver.search.boards import Boards
from solver.search.position import Position


def positions_of(whole: Position | Boards) -> tuple[Position, ...]:
    return whole.positions if isinstance(whole, Boards) else (whole,)


def open_boards(whole: Position | Boards) -> dict[int, Position]:
    """The boards that are on show and not solved, by their numbers from 0."""
    if isinstance(whole, Position):
        return {} if whole.answer else {0: whole}
    shown = whole.shown[:1] if whole.rules.in_sequence else whole.shown
    return {number: whole.positions[number] for number in shown}


def as_seen(rows: Sequence[Row], rules: Rules) -> tuple[Row, ...]:
    """The rows without the colours of boards that a sequence had not yet shown."""
    if not rules.in_sequence:
        return tuple(rows)
    unsolved = (
        n for n in range(rules.boards) if not any(row.won for row in rows_of_board(rows, n))
    )
    shown = next(unsolved, rules.boards - 1) + 1
    hidden = [NO_COLOURS] * (rules.boards - shown)
    return tuple(Row(word, ",".join(colours.split(",")[:shown] + hidden)) for word, colours in rows)


def likeliest_board(whole: Position | Boards, word: str) -> int:
    """The open board on which the word has the best chance of being the answer."""
    boards = open_boards(whole)
    return max(boards, key=lambda number: chance_of(boards[number], word), default=0)


def chance_of(position: Position, word: str) -> float:
    corpus = position.pool.corpus
    if word not in corpus or not len(position.candidates):
        return 0
    weight = position.weights[position.candidates == corpus.index(word)].sum()
    return float(weight / position.weights.sum())

"""The command ``read``. It stands apart from the others because Qt decodes its images."""

from argparse import Namespace
from collections.abc import Sequence

from solver.commands.common import DONE, NOTHING_FOUND, Report
from solver.game.rules import Rules
from solver.words.languages import ENGLISH
from solver.words.pools import shipped_corpus


def read(options: Namespace) -> Report:
    from gui.system.importing import import_board  # The other commands are spared loading Qt.

    board = import_board(options.file, Rules(), english_words)
    length = board.rules.length
    rows = [f"{word or '?' * length}={colours}" for word, colours in board.rows]
    doubtful = sorted(board.doubtful)
    doubts = []
    for row, column in doubtful:
        where = f"board {column // length + 1}, " if board.rules.boards > 1 else ""
        doubts.append(f"Check {where}row {row + 1}, tile {column % length + 1}.")
    fields = {"rows": rows, "doubtful": doubtful, "hard": board.hard, "number": board.number}
    return Report(
        fields | {"warnings": board.warnings},
        [*rows, *doubts, *board.warnings] or [board.nothing_found],
        DONE if rows else NOTHING_FOUND,
    )


def english_words(length: int) -> Sequence[str]:
    corpus = shipped_corpus(ENGLISH, length)
    return corpus.words if corpus else ()

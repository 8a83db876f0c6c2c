"""The command ``read``."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from solver.commands.common import DONE, NOTHING_FOUND, Report
from solver.game.game import BLANK
from solver.game.rules import Rules
from solver.readers.reading import Reading
from solver.readers.shape import WordsOfLength
from solver.words.languages import ENGLISH
from solver.words.pools import shipped_corpus

# The caller supplies it, because Qt decodes the images.
Importer = Callable[[Path, Rules, WordsOfLength], Reading]


def read(options: Namespace, import_board: Importer) -> Report:
    board = import_board(options.file, Rules(), partial(shipped_words, language=options.language))
    length = board.rules.length
    rows = [str(row).replace(BLANK, "?") for row in board.rows]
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


def shipped_words(length: int, language: str = ENGLISH) -> Sequence[str]:
    corpus = shipped_corpus(language, length)
    return corpus.words if corpus else ()

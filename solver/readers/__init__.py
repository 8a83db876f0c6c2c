"""Readers of the text that players type, paste and save."""

from solver.readers.boards.text import BoardText, parse_board, parse_row
from solver.readers.cancel import Cancelled
from solver.readers.files import decode_text, read_bytes
from solver.readers.limits import (
    MAX_BOARD_CHARACTERS,
    MAX_IMAGE_BYTES,
    MAX_LIST_BYTES,
    MAX_LIST_WORDS,
)
from solver.readers.lists.entries import Skipped, WordList
from solver.readers.lists.word_list import parse_word_list, read_word_list
from solver.words.entries import Entry

__all__ = [
    "MAX_BOARD_CHARACTERS",
    "MAX_IMAGE_BYTES",
    "MAX_LIST_BYTES",
    "MAX_LIST_WORDS",
    "BoardText",
    "Cancelled",
    "Entry",
    "Skipped",
    "WordList",
    "decode_text",
    "parse_board",
    "parse_row",
    "parse_word_list",
    "read_bytes",
    "read_word_list",
]

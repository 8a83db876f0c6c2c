"""Readers of the text that players type, paste and save."""

from solver.readers.board_text import BoardText, parse_board, parse_row
from solver.readers.entries import Entry, Skipped, WordList
from solver.readers.files import decode_text, read_bytes
from solver.readers.limits import (
    MAX_BOARD_CHARACTERS,
    MAX_IMAGE_BYTES,
    MAX_LIST_BYTES,
    MAX_LIST_WORDS,
)
from solver.readers.word_list import parse_word_list, read_word_list

__all__ = [
    "MAX_BOARD_CHARACTERS",
    "MAX_IMAGE_BYTES",
    "MAX_LIST_BYTES",
    "MAX_LIST_WORDS",
    "BoardText",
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

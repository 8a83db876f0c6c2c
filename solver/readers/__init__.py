"""Readers of the text that players type, paste and save."""

from solver.readers.boards.text import parse_board, parse_row
from solver.readers.cancel import Cancelled
from solver.readers.files import decode_text, read_bytes
from solver.readers.limits import MAX_IMAGE_BYTES
from solver.readers.lists.entries import WordList
from solver.readers.lists.word_list import read_word_list

__all__ = [
    "MAX_IMAGE_BYTES",
    "Cancelled",
    "WordList",
    "decode_text",
    "parse_board",
    "parse_row",
    "read_bytes",
    "read_word_list",
]

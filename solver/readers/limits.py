"""The largest inputs that are read. docs/formats.md lists them for players."""

MEGABYTE = 1_000_000

MAX_LIST_BYTES = 20 * MEGABYTE
MAX_LIST_WORDS = 200_000
MAX_LIST_COLUMNS = 50
MAX_BOARD_CHARACTERS = 20_000
MAX_IMAGE_BYTES = 50 * MEGABYTE

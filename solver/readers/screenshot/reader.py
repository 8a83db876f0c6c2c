"""From pixels to rows: find grids, keep those with letters, read the fullest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from statistics import mode
from threading import Event
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.game.feedback import GREEN, GREY, YELLOW, Row
from solver.game.rules import BOARD_COUNTS, InputError, Rules
from solver.readers.cancel import watched
from solver.readers.screenshot.colours import read_colours
from solver.readers.screenshot.edges import has_neighbour, hides_column, hides_row
from solver.readers.screenshot.grids import find_grids
from solver.readers.screenshot.layout import find_boards
from solver.readers.screenshot.sampling import Floats, Mask, Pixels
from solver.readers.screenshot.shapes import Alphabet
from solver.readers.screenshot.sightings import MIN_LETTERS, Sighting, find_sightings
from solver.readers.screenshot.spelling import Lexicon, spell
from solver.readers.shape import USUAL_GUESSES, WordsOfLength, joined, rules_for, wrong_tiles

ROW_ABOVE = "A row may be missing at the top, where the picture is cropped or covered."
ROW_BELOW = "A row may be missing at the bottom, where the picture is cropped or covered."
COLUMN_BESIDE = "Letters may be missing at the side, where the picture is cropped or covered."
MAYBE_TYPED = "The last row has no colours. Remove it if you have not yet entered it."
BOARD_UNSEEN = "Not every board could be seen in full, so some rows have no colours for it."
CROP = "If it shows two games, crop it to one."
SECOND_GAME = "The picture shows more than one game. Check that this is the one you meant."


@dataclass(frozen=True)
class Reading:
    """The played rows, none if there is no board, and the (row, column) of each doubtful tile."""

    rows: tuple[Row, ...] = ()
    doubtful: frozenset[tuple[int, int]] = frozenset()  # The columns run on across the boards.
    rules: Rules = field(default_factory=Rules)
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Board:
    sighting: Sighting
    words: list[str]
    colours: list[str]
    doubts: Mask

    @property
    def sure_tiles(self) -> int:
        return int((~self.doubts).sum())

    @property
    def won(self) -> bool:
        return set(self.colours[-1]) == {GREEN}


def read_screenshot(
    pixels: Pixels,
    glyphs: Mapping[str, NDArray[Any]],
    rules: Rules,
    words: WordsOfLength,
    cancel: Event | None = None,
) -> Reading:
    """Read the game in a (height, width, 3) RGB image. ``rules`` only settle a doubt."""
    grids = find_grids(pixels, rules.length, cancel)
    if not grids:
        return Reading(rules=rules)
    alphabet = Alphabet(glyphs)
    sightings = find_sightings(pixels, grids, alphabet, cancel)
    if not sightings:
        return Reading(rules=rules)
    lexicon = cache(lambda length: Lexicon(words(length), alphabet.letters, length))

    def read(sighting: Sighting, mismatches: Floats) -> _Board:
        return _read(sighting, mismatches, lexicon(sighting.played.grid.columns))

    singles = [read(one, one.mismatches) for one in watched(sightings, cancel, every=1)]
    best, *others = sorted(singles, key=lambda board: -board.sure_tiles)
    found = find_boards(pixels, best.sighting, sightings, grids, alphabet)
    boards: list[_Board | None] = [best]
    if len(found) > 1 and any(found):
        shared = _shared_letters([one for one in found if one])
        boards = [
            one and read(one, shared[: len(one.covered)]) for one in watched(found, cancel, 1)
        ]
    shown = [board for board in boards if board]
    rows, doubts = _side_by_side(boards)
    shape = rules_for(len(rows[0].word), rows[0].colours.count(",") + 1, len(rows), rules)
    too_tall = len(rows) > max(USUAL_GUESSES[shape.boards], rules.guesses)
    if too_tall and shape.boards == 1 and wrong_tiles(rows, words(shape.length)):
        raise InputError(f"The picture has {len(rows)} rows that fit no one answer. {CROP}")
    warnings = _missing_rows(pixels, shown, shape)
    if any(one.played.maybe_typed and len(one.covered) == len(rows) for one in sightings):
        warnings += _mark_outlines(rows[-1].colours, doubts[-1])
    # A word that has lost letters is seldom a word, or else it is not as long as was expected.
    unexpected, unknown = shape.length != rules.length, set(best.words) - set(words(shape.length))
    suspect = shape.boards == 1 and (unexpected or unknown)
    if suspect and hides_column(pixels, best.sighting.played, edge_counts=unexpected):
        warnings.append(COLUMN_BESIDE)
        doubts |= bool(unknown)
    rivals = [other for other in others if _is_another_game(other, shown)]
    if rivals or (shape.boards == 1 and has_neighbour(pixels, best.sighting.played)):
        doubts[:] = True
        warnings.append(SECOND_GAME)
    places = frozenset((row, column) for row, column in np.argwhere(doubts).tolist())
    return Reading(rows, places, shape, tuple(warnings))


def _read(sighting: Sighting, mismatches: Floats, words: Lexicon) -> _Board:
    colours, colour_doubts = read_colours(sighting.played)
    shown = ["".join(row) for row in np.reshape(colours, sighting.covered.shape)]
    guesses, completed, doubts = spell(mismatches, shown, words)
    doubts |= sighting.covered | np.reshape(colour_doubts, doubts.shape)
    return _Board(sighting, guesses, completed, doubts)


def _shared_letters(boards: list[Sighting]) -> Floats:
    """The mismatches of each row's letters, as a mean over the boards that show them well."""
    tallest = max(boards, key=lambda board: len(board.covered))
    total, weight = np.zeros(tallest.mismatches.shape), np.zeros((*tallest.covered.shape, 1))
    for board in boards:
        weights = np.where(board.covered, 0.01, 1)[..., None]
        total[: len(weights)] += weights * board.mismatches
        weight[: len(weights)] += weights
    return total / weight


def _side_by_side(boards: list[_Board | None]) -> tuple[tuple[Row, ...], Mask]:
    """The rows across all boards, and their doubts. Boards that are out of sight go last."""
    shown = [board for board in boards if board]
    count = min((count for count in BOARD_COUNTS if count >= len(boards)), default=len(boards))
    colours = [board.colours if board else [] for board in boards] + [[]] * (count - len(boards))
    rows = []
    for number, row in enumerate(joined(colours)):
        rows.append(Row(mode(one.words[number] for one in shown if number < len(one.words)), row))
    letters = np.array([list(row.word) for row in rows])
    doubts = np.zeros((len(rows), count, letters.shape[1]), dtype=bool)
    for index, board in enumerate(boards):
        if board:
            own = np.array([list(word) for word in board.words])
            doubts[: len(own), index] = board.doubts | (own != letters[: len(own)])
    return tuple(rows), doubts.reshape(len(rows), -1)


def _missing_rows(pixels: Pixels, boards: list[_Board], rules: Rules) -> list[str]:
    tallest = max(boards, key=lambda board: len(board.words))
    played, warnings = tallest.sighting.played, []
    bottom = played.whole.centre(played.whole.rows, 0)[1]
    in_view = max(round((bottom - played.grid.y) / played.grid.pitch_y), played.grid.rows)
    if in_view < rules.guesses and hides_row(pixels, played, below=False):
        warnings.append(ROW_ABOVE)
    goes_on = played.grid.rows < rules.guesses and not all(board.won for board in boards)
    if goes_on and hides_row(pixels, played, below=True):
        warnings.append(ROW_BELOW)
    in_full = [board.won or len(board.words) == played.grid.rows for board in boards]
    if sum(in_full) < rules.boards:
        warnings.append(BOARD_UNSEEN)
    return warnings


def _mark_outlines(colours: str, doubts: Mask) -> list[str]:
    """Mark the tiles of the last row that may not have turned over, and say so if none has."""
    if not {GREEN, YELLOW} & set(colours):
        doubts[:] = True
        return [MAYBE_TYPED]
    if "," not in colours:
        doubts |= np.array(list(colours)) == GREY
    return []


def _is_another_game(other: _Board, boards: list[_Board]) -> bool:
    """The same game in a second window is no cause for doubt, but another game is."""
    grid, rows = other.sighting.played.grid, len(other.words)
    places = [board.sighting.played.grid for board in boards]
    is_copy = any(
        (b.words[:rows], b.colours[:rows]) == (other.words, other.colours) for b in boards
    )
    if is_copy or other.sure_tiles < MIN_LETTERS or any(map(grid.overlaps, places)):
        return False
    if (
        len(places) == 1
        and grid.same_size(places[0])
        and abs(grid.x - places[0].x) < grid.width / 5
    ):
        raise InputError(f"The picture has one board above another, or covered rows. {CROP}")
    return True

"""Read the boards of a game together: the words that they share, and the colours of each."""

from statistics import mode
from typing import NamedTuple

import numpy as np

from solver.game.feedback import GREEN, Row
from solver.game.rules import BOARD_COUNTS
from solver.readers.screenshot.colours import read_colours
from solver.readers.screenshot.layout import SeenBoard
from solver.readers.screenshot.sampling import Floats, Mask
from solver.readers.screenshot.sightings import Sighting
from solver.readers.screenshot.spelling import Speller, spell
from solver.readers.screenshot.tiles import Tile
from solver.readers.shape import joined

# A typed row differs from the grey of played rows by more than this many levels, if at all.
SAME_GREY = 12

Shown = dict[int, tuple[slice, Sighting]]  # By board: the game's rows that it shows, and how.


class Turns(NamedTuple):
    rows: tuple[Row, ...]
    doubts: Mask
    covered: Mask
    boards: list[SeenBoard]
    maybe_typed: bool
    solved: int
    in_full: int


def read_turns(boards: list[SeenBoard], sightings: list[Sighting], speller: Speller) -> Turns:
    """The rows across all boards. Boards that are out of sight go last."""
    letters = _shared_letters(shown := _shown(boards))
    options = [speller.options(row) for row in letters]
    words = [row[0].word for row in options]
    outlines = any(one.played.maybe_typed and len(one.covered) == len(letters) for one in sightings)
    maybe_typed = outlines or (len(boards) > 1 and len(words) == 1)
    if _ends_typed(shown, words, speller, maybe_typed):
        words, maybe_typed = words[:-1], False
        boards = [
            one._replace(sighting=one.sighting and one.sighting.part(0, len(words) - one.first))
            for one in boards
        ]
        shown = _shown(boards)
    count = min((count for count in BOARD_COUNTS if count >= len(boards)), default=len(boards))
    doubts, covered = np.zeros((2, len(words), count, letters.shape[1]), dtype=bool)
    if not shown:
        return Turns((), doubts, covered, boards, False, 0, 0)
    named, unsure = read_colours(
        [tile for _, one in shown.values() for tile in one.played.tiles],
        np.concatenate([one.played.seen for _, one in shown.values()]),
        [np.vstack([speller.implied(word) for word in words[rows]]) for rows, _ in shown.values()],
        trust=sum(word in speller for word in words) / len(words),
    )
    colours, spelled, start = [[""]] * count, {}, 0
    solved = in_full = 0
    for board, (rows, one) in shown.items():
        tiles = slice(start, start := start + one.covered.size)
        own = ["".join(row) for row in np.reshape(named[tiles], one.covered.shape)]
        guesses, own, misspelt = spell(letters[rows], options[rows], own, speller)
        spelled[board] = dict(enumerate(guesses, rows.start))
        colours[board] = [""] * rows.start + own
        won = set(own[-1]) == {GREEN}
        solved, in_full = (
            solved + won,
            in_full + (not rows.start and (won or rows.stop == len(words))),
        )
        covered[: rows.stop if won else None, board] = True  # Rows out of view stay so.
        covered[rows, board] = one.covered
        doubts[rows, board] = misspelt | unsure[tiles].reshape(misspelt.shape)
    words = [mode(one[n] for one in spelled.values() if n in one) for n in range(len(words))]
    for board, own_words in spelled.items():
        for number, word in own_words.items():
            doubts[number, board] |= np.array(list(word)) != np.array(list(words[number]))
    doubts, covered = (mask.reshape(len(words), -1) for mask in (doubts | covered, covered))
    result = tuple(map(Row, words, joined(colours, len(words[0]))))
    return Turns(result, doubts, covered, boards, maybe_typed, solved, in_full)


def _shown(boards: list[SeenBoard]) -> Shown:
    return {
        number: (slice(first, first + len(one.covered)), one)
        for number, (one, _, first) in enumerate(boards)
        if one
    }


def _shared_letters(shown: Shown) -> Floats:
    """The mismatches of each row's letters, as a mean over the boards that show them well."""
    rows, last = max(shown.values(), key=lambda pair: pair[0].stop)
    total, weight = np.zeros((2, rows.stop, *last.mismatches.shape[1:]))
    for rows, one in shown.values():
        weights = np.where(one.covered, 0.01, 1)[..., None]
        total[rows] += weights * one.mismatches
        weight[rows] += weights
    return np.asarray(total / np.maximum(weight, 0.01))


def _ends_typed(shown: Shown, words: list[str], speller: Speller, looks_played: bool) -> bool:
    """Whether the last row has no colours, and cannot be a guess that came out all grey."""
    length, last, earlier, present = len(words[0]), list[Tile](), list[Tile](), set()
    for rows, one in shown.values():
        tiles = one.played.tiles
        if rows.stop == len(words):
            tiles, last = tiles[:-length], last + tiles[-length:]
            pairs = zip("".join(words[rows]), tiles, strict=False)
            present |= {letter for letter, tile in pairs if tile.coloured and tile.plain}
        earlier += tiles
    if any(tile.coloured or not tile.plain for tile in last):
        return False
    if greys := [tile.fill for tile in earlier if tile.plain and not tile.coloured]:
        fills = np.array([tile.fill for tile in last])[:, None]
        if np.abs(fills - np.array(greys)).max(axis=2).min() > SAME_GREY:
            return True
    refused = words[-1] not in speller and all(word in speller for word in words[:-1])
    return looks_played and (refused or bool(present & set(words[-1])))

"""Bring what the screen shows into the game in hand, and never overwrite the player."""

from dataclasses import replace
from typing import NamedTuple

from solver.game.feedback import GREY
from solver.game.game import Game, Line, Place
from solver.game.rules import Rules
from solver.readers import reading as says
from solver.readers.parts import Tiles, fits, tiles_of
from solver.readers.reading import Reading

Places = dict[Place, Place]


class News(NamedTuple):
    steps: tuple[Game, ...] = ()  # The game after each change, so that each can be undone.
    other_game: bool = False  # Ask whether to follow the game on the screen, and then ``switch``.
    # The boards that lack a row, being out of view. None if the game in hand was not seen at all.
    unseen: tuple[int, ...] | None = None


class Tracker:
    """It is quick, and belongs on the thread that owns the game."""

    def __init__(self) -> None:
        self._sure: Tiles = {}  # What the screen showed, whatever the player has made of it since.
        self._guessed: Tiles = {}  # What the game was given where the screen left a doubt.
        self._words: dict[int, str] = {}
        self.other = Reading()  # The latest sight of a game that is not the one in hand.

    def take(self, reading: Reading, game: Game) -> News:
        if says.MAYBE_TYPED in reading.warnings:
            *rows, last = reading.rows
            doubts = {place for place in reading.doubtful if place[0] < len(rows)}
            if reading.part and last.word in self._words.values():  # Other boards had it played.
                rows.append(last)
            reading = replace(reading, rows=tuple(rows), doubtful=reading.covered | doubts)
        if not reading.rows or {says.SECOND_GAME, says.COLUMN_BESIDE} & set(reading.warnings):
            return News()
        cropped = says.ROW_ABOVE in reading.warnings
        if game.blank and not reading.part and not cropped:
            shape = replace(game.rules, hard=False, in_sequence=False)
            game = game if shape == reading.rules else Game.new(reading.rules)
        if news := not (cropped and game.blank) and self._merged(reading, game):
            self.other = Reading()
            return news
        if (cropped or says.BOARD_UNSEEN in reading.warnings) and not game.blank:
            return News()  # These may be other rows, or other boards, of the same game.
        asked, self.other = self.other, reading
        return News(other_game=asked.rows[:1] != reading.rows[:1])

    def switch(self, game: Game, reading: Reading, first: int | None = None) -> News:
        """Puts a reading on a game, which is cleared if need be. It shows board ``first`` on."""
        if news := self._merged(reading, game, first):
            return news
        self._sure, self._guessed, self._words = {}, {}, {}
        news = self._merged(reading, game.cleared(), first) or News()
        return news._replace(steps=(game.cleared(), *news.steps))

    def _merged(self, reading: Reading, game: Game, first: int | None = None) -> News | None:
        """None if the screen shows another game."""
        lines = [line for line in game.lines if line.counts]
        expected = self._expected(game, lines)
        placed = _placed(reading, game.rules, expected, first) if _may_show(reading, game) else None
        if placed is None:
            return None
        seen, sure, clear = _in_view(reading, placed)
        steps, rules = list[Game](), game.rules
        mended = [self._mended(number, line, sure) for number, line in enumerate(lines)]
        if mended != lines:
            steps.append(game := _with_lines(game, lines := mended))
        new = {row: _word(seen, row, rules.length) for row in sorted(clear) if row >= len(lines)}
        undone = new.items() <= self._words.items()
        while len(lines) in new and not (undone or game.over):
            lines.append(self._line(len(lines), new[len(lines)], seen, sure, game))
            steps.append(game := _with_lines(game, lines))
        self._sure |= {place: tile for place, tile in sure.items() if place[0] < len(lines)}
        marked = ((row, tile) for row, line in enumerate(game.lines) for tile in line.doubtful)
        unseen = {place[1] // rules.length for place in marked if place not in seen}
        unseen = {board for board in unseen if lacks_row(game, board)}
        return News(tuple(steps), unseen=tuple(sorted(unseen)))

    def _expected(self, game: Game, lines: list[Line]) -> Tiles:
        """What the screen must show if it is this game. A corrected tile still shows as it did."""
        expected, length = Tiles(), game.rules.length
        for row, line in enumerate(lines):
            if 2 * sum(map(str.__ne__, line.letters, self._words.get(row, line.letters))) > length:
                self._forget(row)  # That is no correction, but another word.
            for column, colour in enumerate(line.colours):
                place, tile = (row, column), (line.letters[column % length], colour)
                if place in self._sure:
                    expected[place] = self._sure[place]
                elif column in line.doubtful or not game.shows(row, column // length):
                    self._guessed.setdefault(place, tile)
                elif place not in self._guessed:
                    expected[place] = tile
        return expected

    def _line(self, row: int, word: str, seen: Tiles, sure: Tiles, game: Game) -> Line:
        self._forget(row)
        self._words[row] = word
        letters = enumerate(word * game.rules.boards)
        tiles = {c: (letter, seen.get((row, c), (letter, GREY))[1]) for c, letter in letters}
        doubtful = tuple(column for column in tiles if (row, column) not in sure)
        self._guessed |= {(row, column): tiles[column] for column in doubtful}
        return Line(word, "".join(tile[1] for tile in tiles.values()), True, doubtful=doubtful)

    def _mended(self, row: int, line: Line, sure: Tiles) -> Line:
        """Settles the doubts that the screen has settled, unless the player did so first."""
        letters, colours = list(line.letters), list(line.colours)
        for column in range(len(colours)):
            if (row, column) in sure and (old := self._guessed.pop((row, column), None)):
                (letter, colour), tile = sure[row, column], column % len(letters)
                letters[tile] = letter if letters[tile] == old[0] else letters[tile]
                colours[column] = colour if colours[column] == old[1] else colours[column]
                line = line.checked(column)
        return replace(line, letters="".join(letters), colours="".join(colours))

    def _forget(self, row: int) -> None:
        self._words.pop(row, None)
        self._sure, self._guessed = (
            {place: tile for place, tile in tiles.items() if place[0] != row}
            for tiles in (self._sure, self._guessed)
        )


def lacks_row(game: Game, board: int) -> bool:
    """Whether all the tiles of one of its rows are marked, as those of a stand-in are."""
    columns = set(range(board * game.rules.length, (board + 1) * game.rules.length))
    return any(columns.issubset(line.doubtful) for line in game.lines)


def _may_show(reading: Reading, game: Game) -> bool:
    part, rules = reading.part, game.rules
    has_room = part.boards < rules.boards if part else reading.rules.boards <= rules.boards
    return has_room and reading.rules.length == rules.length and not game.answer


def _placed(reading: Reading, rules: Rules, expected: Tiles, first: int | None) -> Places | None:
    """Each place in the game that is in view, and where the reading has it."""
    part, length = reading.part, rules.length
    boards, across = (part.boards, part.across) if part else (reading.rules.boards,) * 2
    tiles, certain = tiles_of(reading.rows), tiles_of(reading.rows, reading.doubtful)
    moved, taken = Places(), set[int]()
    # Each line of boards finds its own place, as the player may have scrolled past some.
    for start in range(0, boards * length, across * length):
        own = [(row, c - start) for row, c in tiles if 0 <= c - start < across * length]
        line = {(r, c): certain[r, c + start] for r, c in own if (r, c + start) in certain}
        found = [f for f in fits(line, expected, across, across, rules) if f.board not in taken]
        found = [f for f in found if first in (None, f.board - start // length)]
        if not found:
            return None
        fit = max(found, key=lambda fit: (fit.letters, fit.colours, -fit.row, -fit.board))
        if part and first is None and not fit.colours and (fit.row or (0, 0) not in own):
            continue  # Only their first row can tell new boards from known ones.
        taken.add(fit.board)
        moved |= {(r + fit.row, c + fit.board * length): (r, c + start) for r, c in own}
    return moved


def _in_view(reading: Reading, placed: Places) -> tuple[Tiles, Tiles, set[int]]:
    """The tiles where they belong, those that are sure, and the rows in plain view."""
    tiles, length = tiles_of(reading.rows), reading.rules.length
    seen = {place: tiles[own] for place, own in placed.items()}
    sure = {place: tiles[own] for place, own in placed.items() if own not in reading.doubtful}
    covered = {(row, column // length) for row, column in reading.covered}
    return seen, sure, {at[0] for at, (r, c) in placed.items() if (r, c // length) not in covered}


def _word(tiles: Tiles, row: int, length: int) -> str:
    return "".join(tiles[place][0] for place in sorted(tiles) if place[0] == row)[:length]


def _with_lines(game: Game, lines: list[Line]) -> Game:
    """A word that was only typed gives way. A board has no doubts where it shows no row."""
    rules = game.rules
    game = replace(game, lines=(*lines, *[Line.empty(rules)] * (rules.guesses - len(lines))))
    shown = (
        replace(line, doubtful=tuple(c for c in line.doubtful if game.shows(n, c // rules.length)))
        for n, line in enumerate(game.lines)
    )
    return replace(game, lines=tuple(shown))

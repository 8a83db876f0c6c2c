"""A game with a cursor on it: what keys and clicks do to the board."""

from dataclasses import dataclass, replace

from solver.game.game import BLANK, Game, Kind, Place


@dataclass(frozen=True)
class Editor:
    game: Game
    cursor: Place  # One past a row's last tile means that the row is typed.
    choosing: bool = False  # A click picks a tile to retype, and does not colour it.
    last_coloured: Place | None = None
    board: int = 0  # the one that has the cursor

    @classmethod
    def on(cls, game: Game) -> "Editor":
        """With the cursor where the next letter belongs, on the board that is being played."""
        board = min(game.first_open, game.rules.boards - 1) if game.rules.in_sequence else 0
        for number, line in enumerate(game.lines):
            if not line.complete:
                return cls(game, (number, line.letters.index(BLANK)), board=board)
            solved = all(row is not None and row <= number for row in game.solved_at)
            if not line.played or solved:
                break
        return cls(game, (number, game.rules.length), board=board)

    @property
    def current_row(self) -> int:
        """The row that the digit keys colour: the cursor's, or the last one in use above it."""
        if behind := self.game.rows_to_colour:
            return behind[0]
        return max((n for n in range(self.cursor[0] + 1) if self.game.lines[n]), default=0)

    def homed(self) -> "Editor":
        return Editor.on(self.game)

    def typed(self, letter: str) -> "Editor":
        game, (number, column) = self.game, self.cursor
        if column == game.rules.length:
            if game.kind is not Kind.PRACTICE:
                game = game.entered()
            number, column = Editor.on(game).cursor
        if column == game.rules.length:
            return Editor(game, (number, column))
        game = game.with_letter((number, column), letter)
        return replace(Editor.on(game), cursor=(number, column + 1))

    def erased(self) -> "Editor":
        """Clears the tile at the cursor or, if that is blank, the last letter before it."""
        filled = [
            (number, column)
            for number, line in enumerate(self.game.lines)
            for column, letter in enumerate(line.letters)
            if letter != BLANK and (number, column) <= self.cursor
        ]
        if not filled or self.game.is_locked(filled[-1][0]):
            return self
        return Editor(self.game.with_letter(filled[-1], BLANK), filled[-1])

    def recoloured(self, place: Place, step: int = 1) -> "Editor":
        return replace(self, game=self.game.recoloured(place, step), last_coloured=place)

    def coloured_at(self, column: int, step: int = 1) -> "Editor":
        """Colours a tile of the current row, on the board that has the cursor."""
        board = self.game.first_open if self.game.rows_to_colour else self.board
        return self.recoloured((self.current_row, board * self.game.rules.length + column), step)

    def on_next_board(self) -> "Editor":
        count = self.game.rules.boards
        following = [(self.board + step) % count for step in range(1, count + 1)]
        shown = (board for board in following if self.game.shows(self.current_row, board))
        return replace(self, board=next(shown, self.board), last_coloured=None)

    def clicked(self, place: Place, step: int = 1) -> "Editor":
        if self.choosing and self.game.lines[place[0]]:
            board, column = divmod(place[1], self.game.rules.length)
            return replace(self, cursor=(place[0], column), board=board)
        return replace(Editor.on(self.game.recoloured(place, step)), last_coloured=place)

    def retyping(self, number: int) -> "Editor":
        if self.game.is_locked(number) or (self.choosing and self.cursor[0] == number):
            return self.homed()
        return Editor(self.game, (number, 0), choosing=True)

    def moved(self, down: int, across: int) -> "Editor":
        """The cursor stays on the rows in use and the first free one."""
        in_use = [number for number, line in enumerate(self.game.lines) if line]
        last = max([self.homed().cursor[0], *in_use])
        number = min(max(self.cursor[0] + down, 0), last)
        length, boards = self.game.rules.length, self.game.rules.boards
        column = self.cursor[1] + across if across else min(self.cursor[1], length - 1)
        board, column = divmod(
            min(max(self.board * length + column, 0), length * boards - 1), length
        )
        if self.game.is_locked(number):
            return self
        # Typing must not start in the middle of an empty row.
        letters = self.game.lines[number].letters
        if not self.game.lines[number].from_grid:
            column = min(column, len(letters.rstrip(BLANK)))
        return Editor(self.game, (number, column), board=board)

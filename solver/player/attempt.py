"""Which puzzle is being played, and the player's attempt at it."""

from dataclasses import dataclass, replace
from datetime import date

from solver.game.game import Game, Kind
from solver.game.puzzles import FIRST_PUZZLE, puzzle_number
from solver.game.rules import InputError, Rules
from solver.game.variants import VARIANTS, Variant
from solver.words.languages import ENGLISH, LANGUAGES
from solver.words.pools import DAILY, POOL_NAMES

DAILY_RULES = Rules()
PRACTICE_KEY = "practice"


@dataclass(frozen=True)
class Puzzle:
    pool: str = DAILY  # A shipped pool's name, or the title of one of the player's lists.
    day: date | None = None  # Only the New York Times's puzzles have one.
    rules: Rules = DAILY_RULES  # Hard mode is a choice of the attempt, so it is off here.
    language: str = ENGLISH
    site: str = ""  # the name of a game with one board, if it was picked by that

    def __post_init__(self) -> None:
        if self.day and self.day < FIRST_PUZZLE:
            raise InputError("Wordle began on 19 June 2021.")
        if self.day and (self.pool, self.rules, self.language) != (DAILY, DAILY_RULES, ENGLISH):
            raise InputError("Only the New York Times's own game has a day.")
        if self.language not in LANGUAGES:
            raise InputError(f"There are no words for the language {self.language}.")
        language = LANGUAGES[self.language]
        if self.pool in POOL_NAMES and self.rules.length not in language.lengths:
            shortest, longest = language.lengths[0], language.lengths[-1]
            raise InputError(f"The words in {language.name} have {shortest} to {longest} letters.")

    @property
    def words_key(self) -> str:
        """The same for all the games that share a word list."""
        return f"{self.pool}/{self.language}/{self.rules.length}"

    @property
    def key(self) -> str:
        rules = self.rules
        shape = f"{rules.guesses}/{rules.boards}{'s' if rules.in_sequence else ''}"
        return f"{self.words_key}/{shape}/{self.day or self.site}"

    @property
    def name(self) -> str:
        if self.day or self.site:
            return self.site or "Wordle"
        if self in BOARD_GAMES.values():
            return next(name for name, puzzle in BOARD_GAMES.items() if puzzle == self)
        rules, parts = self.rules, []
        if self.language != ENGLISH:
            parts.append(LANGUAGES[self.language].name)
        elif self.pool != DAILY or rules == DAILY_RULES:
            parts.append(POOL_NAMES.get(self.pool, self.pool))
        if rules.length != DAILY_RULES.length and self.pool in POOL_NAMES:
            parts.append(f"{rules.length} letters")
        if rules.boards > 1:
            parts.append(f"{rules.boards} boards")
        if rules.guesses != DAILY_RULES.guesses:
            parts.append(f"{rules.guesses} guesses")
        return ", ".join(parts)

    @property
    def title(self) -> str:
        if not (day := self.day):
            return self.name
        return f"Wordle {puzzle_number(day):,} · {day:%a} {day.day} {day:%b}"

    def reshaped(self, rules: Rules) -> "Puzzle":
        """The nearest game to this one that a board of another shape can belong to."""
        rules = replace(rules, hard=False)
        for puzzle in BOARD_GAMES.values():
            if (puzzle.language, puzzle.rules) == (self.language, rules):
                return puzzle
        fits = rules.length in LANGUAGES[self.language].lengths
        return Puzzle(DAILY, None, rules, self.language if fits else ENGLISH)


def puzzle_of(variant: Variant) -> Puzzle:
    """Several boards are known by their shape, since a pasted game has nothing else."""
    site = variant.name if variant.rules.boards == 1 else ""
    return Puzzle(variant.pool, None, variant.rules, variant.language, site)


BOARD_GAMES = {each.name: puzzle_of(each) for each in VARIANTS if each.rules.boards > 1}


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    game: Game
    begun: date
    doubt: str = ""  # why the rows that were pasted may not be this puzzle's whole game

    def __post_init__(self) -> None:
        if replace(self.game.rules, hard=False) != self.puzzle.rules:
            raise InputError("The board does not have its puzzle's shape.")

    @property
    def key(self) -> str:
        """Each puzzle keeps one board, and a practice game is kept beside them."""
        return PRACTICE_KEY if self.game.kind is Kind.PRACTICE else self.puzzle.key

    @property
    def day(self) -> date | None:
        """The day whose result this attempt can be."""
        return self.puzzle.day if self.game.kind is Kind.REAL else None

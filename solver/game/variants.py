"""Other games, by the names that players know. A new game is a new line."""

from typing import NamedTuple

from solver.game.rules import LENGTHS, Rules

# The pools: the original game's two lists, or a language's words with the common ones first.
CLASSIC, COMMON = "classic", "nyt"


class Variant(NamedTuple):
    name: str
    menu: str  # Games with the same one are offered together.
    rules: Rules = Rules()
    pool: str = COMMON
    language: str = "en"


VARIANTS = (
    Variant("Dordle", "Several boards", Rules(guesses=7, boards=2), CLASSIC),
    Variant("Quordle", "Several boards", Rules(guesses=9, boards=4), CLASSIC),
    Variant("Quordle Chill", "Several boards", Rules(guesses=12, boards=4), CLASSIC),
    Variant("Quordle Extreme", "Several boards", Rules(guesses=8, boards=4), CLASSIC),
    Variant("Quordle Sequence", "Several boards", Rules(5, 10, 4, in_sequence=True), CLASSIC),
    Variant("Octordle", "Several boards", Rules(guesses=13, boards=8), CLASSIC),
    *(
        Variant(f"hello wordl, {n} letters", "hello wordl", Rules(n), CLASSIC if n == 5 else COMMON)
        for n in LENGTHS
    ),
    Variant("La palabra del día", "Other languages", language="es"),
    Variant("Le Mot", "Other languages", language="fr"),
    Variant("Wordle Deutsch", "Other languages", language="de"),
    Variant("Termo", "Other languages", language="pt"),
    Variant("Dueto", "Other languages", Rules(guesses=7, boards=2), language="pt"),
    Variant("Quarteto", "Other languages", Rules(guesses=9, boards=4), language="pt"),
    Variant("Parle", "Other languages", language="it"),
    Variant("Woordle", "Other languages", language="nl"),
    Variant("Woordle6", "Other languages", Rules(length=6), language="nl"),
)

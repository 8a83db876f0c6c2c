"""Hints about the answer, each a little stronger than the one before."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.advice.summary import is_test_word
from solver.game.wording import count, spelled
from solver.search.snapshot import Advice

VOWELS = "aeiouæøœıаеиоуыэюяαεηιουω"


class Hint(NamedTuple):
    offer: str  # what the button that reveals it says
    text: str


def hints(advice: Advice, answers: Sequence[str] = ()) -> list[Hint]:
    """Without a known answer they describe the likeliest word, and say where others differ."""
    board, best = advice.position.focus, advice.best.word
    number = advice.position.boards.index(board)
    where = f" on board {number + 1}" if advice.position.rules.boards > 1 else ""
    capitals = board.pool.capitals
    words = [answers[number]] if answers else board.words(board.candidates)
    word = words[0]

    def claim(trait: Callable[[str], object], text: str) -> str:
        sure = all(trait(other) == trait(word) for other in words)
        return f"{'The answer' if sure else 'The most likely answer'}{where} {text}."

    vowels = _vowel_count(word)
    repeats = "has a repeated letter" if _repeats(word) else "has no repeated letter"
    found = [
        Hint("How many vowels?", claim(_vowel_count, f"has {_spelled_count(vowels, 'vowel')}")),
        Hint("Is a letter repeated?", claim(_repeats, repeats)),
    ]
    unknown = [each for each in word[1:] if each != word[0] and each not in board.clues.at_least]
    if unknown:
        text = f"contains {capitals(unknown[-1])}"
        found.append(Hint("Show a letter", claim(lambda other: unknown[-1] in other, text)))
    if (0, word[0]) not in board.clues.greens:
        text = f"starts with {capitals(word[0])}"
        found.append(Hint("Show the first letter", claim(lambda other: other[0], text)))
    guess = f"The best guess is {capitals(best)}."
    if is_test_word(advice, best):
        guess += " It is a test word: it cannot be the answer, but it tells the others apart."
    return [*found, Hint("Show the best guess", guess)]


def _vowel_count(word: str) -> int:
    return sum(unicodedata.normalize("NFD", letter)[0] in VOWELS for letter in word)


def _repeats(word: str) -> bool:
    return len(set(word)) < len(word)


def _spelled_count(number: int, noun: str) -> str:
    return count(number, noun).replace(str(number), spelled(number))

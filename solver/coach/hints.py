"""Hints, each a little stronger than the one before. What is not settled is given as odds."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.advice.summary import is_test_word
from solver.advice.traps import trap_among
from solver.game.wording import count, odds, ordinal, spelled
from solver.search.board import Board
from solver.search.snapshot import Advice

VOWELS = "aeiouæøœıаеиоуыэюяαεηιουω"
# A hint states what holds for every word left, if that has this much of the chance too.
SETTLED = 0.99
TELLING_LETTERS = 3


class Hint(NamedTuple):
    offer: str  # what the button that reveals it says
    text: str


def hints(advice: Advice, answers: Sequence[str] = (), about_answer: bool = True) -> list[Hint]:
    """Help with thinking, then the answer's traits, and last the best guess."""
    position, board, best = advice.position, advice.position.focus, advice.best.word
    number = position.boards.index(board)
    found = [
        Hint("Is there a trap?", _trap(advice)),
        Hint("What do my clues force?", _forced(board)),
        Hint("Which letters should I try?", _telling_letters(board)),
    ]
    if about_answer:
        found += _traits(board, answers[number] if answers else "")
    where = f"Board {number + 1}: " if position.rules.boards > 1 else ""
    guess = f"The best guess is {board.pool.capitals(best)}."
    if is_test_word(advice, best):
        guess += " It is a test word: it cannot be the answer, but it helps to tell the rest apart."
    told = [Hint(offer, where + text) for offer, text in found if text]
    return [*told, Hint("Show the best guess", guess)]


def _trap(advice: Advice) -> str:
    board, left = advice.position.focus, advice.position.guesses_left
    if left < 2 or not (family := trap_among(board, board.words_left, left)):
        return ""
    way_out = "Find a word that tests several of the letters that they differ in"
    if is_test_word(advice, advice.best.word):
        way_out += ", even if it cannot be the answer"
    return f"A trap is near: {family.size} words look alike, with {left} guesses left. {way_out}."


def _forced(board: Board) -> str:
    """What the words left share, beyond what the tiles show."""
    corpus, clues, capitals = board.pool.corpus, board.clues, board.pool.capitals
    word = board.words(board.words_left[:1])[0]
    letters, codes = corpus.letters[board.candidates], corpus.encode(word)
    left = np.isin(board.candidates, board.words_left)
    for place, letter in enumerate(word):
        somewhere, there = (letters == codes[place]).any(axis=1), letters[:, place] == codes[place]
        # The first letter is a later hint's.
        placed = not place or (place, letter) in clues.greens
        for holds, shown, text in (
            (somewhere, letter in clues.at_least, f"contains {capitals(letter)}"),
            (there, placed, f"has {capitals(letter)} as its {ordinal(place)} letter"),
        ):
            if not shown and holds[left].all() and _chance(board, holds) >= SETTLED:
                return f"Every word left {text}."
    return ""


def _chance(board: Board, holds: NDArray[np.bool_]) -> float:
    return float(board.weights[holds].sum() / board.weights.sum())


def _telling_letters(board: Board) -> str:
    """A letter tells most if the answer is as likely to have it as not."""
    corpus, left = board.pool.corpus, board.words(board.words_left)
    letters, tried = corpus.letters[board.candidates], {*board.clues.at_least, *board.clues.at_most}
    doubt = {}
    for letter in sorted(set("".join(left)) - tried):
        if not all(letter in word for word in left):
            holds = (letters == corpus.code(letter)).any(axis=1)
            doubt[letter] = abs(_chance(board, holds) - 0.5)
    best = map(board.pool.capitals, sorted(doubt, key=doubt.__getitem__)[:TELLING_LETTERS])
    return f"The untried letters that would tell you most: {', '.join(best)}." if doubt else ""


def _traits(board: Board, answer: str) -> list[Hint]:
    capitals, clues, alphabet = board.pool.capitals, board.clues, board.pool.corpus.alphabet
    words, left = board.words(board.candidates), board.words(board.words_left)

    def claim(trait: Callable[[str], str]) -> str:
        if answer:
            return f"The answer {trait(answer)}."
        traits, weights = dict(zip(words, map(trait, words), strict=True)), Counter[str]()
        for each, weight in zip(traits.values(), board.weights.tolist(), strict=True):
            weights[each] += weight
        [(usual, weight)] = weights.most_common(1)
        chance = weight / weights.total()
        if chance >= SETTLED and all(traits[word] == usual for word in left):
            return f"Every word left {usual}."
        return f"About {odds(chance)}, the answer {usual}."

    found = [
        Hint(f"How many vowels{', not counting Y' * ('y' in alphabet)}?", claim(_vowels)),
        Hint("Is a letter repeated?", claim(_repeats)),
    ]
    if unknown := [each for each in answer if each != answer[0] and each not in clues.at_least]:
        found.append(Hint("Show a letter", f"The answer contains {capitals(unknown[-1])}."))
    if not any(place == 0 for place, _ in clues.greens):
        found.append(Hint("How does it start?", claim(lambda w: f"starts with {capitals(w[0])}")))
    return found


def _vowels(word: str) -> str:
    number = sum(unicodedata.normalize("NFD", letter)[0] in VOWELS for letter in word)
    return f"has {count(number, 'vowel').replace(str(number), spelled(number))}"


def _repeats(word: str) -> str:
    return "has a repeated letter" if len(set(word)) < len(word) else "has no repeated letter"

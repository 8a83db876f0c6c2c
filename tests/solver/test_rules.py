import random

import pytest

from solver import feedback
from solver.game.feedback import hard_mode_violation
from solver.game.letters import capitals
from solver.game.rules import InputError, Rules
from solver.words.corpus import Corpus, pattern_code
from tests.solver.positions import board_of, rows_of


@pytest.mark.parametrize(
    ("guess", "answer", "colours"),
    [
        ("error", "elder", "GBBBG"),
        ("speed", "abide", "BBYBY"),
        ("speed", "erase", "YBYYB"),
        ("señor", "sueño", "GYYYB"),
        ("senor", "sueño", "GYBYB"),
    ],
)
def test_feedback(guess, answer, colours):
    assert feedback(guess, answer) == colours


def test_compiled_feedback_equals_the_plain_one():
    dice = random.Random(1)
    corpus = Corpus("".join(dice.choices("abcñя", k=5)) for _ in range(300))
    for guess in [*corpus.words[::5], "zzaqz"]:
        found = map(corpus.colours, corpus.patterns(guess, corpus.everything).tolist())
        assert list(found) == [feedback(guess, answer) for answer in corpus.words]


def test_pattern_codes_round_trip():
    assert [pattern_code(Corpus(["slate"]).colours(code)) for code in range(243)] == list(
        range(243)
    )


@pytest.mark.parametrize(
    ("rows", "guess", "reason"),
    [
        ("cacti=GGYYB", "caput", "Guess must contain 2 Cs"),
        ("tarse=BGBBY", "pagle", None),
        ("crane=BGBBB", "sloth", "2nd letter must be R"),
        ("crane=YBBBB", "sloth", "Guess must contain C"),
        ("crane=YBBBB", "crane", None),
    ],
)
def test_hard_mode(rows, guess, reason):
    assert hard_mode_violation(guess, rows_of(rows)) == reason


@pytest.mark.parametrize("rows", ["cacti=GGYYB", "sease=YYYYB", "slate=BYBBB broil=BBYBY"])
def test_the_legal_guesses_are_those_that_the_plain_rule_allows(rows):
    board = board_of(rows, hard=True)
    words = board.pool.corpus.words
    allowed = [word for word in words if not hard_mode_violation(word, board.rows)]
    assert board.words(board.legal) == allowed


def test_words_are_normalised_letter_for_letter():
    assert Rules().checked_word(" SEN\u0303OR ") == "señor"
    assert capitals("größe") == "GRÖßE"
    with pytest.raises(InputError, match="five letters"):
        Rules().checked_word("four")

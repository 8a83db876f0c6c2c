"""The hints, word for word, on lists that are short enough to check by eye."""

import pytest

from solver.coach.hints import hints
from tests.solver.told import OUND, at, exact, told, weighted

TRAP, FORCED = "Is there a trap?", "What do my clues force?"
LETTERS, VOWELS = "Which letters should I try?", "How many vowels, not counting Y?"
REPEATS, START, BEST = "Is a letter repeated?", "How does it start?", "Show the best guess"
WAY_OUT = "Find a word that tests several of the letters that they differ in"


def given(position, best="wharf", *arguments):
    return dict(hints(told(position, exact(best)), *arguments))


def test_the_hints_grow_stronger_and_end_with_the_best_guess():
    assert list(given(at("slate=BBBBB mound=BGGGG", "classic")).items()) == [
        (
            TRAP,
            "A trap is near: 6 words look alike, with 4 guesses left. "
            f"{WAY_OUT}, even if it cannot be the answer.",
        ),
        (LETTERS, "The untried letters that would tell you most: B, F, H."),
        (VOWELS, "Every word left has two vowels."),
        (REPEATS, "Every word left has no repeated letter."),
        (START, "About 3 times in 20, the answer starts with B."),
        (
            BEST,
            "The best guess is WHARF. "
            "It is a test word: it cannot be the answer, but it helps to tell the rest apart.",
        ),
    ]


def test_a_word_that_can_be_the_answer_is_not_called_a_test():
    found = given(at(OUND), "bound")
    assert found[TRAP].endswith(f"{WAY_OUT}.")
    assert found[BEST] == "The best guess is BOUND."


@pytest.mark.parametrize(("left", "trap"), [(1, False), (2, True), (6, True), (7, False)])
def test_a_trap_has_more_words_than_guesses_and_a_guess_to_spare(left, trap):
    assert (TRAP in given(at(OUND, guesses=left + 2))) == trap


def test_a_known_answer_is_described_and_a_retry_learns_nothing_of_it():
    position = at("slate=BBYBG", "classic")
    found = given(position, "wharf", ["amaze"])
    assert [found[offer] for offer in (VOWELS, REPEATS, "Show a letter", START)] == [
        "The answer has three vowels.",
        "The answer has a repeated letter.",
        "The answer contains Z.",
        "The answer starts with A.",
    ]
    assert list(given(position, "wharf", ["amaze"], False)) == [LETTERS, BEST]


def test_no_hint_repeats_what_the_tiles_show():
    found = given(at("crank=GGGGB slate=BBGBG"), "crane", ["crane"])
    assert list(found) == [VOWELS, REPEATS, BEST]
    assert "Show a letter" not in given(at(OUND), "wharf", ["bound"])


def test_a_hint_on_several_boards_is_about_the_nearest_one():
    found = given(at("spill=BBGGG,GGGGB", "classic", boards=2), "spilt", ["drill", "spilt"])
    assert found["Show a letter"] == "Board 2: The answer contains T."
    assert found[BEST] == "The best guess is SPILT."


@pytest.mark.parametrize(
    ("weights", "rows", "unlikely", "text"),
    [
        ({"crane": 1, "stoic": 1}, "", "", "contains C"),
        ({"crane": 1, "clomp": 1}, "quick=BBBYB", "", None),
        ({"brine": 1, "grump": 1}, "tarot=BBYBB", "", "has R as its 2nd letter"),
        ({"brine": 1, "grump": 1}, "wrath=BGBBB", "", None),
        ({"crane": 99, "moist": 1}, "", "moist", "contains C"),
        ({"crane": 98, "moist": 1}, "", "moist", None),
        ({"crane": 1, "moist": 999}, "", "moist", None),
        ({"crane": 999, "moist": 1}, "", "", None),
    ],
)
def test_what_is_forced_holds_for_every_word_left_and_99_percent(weights, rows, unlikely, text):
    found = given(weighted(weights, rows, unlikely))
    assert found.get(FORCED) == (text and f"Every word left {text}.")


@pytest.mark.parametrize(
    ("weight", "unlikely", "start"),
    [
        (99, "myths", "Every word left"),
        (98, "myths", "About 99 times in 100, the answer"),
        (99, "", "About 99 times in 100, the answer"),
    ],
)
def test_a_trait_is_stated_on_the_same_terms_and_otherwise_given_as_odds(weight, unlikely, start):
    found = given(weighted({"crank": weight, "myths": 1}, unlikely=unlikely))
    assert found[VOWELS] == f"{start} has one vowel."


def test_the_usual_trait_is_that_of_the_most_weight():
    found = given(weighted({"crane": 4, "stomp": 3, "skimp": 3}))
    assert found[START] == "About 3 times in 5, the answer starts with S."


def test_vowels_are_counted_with_their_accents_and_in_other_alphabets():
    for word, vowels in ("ação", "three vowels"), ("тест", "one vowel"), ("psst", "no vowels"):
        assert given(weighted({word: 1}, length=4))["How many vowels?"].endswith(f" {vowels}.")


def test_the_telling_letters_are_the_untried_ones_nearest_to_an_even_chance():
    weights = {"aight": 12, "bight": 1, "cight": 4, "dight": 3}
    assert given(weighted(weights))[LETTERS].endswith(": A, C, D.")
    assert given(weighted({"aight": 17, "bight": 1, "cbght": 2}))[LETTERS].endswith(": A, B, C.")
    assert LETTERS not in given(weighted({"aight": 1, "bight": 1}, unlikely="bight"))

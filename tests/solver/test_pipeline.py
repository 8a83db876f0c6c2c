import random

import pytest

from solver import InputError, feedback, suggest
from solver.game.clues import Clues, Notes
from solver.game.feedback import COLOURS, Row
from solver.game.rules import Rules
from solver.search.board import Board, Status
from solver.words.corpus import Corpus
from solver.words.pipeline import fitting, score
from tests.solver.positions import board_of, rows_of, with_nyt_guesses


def test_suggest_scores_what_fits():
    assert suggest("g.ea.", "rt", "gea", [".r...", "....t"]) == [("gleam", 0.5), ("glean", 0.5)]


@pytest.mark.parametrize(
    ("clues", "words"),
    [
        (
            ("cla.s", "gretbin", "clas", ["...a.", ".a...", "...l."]),
            "clads clams claps class claws clays",
        ),
        (
            (".o.t.", "greapusmto", "ot", ["....t"]),
            "boxty fowth jolty jonty lofty lowth nowty volti",
        ),
    ],
)
def test_a_letter_both_known_and_excluded_has_no_further_copies(clues, words):
    assert sorted(found.word for found in suggest(*clues)) == words.split()


def test_suggest_refuses_a_bad_pattern():
    with pytest.raises(InputError, match="pattern"):
        suggest("g.e", "", "", [])


def test_letter_scores():
    corpus = Corpus(["great", "glean", "gleam", "clean"])
    words, scores = score(corpus, corpus.everything)
    assert corpus.text[words].tolist() == ["glean", "gleam", "clean", "great"]
    assert scores.tolist() == [0.28125, 0.140625, 0.09375, 0.046875]


@pytest.mark.parametrize("seed", range(4))
def test_filtering_by_clues_equals_replaying_the_feedback(seed):
    dice = random.Random(seed)
    corpus = Corpus("".join(dice.choices("abcd", k=5)) for _ in range(400))
    for _ in range(150):
        answer = dice.choice(corpus.words)
        rows = [
            Row(word, feedback(word, answer) if dice.random() < 0.7 else random_colours(dice))
            for word in dice.sample(corpus.words, dice.randint(1, 3))
        ]
        expected = [
            word
            for word in corpus.words
            if all(feedback(row.word, word) == row.colours for row in rows)
        ]
        assert corpus.text[fitting(corpus, Clues.of(rows))].tolist() == expected


def random_colours(dice):
    return "".join(dice.choices(COLOURS, k=5))


@pytest.mark.parametrize(
    ("rows", "accepted", "classic"),
    [
        ("sease=YYYYB", 21, 2),
        ("limit=BYBBG", 80, 29),
        ("slate=BYBBB broil=BBYBY lolly=BGGGG", 9, 5),
        ("crane=BBBBY moist=YYYBB", 2, 0),
        ("guard=GGGBB", 5, 1),
        ("later=BGBBB spink=GBBBB", 28, 4),
        ("spill=BBGGG", 11, 6),
    ],
)
def test_known_counts(rows, accepted, classic):
    board = with_nyt_guesses(board_of(rows, "classic"))
    assert len(board.fitting) == accepted
    assert (0 if board.outside_pool else len(board.candidates)) == classic
    assert len(board_of(rows).candidates) == accepted


def test_a_pool_that_runs_out_offers_the_other_accepted_words():
    board = board_of("crate=BYBBY opsin=YBGBB loser=BGGGY", "classic")
    assert board.outside_pool
    assert sorted(board.words(board.candidates)) == ["rosed", "roses"]


def test_notes_combine_with_rows():
    notes = Notes(greens="d....", ruled_out="w")
    board = Board(board_of().pool, Rules(), rows_of("spill=BBGGG"), notes=notes)
    assert board.words(board.candidates) == ["drill"]


@pytest.mark.parametrize(
    ("rows", "status"),
    [
        ("slate=BBYBB", Status.OPEN),
        ("crane=BBBBY emoji=GGGGG", Status.SOLVED),
        ("qqqqq=GGGGG", Status.SOLVED),
        ("crane=GBBBB emoji=GGGGG", Status.NO_WORD),
        (" ".join(f"{letter}ight=BGGGG" for letter in "flmnrs"), Status.OUT_OF_GUESSES),
    ],
)
def test_status(rows, status):
    assert board_of(rows).status is status

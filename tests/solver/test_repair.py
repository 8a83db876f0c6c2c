from dataclasses import replace

import pytest

from solver.advice.conflict import diagnose
from solver.advice.repair import repairs, second_thought
from solver.game.clues import Notes
from solver.words.familiarity import familiarity
from tests.solver.positions import board_of, rows_of
from tests.solver.slips import repair_places


@pytest.mark.parametrize(
    ("rows", "mended"),
    [
        ("salet=BBYYY title=BYYYG", "salet=BBYYY title=YYBYG"),
        ("rigor=YGGGG", "rigor=BGGGG"),
        ("crane=BBBBY moist=YYYBB emojo=GGGGG", "crane=BBBBY moist=YYYBB emoji=GGGGG"),
        ("carne=BGGBG brave=BGGBG", "crane=BGGBG brave=BGGBG"),
    ],
)
def test_the_slip_is_among_the_first_offers(rows, mended):
    offers = repairs(board_of(rows))
    assert rows_of(mended) in [offer.board.rows for offer in offers[:3]]
    assert all(len(offer.board.fitting) for offer in offers)


@pytest.mark.parametrize(
    ("rows", "reason", "tiles"),
    [
        ("salet=BBYYY title=BYYYG", "colours of row 2", {(1, 0), (1, 2)}),
        ("rigor=YGGGG", "no place is left", {(0, 0), (0, 4)}),
        ("crane=GBBBB moist=GBBBB", "1st letter is C in row 1, but M in row 2", {(0, 0), (1, 0)}),
        ("crane=BBBBB micro=BBYBB", "Row 1 shows no C, but row 2 shows one", {(0, 0), (1, 2)}),
        (
            "crane=YYYYB moist=YYBBB",
            "ask for 6 letters",
            {(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1)},
        ),
    ],
)
def test_a_conflict_names_its_tiles(rows, reason, tiles):
    board = board_of(rows)
    conflict = diagnose([board], range(len(board.rows)))
    assert reason in conflict.reason
    assert conflict.suspects == tiles


def test_clues_that_leave_no_word_can_be_cleared():
    board = replace(board_of("spill=BBGGG"), notes=Notes(required="zq"))
    assert any(offer.index is None and not offer.board.notes for offer in repairs(board))
    assert "clues" in diagnose([board], [0]).reason


def test_no_correction_is_offered_where_the_unlikely_answer_is_the_likelier_story():
    board = board_of("tarse=BGBYB doily=BBBBB munch=BBBBY")
    assert board.chance_of("pasha") and not len(board.ordinary)
    assert second_thought(board) is None


def test_a_second_thought_comes_only_when_no_ordinary_word_fits():
    assert second_thought(board_of("slate=BBYBB")) is None
    doubt = second_thought(board_of("guard=GGGBB guava=GGGBB guano=GGGBG"))
    assert len(doubt.columns) == 1
    assert len(doubt.board.ordinary)


@pytest.mark.parametrize("pool", ["nyt", "classic"])
def test_the_true_board_is_among_the_first_three_nine_times_in_ten(pool):
    places = list(repair_places(board_of(pool=pool).pool, games=150, seed=7))
    assert sum(place in (0, 1, 2) for place in places) >= 135


def test_no_correction_spells_an_offensive_word():
    board = board_of("tarse=BYBBB china=BBBGG plank=GGGGG")
    corpus = board.pool.corpus
    words = [row.word for repair in repairs(board) for row in repair.board.rows]
    assert words
    assert not (corpus.mask(words) & familiarity(corpus).offensive).any()

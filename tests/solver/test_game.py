from functools import reduce

from solver.game.game import Game, Kind
from tests.solver.positions import rows_of


def typed(game, letters):
    return reduce(Game.typed, letters, game)


def test_a_typed_row_waits_until_it_is_coloured_entered_or_followed():
    game = typed(Game(), "slate")
    assert (game.rows, game.pending) == ((), "slate")
    assert game.clicked((0, 2)).rows == rows_of("slate=BBYBB")
    assert game.entered().rows == typed(game, "r").rows == rows_of("slate=BBBBB")


def test_a_new_row_starts_with_the_settled_colours():
    game = typed(Game().with_rows(rows_of("slate=BBYBG")), "abase")
    assert game.entered().rows[1].colours == "YBBBG"


def test_retyping_keeps_the_colours():
    game = Game().with_rows(rows_of("slate=BBYBG crane=BBYBG")).retyping(0).clicked((0, 1))
    assert typed(game, "t").rows == rows_of("state=BBYBG crane=BBYBG")


def test_erasing_runs_back_through_the_rows():
    game = typed(Game(), "slatec").erased().erased()
    assert [line.letters for line in game.lines[:2]] == ["slat ", "     "]
    assert reduce(lambda game, _: game.erased(), range(9), game).blank


def test_a_grid_keeps_its_colours_while_its_words_are_typed():
    game = Game().with_rows([("", "BBYBG"), ("", "GGGGG")])
    assert game.wants_words
    game = typed(typed(game, "x").erased(), "slateabide")
    assert game.rows == rows_of("slate=BBYBG abide=GGGGG")


def test_nothing_is_typed_after_a_win_or_the_sixth_row():
    for rows in ("abide=GGGGG", "fuzzy=BBBBB " * 6):
        game = Game().with_rows(rows_of(rows))
        assert typed(game, "a") == game.with_word("crane") == game


def test_a_known_answer_colours_every_row():
    game = typed(typed(Game(), "speed").entered().with_answer("abide"), "erase")
    assert game.rows == rows_of("speed=BBYBY erase=BBYBG")
    assert game.kind is Kind.STUDY
    assert game.clicked((0, 0)) == game


def test_a_played_practice_row_cannot_change():
    game = typed(Game().fresh(Kind.PRACTICE, "abide"), "speedx")
    assert game.rows == ()
    game = game.entered()
    assert game.rows == rows_of("speed=BBYBY")
    assert game.erased() == game.without_row(0) == game
    assert typed(game.retyping(0).moved(-1, 0), "x").rows == game.rows

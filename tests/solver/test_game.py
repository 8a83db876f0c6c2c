from dataclasses import replace
from functools import reduce

import pytest

from solver.game.clues import Clues, Notes
from solver.game.editor import Editor
from solver.game.game import Game, Kind
from solver.game.rules import InputError, Rules
from tests.solver.positions import rows_of

EMPTY = Game.new(Rules())


def typed(start, letters):
    return reduce(Editor.typed, letters, Editor.on(start) if isinstance(start, Game) else start)


def test_a_typed_row_waits_until_it_is_coloured_entered_or_followed():
    editor = typed(EMPTY, "slate")
    assert (editor.game.rows, editor.game.pending) == ((), "slate")
    assert editor.clicked((0, 2)).game.rows == rows_of("slate=BBYBB")
    assert editor.game.entered().rows == typed(editor, "r").game.rows == rows_of("slate=BBBBB")


def test_a_forecast_colours_the_typed_row_alone():
    game = EMPTY.with_rows(rows_of("slate=BBYBG")).with_word("abase")
    assert game.forecast([Clues.of(game.rows)]).entered().rows == rows_of("slate=BBYBG abase=YBBBG")


def test_retyping_keeps_the_colours():
    editor = Editor.on(EMPTY.with_rows(rows_of("slate=BBYBG crane=BBYBG")))
    retyped = typed(editor.retyping(0).clicked((0, 1)), "t")
    assert retyped.game.rows == rows_of("state=BBYBG crane=BBYBG")


def test_the_arrows_never_leave_a_gap_before_the_next_word():
    editor = Editor.on(EMPTY.with_rows(rows_of("crane=BYBBB"))).moved(-1, 0).moved(0, 3).moved(1, 0)
    assert typed(editor, "fruit").game.pending == "fruit"


def test_erasing_runs_back_through_the_rows():
    editor = typed(EMPTY, "slatec").erased().erased()
    assert [line.letters for line in editor.game.lines[:2]] == ["slat ", "     "]
    assert reduce(lambda editor, _: editor.erased(), range(9), editor).game.blank


def test_a_grid_keeps_its_colours_while_its_words_are_typed():
    game = EMPTY.with_rows([(" " * 5, "BBYBG"), (" " * 5, "GGGGG")])
    assert game.wants_words
    editor = typed(typed(game, "x").erased(), "slateabide")
    assert editor.game.rows == rows_of("slate=BBYBG abide=GGGGG")


def test_nothing_is_typed_after_a_win_or_the_last_row():
    for rows in ("abide=GGGGG", "fuzzy=BBBBB " * 6):
        game = EMPTY.with_rows(rows_of(rows))
        assert typed(game, "a").game == game.with_word("crane") == game


def test_a_known_answer_colours_every_row():
    editor = typed(EMPTY.with_word("speed").entered().with_answer("abide"), "erase")
    assert editor.game.rows == rows_of("speed=BBYBY erase=BBYBG")
    assert editor.game.kind is Kind.STUDY
    assert editor.clicked((0, 0)).game == editor.game


def test_a_played_practice_row_cannot_change():
    game = typed(Game.new(Rules(), "abide", Kind.PRACTICE), "speedx").game
    assert game.rows == ()
    editor = Editor.on(game := game.entered())
    assert game.rows == rows_of("speed=BBYBY")
    assert editor.erased().game == game.without_row(0) == game
    assert typed(editor.retyping(0).moved(-1, 0), "x").game.rows == game.rows


def test_several_boards_are_won_when_the_last_is_solved():
    game = typed(Game.new(Rules(4, 3, 2), "tent,mint"), "mintlint").game
    assert list(map(str, game.rows)) == ["mint=BBGG,GGGG", "lint=BBGG,-"]
    assert (game.over, game.with_word("tent").won, game.with_word("bent").over) == (
        False,
        True,
        True,
    )


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game: game.with_rows(rows_of("slate=BBBBB") * 7),
        lambda game: game.with_rows([("slates", "BBBBBB")]),
        lambda game: game.with_rows([("sl4te", "BBBBB")]),
        lambda game: game.with_rows([("slate", "BBXBB")]),
        lambda game: game.with_rows([("slate", "BBBBB,BBBBB")]),
        lambda game: game.with_notes(Notes("......a")),
        lambda game: game.with_answer("ab"),
        lambda game: replace(game, kind=Kind.PRACTICE),
    ],
)
def test_an_invalid_game_cannot_be_made(spoil):
    with pytest.raises(InputError):
        spoil(EMPTY)

"""Pictures of other games than the NYT's, and pictures that show only part of a game."""

import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gui.system.importing import import_board
from main import main
from solver.commands.read import shipped_words
from solver.game.feedback import Row
from solver.game.game import Game
from solver.game.rules import InputError, Rules
from solver.readers import reading
from solver.readers.parts import Part, first_board, tiles_of
from tests.solver.drawing import CLONE_THEMES, THEMES, Look, draw_game, draw_toast, tinted
from tests.solver.scenes import TINTS, played, scene

pytestmark = pytest.mark.usefixtures("qapp")

GUESSES = ["slate", "crony", "quirk"]
ANSWERS = ["brick", "pound", "crony", "abbey"]
GAME = played(GUESSES, ["brick"])
SMALL = Look(tile=36, margin=30)
QUORDLE = replace(SMALL, boards=4, rows=9, gap=0.3, keyboard=True)
OUTLINES = replace(SMALL, theme=CLONE_THEMES["outlines-light"])


def read(image):
    board = import_board(image, Rules(), shipped_words)
    return board.rows, set(board.doubtful), board.warnings


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", ["clone", "tint", "length", "boards"])
def test_drawn_scenes_are_read_exactly(kind, seed):
    image, rows = scene(kind, seed)
    assert read(image)[0] == rows


@pytest.mark.parametrize("theme", CLONE_THEMES)
def test_clones_with_a_half_typed_row(theme):
    look = replace(SMALL, theme=CLONE_THEMES[theme], keyboard=True, key_width=1)
    assert read(draw_game(GAME, look, typed="bri")) == (GAME, set(), ())


def test_a_last_row_of_outlines_is_marked_unless_typing_has_gone_on():
    rows = played(["crony", "slate"], ["brick"])
    last = {(1, column) for column in range(5)}
    assert read(draw_game(rows, OUTLINES)) == (rows, last, (reading.MAYBE_TYPED,))
    assert read(draw_game(rows, OUTLINES, typed="b")) == (rows, set(), ())


def test_outlines_that_may_be_turning_over_are_marked():
    rows = played(["crony"], ["brick"])
    assert read(draw_game(rows, OUTLINES)) == (rows, {(0, 2), (0, 3), (0, 4)}, ())


def test_dark_letters_on_one_colour_are_no_tint():
    rows = played(["brick"], ["brick"])
    assert read(draw_game(rows, replace(SMALL, theme=THEMES["contrast-dark"])))[0] == rows


@pytest.mark.parametrize("tint", TINTS)
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_night_light(theme, tint):
    image = tinted(draw_game(GAME, replace(SMALL, theme=THEMES[theme])), tint)
    assert read(image) == (GAME, set(), ())


@pytest.mark.parametrize("gap", [0, 0.2, 1.085, 3])
def test_four_boards_however_far_apart(gap):
    rows = played(GUESSES, ANSWERS)
    board = import_board(draw_game(rows, replace(QUORDLE, gap=gap)), Rules(), shipped_words)
    assert (board.rows, board.rules, board.warnings) == (rows, Rules(5, 9, 4), ())


def test_two_full_boards_between_buttons_and_a_keyboard_of_their_size():
    rows = played([*GUESSES, "moist", "humph", "wedge", "brick"], ANSWERS[:2])
    look = replace(OUTLINES, boards=2, rows=7, gap=0.2, margin=50, keyboard=True, key_width=1.085)
    image = draw_game(rows, look)
    with QPainter(image) as painter:
        for column in (3, 4):
            painter.drawRect(look.box(-1, column, 1))
            painter.fillRect(look.box(-1, column, 1).adjusted(9, 9, -9, -9), QColor("#208030"))
    assert read(image)[0] == rows


def test_boards_that_are_not_yet_shown():
    rows = tuple(Row.across(word, [colours, "", "", ""]) for word, colours in GAME)
    assert read(draw_game(rows, QUORDLE)) == (rows, set(), (reading.BOARD_UNSEEN,))


def test_doubts_run_on_across_the_boards(tmp_path, capsys):
    look = replace(QUORDLE, boards=2, rows=7)
    image = draw_game(played(GUESSES, ANSWERS[:2]), look)
    draw_toast(image, look, look.box(1, 2, 1).adjusted(-2, -2, 2, -18))
    image.save(path := str(tmp_path / "dordle.png"))
    assert main(["read", path, "--json"]) == main(["read", path]) == 0
    fields, *lines = capsys.readouterr().out.splitlines()
    assert (json.loads(fields)["doubtful"], json.loads(fields)["warnings"]) == ([[1, 7]], [])
    assert lines[1::2] == ["crony=YGBBB,BBYGB", "Check board 2, row 2, tile 3."]


def test_two_games_with_a_space_between_them_are_refused():
    look = replace(SMALL, rows=13)
    image = draw_game(GAME, look)
    with QPainter(image) as painter:
        painter.drawImage(0, 280, draw_game(played(["moist", "pound"], ["pound"]), SMALL))
    with pytest.raises(InputError, match="one board above another"):
        read(image)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize(("lost", "warning"), [(0, reading.ROW_ABOVE), (2, reading.ROW_BELOW)])
def test_a_cropped_or_covered_row_gets_a_warning(theme, lost, warning):
    look = replace(SMALL, theme=THEMES[theme])
    image, row = draw_game(GAME, look), look.box(lost, 0).united(look.box(lost, 4))
    rest = QRectF(image.rect())
    if lost:
        rest.setBottom(row.top())
    else:
        rest.setTop(row.bottom())
    expected = GAME[:lost] + GAME[lost + 1 :], set(), (warning,)
    assert read(image.copy(rest.toRect())) == expected
    draw_toast(image, look, row.adjusted(-9, -2, 9, 2))
    assert read(image) == expected


def test_a_board_beside_a_cropped_one_is_marked():
    look = replace(OUTLINES, boards=2, rows=7, gap=0.2)
    image = draw_game(played(GUESSES, ANSWERS[:2]), look)
    _, doubtful, warnings = read(image.copy(0, 0, int(look.box(0, 2, 1).left()), image.height()))
    assert (len(doubtful), warnings[-1]) == (15, reading.SECOND_GAME)


def test_a_cropped_column_does_not_pass_for_a_shorter_word():
    image = draw_game(GAME, SMALL)
    _, doubtful, warnings = read(image.copy(0, 0, int(SMALL.box(0, 4).left()) + 5, image.height()))
    assert (len(doubtful), warnings) == (12, (reading.COLUMN_BESIDE,))


@pytest.mark.parametrize("seed", [5001, 5037, 5049])
def test_high_contrast_under_a_strong_night_light(seed):
    image, rows = scene("tint", seed)
    assert read(image)[0] == rows


def test_the_read_command_spells_against_the_language_given(tmp_path, capsys):
    draw_game(played(["señor"], ["sueño"]), SMALL).save(path := str(tmp_path / "game.png"))
    assert main(["read", path, "--language", "es"]) == main(["read", path]) == 0
    spanish, _, *english = capsys.readouterr().out.splitlines()
    assert (spanish, english) == ("señor=GYYYB", ["Check row 1, tile 3."])


OCTORDLE = replace(OUTLINES, boards=8, rows=13, gap=0.2, tile=30)
EIGHT = played(GUESSES, [*ANSWERS, "stale", "quick", "irony", "moist"])


def some_boards(rows, first, stop):
    return tuple(Row.across(row.word, row.colourings[first:stop]) for row in rows)


@pytest.mark.parametrize(("line", "row"), [(0, 0), (2, 0), (3, 1)])
def test_a_picture_of_some_boards_says_so_and_which_they_are(line, row):
    image, rules = draw_game(EIGHT, OCTORDLE), Rules(5, 13, 8)
    view = image.copy(0, int(OCTORDLE.box(row, 0, 2 * line).top()) - 2, image.width(), 11 * 33)
    alone = import_board(view, Rules(), shipped_words)
    assert alone.rows == some_boards(EIGHT, 2 * line, 2 * line + 2)[row:]
    assert (alone.part, alone.warnings[-1]) == (Part(2, 2, rules), reading.SOME_BOARDS)
    in_hand = Game.new(rules).with_rows(EIGHT[:2])
    assert first_board(alone.part, tiles_of(alone.rows), in_hand) == 2 * line


@pytest.mark.parametrize("rows", [6, 7, 8])
def test_two_of_eight_boards_never_pass_for_a_game_of_two(rows):
    image, top = draw_game(EIGHT, OCTORDLE), int(OCTORDLE.box(9, 0).top())
    view = image.copy(0, top, image.width(), int(OCTORDLE.box(rows, 0, 2).top()) + 9 - top)
    assert import_board(view, Rules(), shipped_words).part[:2] == (2, 2)


def test_boards_that_look_alike_so_far_are_not_told_apart():
    rows, rules = played(GUESSES, ANSWERS[:2] * 4), Rules(5, 13, 8)
    image = draw_game(rows, OCTORDLE)
    board = import_board(image.copy(0, 0, image.width(), 400), rules, shipped_words)
    assert first_board(board.part, tiles_of(board.rows), Game.new(rules).with_rows(rows)) is None


def test_rows_that_have_scrolled_off_some_boards_are_marked_on_those():
    rows, look = played(GUESSES, ["brick", "pound", "stale", "quick"]), QUORDLE
    image, top = draw_game(rows, look), int(look.box(1, 0).top()) - 1
    found, doubtful, warnings = read(image.copy(0, top, image.width(), image.height() - top))
    assert found == (Row("slate", "-" * 10 + some_boards(rows, 2, 4)[0].colours), *rows[1:])
    assert (doubtful, warnings) == ({(0, tile) for tile in range(10)}, (reading.BOARD_UNSEEN,))


def test_keys_that_look_like_the_last_row_are_no_board_that_has_scrolled():
    rows, look = played(["slate", "crony", "qzxvj"], ["quick"]), Look(tile=30, margin=30)
    board = draw_game(rows, look)
    keys = draw_game(played(["qzxvj", "vbxzq"], ["vixen"]), replace(look, rows=2))
    image = board.copy(0, 0, board.width(), board.height() + keys.height())
    with QPainter(image) as painter:
        painter.drawImage(0, board.height(), keys)
    assert read(image)[0] == rows


@pytest.mark.parametrize("wide", [0.6, 2.4, 3.3])
def test_tiles_that_are_far_from_square(wide):
    rows = played(GUESSES, ANSWERS)
    look = replace(QUORDLE, wide=wide, letter=min(0.7, wide / 2), keyboard=False)
    assert read(draw_game(rows, look)) == (rows, set(), ())


@pytest.mark.parametrize("typed", ["aeiou", "rumba"])
def test_a_row_of_outlines_that_cannot_have_been_played_is_left_out(typed):
    rows = played(["crony"], ANSWERS[:2])
    look = replace(OUTLINES, boards=2, rows=7, margin=60)
    assert read(draw_game(rows, look, typed)) == (rows, set(), ())


def test_a_typed_row_with_a_fill_of_its_own_is_left_out():
    rows = played(GUESSES, ANSWERS)
    look = replace(QUORDLE, theme=replace(CLONE_THEMES["pale"], empty="#b4b4bc"))
    assert read(draw_game(rows, look, "mound"))[0] == rows


def test_a_scroll_bar_beside_the_boards_is_no_tile():
    rows, look = (
        played(["crony"], ANSWERS[:2]),
        replace(OUTLINES, boards=2, rows=7, gap=0, margin=60),
    )
    image, left = draw_game(rows, look, "b"), look.box(0, 4, 1).right() + 4
    with QPainter(image) as painter:
        painter.fillRect(QRectF(left, 0, 40, image.height()), QColor("#c0c0c0"))
        painter.fillRect(QRectF(left + 13, 68, 8, 20), QColor("#606060"))
    assert read(image)[0] == rows


def test_seven_rows_of_two_boards_below_a_sliver_of_an_earlier_row_get_a_warning():
    image = draw_game(played(GUESSES, ANSWERS), look := replace(QUORDLE, keyboard=False))
    top, bottom = int(look.box(0, 0).bottom()) - 9, int(look.box(8, 0).top()) + 4
    assert reading.ROW_ABOVE in read(image.copy(0, top, image.width(), bottom - top))[2]


def test_a_dark_grey_on_a_lighter_page_is_a_played_row():
    theme = replace(THEMES["dark"], page="#6e5c62", grey="#312a2c", yellow="#d3ad69")
    rows = played(["crony", "slate"], ["brick"])
    assert read(draw_game(rows, replace(SMALL, theme=theme))) == (rows, set(), ())

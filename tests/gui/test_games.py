"""Practice, and the games besides today's Wordle."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from solver.game.feedback import feedback
from solver.game.rules import Rules
from tests.gui.driver import CLASSIC

DORDLE = "slate=BBBBY,BGBYB crony=BYBBB,BBBBB"


def test_practice_hides_a_word_and_ends_in_a_review(app):
    app.pick(CLASSIC)
    app.pick("Practice")
    answer = app.session.game.answer
    app.type("aeiou")
    app.press(Qt.Key.Key_Return)
    app.wait_for("AEIOU: Not in word list.")
    assert app.rows == ""
    app.tap([*["Backspace"] * 5, *"soare", "Enter"])
    app.settle()
    assert app.rows == f"soare={feedback('soare', answer)}"
    assert answer.upper() not in app.text
    while "vowel" not in app.solve.hints.revealed.text():
        app.click(app.solve.hints.reveal)
    assert "The answer has" in app.solve.hints.revealed.text()
    app.tap([*answer, "Enter"])
    app.click_button("See the review")
    app.wait_for("The app would have played")
    app.click_tab(app.solve)
    app.click(app.finish.play_again)
    assert (app.rows, app.session.practising) == ("", True)


def test_practice_keeps_off_the_record_and_gives_back_the_game_that_it_interrupted(launch):
    app = launch()
    app.enter_rows("slate=BBYBG")
    app.choose("Practice")
    app.close()
    app = launch()
    answer = app.session.game.answer
    app.tap([*"qajaq", "Enter"] * 6)
    app.wait_for(f"It was {answer.upper()}")
    app.click(app.play.end_practice)
    assert (app.rows, app.recorded) == ("slate=BBYBG", [])


def test_each_game_keeps_its_own_board(launch):
    boards = {"Today's Wordle": "slate=BBYBG", "Dordle": DORDLE, "6 letters": "planet=BBYBBG"}
    app = launch()
    for game, rows in boards.items():
        app.pick(game)
        app.enter_rows(rows)
    app.close()
    app = launch()
    assert app.rows == "planet=BBYBBG"
    for game, rows in boards.items():
        app.pick(game)
        assert app.rows == rows


def test_rows_entered_in_the_wrong_game_can_be_brought_along(app):
    app.enter_rows("slate=BBYBG")
    app.pick(CLASSIC)
    app.click_button("Bring my rows along")
    assert app.rows == "slate=BBYBG"


@pytest.mark.parametrize("game", ["4 letters", "11 letters", "Deutsch", "Quordle", "Octordle"])
def test_every_kind_of_game_can_be_practised_to_its_review(app, game):
    app.pick(game)
    app.pick("Practice")
    app.wait_for_advice()
    app.click(app.solve.hints.reveal)
    assert "would tell you most" in app.solve.hints.revealed.text()
    opener = app.adviser.advice.best.word
    for word in dict.fromkeys([opener, *app.session.game.answers]):
        app.tap([*word, "Enter"])
    app.wait_for(f"Solved in {len(app.session.game.rows)}")
    app.wait(lambda: app.finish.figures.values["Luck"].text().isdecimal())
    assert app.recorded == []


def test_a_guess_is_typed_once_and_coloured_on_each_board(app):
    app.pick("Dordle")
    app.type("slate5,224")
    assert app.rows == "slate=BBBBY,BGBYB"
    assert app.play.board.tiles[0, 6].accessibleName() == "Board 2, row 1, tile 2: L, green"
    assert app.play.keyboard.keys["l"].states == ("B", "G")
    app.tap("flout")
    assert app.play.board.tiles[1, 6].face.colour == "G"
    app.click(app.play.solved)
    app.tap(["Enter"])
    app.tap("crime")
    assert app.rows.endswith(",GGGGG")
    assert app.play.board.tiles[2, 5].face.letter == ""
    assert app.play.keyboard.keys["q"].states == (None, None)
    app.wait_for(" left")


def test_the_menu_does_not_tick_hard_mode_where_there_is_none(app):
    app.pick("Dordle")
    app.settle()
    [item] = [each for each in app.window.findChildren(QAction) if each.text() == "&Hard Mode"]
    item.trigger()
    assert (item.isChecked(), app.session.game.rules.hard) == (False, False)


def test_a_wrong_tile_is_found_on_its_board(app):
    app.pick("Dordle")
    app.enter_rows("rigor=BBBBB,YGGGG")
    app.wait_for("Look at board 2.")
    assert [place for place, tile in app.play.board.tiles.items() if tile.face.alert] == [
        (0, 5),
        (0, 9),
    ]
    app.click(app.solve.conflict.repairs.buttons[0])
    assert app.rows == "rigor=BBBBB,BGGGG"


def test_a_sequence_shows_a_board_once_the_one_before_is_solved(app):
    app.pick("Quordle Sequence")
    app.enter_rows("slate=BBYBG,-,-,-")
    assert (app.rows, app.play.board.tiles[0, 5].face.letter) == ("slate=BBYBG,-,-,-", "")
    app.tap("abide")
    app.click(app.play.solved)
    app.wait_for("Board 2 has appeared")
    app.wait_for("Colour row 1, SLATE")
    app.colour(0, "-,GBBBB")
    app.click_button("Next row")
    app.wait_for("Colour row 2, ABIDE")
    assert app.rows == "slate=BBYBG,-,-,- abide=GGGGG,-,-,-"
    app.click_button("Done")
    assert app.rows == "slate=BBYBG,GBBBB,-,- abide=GGGGG,BBBBB,-,-"
    app.wait_for_advice()


def test_a_new_board_is_coloured_by_keys_with_no_conflict_on_the_way(app):
    app.pick("Quordle Sequence")
    app.type("slate33crank")
    app.colour(1, "GGGGG")
    app.type("11")
    app.press(Qt.Key.Key_Return)
    app.type("11")  # Both rows now have the first letter.
    app.settle()
    assert app.rows == "slate=BBGBB,-,-,- crank=GGGGG,-,-,-"
    assert "Look at board 2" not in app.text
    app.type("1p")
    assert app.rows == "slate=BBGBB,GBBBB,-,- crank=GGGGG,BBBBB,-,-"


def test_eight_boards_are_numbered_and_hold_still_under_the_pointer(app):
    app.pick("Octordle")
    board = app.play.board

    def places():
        app.settle()
        return [tile.mapTo(app.window, tile.rect().center()) for tile in board.tiles.values()]

    for number, word in enumerate(["slate", "crony", "humid", "pawky", "bevel", "fight"]):
        app.tap(word)
        before = places()
        app.click(board.tiles[number, 39])
        assert places() == before
        assert min(board.tiles[number, 39].size().toTuple()) >= 28
    assert [each.text() for each in board.numbers] == [f"Board {n}" for n in range(1, 9)]
    first, second, third = (board.tiles[0, 5 * n].pos() for n in range(3))
    assert (first.y(), first.x()) == (second.y(), third.x())


def test_an_answer_that_the_app_lacks_gets_a_word_to_try(app):
    app.pick("Termo (Português)")
    assert app.page.top_bar.picker.accessibleName() == "Game: Termo"
    app.enter_rows("serto=BBBBB fiada=GGGBB lupas=BYYYB")
    app.wait_for("So far: F I A _ _")
    app.click(app.solve.conflict.play)
    assert app.solve.conflict.play.text() == f"Try {app.session.game.pending.upper()}"


def test_the_picker_gives_the_year_of_another_day(app):
    app.pick("Yesterday's Wordle")
    assert app.page.top_bar.picker.accessibleName().endswith(f" {app.session.puzzle.day.year}")


def test_a_pasted_board_of_another_shape_opens_its_game(app):
    app.paste(DORDLE)
    assert (app.session.puzzle.name, app.rows) == ("Dordle", DORDLE)


def test_a_custom_game_mixes_language_length_boards_and_guesses(app):
    app.pick("Custom")
    form = app.form
    form.words.setCurrentText("Français")
    form.length.setValue(11)
    form.boards.setCurrentText("2")
    form.guesses.setValue(8)
    app.submit()
    assert app.session.game.rules == Rules(8, 8, 2)
    app.wait_for_advice()
    assert len(app.best) == 8
    assert app.play.keyboard.keys["a"].y() == app.play.keyboard.keys["p"].y()


def test_a_word_that_the_game_refuses_gives_way_to_the_next_best(launch):
    app = launch()
    app.pick("Italiano")
    app.enter_rows("carie=BYBBG")
    app.settle()
    refused = app.best
    app.click(app.card.play)
    app.click(app.play.refused)
    assert app.session.game.pending is None
    app.close()
    app = launch()
    app.settle()
    assert refused not in app.cells("word")

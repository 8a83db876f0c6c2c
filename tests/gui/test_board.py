from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tests.gui.driver import CONTROL, RIGHT

Key = Qt.Key


def test_a_whole_game_with_the_mouse_alone(app):
    app.enter_rows("crane=BBBBY moist=YYYBB")
    app.settle()
    assert app.headline.startswith("Play EMOJI")
    app.click(app.advice.use)
    for column in range(5):
        while (tile := app.play.board.tiles[2, column]).face.colour != "G":
            app.click(tile)
    app.wait(lambda: app.headline.startswith("Solved in 3"))


def test_a_whole_game_with_the_keyboard_alone(app):
    app.type("crane5MOIST")
    for _ in range(3):
        app.press(Key.Key_Left)
    for _ in range(3):
        app.press(Key.Key_Space)
        app.press(Key.Key_Left)
    app.press(Key.Key_Escape)
    assert app.rows == "crane=BBBBY moist=YYYBB"
    app.type("emojx")
    app.press(Key.Key_Backspace)
    app.type("i123445")
    app.wait(lambda: app.headline.startswith("Solved in 3"))


def test_a_click_cycles_a_tile_and_a_right_click_goes_back(app):
    app.tap("slate")
    tile, seen = app.play.board.tiles[0, 2], []
    for button in [Qt.MouseButton.LeftButton] * 3 + [RIGHT] * 2:
        app.click(tile, button)
        seen.append(tile.face.colour)
    assert "".join(seen) == "YGBGY"
    assert tile.accessibleName() == "Row 1, tile 3: A, yellow"
    assert app.play.keyboard.keys["a"].accessibleName() == "A, in the word"
    assert app.play.keyboard.keys["s"].state == "B"


def test_choosing_a_tile_to_retype_does_not_recolour_it(app):
    app.enter_rows("slate=BBYBG crane=BBYBG")
    retype, remove = app.play.board.row_buttons[0]
    app.click(retype)
    app.click(app.play.board.tiles[0, 1])
    app.tap("t")
    assert app.rows == "state=BBYBG crane=BBYBG"
    app.click(remove)
    assert app.rows == "crane=BBYBG"


def test_a_new_row_starts_with_the_settled_colours(app):
    app.enter_rows("slate=BBYBG")
    app.tap("abide")
    faces = [app.play.board.tiles[1, column].face.colour for column in range(5)]
    assert faces == ["Y", None, None, None, "G"]


def test_an_unlisted_word_is_flagged_and_still_counts(app):
    app.enter_rows("aeiou=YBBBB")
    app.settle()
    assert app.play.remark.text() == "AEIOU: Not in word list. Its colours still count."
    assert app.play.board.tiles[0, 0].face.flagged
    app.click(app.table.possible_answers)
    assert {word.index("A") for word in app.cells("word")} == {1, 2, 3, 4}


def test_hard_mode_gives_the_games_reason_and_lists_only_legal_words(app):
    app.click(app.window.top_bar.hard)
    app.enter_rows("cacti=GGYYB")
    app.tap("caput")
    app.settle()
    assert app.play.remark.text() == "CAPUT: Guess must contain 2 Cs."
    assert all(word.startswith("CA") and word.count("C") > 1 for word in app.cells("word"))


def test_a_typed_word_shows_its_own_chance_and_its_trap(app):
    app.click(app.window.top_bar.hard)
    app.enter_rows("toils=YBYBB")
    app.tap("fight")
    app.wait(lambda: "_IGHT" in app.play.remark.text())
    assert app.play.remark.text().startswith("FIGHT wins")


def test_undo_and_redo_cover_every_edit(app):
    bar, board = app.window.top_bar, app.play.board
    app.enter_rows("slate=BBYBG")
    states = [app.window.session.game]
    for widget, button in (
        (board.tiles[0, 0], RIGHT),
        (app.play.keyboard.keys["q"], RIGHT),
        (bar.hard, Qt.MouseButton.LeftButton),
        (board.row_buttons[0][1], Qt.MouseButton.LeftButton),
        (bar.new_game, Qt.MouseButton.LeftButton),
    ):
        app.click(widget, button)
        states.append(app.window.session.game)
    assert len(set(states)) == len(states)
    for state in states[-2::-1]:
        app.press(Key.Key_Z, CONTROL)
        assert app.window.session.game == state
    for state in states[1:]:
        app.click(bar.redo)
        assert app.window.session.game == state


def test_clues_without_rows_combine_with_the_rows(app):
    clues = app.play.clues
    app.enter_rows("spill=BBGGG")
    app.click(app.play.clues_switch)
    app.click(clues.required)
    app.tap("r")
    app.click(clues.misplaced[0])
    app.type("gft")
    app.click(app.play.keyboard.keys["k"], RIGHT)
    assert clues.ruled_out.text() == "K"
    app.click(app.table.possible_answers)
    app.settle()
    assert sorted(app.cells("word")) == ["BRILL", "DRILL"]
    app.click(clues.greens[0])
    app.tap("b")
    app.settle()
    assert app.cells("word") == ["BRILL"]
    app.click(app.play.keyboard.keys["k"], RIGHT)
    assert (clues.ruled_out.text(), app.rows) == ("", "spill=BBGGG")


def test_a_conflict_is_marked_explained_and_repaired_with_one_click(app):
    app.enter_rows("salet=BBYYY title=BYYYG")
    app.settle()
    assert "row 2" in app.headline
    marked = [place for place, tile in app.play.board.tiles.items() if tile.face.alert]
    assert marked == [(1, 0), (1, 2)]
    app.click(app.advice.repairs[0])
    assert app.rows == "salet=BBYYY title=YYBYG"


def test_only_unlikely_words_bring_a_gentle_question(app):
    app.enter_rows("guard=GGGBB guava=GGGBB guano=GGGBG")
    app.settle()
    assert app.headline.startswith("Play GUACO")
    assert app.advice.doubt.isVisible()
    assert "Could one colour be wrong?" in app.advice.doubt.text()


def test_letters_composed_with_dead_keys_are_typed(app):
    event = QInputMethodEvent()
    event.setCommitString("N\u0303")
    QApplication.sendEvent(app.window.focusWidget(), event)
    assert app.play.board.tiles[0, 0].face.letter == "ñ"


def test_the_board_and_the_keyboard_are_one_tab_stop_each(app):
    app.settle()
    app.press(Key.Key_Tab)
    assert app.window.focusWidget() is app.play.keyboard.keys["Enter"]
    app.press(Key.Key_Right)
    app.press(Key.Key_Space)
    assert app.play.board.tiles[0, 0].face.letter == "z"
    stops = []
    while app.window.focusWidget() is not app.play.board.tiles[0, 1]:
        app.press(Key.Key_Tab)
        stops.append(app.window.focusWidget())
        assert len(stops) < 30
    assert (
        stops.index(app.play.clues_switch)
        < stops.index(app.advice.use)
        < stops.index(app.table.view)
    )


def test_typing_runs_on_through_the_green_boxes(app):
    app.click(app.play.clues_switch)
    app.click(app.play.clues.greens[0])
    app.type("sha")
    assert app.window.session.game.notes.greens == "sha.."


def test_enter_presses_the_button_that_has_the_focus(app):
    for key in (Key.Key_Tab, Key.Key_Tab, Key.Key_Return):
        app.press(key)
    assert app.play.clues.isVisible()


def test_escape_and_a_new_game_clear_the_filter(app):
    app.enter_rows("slate=BBYBG")
    for clear in (
        lambda: app.press(Key.Key_Escape),
        lambda: app.click(app.window.top_bar.new_game),
    ):
        app.press(Key.Key_F, CONTROL)
        app.type("zzzz")
        assert app.table.filter.text() == "zzzz"
        clear()
        assert app.table.filter.text() == ""

"""Entering rows."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.driver import CONTROL, LEFT, RIGHT

Key = Qt.Key


def colours_of(app, number):
    return "".join(app.play.board.tiles[number, column].face.colour or "-" for column in range(5))


def test_a_whole_game_with_the_mouse_alone(app):
    app.enter_rows("crane=BBBBY moist=YYYBB")
    app.settle()
    assert app.best == "EMOJI"
    app.click(app.card.play)
    assert app.session.game.pending == "emoji"
    app.click(app.play.solved)
    app.wait_for("Solved in 3")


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
    app.type("i")
    app.press(Key.Key_Return, CONTROL)
    app.wait_for("Solved in 3")


def test_a_click_cycles_a_tile_and_a_right_click_goes_back(app):
    app.tap("slate")
    tile, seen = app.play.board.tiles[0, 2], []
    for button in [LEFT] * 3 + [RIGHT] * 2:
        app.click(tile, button)
        seen.append(tile.face.colour)
    assert "".join(seen) == "YGBGY"
    assert tile.accessibleName() == "Row 1, tile 3: A, yellow"
    assert app.play.keyboard.keys["a"].accessibleName() == "A, in the word"
    assert app.play.keyboard.keys["q"].accessibleName() == "Q, untried"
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


def test_pencils_and_crosses_show_under_the_mouse_or_the_cursor(app):
    app.enter_rows("slate=BBYBG crane=BBYBG")
    board = app.play.board

    def showing():
        return [not retype.concealed for retype, _ in board.row_buttons[:2]]

    QTest.mouseMove(app.window.windowHandle(), QPoint(1, 1))
    assert showing() == [False, False]
    QTest.mouseMove(app.window.windowHandle(), board.tiles[0, 2].mapTo(app.window, QPoint(9, 9)))
    assert showing() == [True, False]
    app.press(Key.Key_Up)
    assert showing() == [True, True]


def test_a_new_row_starts_with_the_colours_of_every_word_left(app):
    app.enter_rows("salet=BBBBG fibro=BGBBY")
    app.tap("pivot")
    assert colours_of(app, 2) == "-G-GG"


def test_with_hints_only_a_new_row_starts_with_what_the_player_knows(app):
    app.click(app.top_bar.hints)
    app.enter_rows("salet=BBBBG fibro=BGBBY")
    app.tap("pivot")
    assert colours_of(app, 2) == "-G-YG"


def test_a_tile_on_its_way_to_green_raises_no_alarm(app):
    app.enter_rows("spill=BBGGG")
    app.tap("drill")
    seen = []
    app.adviser.changed.connect(lambda: seen.append("No word fits" in app.text))
    for _ in range(2):
        app.click(app.play.board.tiles[1, 1])
        app.settle()
    assert app.rows.endswith("drill=BGGGG")
    assert len(seen) > 2
    assert not any(seen)


def test_corrections_suspect_the_tile_that_was_just_clicked(app):
    app.enter_rows("salet=BBBBG fibro=BGBBY")
    app.tap("pivot")
    app.click(app.play.board.tiles[2, 1])
    app.wait_for("No word fits")
    assert app.solve.conflict.repairs.buttons[0].text() == "Row 3, make I green"


def test_a_conflict_is_marked_explained_and_repaired_with_one_click(app):
    app.enter_rows("salet=BBYYY title=BYYYG")
    app.wait_for("No answer gives the colours of row 2")
    marked = [place for place, tile in app.play.board.tiles.items() if tile.face.alert]
    assert marked == [(1, 0), (1, 2)]
    app.click_button("Row 2, swap the colours of the Ts")
    assert app.rows == "salet=BBYYY title=YYBYG"


def test_only_rare_words_bring_a_gentle_question(app):
    app.enter_rows("guard=GGGBB guava=GGGBB guano=GGGBG")
    app.wait_for("Could one colour be wrong?")
    app.wait_for("GUACO")


def test_an_unlisted_word_is_flagged_and_still_counts(app):
    app.enter_rows("aeiou=YBBBB")
    app.wait_for("AEIOU: Not in word list. Its colours still count.")
    assert app.play.board.tiles[0, 0].face.flagged
    assert app.adviser.position.focus.clues.at_least == {"a": 1}


def test_hard_mode_gives_the_games_reason_and_lists_only_legal_words(app):
    app.click(app.top_bar.hard)
    app.enter_rows("cacti=GGYYB")
    app.tap("caput")
    app.settle()
    assert app.play.remark.text() == "CAPUT: Guess must contain 2 Cs."
    assert all(word.startswith("CA") and word.count("C") > 1 for word in app.cells("word"))


def test_a_risky_word_gets_a_warning_that_names_the_trap(app):
    app.click(app.top_bar.hard)
    app.enter_rows("crane=BBBGB")
    app.tap("pound")
    app.wait_for("-OUND words and 4 guesses")
    assert app.play.remark.text().startswith("POUND gives up a sure win")


def test_a_typed_word_says_that_it_is_safe_and_that_it_was_used(app):
    app.enter_rows("crane=BBBBY moist=YYYBB")
    app.tap("crane")
    app.wait_for("whatever the word. Used before.")


def test_undo_and_redo_cover_every_edit(app):
    bar, board = app.top_bar, app.play.board
    app.enter_rows("slate=BBYBG")
    states = [app.session.game]
    for widget, button in (
        (board.tiles[0, 0], RIGHT),
        (app.play.keyboard.keys["q"], RIGHT),
        (bar.hard, LEFT),
        (board.row_buttons[0][1], LEFT),
        (bar.new_game, LEFT),
    ):
        app.click(widget, button)
        states.append(app.session.game)
    assert len(set(states)) == len(states)
    for state in states[-2::-1]:
        app.press(Key.Key_Z, CONTROL)
        assert app.session.game == state
    for state in states[1:]:
        app.click(bar.redo)
        assert app.session.game == state


def test_letters_composed_with_dead_keys_are_typed(app):
    app.pick("Español")
    event = QInputMethodEvent()
    event.setCommitString("N\u0303")
    QApplication.sendEvent(app.window.focusWidget(), event)
    assert app.play.board.tiles[0, 0].face.letter == "ñ"


def test_alt_types_the_letters_that_a_mac_needs_it_for(app):
    for text in ("ø", "x"):
        event = QKeyEvent(QKeyEvent.Type.KeyPress, 0, Qt.KeyboardModifier.AltModifier, text)
        QApplication.sendEvent(app.window.focusWidget(), event)
    assert app.session.game.lines[0].letters.strip() == "ø"


def test_the_board_and_the_keyboard_are_one_tab_stop_each(app):
    app.wait_for_advice()
    stops = []
    while app.window.focusWidget() is not app.play.keyboard.keys["Enter"]:
        app.press(Key.Key_Tab)
        stops.append(app.window.focusWidget())
        assert len(stops) < 4
    app.press(Key.Key_Right)
    app.press(Key.Key_Space)
    assert app.play.board.tiles[0, 0].face.letter == "z"
    while app.window.focusWidget() is not app.play.board.tiles[0, 1]:
        app.press(Key.Key_Tab)
        stops.append(app.window.focusWidget())
        assert len(stops) < 30
    order = [app.play.paste, app.card.play, app.table, app.lists.details, app.top_bar.picker]
    assert [stop for stop in stops if stop in order] == order


def test_enter_presses_the_button_that_has_the_focus(app):
    app.lists.details.setFocus()
    app.press(Key.Key_Return)
    assert app.lists.proof.isVisible()


def test_tiles_flip_unless_less_motion_is_asked_for(app):
    app.enter_rows("slate=GBBBB")
    assert app.play.board.tiles[0, 0].flip
    app.choose("Less Motion")
    app.enter_rows("spicy=GGBBB")
    assert not app.play.board.tiles[1, 1].flip

"""The Find words tab."""

from datetime import date

import pytest
from PySide6.QtCore import Qt

from solver.words.entries import Entry
from tests.gui.driver import CONTROL, RIGHT


@pytest.fixture
def finder(app):
    app.wait_for_advice()
    app.press(Qt.Key.Key_L, CONTROL)
    return app.page.finder


def found(finder):
    return sorted(word for section in finder.results.cells.sections for word in section.words)


@pytest.mark.parametrize("pattern", ["g?ea?", "g.ea.", "G_EA"])
def test_the_four_kinds_of_clue_narrow_the_words(app, finder, pattern):
    app.type(pattern)
    app.click(finder.lacks)
    app.tap("t")
    app.click(finder.not_at[1])
    app.tap("r")
    assert found(finder) == ["gleam", "glean"]
    app.click(finder.has)
    app.tap("m")
    assert found(finder) == ["gleam"]


def test_a_pattern_can_be_entered_with_the_mouse_alone(app, finder):
    app.click(finder.wildcard)
    app.tap("uzzy")
    assert {"fuzzy", "muzzy"} <= set(found(finder))
    assert app.session.game.blank


def test_a_whole_word_says_whether_it_was_used_and_when(app, finder):
    with app.session.changing() as profile:
        profile.add_past([Entry("crane", day=date(2023, 6, 21))])
    app.type("crane")
    app.wait_for("CRANE: used on 21 Jun 2023.")
    assert "CRANE 21 Jun 2023" in app.shown(finder.results)
    finder.pattern.setText("abbot")
    assert "some are missing" in finder.verdict.text()
    finder.pattern.setText("abbots")
    assert finder.verdict.text() == "The pattern has 6 places, but a word has 5."


def test_the_clues_can_be_applied_to_the_game_and_cleared(app, finder):
    app.click_tab(app.solve)
    app.enter_rows("spill=BBGGG")
    app.click(app.play.keyboard.keys["k"], RIGHT)
    app.click_tab(finder)
    assert finder.lacks.text() == "K"
    app.click(finder.has)
    app.tap("r")
    app.click(finder.not_at[0])
    app.type("gft")
    app.click(finder.with_board)
    app.click(finder.apply)
    app.settle()
    board = app.adviser.position.focus
    assert sorted(board.words(board.candidates)) == found(finder) == ["brill", "drill"]
    app.click(app.play.clear_clues)
    assert (finder.has.text(), app.rows) == ("", "spill=BBGGG")


def test_another_games_words_do_not_linger(app, finder):
    app.pick("7 letters")
    app.click_tab(finder)
    app.wait(lambda: found(finder))
    app.click(app.top_bar.undo)
    assert {len(word) for word in found(finder)} <= {5}

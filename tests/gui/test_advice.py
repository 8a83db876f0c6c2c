"""The Solve tab."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QApplication

from gui.widgets.measures import MEASURES
from solver.advice.safety import Level
from solver.game.feedback import feedback
from solver.words.languages import LANGUAGES
from solver.words.meanings import meaning_of
from tests.gui.driver import CLASSIC, CONTROL


def selected_word(app):
    [index] = app.table.selectionModel().selectedRows(0)
    return index.data()


def test_the_empty_board_has_advice_and_tells_a_newcomer_what_to_do(app):
    app.wait(lambda: app.table.words.rowCount() == 14855)
    assert app.best == app.cells("word", 1)[0]
    assert "Type your first guess" in app.play.remark.text()
    assert app.table.viewport().height() >= 7 * app.table.rowHeight(0)


def test_the_first_view_is_plain_and_the_proof_is_under_details(app):
    app.enter_rows("salet=BBBBG")
    app.settle()
    left = len(app.adviser.position.focus.ordinary)
    assert app.card.count.text() == f"{left} words left"
    assert app.card.safety.sentence.text().startswith("Safe: ")
    assert app.best not in " ".join(app.shown(app.card.likeliest))
    scores = list(map(int, app.cells("score", 300)))
    assert scores[0] == 99 > scores[-1]
    assert scores == sorted(scores, reverse=True)
    assert "proven" not in app.text.lower()
    assert not app.lists.stop.isVisible()
    app.click(app.lists.details)
    assert "proven" in app.text.lower()
    expected = app.cells("expected", 300)
    assert (expected[0].startswith("~"), expected[-1].startswith("~")) == (False, True)


def test_one_word_left_is_named_and_finished_with_one_click(app):
    app.enter_rows("salet=BBBBG fibro=BGBBY pivot=BGGGG")
    app.wait_for("The only word left")
    assert (app.best, app.table.isVisible()) == ("DIVOT", False)
    assert app.buttons("That was it!") == [app.card.solved]
    app.tap("vivid")
    assert app.buttons("That was it!") == [app.play.solved]
    app.tap(["Backspace"] * 5)
    app.click(app.card.solved)
    app.wait_for("Solved in 4")


def test_a_trap_looks_different_and_the_words_that_walk_into_it_are_marked(app):
    app.enter_rows("adieu=BYBBY mound=BGGGG bound=BGGGG")
    app.settle()
    assert app.card.safety.level is Level.SAFE
    assert app.cells("score", 1) == ["99"]
    app.lists.filter.setText("bound")
    app.click_row(app.table, 0)
    app.settle()
    assert app.cells("score")[0].endswith("gives up the sure win")
    app.click(app.top_bar.hard)
    app.settle()
    assert app.card.safety.level is Level.AT_RISK
    assert "6 -OUND words" in app.card.safety.sentence.text()


def test_an_opener_names_the_switches_that_it_depends_on(app):
    app.wait(lambda: app.card.heading.text() == "Best first guess")
    app.click(app.top_bar.hard)
    app.choose("Everyday Words")
    app.wait_for("Best first guess for hard mode, among everyday words")


def test_a_word_is_explained_in_the_card_and_where_it_is_selected_but_only_in_english(app):
    app.enter_rows("salet=BBBBG fibro=BGBBY pivot=BGGGG")
    app.wait_for(meaning_of("divot"))
    assert "turf" in app.card.meaning.text()
    app.click(app.top_bar.new_game)
    for explained in (True, False):
        if not explained:
            app.pick(LANGUAGES["fr"].name)
        app.lists.filter.setText("table")
        app.wait(lambda: app.cells("word") == ["TABLE"])
        app.click_row(app.table, 0)
        assert app.lists.meaning.text().startswith("TABLE: ") is explained


def test_pointing_at_a_word_explains_it_until_the_pointer_leaves(app):
    app.enter_rows("adieu=BYBBY mound=BGGGG")
    app.wait(app.card.likeliest.isVisible)
    app.settle()
    words = app.card.likeliest
    at, none = QPointF(8, 8), Qt.MouseButton.NoButton
    move = QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier(0))
    QApplication.sendEvent(words.viewport(), move)
    word = app.shown(words)[0][:5]
    assert app.lists.meaning.text() == f"{word}: {meaning_of(word)}"
    QApplication.sendEvent(words, QEvent(QEvent.Type.Leave))
    assert not app.lists.meaning.text()


def test_a_claim_about_a_short_list_names_the_list(app):
    app.pick(CLASSIC)
    app.enter_rows("spill=BBGGG")
    app.wait_for("at most, if the answer is on the original list.")
    app.click(app.top_bar.new_game)
    app.enter_rows("guard=GGGBB")
    app.wait_for("only word of the original list that fits, but 4 other words fit too")
    app.click(app.top_bar.new_game)
    app.enter_rows("crate=BYBBY opsin=YBGBB loser=BGGGY")
    app.wait_for("No word of the original list fits, but 2 other words do")


def test_the_words_left_are_a_grid_with_the_unlikely_ones_folded_away(app):
    app.enter_rows("later=BGBBB spink=GBBBB")
    app.click(app.lists.words_left)
    app.wait_for_advice()
    grid = app.lists.grid
    *ordinary, heading = app.shown(grid)
    assert heading == f"{28 - len(ordinary)} unlikely words"
    app.click_row(grid, grid.cells.rowCount() - 1)
    assert len(app.shown(grid)) == 28 + 1
    app.click_row(grid, 0, twice=True)
    assert app.session.game.pending == ordinary[0][:5].lower()
    app.click_button("Back to guesses")
    app.click_button(f"+ {heading}")
    assert len(app.shown(grid)) == 28 - len(ordinary) + 1


def test_the_patterns_hold_every_word_and_looking_at_them_plays_nothing(app):
    app.pick(CLASSIC)
    app.click(app.lists.details)
    app.click(app.lists.colours)
    patterns = app.lists.patterns
    app.wait(patterns.cells.rowCount)
    for twice in (False, True, False):
        app.click_row(patterns, 0, twice=twice)
    assert app.session.game.blank
    app.enter_rows("slate=BBYBG")
    app.settle()
    sections, best = patterns.cells.sections, app.best.lower()
    assert sum(len(section.words) for section in sections) == len(
        app.adviser.position.focus.candidates
    )
    assert all(feedback(best, each.words[0]) == each.pattern.colours for each in sections)
    assert ", then " in sections[0].title


def test_the_models_keep_qts_contract(app, qtmodeltester):
    app.pick(CLASSIC)
    app.enter_rows("spill=BBGGG")
    app.click(app.lists.words_left)
    app.lists.filter.setText("zz")
    app.settle()
    for model in (app.table.words, app.lists.grid.cells, app.page.statistics.table.games):
        qtmodeltester.check(model)


def test_every_column_sorts_both_ways_and_the_selection_survives(app):
    app.window.resize(1600, 700)
    for action in app.table.horizontalHeader().actions():
        if not action.isChecked():
            action.trigger()
    app.enter_rows("slate=BBYBG")
    app.lists.filter.setText("ab")
    app.settle()
    app.click_row(app.table, 3)
    word, model = selected_word(app), app.table.words
    app.settle()
    for number, measure in enumerate(MEASURES):
        assert model.headerData(number, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole)
        orders = set()
        for _ in range(2):
            app.click_header(measure.key)
            rows = [model.advice.row_of(each.lower()) for each in app.cells("word", 30)]
            values = measure.values(model.advice)[rows].tolist()
            assert values in (sorted(values), sorted(values, reverse=True))
            assert selected_word(app) == word
            orders.add(model.sorting)
        assert len(orders) == 2


def test_a_selected_word_gets_an_exact_value(app):
    app.enter_rows("slate=BBYBG")
    app.click(app.lists.details)
    app.press(Qt.Key.Key_F, CONTROL)
    app.type("FUZZ")
    app.settle()
    assert app.cells("word") == ["FUZZY"]
    app.click_row(app.table, 0)
    app.settle()
    assert not app.cells("expected")[0].startswith("~")
    assert app.lists.colours.text() == "Colours of FUZZY"
    app.press(Qt.Key.Key_C, CONTROL)
    assert QGuiApplication.clipboard().text() == "FUZZY"


def test_escape_and_a_new_game_clear_the_filter(app):
    app.enter_rows("slate=BBYBG")
    for clear in (lambda: app.press(Qt.Key.Key_Escape), lambda: app.click(app.top_bar.new_game)):
        app.press(Qt.Key.Key_F, CONTROL)
        app.type("zzzz")
        assert app.lists.filter.text() == "zzzz"
        clear()
        assert app.lists.filter.text() == ""


@pytest.mark.parametrize("by_key", [False, True])
def test_a_word_goes_on_the_board_unplayed_by_double_click_or_enter(app, by_key):
    app.enter_rows("spill=BBGGG")
    app.settle()
    word = app.cells("word", 2)[1]
    app.click_row(app.table, 1, twice=not by_key)
    if by_key:
        app.press(Qt.Key.Key_Return)
    assert (app.session.game.pending, app.rows) == (word.lower(), "spill=BBGGG")


def test_rows_do_not_move_under_the_pointer(app):
    model, viewport, first_order = app.table.words, app.table.viewport(), []

    def point_at_the_first_ranking():
        if model.rowCount() == 14855 and model.advice.position.rows and not first_order:
            first_order.extend(app.cells("word", 12))
            at, none = QPointF(40, 40), Qt.MouseButton.NoButton
            move = QMouseEvent(QEvent.Type.MouseMove, at, at, none, none, Qt.KeyboardModifier(0))
            QApplication.sendEvent(viewport, move)

    app.adviser.changed.connect(point_at_the_first_ranking)
    app.paste("slate=BBYBB")
    app.settle()
    assert app.cells("word", 12) == first_order
    QApplication.sendEvent(viewport, QEvent(QEvent.Type.Leave))
    assert app.cells("word", 12) != first_order
    assert app.cells("word", 1) == [app.best]


def test_an_edit_clears_the_old_advice_at_once(app):
    app.enter_rows("spill=BBGGG")
    app.settle()
    app.click(app.play.board.tiles[0, 0])
    assert (app.table.words.rowCount(), app.best, app.card.count.text()) == (0, "", "")


def test_a_long_search_can_be_stopped_resumed_and_closed(app):
    app.pick("Any word, equally likely")
    app.enter_rows("fuzzy=BBBBB")
    app.click(app.lists.details)
    app.tap("vivid")
    app.wait(app.lists.stop.isVisible)
    app.click(app.lists.stop)
    assert not app.adviser.worker.busy
    assert app.best not in ("", "VIVID")
    app.click(app.lists.resume)
    assert app.lists.stop.isVisible()
    app.close()


def test_everyday_words_replace_an_obscure_best_guess(app):
    app.enter_rows("salet=BBBBG")
    app.click(app.lists.details)
    app.click(app.lists.everyday)
    app.settle()
    assert app.cells("word", 1) == [app.best]
    assert "FIBRO" not in app.cells("word", 30)


def test_the_players_own_opener_is_offered_in_each_new_game(app):
    app.session.configure(opener="adieu")
    app.click_button("Play my ADIEU")
    assert app.session.game.pending == "adieu"
    assert app.best != "ADIEU"


def test_hints_describe_the_answer_and_name_no_word_until_the_last(app):
    app.pick(CLASSIC)
    app.enter_rows("spill=BBGGG")
    app.settle()
    word, hints = app.best, app.solve.hints
    app.click(app.top_bar.hints)
    app.click_tab(app.page.review)
    app.wait_for("Your opener left 6 words")
    assert "would have played" not in app.text
    app.click_tab(app.solve)
    app.settle()
    while hints.reveal.isEnabled():
        assert not any(each in app.text for each in (word, "DRILL", "CHILL"))
        app.click(hints.reveal)
    trap, *_, vowels, repeats, _, last = hints.revealed.text().split("\n\n")
    assert trap.startswith("A trap is near: 6 words look alike, with 5 guesses left.")
    assert vowels == "About 17 times in 20, the answer has one vowel."
    assert repeats == "Every word left has a repeated letter."
    assert last.startswith(f"The best guess is {word}. It is a test word")


def test_with_hints_only_the_last_word_left_looks_like_any_other(app):
    app.click(app.top_bar.hints)
    app.enter_rows("salet=BBBBG fibro=BGBBY pivot=BGGGG fuzzy=BBBBB puppy=BBBBB")
    remarks = set()
    for word in ("divot", "dicot"):
        app.tap(word)
        app.settle()
        remarks.add((app.play.remark.text(), app.play.board.tiles[5, 0].face.colour))
        app.tap(["Backspace"] * 5)
    assert len(remarks) == 1
    assert "DIVOT" not in app.text


def test_hints_keep_a_correction_from_naming_a_word(app):
    app.paste("crane=BBBBY moist=YYYBB emojo=GGGGG")
    app.wait_for("EMOJI")
    app.click(app.top_bar.hints)
    assert "EMOJI" not in app.text
    assert app.solve.conflict.repairs.buttons[0].text() == "Row 3, correct the 5th letter"


def test_a_failure_of_the_solver_is_shown_and_the_worker_goes_on(app, monkeypatch, qtbot):
    with monkeypatch.context() as broken, qtbot.captureExceptions() as raised:
        broken.setattr("solver.player.questions.diagnose", lambda *_: 1 / 0)
        app.paste("spill=BBGGG")
        app.settle()
    assert "division by zero" in app.notice
    assert raised
    app.paste("guard=GGGBB")
    app.settle()
    assert app.best.startswith("GUA")

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QDialog, QLabel

from gui.system.theme import DARK, LIGHT
from gui.widgets.word_model import COLUMNS
from tests.gui.driver import CONTROL


def selected_word(app):
    [index] = app.table.view.selectionModel().selectedRows(1)
    return index.data()


def test_the_empty_board_has_advice_and_tells_a_newcomer_what_to_do(app):
    app.wait(lambda: app.table.model.rowCount() == 14855)
    assert app.headline.startswith(f"Play {app.cells('word', 1)[0]}")
    assert "Type your guess" in app.play.remark.text()
    assert "28 Sep 2025" in app.window.footer.text()


def test_the_best_rows_end_up_proven_and_the_search_stops(app):
    app.enter_rows("slate=BBYBG")
    app.settle()
    expected = app.cells("expected", 200)
    assert "proven best" in app.headline
    assert not any(text.startswith("~") for text in expected[:3])
    assert expected[-1].startswith("~")
    assert "no" in app.cells("answer", 200)
    assert not app.advice.stop.isVisible()


def test_the_models_keep_qts_contract(app, qtmodeltester):
    app.enter_rows("spill=BBGGG abide=BBGBB")
    app.click(app.table.possible_answers)
    app.settle()
    for model in (app.table.model, app.advice.why.model, app.window.record.model):
        qtmodeltester.check(model)


def test_every_column_sorts_both_ways_and_the_selection_survives(app):
    app.window.resize(1400, 700)
    for action in app.table.column_menu.actions():
        if not action.isChecked():
            action.trigger()
    app.enter_rows("slate=BBYBG")
    app.click(app.table.possible_answers)
    app.settle()
    app.click_row(app.table.view, 3, 1)
    word, model = selected_word(app), app.table.model
    app.settle()
    for number, column in enumerate(COLUMNS):
        assert model.headerData(number, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole)
        orders = set()
        for _ in range(2):
            app.click_header(column.key)
            rows = [model.advice.row_of(each.lower()) for each in app.cells("word")]
            values = column.values(model.advice)[rows].tolist()
            assert values in (sorted(values), sorted(values, reverse=True))
            assert selected_word(app) == word
            orders.add(model.sorting)
        assert len(orders) == 2


def test_a_selected_word_gets_an_exact_value_and_outlives_an_edit(app):
    app.enter_rows("slate=BBYBG")
    app.click(app.table.filter)
    app.type("FUZZ")
    app.settle()
    assert sorted(app.cells("word")) == ["FUZZY"]
    app.click_row(app.table.view, 0, 1)
    app.settle()
    assert not app.cells("expected")[0].startswith("~")
    assert app.advice.why.title.text().startswith("Why FUZZY")
    app.click(app.play.board.tiles[0, 2])
    app.settle()
    assert selected_word(app) == "FUZZY"
    app.press(Qt.Key.Key_C, CONTROL)
    assert QGuiApplication.clipboard().text() == "FUZZY"


@pytest.mark.parametrize("by_key", [False, True])
def test_a_word_goes_on_the_board_by_double_click_or_enter(app, by_key):
    app.enter_rows("spill=BBGGG")
    app.settle()
    word = app.cells("word", 2)[1]
    app.click_row(app.table.view, 1, 1, twice=not by_key)
    if by_key:
        app.press(Qt.Key.Key_Return)
    assert app.window.session.game.pending == word.lower()


def test_rows_do_not_move_under_the_pointer(app):
    model, viewport, first_order = app.table.model, app.table.view.viewport(), []

    def point_at_the_first_ranking():
        if model.advice and model.advice.position.rows and not first_order:
            QTest.mouseMove(viewport, QPoint(40, 41))
            QTest.mouseMove(viewport, QPoint(40, 40))
            first_order.extend(app.cells("word", 12))

    app.window.adviser.changed.connect(point_at_the_first_ranking)
    app.paste("slate=BBYBB")
    app.settle()
    assert app.cells("word", 12) == first_order
    QApplication.sendEvent(viewport, QEvent(QEvent.Type.Leave))
    assert app.cells("word", 12) != first_order
    assert app.cells("rank", 3) == ["1", "2", "3"]


def test_a_group_shows_its_follow_up_and_a_click_enters_it(app):
    app.enter_rows("slate=BBYBG")
    app.settle()
    group = app.advice.why.model.groups[0]
    assert f"then {group.follow_up.upper()}" in app.advice.why.model.index(0).data()
    app.click_row(app.advice.why.view, 0)
    assert app.rows == f"slate=BBYBG {group.row}"


def test_an_edit_clears_the_old_advice_at_once(app):
    app.enter_rows("spill=BBGGG")
    app.settle()
    app.click(app.play.board.tiles[0, 0])
    assert (app.table.model.rowCount(), app.advice.why.model.rowCount()) == (0, 0)
    assert "Play" not in app.headline


def test_a_long_search_can_be_stopped_resumed_and_closed(app):
    app.choose_pool("Any accepted word")
    app.enter_rows("fuzzy=BBBBB")
    app.wait(app.advice.stop.isVisible)
    app.click(app.advice.stop)
    assert app.window.worker.idle
    assert "the best found so far" in app.headline
    app.click(app.advice.resume)
    assert app.advice.stop.isVisible()
    app.close()


def test_a_pool_that_runs_out_says_so(app):
    app.choose_pool("Classic")
    app.enter_rows("crate=BYBBY opsin=YBGBB loser=BGGGY")
    app.click(app.table.possible_answers)
    app.settle()
    assert "No Classic word fits" in app.headline
    assert app.cells("word") == ["ROSED", "ROSES"]


def test_used_words_are_marked_unless_past_answers_are_ignored(app):
    app.enter_rows("guard=GGGBB")
    app.click(app.table.possible_answers)
    app.settle()
    row = app.cells("word").index("GUANO")
    assert app.cells("answer")[row].startswith("used")
    faint = [app.table.model.index(n, 1).data(Qt.ItemDataRole.ForegroundRole) for n in (0, 4)]
    assert [colour is not None for colour in faint] == [False, True]
    app.choose("Ignore Past Answers")
    app.settle()
    assert not any("used" in text for text in app.cells("answer"))


def visible_text(app):
    texts = []
    for widget in app.window.findChildren(QLabel) + app.window.findChildren(QAbstractButton):
        texts += [widget.text(), widget.toolTip()] * widget.isVisible()
    for view in app.window.findChildren(QAbstractItemView):
        if view.isVisible() and (model := view.model()).rowCount():
            texts += [model.index(0, column).data() or "" for column in (0, 1)]
    return " ".join(texts)


def test_hints_hide_every_word_and_reveal_it_step_by_step(app):
    app.choose_pool("Classic")
    app.enter_rows("spill=BBGGG")
    app.settle()
    word = app.cells("word", 1)[0]
    app.click(app.window.top_bar.hide_words)
    assert "6 words left, 5 guesses: test letters now" in app.headline
    app.click_tab(app.window.review)
    app.settle()
    assert "Skill" in visible_text(app)
    assert "TARSE" not in visible_text(app)
    app.click_tab(app.advice)
    app.settle()
    for _ in range(3):
        assert word not in visible_text(app)
        assert "DRILL" not in visible_text(app)
        app.click(app.advice.reveal)
    assert word in app.headline


def test_a_failure_of_the_solver_is_shown_and_the_worker_goes_on(app, monkeypatch, qtbot):
    with monkeypatch.context() as broken, qtbot.captureExceptions() as raised:
        broken.setattr("solver.consultant.groups_of", lambda *_: 1 / 0)
        app.paste("spill=BBGGG")
        app.settle()
    assert "division by zero" in app.notice
    assert raised
    app.paste("guard=GGGBB")
    app.settle()
    assert app.headline.startswith("Play GUA")


def tile_colour(app):
    return app.play.board.tiles[0, 2].grab().toImage().pixelColor(3, 3).name()


def test_themes_follow_the_system_or_the_menu(app):
    app.enter_rows("spill=BBGGG")
    assert tile_colour(app) == LIGHT.green
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert tile_colour(app) == DARK.green
    app.choose("Light")
    assert (tile_colour(app), app.window.palette().window().color().name()) == (
        LIGHT.green,
        LIGHT.page,
    )
    app.choose("Dark")
    app.choose("High Contrast")
    assert tile_colour(app) == "#f5793a"
    assert app.table.view.palette().base().color().name() == DARK.page


def test_the_window_fits_half_a_laptop_screen(app):
    app.click(app.play.clues_switch)
    app.enter_rows("slate=BBYBG")
    app.settle()
    size = app.window.minimumSizeHint()
    assert (size.width() <= 683, size.height() <= 700) == (True, True)


def test_always_on_top(app):
    app.choose("Always on Top")
    assert app.window.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    assert app.window.isVisible()


@pytest.mark.parametrize(("title", "text"), [("How to Use", "right-click"), ("About", "LGPL")])
def test_help_and_about(app, title, text):
    app.choose(title)
    dialog = app.window.findChild(QDialog)
    assert text in dialog.layout().itemAt(dialog.layout().count() - 2).widget().toPlainText()


def test_hints_keep_a_correction_from_naming_a_word(app):
    app.paste("crane=BBBBY moist=YYYBB emojo=GGGGG")
    app.settle()
    assert "EMOJI" in visible_text(app)
    app.click(app.window.top_bar.hide_words)
    assert "EMOJI" not in visible_text(app)
    assert app.advice.repairs[0].text() == "Row 3, correct the 5th letter"

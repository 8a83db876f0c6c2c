"""Themes, sizes, notices, and names for screen readers."""

import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QLineEdit,
    QMenu,
    QPushButton,
)

from gui.system import clock
from gui.system.crash import CrashReporter
from gui.system.theme import Colours
from solver.player.record import Baseline

LIGHT, DARK = Colours(dark=False), Colours(dark=True)


def tile_colours(app):
    """The colours in the top of a green tile, above its letter and beside the watermark."""
    tile = app.play.board.tiles[0, 2]
    tile.flip = None
    image = tile.grab().toImage()
    right = range(image.width() // 2 + 1, image.width())
    return {image.pixelColor(x, y).name() for x in right for y in range(11)}


def each_tab(app):
    for number in range(app.page.tabs.count()):
        app.click_tab(app.page.tabs.widget(number))
        QApplication.processEvents()
        # A reply that has just come may have changed a text.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        yield


def test_themes_follow_the_system_or_the_menu_and_only_high_contrast_has_marks(app):
    app.enter_rows("spill=BBGGG")
    assert tile_colours(app) == {LIGHT.green}
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert tile_colours(app) == {DARK.green}
    app.choose("Light")
    assert app.window.palette().window().color().name() == LIGHT.page
    app.choose("Dark")
    app.choose("High Contrast (Colour-Blind)")
    assert tile_colours(app) > {"#f5793a"}
    assert app.table.palette().base().color().name() == DARK.page


@pytest.mark.parametrize("theme", ["Light", "Dark"])
def test_a_menu_draws_a_tick_beside_a_switch_that_is_on_and_nothing_beside_the_others(app, theme):
    app.choose(theme)
    menu = QMenu(app.window)
    plain, off, on = (menu.addAction("Item") for _ in range(3))
    off.setCheckable(True)
    on.setCheckable(True)
    on.setChecked(True)
    image = menu.grab().toImage()
    plain, off, on = (image.copy(menu.actionGeometry(each)) for each in (plain, off, on))
    assert plain == off != on


def test_the_first_window_fits_the_screen(app):
    assert app.window.screen().availableGeometry().width() > app.window.width()
    assert app.window.height() <= 660


def test_beside_a_browser_the_tiles_are_large_and_nothing_is_cut_off(app, pick_file):
    pick_file(f"{'a long name ' * 12}.txt", "crane slate")
    app.choose("Import Answer List")
    app.settle()
    assert app.window.minimumSizeHint().width() <= 683
    app.pick("Today's Wordle")
    with app.session.changing() as profile:
        now = clock.now()
        profile.set_baseline(
            Baseline(now.date(), now, 1500, 100, 1400, 1400, (0, 0, 1500, 0, 0, 0))
        )
    app.enter_rows("slate=BBYBG")
    app.click(app.lists.details)
    app.settle()
    app.window.resize(683, 700)
    for _ in each_tab(app):
        assert app.window.size().toTuple() == (683, 700)
        assert app.play.board.tiles[0, 0].width() >= 48
        for button in filter(QPushButton.isVisible, app.window.findChildren(QPushButton)):
            assert button is app.top_bar.picker or button.width() >= button.sizeHint().width()
            assert button.mapTo(app.window, QPoint(button.width(), 0)).x() <= 683


def test_at_the_smallest_size_nothing_is_clipped_and_the_list_has_several_rows(app):
    app.window.resize(1, 1)
    app.click(app.top_bar.hard)
    app.enter_rows("crane=BBBBB")
    app.wait_for("could beat you")
    QApplication.processEvents()
    sentence = app.card.safety.sentence
    assert sentence.height() >= sentence.heightForWidth(sentence.width())
    assert app.table.viewport().height() >= 3 * app.table.rowHeight(0)


def test_a_notice_covers_nothing_and_a_failure_looks_like_one(app):
    board = app.play.board.geometry()
    app.paste("Good morning!")
    QApplication.processEvents()
    assert app.page.notice.property("role") == "problem"
    assert not app.page.notice.geometry().intersects(app.page.tabs.geometry())
    assert app.play.board.geometry() == board
    app.paste("slate=BBYBG")
    assert app.page.notice.property("role") == "notice"


def test_everything_that_can_be_worked_has_a_name(app):
    app.enter_rows("slate=BBYBG")
    app.wait_for_advice()
    for _ in each_tab(app):
        for kind in (QAbstractButton, QAbstractItemView, QLineEdit):
            for widget in filter(kind.isVisible, app.window.findChildren(kind)):
                text = widget.text() if isinstance(widget, QAbstractButton) else ""
                assert widget.accessibleName() or text or isinstance(widget, QHeaderView)


def test_always_on_top(app):
    app.choose("Always on Top")
    assert app.window.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    assert app.window.isVisible()


@pytest.mark.parametrize(("title", "text"), [("How to Use", "right-click"), ("About", "LGPL")])
def test_help_and_about(app, title, text):
    app.choose(title)
    layout = app.form.layout()
    shown = layout.itemAt(layout.count() - 2).widget().toPlainText()
    assert text in shown
    assert "## " not in shown


def test_an_unexpected_exception_is_logged_and_shown(styled, qtbot, tmp_path):
    reporter = CrashReporter(tmp_path)
    try:
        raise RuntimeError("<b>unforeseen</b>")
    except RuntimeError:
        reporter.report(*sys.exc_info())
    qtbot.waitUntil(lambda: reporter.dialog is not None)
    qtbot.addWidget(reporter.dialog)
    assert "<b>unforeseen</b>" in reporter.dialog.text()
    assert "RuntimeError: <b>unforeseen</b>" in (tmp_path / "errors.log").read_text()

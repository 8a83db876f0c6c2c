"""Saving as the player sees it. tests/solver/test_store.py has the finer cases."""

import sqlite3
from contextlib import closing

from solver.player.profile import OPENERS
from solver.player.storage.store import FILE_NAME
from solver.words.entries import Entry
from tests.gui.driver import CLASSIC, RIGHT, column_of
from tests.gui.kills import kill_during_saves
from tests.solver.saved import FORMAT_1, run_sql

WON = "tarse=YYBBB abbot=GGGGG"


def test_everything_survives_a_restart(launch):
    app = launch()
    app.pick(CLASSIC)
    app.click(app.top_bar.hard)
    app.enter_rows("slate=BBYBG")
    app.tap("ab")
    app.click(app.play.keyboard.keys["q"], RIGHT)
    app.choose("Dark")
    app.choose("Narrows to")
    app.window.resize(700, 610)
    attempt = app.session.attempt
    app.close()
    app = launch()
    assert app.session.attempt == attempt
    assert app.top_bar.hard.isChecked()
    assert app.window.theme.colours.dark
    assert not app.table.isColumnHidden(column_of("bits"))
    assert app.window.size().toTuple() == (700, 610)
    app.tap("ide")
    assert app.session.game.pending == "abide"


def test_data_of_format_1_opens_in_the_window(launch, tmp_path):
    run_sql(tmp_path / "data" / FILE_NAME, FORMAT_1.read_text("utf-8"))
    app = launch()
    assert (app.rows, app.recorded, app.notice) == ("slate=BBYBG", [WON], "")
    assert app.top_bar.picker.text().strip() == "palabras.csv"


def test_an_opener_is_searched_once_and_remembered(launch):
    app = launch()
    with app.session.changing() as profile:
        profile.add_past([Entry("abbot")])
    app.settle()
    while app.lists.resume.isVisible():  # On a busy machine the search runs out of time.
        app.click(app.lists.resume)
        app.settle()
    assert app.store.get(OPENERS)
    best = app.best
    app.close()
    app = launch()
    app.wait_for_advice()
    assert (app.best, app.adviser.advice.can_improve) == (best, False)


def test_damage_is_reported_once_and_costs_only_the_damaged_value(launch):
    app = launch()
    app.enter_rows(WON)
    app.pick(CLASSIC)
    app.enter_rows("spill=BBGGG")
    path = app.store.path
    app.close()
    run_sql(path, "UPDATE items SET value = substr(value, 1, 99) WHERE shelf = 'boards'")
    app = launch()
    assert "could not read 1 board" in app.notice
    assert (app.rows, app.recorded) == ("", [WON])
    app.close()
    assert launch().notice == ""


def test_a_locked_file_is_tried_again_and_nothing_is_called_saved_meanwhile(launch):
    app = launch()
    with closing(sqlite3.connect(app.store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        app.enter_rows(WON)
        app.wait_for("It is not saved yet.")
        assert "another program is using the file" in app.notice
        assert "It is on your record" not in app.text
    app.wait_for("It is on your record.")
    assert "Saving works again" in app.notice
    assert launch().recorded == [WON]


def test_closing_with_an_unsaved_game_warns_first_and_offers_a_backup(launch, tmp_path, pick_file):
    (tmp_path / "data").write_text("a file where the folder should be")
    app = launch()
    assert app.notice.startswith("Cannot save")
    app.enter_rows(WON)
    assert not app.window.close()
    pick_file("rescue.sqlite")
    app.click_button("Back up…")
    assert app.window.close()
    elsewhere = launch("elsewhere")
    elsewhere.choose("Restore")
    elsewhere.wait(lambda: elsewhere.recorded == [WON])


def test_a_backup_moves_everything_to_another_computer(launch, pick_file):
    old, new = launch("old"), launch("new")
    old.activate()
    old.enter_rows(WON)
    old.choose("Dark")
    pick_file("words.txt", "crane slate")
    old.choose("Import Answer List")
    old.settle()
    pick_file("backup")
    old.choose("Back Up")
    pick_file("backup.sqlite")
    new.pick("Yesterday's Wordle")
    new.enter_rows("drill=GGGGG")
    for added in ("1 game", "0 games"):
        new.choose("Restore")
        new.wait_for(f"added {added}")
    assert new.recorded == ["drill=GGGGG", WON]
    assert (list(new.profile.lists), new.window.theme.colours.dark) == (["words.txt"], True)
    pick_file("words.txt")
    new.choose("Restore")
    new.wait_for("words.txt is not a backup")


def test_an_untouched_window_undoes_nothing_of_another(launch):
    untouched, busy = launch(), launch()
    busy.choose("Dark")
    busy.enter_rows(WON)
    busy.close()
    untouched.close()
    app = launch()
    assert (app.window.theme.colours.dark, app.recorded) == (True, [WON])


def test_a_second_window_carries_on_from_the_firsts_rows(launch):
    first, second = launch(), launch()
    first.enter_rows("tarse=YYBBB about=GGYBG")
    second.tap("a")
    assert (second.rows, second.session.game.lines[2].letters) == (first.rows, "a    ")
    assert launch().rows == "tarse=YYBBB about=GGYBG"


def test_a_kill_during_saves_loses_nothing(tmp_path):
    assert kill_during_saves(tmp_path, kills=3) > 0

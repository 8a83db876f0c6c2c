import sqlite3
import sys
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest
from gui.state.storage import FILE_NAME, FORMAT_VERSION, Store

from gui.system.crash import CrashReporter
from solver.game.game import Game
from solver.player.record import Recorded
from tests.gui.driver import RIGHT
from tests.gui.kills import kill_during_saves
from tests.solver.positions import rows_of

WON = "tarse=YYBBB abbot=GGGGG"


@pytest.fixture
def saved(tmp_path):
    """The path of saved data that holds one game."""
    with closing(Store(tmp_path / "data")) as store:
        store.save(Game().with_rows(rows_of("spill=BBGGG")))
        return store.path


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_everything_survives_a_restart(launch):
    app = launch()
    app.choose_pool("Classic")
    app.click(app.window.top_bar.hard)
    app.enter_rows("slate=BBYBG")
    app.tap("ab")
    app.click(app.play.keyboard.keys["q"], RIGHT)
    app.choose("Dark")
    app.choose("Bits")
    app.window.resize(700, 610)
    game = app.window.session.game
    app.close()
    app = launch()
    assert (app.window.session.game.lines, app.window.session.game.notes) == (
        game.lines,
        game.notes,
    )
    assert app.window.top_bar.hard.isChecked()
    assert app.window.top_bar.pools.currentText() == "Classic"
    assert app.window.theme.colours.dark
    assert not app.table.view.isColumnHidden(7)
    assert app.window.size().toTuple() == (700, 610)
    app.tap("ide")
    assert app.window.session.game.pending == "abide"


def test_data_of_format_1_opens_whole(tmp_path):
    run_sql(tmp_path / FILE_NAME, Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    with closing(Store(tmp_path)) as store:
        assert not store.trouble
        game = store.game()
        assert (game.rows, game.pending, game.hard) == (rows_of("slate=BBYBG"), "abide", True)
        assert (game.notes.ruled_out, game.day) == ("q", date(2026, 12, 25))
        assert (store.settings().pool, store.settings().theme) == ("palabras.csv", "dark")
        assert store.games() == [
            Recorded("a", date(2026, 12, 24), rows_of(WON), False, "abbot", 0.1, 1.2)
        ]
        assert {(word, day) for word, _, day in store.past()} == {
            ("abhor", None),
            ("abode", date(2026, 1, 2)),
        }
        own = store.word_list("palabras.csv").own
        assert (own.answers, own.frequencies, own.guesses) == (
            ("señor", "sueño"),
            (2.5, None),
            ("dueño",),
        )


def test_a_board_from_an_earlier_day_offers_a_new_game(launch, tmp_path):
    with closing(Store(tmp_path / "data")) as store:
        game = Game(day=date.today() - timedelta(1)).with_rows(rows_of(WON))
        store.save(game)
        store.record(Recorded.of(game))
    app = launch()
    assert app.rows == WON
    app.click(app.play.board.tiles[0, 0])
    assert app.store.games()[0].rows == rows_of(WON)
    app.click(app.window.notice.offer)
    assert (app.rows, app.window.session.game.day) == ("", date.today())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: run_sql(path, "UPDATE state SET value = '{\"lines\": 5}'"), "damaged"),
        (lambda path: run_sql(path, "INSERT INTO games VALUES (1, 2, 3, 4, 5, 6, 7)"), "damaged"),
        (lambda path: run_sql(path, "DROP TABLE past"), "damaged"),
        (lambda path: run_sql(path, f"PRAGMA user_version = {FORMAT_VERSION + 1}"), "newer"),
    ],
)
def test_an_unusable_file_is_set_aside_untouched(launch, saved, spoil, cause):
    spoil(saved)
    content = saved.read_bytes()
    app = launch()
    [aside] = saved.parent.glob("wordle-helper-*.sqlite")
    assert aside.read_bytes() == content
    assert cause in app.notice
    assert aside.name in app.notice
    app.enter_rows(WON)
    app.close()
    assert launch().rows == WON


def test_a_full_disk_gives_a_message_and_the_app_goes_on(launch, saved, pick_file):
    app = launch()
    app.store._database.execute("PRAGMA max_page_count = 1")
    letters = "abcdefghijklmnopqrstuvwxyz"
    pick_file("words.txt", "\n".join(f"{a}{b}ill" for a in letters for b in letters))
    app.choose("Import Answer List")
    app.wait(lambda: "Took" in app.notice)
    assert "disk is full" in app.notice
    assert app.window.top_bar.pools.currentText() == "words.txt"
    app.close()
    assert launch().rows == "spill=BBGGG"


def test_a_folder_that_cannot_be_written_gives_a_message_and_the_app_goes_on(launch, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    app = launch()
    assert app.notice.startswith("Cannot save")
    app.enter_rows(WON)
    assert len(app.store.games()) == 1


def test_data_that_can_only_be_read_is_still_shown(launch, saved):
    Path(f"{saved}-wal").mkdir()  # stops even a user whom no permission stops
    app = launch()
    assert app.notice.startswith("Cannot save")
    assert app.rows == "spill=BBGGG"


def test_two_windows_keep_each_others_games(launch, saved):
    first, second = launch(), launch()
    first.enter_rows("drill=GGGGG")
    second.enter_rows("grill=GGGGG")
    first.close()
    second.close()
    assert [game.answer for game in launch().store.games()] == ["drill", "grill"]


def test_a_kill_during_saves_loses_nothing(tmp_path):
    assert kill_during_saves(tmp_path, kills=3) > 0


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

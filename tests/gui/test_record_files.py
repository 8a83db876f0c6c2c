"""Export, Restore and Import history, as the player sees them."""

from datetime import date
from pathlib import Path

from solver.player.results import Result

INPUTS = Path(__file__).parents[1] / "inputs"


def test_adding_an_ending_overwrites_no_file_unasked(app, pick_file):
    existing = pick_file("scores.csv", "mine")
    pick_file("scores")
    app.choose("Export Record")
    assert (existing.read_text(), "scores.csv already exists" in app.notice) == ("mine", True)
    app.click_button("Replace it")
    assert existing.read_text("utf-8-sig").startswith("date,")


def test_restore_asks_before_it_removes_and_admits_damage(launch, pick_file):
    there, here = launch("there"), launch("here")
    games = [Result(date(2024, 1, day), 3) for day in range(1, 32)]
    for app in (here, there):
        app.session.set_results(*games)
    there.session.set_results(Result(date(2024, 1, 5), 4))
    pick_file("cut.sqlite", (data := there.store.backup())[:-100])
    (empty := launch("empty")).choose("Restore")
    empty.wait_for("The backup is damaged")
    assert "Restored" not in empty.notice
    pick_file("whole.sqlite", data)
    here.choose("Restore")
    here.wait_for("5 Jan 2024: 3/6 is replaced with 4/6")
    assert here.profile.record.totals.wins == {3: 31}
    here.submit()
    assert here.profile.record.totals.wins == {3: 30, 4: 1}
    assert (
        here.notice == "Restored the backup, which added 0 games to your record and made 1 change."
    )


def test_a_history_is_previewed_imported_once_and_undone(app, pick_file):
    def preview():
        app.choose("Import History")
        app.wait(lambda: app.form)
        assert not app.form.submit.isEnabled()
        app.form.players.setCurrentIndex(app.form.players.findData("B"))
        return app.form.preview.text()

    pick_file("scores.csv", (INPUTS / "history_sheet_wide.csv").read_bytes())
    assert "5 games (17 Sep 2023 to 22 Sep 2023): 4 won and 1 lost" in preview()
    assert app.recorded == []
    app.submit()
    app.click_button("Undo")
    assert app.profile.record.decisions == []
    preview()
    app.submit()
    assert [each.guesses for each in app.profile.record.results] == [3, 6, 2, None, 4]
    assert app.profile.record.longest_streak == 3
    assert ("no game to add" in preview(), app.form.submit.isEnabled()) == (True, False)
    app.form.reject()
    app.choose("Undo the Import of History")
    assert app.profile.record.decisions == []


def test_a_history_that_is_dropped_or_taken_for_a_list_is_offered_for_import(app, pick_file):
    path = pick_file("nyt.json", (INPUTS / "history_nyt_moogle.json").read_bytes())
    app.window.transfers.take_files([path])
    app.wait_for("It adds your NYT statistics: 200 played up to 16 Nov 2023.")
    app.click_button("Cancel")
    app.choose("Import Past Answers")
    app.click_button("Import history")
    app.wait(lambda: app.form)
    app.submit()
    record = app.profile.record
    assert (record.totals.played, record.longest_streak, len(record.results)) == (200, 31, 1)
    app.choose("Undo the Import of History")
    assert (app.profile.record.totals.played, app.profile.listed_past) == (0, set())

"""Past answers keep themselves up to date, once the player has agreed."""

from datetime import date, timedelta
from threading import Event

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.stand_in import Reply, answer_on


def days_asked(stand_in):
    return {day for request in stand_in.requests for day in request.days}


def test_nothing_is_fetched_until_the_player_agrees(launch, stand_in, days_pass):
    app = launch()
    assert "past answers from nytimes.com daily?" in app.text
    app.enter_rows("tarse=YYBBB abbot=GGGGG")
    days_pass(1)
    app.session.look_around()
    app.click_button("No")
    assert "months behind" in app.text
    app.close()
    app = launch()
    assert stand_in.requests == []
    app.click_button("Update")
    app.wait(lambda: not app.page.updates.line.isVisible())
    assert app.session.settings.updates is False


def test_after_that_each_new_day_takes_one_request(launch, stand_in, days_pass):
    app, today = launch(), date.today()
    app.click_button("Yes")
    app.wait(lambda: not app.page.updates.line.isVisible())
    assert max(days_asked(stand_in)) == today - timedelta(1)
    app.enter_rows("tarse=YYBBB abbot=GGGGG")
    stand_in.requests.clear()
    days_pass(1)
    app.session.look_around()
    app.wait(lambda: not app.window.updater.worker.busy)
    used = {entry.word for entry in app.session.situation.choice.past if entry.day == today}
    assert (used, app.profile.record.by_day[today].answer) == ({answer_on(today)}, "abbot")
    app.close()
    days_pass(1)
    app = launch()
    app.wait(lambda: not app.window.updater.worker.busy)
    assert [request.days for request in stand_in.requests] == [[today], [today + timedelta(1)]]


def test_a_failure_keeps_what_arrived_and_the_advice_goes_on(app, stand_in):
    stand_in.fault = lambda _: Reply(b"upstream timeout") if len(stand_in.requests) > 2 else None
    app.click_button("Yes")
    app.wait(lambda: app.buttons("Update"))
    assert app.window.updater.trouble in app.text
    assert 31 < len(app.profile.listed_past) <= 62
    assert app.notice == ""
    app.wait_for_advice()


def test_an_update_shows_its_progress_and_can_be_stopped(app, stand_in):
    released = Event()
    stand_in.fault = lambda _: len(stand_in.requests) > 1 and released.wait(30) and None
    app.click_button("Yes")
    app.wait(lambda: app.window.updater.arrived)
    arrived = len(app.window.updater.arrived)
    assert f"Fetching past answers: {arrived} of" in app.text
    app.click(app.page.updates.stop)
    released.set()
    assert len(app.profile.listed_past) == arrived
    assert app.buttons("Update")


def test_the_question_tells_of_the_terms_and_offers_a_file(app, stand_in, tmp_path, monkeypatch):
    (file := tmp_path / "past.csv").write_text("date,word\n2026-01-05,cigar")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    assert "terms restrict automated collection" in app.text
    app.click_button("Use a file…")
    app.wait(lambda: app.profile.listed_past)
    assert (stand_in.requests, app.session.settings.updates) == ([], None)


@pytest.mark.parametrize("entry", ["Update Now from nytimes.com", "Update Every Day"])
def test_the_menu_tells_of_the_terms_too(app, stand_in, entry):
    app.click_button("No")
    app.choose(entry)
    assert "terms restrict automated collection" in app.notice
    assert (app.window.updater.worker.busy, app.session.settings.updates) == (False, False)
    app.click_button("Fetch them")
    app.wait(lambda: stand_in.requests)
    assert app.session.settings.updates == (entry == "Update Every Day")


def test_update_sends_nothing_for_as_long_as_the_site_asked(launch, stand_in, days_pass):
    app = launch()
    stand_in.fault = lambda _: Reply(status=429, headers=[("Retry-After", 3600)])
    app.click_button("Yes")
    app.wait(lambda: app.buttons("Update"))
    assert "asked the app to try later" in app.text
    app.click_button("Update")
    assert "Try again in 60 minutes" in app.text
    app.close()
    assert (launch().window.updater.worker.busy, len(stand_in.requests)) == (False, 1)
    days_pass(1)
    launch().wait(lambda: len(stand_in.requests) == 2)

from datetime import timedelta

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFileDialog

from gui.system import clock, theme
from solver.player.settings import FIRST_CHOICES
from tests.gui.driver import Driver


@pytest.fixture(scope="session")
def styled(qapp):
    theme.prepare(qapp)
    yield qapp
    qapp.clipboard().clear()


@pytest.fixture
def launch(styled, qtbot, tmp_path, stand_in, monkeypatch):
    """Opens a window on the test's own saved data, with a stand-in for the NYT."""
    drivers = []
    # The tests of the advice expect the best of all words, unless they choose otherwise.
    monkeypatch.setitem(FIRST_CHOICES, "everyday", False)

    def launch(folder="data"):
        drivers.append(Driver(qtbot.waitUntil, tmp_path / folder, stand_in.url))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.close()
    styled.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def days_pass(monkeypatch):
    """Moves the app's clock on."""

    def move(days):
        earlier = clock.now
        monkeypatch.setattr(clock, "now", lambda: earlier() + timedelta(days))

    return move


@pytest.fixture
def pick_file(monkeypatch, tmp_path):
    """Writes a file, and makes it the player's choice in the next file dialog."""

    def pick(name, content=None):
        path = tmp_path / name
        if content is not None:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        for dialog in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
        return path

    return pick

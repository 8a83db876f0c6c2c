import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFileDialog

from gui.system import theme
from tests.gui.driver import Driver


@pytest.fixture(scope="session")
def styled(qapp):
    theme.prepare(qapp)
    yield qapp
    qapp.clipboard().clear()


@pytest.fixture
def launch(styled, qtbot, tmp_path):
    """Opens a window on the test's own saved data."""
    drivers = []

    def launch():
        drivers.append(Driver(qtbot, tmp_path / "data"))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.close()
    styled.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def app(launch):
    return launch()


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

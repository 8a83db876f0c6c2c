import ctypes
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPixmap
from PySide6.QtWidgets import QWidget

from gui.system import screen
from solver.readers.follow.frames import Area


def monitor(box, scale, colour):
    def grab_window(_window, _x, _y, width, height):
        picture = QPixmap(round(width * scale), round(height * scale))
        picture.fill(QColor(colour))
        return picture

    return Mock(
        **{"name.return_value": "Same make", "geometry.return_value": box},
        grabWindow=Mock(wraps=grab_window),
    )


@pytest.fixture
def system(qapp, monkeypatch):
    """Two screens of different scales, on the platform that a test names."""
    application = Mock(wraps=QGuiApplication)
    application.screens.return_value = [
        monitor(QRect(0, 0, 400, 300), 1, "red"),
        monitor(QRect(400, -50, 200, 100), 1.5, "blue"),
    ]
    application.topLevelWindows.return_value = []
    monkeypatch.setattr(screen, "QGuiApplication", application)
    monkeypatch.delenv("XDG_SESSION_TYPE", raising=False)
    return application


@pytest.fixture
def quartz(system, monkeypatch):
    system.platformName.return_value = "cocoa"
    lines = ctypes.create_string_buffer(bytes([3, 2, 1, 255] * 2 + [9] * 8) * 2)
    library = Mock()
    library.CGImageGetWidth.return_value = library.CGImageGetHeight.return_value = 2
    library.CGImageGetBytesPerRow.return_value = 16
    library.CFDataGetBytePtr.return_value = lines
    monkeypatch.setattr(screen, "_quartz", lambda: library)
    return library


@pytest.mark.parametrize("platform", ["xcb", "windows"])
def test_each_screen_is_grabbed_from_its_own_corner_at_its_own_scale(system, platform):
    system.platformName.return_value = platform
    first, second = screen.grab(None)()
    assert (first.scale, first.pixels[0, 0].tolist()) == (1, [255, 0, 0])
    assert (second.scale, second.pixels[0, 0].tolist()) == (1.5, [0, 0, 255])
    (part,) = screen.grab(Area(second.area.screen, 10, 20, 50, 40))()
    system.screens()[1].grabWindow.assert_called_with(0, 10, 20, 40, 20)
    assert (part.pixels.shape, screen.obstacle()) == ((30, 60, 3), None)


def test_a_screen_that_has_gone_or_gives_nothing_gives_no_frame(system):
    assert screen.grab(Area("unplugged", 0, 0, 9, 9))() == []
    system.screens()[0].grabWindow = lambda *_: QPixmap()
    assert len(screen.grab(None)()) == 1


def test_only_a_window_in_front_is_masked(system, qtbot):
    qtbot.addWidget(widget := QWidget())
    widget.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint)
    widget.setGeometry(450, -20, 40, 30)
    with qtbot.waitExposed(widget):
        widget.show()
    behind = Mock(**{"isActive.return_value": False, "flags.return_value": Qt.WindowType.Window})
    system.topLevelWindows.return_value = [widget.windowHandle(), behind]
    first, second = screen.grab(None)()
    assert (first.masked() == first.pixels).all()
    assert [second.masked()[y, x].tolist() for x, y in ((105, 65), (20, 20))] == [
        [255] * 3,
        [0, 0, 255],
    ]
    assert len(second.masks) == 1


@pytest.mark.parametrize(("platform", "on_top"), [("wayland", False), ("xcb", True)])
def test_wayland_says_that_it_cannot(system, monkeypatch, platform, on_top):
    system.platformName.return_value = platform
    monkeypatch.setenv("XDG_SESSION_TYPE", "wayland")
    assert (screen.obstacle(), screen.can_stay_on_top()) == (screen.ON_WAYLAND, on_top)


def test_macos_names_the_missing_permission_and_asks_only_when_told_to(quartz):
    assert screen.obstacle() is None
    quartz.CGPreflightScreenCaptureAccess.return_value = False
    quartz.CGRequestScreenCaptureAccess.return_value = False
    assert "Screen Recording" in screen.obstacle()
    quartz.CGRequestScreenCaptureAccess.assert_not_called()
    assert screen.obstacle(ask=True) == screen.NO_PERMISSION
    quartz.CGRequestScreenCaptureAccess.assert_called_once()


def test_macos_grabs_on_the_worker_from_the_corner_of_the_desktop(system, quartz):
    name = screen.grab(None)()[1].area.screen
    quartz.reset_mock()
    later = screen.grab(Area(name, 10, 20, 11, 21))
    assert quartz.mock_calls == []
    with ThreadPoolExecutor() as worker:
        (frame,) = worker.submit(later).result()
    box = quartz.CGWindowListCreateImage.call_args.args[0]
    assert (box.x, box.y, box.width, box.height) == (410, -30, 1, 1)
    assert (frame.pixels.tolist(), frame.scale) == ([[[1, 2, 3]] * 2] * 2, 2)
    assert quartz.CFRelease.call_count == 2
    system.screens()[1].grabWindow.assert_not_called()
    quartz.CGWindowListCreateImage.return_value = None
    assert later() == []


ON_X11 = """
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from gui.system.screen import grab
application, window = QApplication([]), QWidget(styleSheet="background: #102030")
window.setGeometry(100, 60, 40, 20)
window.show()
assert QTest.qWaitForWindowExposed(window)
inside = grab(None)()[0].area._replace(left=100, top=60, right=140, bottom=80)
while not ((frame := grab(inside)()[0]).pixels == (16, 32, 48)).all():
    QTest.qWait(20)
print(frame.pixels.shape)
"""


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="needs Xvfb")
def test_a_real_grab_on_a_scaled_x11_screen():
    settings = {"QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": "1.5"}
    command = ["xvfb-run", "-a", "timeout", "30", sys.executable, "-c", ON_X11]
    root = Path(__file__).resolve().parents[2]
    printed = subprocess.check_output(command, cwd=root, env=os.environ | settings, text=True)
    assert printed == "(30, 60, 3)\n"

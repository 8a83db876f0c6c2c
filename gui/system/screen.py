"""Pictures of the screens, for following a game. They stay in memory."""

import ctypes
import os
from collections.abc import Callable
from functools import cache, partial

import numpy as np
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter, QScreen

from solver.readers.follow.frames import WATERMARK, Area, Frame
from solver.readers.screenshot.sampling import Pixels

ON_WAYLAND = (
    "On Wayland, an app cannot look at the screen. "
    "Take a screenshot of the game, and paste it here instead."
)
NO_PERMISSION = (
    "To follow your game, allow Wordle Helper in System Settings, under Privacy & Security, "
    "Screen Recording. Then open it again."
)


def can_stay_on_top() -> bool:
    return not QGuiApplication.platformName().startswith("wayland")


def obstacle(ask: bool = False) -> str | None:
    """Why the screen cannot be followed now. With ``ask``, macOS offers the player its setting."""
    platform = QGuiApplication.platformName()
    # Through XWayland a grab works, but shows nothing of the browser.
    if not can_stay_on_top() or (platform, os.getenv("XDG_SESSION_TYPE")) == ("xcb", "wayland"):
        return ON_WAYLAND
    if platform == "cocoa" and not _quartz().CGPreflightScreenCaptureAccess():
        return None if ask and _quartz().CGRequestScreenCaptureAccess() else NO_PERMISSION
    return None


def grab(wanted: Area | None) -> Callable[[], list[Frame]]:
    """An area, or every screen. Call this on the window's thread, and its result on a worker's."""
    shots = []
    for screen in QGuiApplication.screens():
        place = screen.geometry()
        name = f"{screen.name()} {place.getRect()}"  # Two screens of one make may share a name.
        area = wanted or Area(name, 0, 0, place.width(), place.height())
        if area.screen == name:
            box = QRect(area.left, area.top, area.right - area.left, area.bottom - area.top)
            own = filter(box.intersects, (w.translated(-place.topLeft()) for w in _own_windows()))
            masks = tuple(Area(name, *one.adjusted(0, 0, 1, 1).getCoords()) for one in own)  # type: ignore[misc]
            shots.append((area, _shot(screen, box), masks))
    return lambda: [
        Frame(area, seen, masks) for area, shot, masks in shots if (seen := shot()).size
    ]


def watermark(painter: QPainter, tile: QRectF) -> None:
    """Marks a tile as the app's own, so that no copy of the app takes it for a game's."""
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
    for corner in (tile.topLeft(), tile.center()):
        painter.fillRect(QRectF(corner, tile.size() / 2), QColor(*[WATERMARK] * 3))
    painter.restore()


def _own_windows() -> list[QRect]:
    """Those that are in front. Any other may lie behind the game, and is left to the watermark."""
    return [
        window.frameGeometry()
        for window in QGuiApplication.topLevelWindows()
        if window.isExposed()
        and (window.isActive() or window.flags() & Qt.WindowType.WindowStaysOnTopHint)
    ]


def _shot(screen: QScreen, box: QRect) -> Callable[[], Pixels]:
    if QGuiApplication.platformName() == "cocoa":
        # A grab can take seconds there. Qt's would hold the GIL, and ctypes lets go of it.
        return partial(_quartz_pixels, box.translated(screen.geometry().topLeft()))
    return partial(_qt_pixels, screen.grabWindow(0, *box.getRect()).toImage())  # type: ignore[misc]


def _qt_pixels(image: QImage) -> Pixels:
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    return _rgb(bytes(image.constBits() or b""), image.height(), image.width(), image.width())


def _rgb(data: bytes, height: int, width: int, stride: int) -> Pixels:
    """Both systems keep a pixel as blue, green, red and a spare byte."""
    return np.ndarray((height, stride, 4), np.uint8, data)[:, :width, 2::-1]


class _CGRect(ctypes.Structure):
    _fields_ = tuple((name, ctypes.c_double) for name in ("x", "y", "width", "height"))


@cache
def _quartz() -> ctypes.CDLL:
    quartz = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
    pointer, number = ctypes.c_void_p, ctypes.c_uint32
    for names, arguments, result in (
        ("CGPreflightScreenCaptureAccess CGRequestScreenCaptureAccess", [], ctypes.c_bool),
        ("CGWindowListCreateImage", [_CGRect, number, number, number], pointer),
        ("CGImageGetHeight CGImageGetWidth CGImageGetBytesPerRow", [pointer], ctypes.c_size_t),
        ("CGImageGetDataProvider CGDataProviderCopyData CFDataGetBytePtr", [pointer], pointer),
        ("CFRelease", [pointer], None),
    ):
        for name in names.split():
            getattr(quartz, name).argtypes, getattr(quartz, name).restype = arguments, result
    return quartz


def _quartz_pixels(box: QRect) -> Pixels:
    """The box is in points of the whole desktop. A locked screen gives no image."""
    quartz, all_on_screen = _quartz(), 1
    image = quartz.CGWindowListCreateImage(_CGRect(*box.getRect()), all_on_screen, 0, 0)  # type: ignore[misc]
    if not image:
        return _rgb(b"", 0, 0, 0)
    height, line = quartz.CGImageGetHeight(image), quartz.CGImageGetBytesPerRow(image)
    data = quartz.CGDataProviderCopyData(quartz.CGImageGetDataProvider(image))
    content = ctypes.string_at(quartz.CFDataGetBytePtr(data), height * line)
    pixels = _rgb(content, height, quartz.CGImageGetWidth(image), line // 4)
    quartz.CFRelease(data)
    quartz.CFRelease(image)
    return pixels

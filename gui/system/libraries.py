"""Checks that Linux has the libraries that Qt needs. Without them Qt aborts with no useful word."""

import ctypes
import os
import sys

# Each library, with the package that holds it on Debian and on Fedora.
FOR_QT = (
    ("libEGL.so.1", "libegl1", "libglvnd-egl"),
    ("libGL.so.1", "libgl1", "libglvnd-glx"),
    ("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    ("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    ("libdbus-1.so.3", "libdbus-1-3", "dbus-libs"),
    ("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
FOR_X11 = (
    ("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    ("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    ("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    ("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    ("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    ("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_libraries(window: bool) -> str | None:
    """What to install or do before Qt can start, or None if all is well."""
    if not sys.platform.startswith("linux"):
        return None
    default = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    x11 = window and (os.environ.get("QT_QPA_PLATFORM") or default) == "xcb"
    missing = [entry for entry in FOR_QT + FOR_X11 * x11 if not _loads(entry[0])]
    if missing:
        _, debian, fedora = (" ".join(names) for names in zip(*missing, strict=True))
        return (
            "Wordle Helper needs some system libraries. Install them and start it again.\n"
            f"  Debian, Ubuntu: sudo apt install {debian}\n"
            f"  Fedora:         sudo dnf install {fedora}"
        )
    if x11 and not os.environ.get("DISPLAY"):
        return "There is no display to open the window on. See --help for the commands."
    return None

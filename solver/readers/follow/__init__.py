"""Follow a game on the screen: frames in, rows out. docs/screenshots.md describes the method."""

from solver.readers.follow.frames import Area, Frame
from solver.readers.follow.watcher import Watcher

__all__ = ["Area", "Frame", "Watcher"]

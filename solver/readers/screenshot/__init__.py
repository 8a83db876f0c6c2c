"""Read a Wordle board from a screenshot. docs/screenshots.md describes the method."""

from solver.readers.screenshot.reader import read_screenshot

__all__ = ["read_screenshot"]

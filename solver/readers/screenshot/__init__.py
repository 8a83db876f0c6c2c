"""Read a Wordle board from a screenshot. docs/screenshots.md describes the method."""

from solver.readers.screenshot.reader import Reading, read_screenshot

__all__ = ["Reading", "read_screenshot"]

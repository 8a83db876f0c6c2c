"""Read a Wordle board from a screenshot. docs/screenshots.md describes the method."""

from solver.readers.screenshot.reader import Reader, read_screenshot
from solver.readers.screenshot.reading import Reading

__all__ = ["Reader", "Reading", "read_screenshot"]

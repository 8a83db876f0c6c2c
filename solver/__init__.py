"""The Wordle engine. It knows no Qt. The names in `__all__` are its whole public surface."""

from solver.pipeline import Suggestion, suggest
from solver.rules import InputError, feedback

__all__ = ["InputError", "Suggestion", "feedback", "suggest"]

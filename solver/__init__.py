"""The Wordle engine. It knows no Qt. The names in `__all__` are its whole public surface."""

from solver.game.feedback import feedback
from solver.game.rules import InputError
from solver.words.pipeline import Suggestion, suggest

__all__ = ["InputError", "Suggestion", "feedback", "suggest"]

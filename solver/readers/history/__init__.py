"""Players' histories: chats with shared games, score sheets, and the NYT's JSON."""

from solver.readers.history.games import History, NytTotals, PlayedGame
from solver.readers.history.reader import HistoryError, parse_history, read_history

__all__ = ["History", "HistoryError", "NytTotals", "PlayedGame", "parse_history", "read_history"]

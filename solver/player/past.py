"""The answers that the daily game has used: shipped, imported and played."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from solver.game.game import Game
from solver.game.puzzles import puzzle_number
from solver.player.record import Recorded
from solver.readers import Entry
from solver.words.daily import SHIPPED_PAST_ENDS
from solver.words.pools import shipped_past


@dataclass(frozen=True)
class PastAnswers:
    imported: Sequence[Entry] = ()
    games: Sequence[Recorded] = ()

    def before(self, game: Game) -> frozenset[str]:
        """What could be known when the game began."""
        earlier = (other for other in self.games if other.day <= game.day and other.key != game.key)
        return shipped_past().union(
            (entry.word for entry in self.imported if not entry.day or entry.day < game.day),
            (other.answer for other in earlier if other.answer),
        )

    def summary(self, today: date) -> str:
        days = [entry.day for entry in self.imported if entry.day and entry.day <= today]
        listed = shipped_past().union(entry.word for entry in self.imported)
        played = {game.answer for game in self.games if game.answer} - listed
        undated = {entry.word for entry in self.imported if not entry.day} - shipped_past()
        latest = max([SHIPPED_PAST_ENDS, *days])
        extras = [f"{len(undated):,} undated"] * bool(undated)
        extras += [f"{len(played):,} of yours"] * bool(played)
        return (
            f"Past answers: {len(listed) + len(played):,} of {puzzle_number(today):,}, "
            f"listed to {latest.day} {latest:%b %Y}" + "".join(f" + {extra}" for extra in extras)
        )

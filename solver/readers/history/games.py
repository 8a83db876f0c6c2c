"""What a history holds once it is read."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple
from unicodedata import normalize

from solver.game.puzzles import puzzle_number
from solver.game.rules import InputError
from solver.game.wording import count
from solver.readers.text import quoted


class HistoryError(InputError):
    """A history of games was given where a list of words belongs."""

    def __init__(self, kind: str) -> None:
        super().__init__(f"That is a history of played games ({kind}), not a list of words.")


class PlayedGame(NamedTuple):
    number: int
    guesses: int | None  # None for a loss
    hard: bool = False
    archive: bool = False  # The source says that it was played after its day.


class NytTotals(NamedTuple):
    played: int
    wins: int
    current_streak: int
    max_streak: int
    wins_by_guesses: tuple[int, ...] | None = None  # in 1 to 6
    through: date | None = None  # the last puzzle that they cover


class Sender(NamedTuple):
    name: str = ""
    account: str = ""  # It outlasts a change of name, and tells namesakes apart.


@dataclass(frozen=True)
class History:
    # Each player's games by their numbers, the busiest player first. "" is a player with no name.
    games: dict[str, tuple[PlayedGame, ...]]
    totals: NytTotals | None = None
    notes: tuple[str, ...] = ()  # what was left out, in sentences for the player
    accounts: dict[str, str] = field(default_factory=dict)  # the player of each account

    def games_of(self, player: str | None) -> tuple[PlayedGame, ...]:
        """Without a name: the games of the only player, or none if there are several."""
        if player is None:
            return next(iter(self.games.values())) if len(self.games) == 1 else ()
        folded = {_folded(name): name for name in self.games}
        for name in (player, self.accounts.get(player), folded.get(_folded(player))):
            if name in self.games:
                return self.games[name]
        names = ", ".join(map(quoted, filter(None, list(self.games)[:20])))
        there = f"The players are {names}" if names else "The file names no player"
        raise InputError(f"There are no games of {quoted(player)}. {there}.")


@dataclass
class Findings:
    """The games as a reader comes upon them, repeats included."""

    games: list[tuple[Sender, PlayedGame]] = field(default_factory=list)
    totals: NytTotals | None = None
    left_out: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def history(self, today: date) -> History:
        """A player's first result for a puzzle stands, but one from its day beats the archive's."""
        names = _names(sender for sender, _ in self.games)
        latest = puzzle_number(today) + 1  # It may be tomorrow where a friend lives.
        played: defaultdict[str, dict[int, PlayedGame]] = defaultdict(dict)
        clashes = self.left_out["with another result than the player's first for that puzzle"]
        for sender, game in sorted(self.games, key=lambda pair: pair[1].archive):
            if game.number > latest:
                self.left_out["for a puzzle that has not come out"].append(f"Wordle {game.number}")
            elif played[names[sender]].setdefault(game.number, game).guesses != game.guesses:
                clashes.append(f"Wordle {game.number}")
        busiest = sorted(played, key=lambda name: -len(played[name]))
        notes = (
            f"Left out {count(len(found), 'entry', 'entries')} {why}, such as {quoted(found[0])}."
            for why, found in self.left_out.items()
            if found
        )
        return History(
            {name: tuple(game for _, game in sorted(played[name].items())) for name in busiest},
            self.totals,
            tuple(notes),
            {sender.account: name for sender, name in names.items() if sender.account},
        )


def _names(senders: Iterable[Sender]) -> dict[Sender, str]:
    """One name for each person: an account's last, with the account if another has it too."""
    everyone = dict.fromkeys(senders)
    named = {account: name for name, account in everyone if account and name}
    shared = {name for name, times in Counter(map(_folded, named.values())).items() if times > 1}
    named |= {
        account: f"{name} ({account})" for account, name in named.items() if _folded(name) in shared
    }
    unknown = "No name" if len(everyone) > 1 else ""
    names = {one: named.get(one.account) or one.name or one.account or unknown for one in everyone}
    first = {_folded(name): name for name in reversed(names.values())}
    return {sender: first[_folded(name)] for sender, name in names.items()}


def _folded(name: str) -> str:
    """A name is the same however it was typed."""
    return normalize("NFKC", name).casefold().strip(" .")

"""How a guess turns out."""

from dataclasses import dataclass, field, replace

from solver.game.wording import Sureness

# A play may be called safe if it wins every ordinary word, and loses no more of the chance.
SAFE_LOSS = 0.01
# Scores, and the search of several boards, count a lost game as this many guesses.
LOSS_PRICE = 30


@dataclass(frozen=True)
class Verdict:
    """What comes of playing a word and then following the advice, over every word that fits."""

    word: str
    expected_guesses: float  # this guess included; a lost game counts the guesses that it used
    win_chance: float
    ordinary_loss: float = 0  # the chance that the answer is an ordinary word, and is lost
    sureness: Sureness = Sureness.ESTIMATE  # of the guesses
    win_sureness: Sureness = Sureness.ESTIMATE  # of the two chances
    guaranteed_in: int | None = None  # the true worst case, if it is known and is no loss
    # The same for the ordinary words. It is known sooner, at first only as the guesses left.
    ordinary_guaranteed_in: int | None = None
    danger: str | None = None  # the best known word that is lost, an ordinary one if there is any
    regret: float = 0  # the guesses given up against the advice, with lost games at their price

    @property
    def exact(self) -> bool:
        return self.sureness is Sureness.EXACT

    @property
    def nearly_sure(self) -> bool:
        return self.win_chance >= 1 - SAFE_LOSS

    def as_estimate(self) -> "Verdict":
        return Verdict(self.word, self.expected_guesses, self.win_chance, self.ordinary_loss)

    def with_sure_win(self, guesses_left: int) -> "Verdict":
        """With the news that some play after this word wins every ordinary word."""
        if self.ordinary_guaranteed_in:
            return self
        won = replace(self, win_chance=self.win_chance + self.ordinary_loss, ordinary_loss=0)
        return replace(won.as_estimate(), ordinary_guaranteed_in=guesses_left)

    @property
    def priced(self) -> float:
        return self.expected_guesses + LOSS_PRICE * (1 - self.win_chance)


@dataclass(frozen=True)
class Openers:
    """The best first guesses that were found for one game."""

    key: str  # names the game, whatever its weights
    fingerprint: int  # of the words and weights that the verdicts hold for
    verdicts: tuple[Verdict, ...]  # best first
    proven: bool = False  # no other first guess is better
    # Second guesses, by the colours of the best opener.
    replies: dict[str, str] = field(default_factory=dict)

"""The player's choices."""

from typing import Any, Literal

from msgspec import Struct

from solver.player.attempt import Puzzle


class Settings(Struct, frozen=True, omit_defaults=True):
    puzzle: Puzzle | None = None  # the one that was last on the board
    practice: bool = False  # A practice game was lying over it.
    hard: bool = False  # for new games
    hide_words: bool = False
    everyday: bool = False
    opener: str = ""
    share_words_left: bool = False
    updates: bool | None = None  # None until the player has answered the offer
    no_requests: tuple[float, float] = (0, 0)  # from and until when, as the NYT's site asked
    theme: Literal["system", "light", "dark"] = "system"
    high_contrast: bool = False
    less_motion: bool = False
    on_top: bool = False
    has_followed: bool = False  # The player has been told what following does with the screen.
    show_details: bool = False
    columns: tuple[str, ...] = ("expected", "win")  # shown under Details
    geometry: str = ""


# A stored choice omits a default above, so those never change. These hold until the player chooses.
FIRST_CHOICES: dict[str, Any] = {"everyday": True}

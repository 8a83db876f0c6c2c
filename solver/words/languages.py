"""The languages that have shipped words."""

from typing import NamedTuple

from solver.game.letters import Spelling
from solver.game.rules import LENGTHS

ENGLISH = "en"

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_A_TO_Z = Spelling(keep_accents=False)


class Language(NamedTuple):
    name: str
    keyboard: tuple[str, str, str]
    spelling: Spelling
    lengths: range = range(4, 9)
    test_words: int = 1000  # of each length: about as many as any site is sure to accept


LANGUAGES = {
    ENGLISH: Language("English", _QWERTY, Spelling(), LENGTHS, 2000),
    "es": Language("Español", ("qwertyuiop", "asdfghjklñ", "zxcvbnm"), Spelling(False, "ñ")),
    "fr": Language("Français", ("azertyuiop", "qsdfghjklm", "wxcvbn"), _A_TO_Z),
    "de": Language("Deutsch", ("qwertzuiopü", "asdfghjklöä", "yxcvbnm"), Spelling(False, "äöü")),
    "pt": Language("Português", _QWERTY, _A_TO_Z),
    "it": Language("Italiano", _QWERTY, _A_TO_Z),
    "nl": Language("Nederlands", _QWERTY, _A_TO_Z),
}

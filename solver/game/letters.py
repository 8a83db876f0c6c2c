"""Letters as they are compared, and as they are shown."""

import re
import unicodedata
from dataclasses import dataclass

# Greek and Hebrew write these letters differently at the end of a word.
_FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
_HEBREW_ENDINGS = {letter: final for final, letter in _FINAL_FORMS.items() if final != "ς"}
_HEBREW_ENDING = re.compile(rf"(?<=\w)[{''.join(_HEBREW_ENDINGS)}]\b")
# Unicode does not take these apart into plain letters.
_PLAIN_LETTERS = {"ı": "i", "ł": "l", "ø": "o", "đ": "d", "ß": "ss", "æ": "ae", "œ": "oe"}
_ACCENTS = re.compile("[\u0300-\u036f]")
# A Turkish text has about as many of its own two letters as of the other two.
_TURKISH_SHARE = 1 / 20


def normalise(text: str) -> str:
    """Lower case with accents composed, so that one letter is one character."""
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def capitals(text: str) -> str:
    """Upper case, letter for letter: ``str.upper`` would turn ß into two letters."""
    shown = "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)
    return _HEBREW_ENDING.sub(lambda match: _HEBREW_ENDINGS[match[0]], shown)


def is_turkish(text: str) -> bool:
    """Whether I and İ are two letters in this text, going by more than a stray one."""
    own = text.count("ı") + text.count("İ") + text.count("I\u0307")
    return own > _TURKISH_SHARE * (text.count("i") + text.count("I"))


def with_dotless_i(text: str) -> str:
    """Turkish text, made ready for `normalise`."""
    return text.replace("I\u0307", "İ").replace("I", "ı")


def plain(letter: str) -> str:
    """A small letter without its accent, or the two letters that it joins."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", letter))
    return _PLAIN_LETTERS.get(bare, unicodedata.normalize("NFC", bare))


@dataclass(frozen=True)
class Spelling:
    """Which letters a game counts as the same."""

    keep_accents: bool = True
    own_letters: str = ""  # these stay as they are even when accents are dropped
    turkish: bool = False  # I is the capital of ı, and İ that of i

    def spell(self, text: str) -> str:
        """Text as the game compares it. Whatever is no letter stays."""
        text = normalise(with_dotless_i(text) if self.turkish else text)
        return text.translate({ord(sign): self._compared(sign) for sign in set(text)})

    def capitals(self, text: str) -> str:
        return capitals(text.replace("i", "İ") if self.turkish else text)

    def _compared(self, sign: str) -> str:
        sign = _FINAL_FORMS.get(sign, sign)
        if self.keep_accents or sign in self.own_letters:
            return sign
        return plain(sign) if sign.isalpha() or _ACCENTS.match(sign) else sign

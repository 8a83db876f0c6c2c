"""One line of board text: the colours in it, and the words that may be guesses."""

import re
from functools import cache
from typing import NamedTuple

from solver.game.feedback import GREEN, GREY, YELLOW
from solver.game.letters import normalise
from solver.game.rules import InputError, Rules
from solver.game.wording import spelled
from solver.readers.text import quoted

# In high contrast, orange stands for green and blue for yellow.
_SQUARES = {
    **dict.fromkeys("⬛⬜◼◻◾◽■□", GREY),
    **dict.fromkeys("🟨🟦", YELLOW),
    **dict.fromkeys("🟩🟧", GREEN),
}
_SQUARE_NAMES = {
    "black": "⬛",
    "white": "⬜",
    "yellow": "🟨",
    "green": "🟩",
    "blue": "🟦",
    "orange": "🟧",
    "red": "🟥",
    "purple": "🟪",
    "brown": "🟫",
}
_CODES = {**dict.fromkeys("b0x._-", GREY), "y": YELLOW, "1": YELLOW, "g": GREEN, "2": GREEN}

SQUARE = re.compile(f"[{''.join(_SQUARES)}🟥🟪🟫]")
_SQUARE_RUN = re.compile(rf"{SQUARE.pattern}(?:[\s,|]*{SQUARE.pattern})*")
_SHORTCODE = re.compile(
    rf":(?:large_)?({'|'.join(_SQUARE_NAMES)})_(?:large_|medium_)?square:", re.IGNORECASE | re.ASCII
)
_LETTER = r"[^\W\d_]"
_SPOILER = re.compile(r"\|\|([^|]+)\|\||>!([^!]+)!<")
_REMARK = re.compile(r"\d\)? (?:possible )?(?:words?|left|remaining)\b(?: left| remaining)?", re.I)
_LABEL = re.compile(r"^[^:]*\b(?:guess(?:es|ed)?|words?|played|tried)\b[^:]*:", re.IGNORECASE)
_TOKEN = re.compile(rf"[@#]?{_LETTER}+(?:['’]{_LETTER}+)?[!?]?")
_LINKING_WORDS = {"and", "then"}
_WORDS_LIKE_COLOURS = {"by", "gypsy", "pygmy"}


class Findings(NamedTuple):
    colours: list[str]
    words: list[str]  # These stand alone or in spoilers, and so are meant as guesses.
    hidden: bool  # The words were in spoilers.
    nearest: list[str]  # These stand next to the colours, even if chatter follows them.


def with_squares(text: str) -> str:
    """Turn shortcodes such as ``:large_green_square:`` back into squares."""
    return _SHORTCODE.sub(lambda match: _SQUARE_NAMES[match[1].lower()], text)


def scan(line: str, rules: Rules, *, typed: bool) -> Findings:
    """``typed`` says that the board has no squares, so that stray text is less likely chatter."""
    numbering = rf"(?i)^\W*(?:(?:guess|row|try) ?#?)?\d{{1,{len(str(rules.guesses))}}}[.):]?\s"
    text = re.sub(numbering, "", _with_letters_joined(line, rules.length))
    squares = len(SQUARE.findall(text))
    if squares <= 2 and len(_TOKEN.findall(text)) > 1:
        text, squares = SQUARE.sub(" ", text), 0  # They only decorate, as in "so close 🟩".
    if squares:
        runs = _SQUARE_RUN.findall(text)
        colours = [row for run in runs for row in _square_rows(run, line, rules.length)]
        gaps = _SQUARE_RUN.split(text)
    else:
        parts = _code_pattern(rules.length).split(text)
        gaps = parts[::3]
        codes = [plain or dashed for plain, dashed in zip(parts[1::3], parts[2::3], strict=True)]
        lone_number = len(codes) == 1 and codes[0].isdigit() and not _plain_words(gaps[0], rules)
        if lone_number and not typed:
            codes, gaps = [], [text]  # Beside a share grid, 12001 counts the words that are left.
        colours = ["".join(_CODES[sign] for sign in code.lower()) for code in codes]
        for gap in gaps:
            _refuse_broken_row(gap, line, rules, typed)
    gaps = [_REMARK.sub("", gap) for gap in gaps]
    spoilers = ["".join(spoiler) for spoiler in _SPOILER.findall(" ".join(gaps))]
    if hidden := [word for spoiler in spoilers for word in _plain_words(spoiler, rules)]:
        return Findings(colours, hidden, True, hidden)
    if not colours:
        return Findings([], _plain_words(_LABEL.sub("", gaps[0]), rules), False, [])
    before = [word for gap in gaps[:-1] for word in _tokens(gap)[-1:] if rules.is_word(word)]
    after = [word for gap in gaps[1:] for word in _tokens(gap)[:1] if rules.is_word(word)]
    words = [word for gap in gaps for word in _plain_words(gap, rules)]
    if not squares:
        misfits = [word for word in _tokens(" ".join(gaps)) if not rules.is_word(word)]
        if len(before) == len(colours) >= len(words):
            words = before
        elif len(words) < len(colours) and misfits:
            wanted = f"a {spelled(rules.length)}-letter word"
            raise InputError(f"In {quoted(line)}, {quoted(misfits[0])} is not {wanted}.")
    return Findings(colours, words, False, after or before)


@cache
def _code_pattern(length: int) -> re.Pattern[str]:
    """Matches a row's colours as letters or digits, or with X, dots or dashes for grey."""
    return re.compile(
        rf"(?:(?<![^\W_])|(?<=\b{_LETTER}{{{length}}}))(?<!\d[,.])"
        rf"([byg]{{{length}}}|[012]{{{length}}})(?![^\W_])"
        rf"|(?:(?<==)|(?<== )|(?<=[: \t])(?=[x._-]{{0,{length - 1}}}[yg]))"
        rf"([bygx._-]{{{length}}})(?![\w.-])",
        re.IGNORECASE,
    )


def _with_letters_joined(line: str, length: int) -> str:
    """Rewrite ``s l a t e b b y b g`` as ``slate bbybg``, also if it is a letter short."""

    def joined(match: re.Match[str]) -> str:
        letters = re.sub(r"\W", "", match[0])
        return letters if len(letters) % length else " ".join(_cut(letters, length))

    gap, more = r"[ ,\t]{1,2}", f"{{{length - 2},}}"
    spaced = rf"(?<![\w'’]){_LETTER}(?:{gap}{_LETTER}\b){more}|\b[012](?:{gap}[012]\b){more}"
    return re.sub(spaced, joined, line)


def _cut(text: str, length: int) -> list[str]:
    return [text[start : start + length] for start in range(0, len(text), length)]


def _square_rows(run: str, line: str, length: int) -> list[str]:
    """A run holds several rows where a chat program has removed the line ends."""
    if unknown := set(SQUARE.findall(run)) - set(_SQUARES):
        raise InputError(f"In {quoted(line)}, {min(unknown)} is not a Wordle colour.")
    groups = re.findall(f"{SQUARE.pattern}+", run)
    if all(len(group) == 1 for group in groups):
        groups = ["".join(groups)]
    for group in groups:
        if len(group) % length:
            raise InputError(
                f"A row needs {length} squares, but {quoted(line)} has one of {len(group)}."
            )
    return _cut("".join(_SQUARES[square] for group in groups for square in group), length)


def _refuse_broken_row(gap: str, line: str, rules: Rules, typed: bool) -> None:
    """Refuse a mistyped row, which would otherwise be dropped as chatter."""
    pieces = re.findall(r"[\w.-]+|=", gap)
    for earlier, previous, piece in zip(["", "", *pieces], ["", *pieces], pieces, strict=False):
        code = piece.lower().strip(".-")
        letters = len(re.findall("[byg]", code))
        # GYPSY and BUGGY are words; BBYB and BBYRG are slips.
        lettered = letters >= max(3, len(code) - 1) and not re.search("[aeiou]", code)
        digits = code.isdecimal() and abs(len(code) - rules.length) <= 1
        numbered = digits and rules.is_word(normalise(previous))
        assigned = previous == "=" and rules.is_word(normalise(earlier))
        paired = len(pieces) == 2 and previous and _is_garbled(previous, code, rules)
        if lettered or (typed and (numbered or assigned or paired)):
            raise InputError(
                f"In {quoted(line)}, {quoted(piece)} is not {spelled(rules.length)} colours. "
                f"Use B, Y and G, or 0, 1 and 2, as in {example_row(rules)}."
            )


def _is_garbled(word: str, code: str, rules: Rules) -> bool:
    """Whether two pieces of text are a row such as ``crane bb`` or ``cran bbrrg``."""
    if rules.is_word(code) == rules.is_word(normalise(word)) or code in _WORDS_LIKE_COLOURS:
        return False
    return bool(re.match("[byg]{2}[^aeiou]*$", code))


def example_row(rules: Rules) -> str:
    words = "late slate slates plaster plasters plastered plastering replastered"
    word = next(filter(rules.is_word, words.split()))
    return f"{word}={'BBYBG'.rjust(rules.length, GREY)[-rules.length :]}"


def _tokens(text: str) -> list[str]:
    return [normalise(token) for token in _TOKEN.findall(text)]


def _plain_words(text: str, rules: Rules) -> list[str]:
    """The words of the text if all could be guesses. Otherwise it is chatter, and gives none."""
    tokens = [token for token in _tokens(text) if token not in _LINKING_WORDS]
    return tokens if all(map(rules.is_word, tokens)) else []

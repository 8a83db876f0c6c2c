"""One line of board text: the colours in it, and the words that may be guesses."""

import re
from typing import NamedTuple

from solver.game.feedback import GREEN, GREY, YELLOW
from solver.game.letters import normalise
from solver.game.rules import InputError, Rules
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
_SPACED = re.compile(
    rf"(?<![\w'’]){_LETTER}(?:[ ,\t]{{1,2}}{_LETTER}\b){{3,}}|\b[012](?:[ ,\t]{{1,2}}[012]\b){{3,}}"
)
_CODE = re.compile(
    rf"(?:(?<![^\W_])|(?<=\b{_LETTER}{{5}}))(?<!\d[,.])([byg]{{5}}|[012]{{5}})(?![^\W_])"
    r"|(?:(?<==)|(?<== )|(?<=[: \t])(?=[x._-]{0,4}[yg]))([bygx._-]{5})(?![\w.-])",
    re.IGNORECASE,
)
_SPOILER = re.compile(r"\|\|([^|]+)\|\||>!([^!]+)!<")
_NUMBERING = re.compile(r"^\W*(?:(?:guess|row|try) ?#?)?\d[.):]?\s", re.IGNORECASE)
_REMARK = re.compile(r"\d\)? (?:possible )?(?:words?|left|remaining)\b(?: left| remaining)?", re.I)
_LABEL = re.compile(r"^[^:]*\b(?:guess(?:es|ed)?|words?|played|tried)\b[^:]*:", re.IGNORECASE)
_TOKEN = re.compile(rf"[@#]?{_LETTER}+(?:['’]{_LETTER}+)?[!?]?")
_LINKING_WORDS = {"and", "then"}


class BoardLine(NamedTuple):
    colours: list[str]
    words: list[str]  # Words that stand alone or in spoilers, and so are meant as guesses.
    hidden: bool  # Whether they were in spoilers.
    nearest: list[str]  # The word that stands next to the colours, even if chatter follows it.


def with_squares(text: str) -> str:
    """Turn shortcodes such as ``:large_green_square:`` back into squares."""
    return _SHORTCODE.sub(lambda match: _SQUARE_NAMES[match[1].lower()], text)


def read_line(line: str, *, typed: bool) -> BoardLine:
    """``typed`` says that the board has no squares, so that stray text is less likely chatter."""
    text = _NUMBERING.sub("", _SPACED.sub(_join_letters, line))
    squares = len(SQUARE.findall(text))
    if squares <= 2 and len(_TOKEN.findall(text)) > 1:
        text, squares = SQUARE.sub(" ", text), 0  # Decoration, as in "so close 🟩".
    if squares:
        colours = [row for run in _SQUARE_RUN.findall(text) for row in _square_rows(run, line)]
        gaps = _SQUARE_RUN.split(text)
    else:
        parts = _CODE.split(text)
        gaps = parts[::3]
        codes = [plain or dashed for plain, dashed in zip(parts[1::3], parts[2::3], strict=True)]
        if not typed and len(codes) == 1 and codes[0].isdigit() and not _plain_words(gaps[0]):
            codes, gaps = [], [text]  # A count of words left, such as 12001.
        colours = ["".join(_CODES[sign] for sign in code.lower()) for code in codes]
        for gap in gaps:
            _refuse_broken_row(gap, line, typed)
    gaps = [_REMARK.sub("", gap) for gap in gaps]
    spoilers = ["".join(spoiler) for spoiler in _SPOILER.findall(" ".join(gaps))]
    if hidden := [word for spoiler in spoilers for word in _plain_words(spoiler)]:
        return BoardLine(colours, hidden, True, hidden)
    if not colours:
        return BoardLine([], _plain_words(_LABEL.sub("", gaps[0])), False, [])
    before = [word for gap in gaps[:-1] for word in _tokens(gap)[-1:] if Rules().is_word(word)]
    after = [word for gap in gaps[1:] for word in _tokens(gap)[:1] if Rules().is_word(word)]
    words = [word for gap in gaps for word in _plain_words(gap)]
    if not squares:
        if len(before) == len(colours) >= len(words):
            words = before
        elif len(words) < len(colours) and (wrong := _tokens(" ".join(gaps))):
            wrong_word = next((word for word in wrong if not Rules().is_word(word)), None)
            if wrong_word:
                raise InputError(
                    f"In {quoted(line)}, {quoted(wrong_word)} is not a five-letter word."
                )
    return BoardLine(colours, words, False, after or before)


def _join_letters(match: re.Match[str]) -> str:
    """``s l a t e b b y b g`` is ``slate bbybg``."""
    letters = re.sub(r"\W", "", match[0])
    return letters if len(letters) % Rules().length else " ".join(_fives(letters))


def _fives(text: str) -> list[str]:
    return [text[start : start + Rules().length] for start in range(0, len(text), Rules().length)]


def _square_rows(run: str, line: str) -> list[str]:
    """A run holds several rows where a chat program has removed the line ends."""
    if unknown := set(SQUARE.findall(run)) - set(_SQUARES):
        raise InputError(f"In {quoted(line)}, {min(unknown)} is not a Wordle colour.")
    groups = re.findall(f"{SQUARE.pattern}+", run)
    if all(len(group) == 1 for group in groups):
        groups = ["".join(groups)]
    for group in groups:
        if len(group) % Rules().length:
            raise InputError(f"A row needs 5 squares, but {quoted(line)} has one of {len(group)}.")
    return _fives("".join(_SQUARES[square] for group in groups for square in group))


def _refuse_broken_row(gap: str, line: str, typed: bool) -> None:
    """Text outside the good rows must not be a row with a slip in it."""
    pieces = re.findall(r"[\w.-]+|=", gap)
    for earlier, previous, piece in zip(["", "", *pieces], ["", *pieces], pieces, strict=False):
        code = piece.lower().strip(".-")
        letters = len(re.findall("[byg]", code))
        # GYPSY and BUGGY are words; BBYB and BBYRG are slips.
        lettered = letters >= max(3, len(code) - 1) and not re.search("[aeiou]", code)
        numbered = typed and re.fullmatch(r"\d{4,6}", code) and Rules().is_word(normalise(previous))
        assigned = typed and previous == "=" and Rules().is_word(normalise(earlier))
        paired = typed and len(pieces) == 2 and previous and _is_garbled(code, after=previous)
        if lettered or numbered or assigned or paired:
            raise InputError(
                f"In {quoted(line)}, {quoted(piece)} is not five colours. "
                "Use B, Y and G, or 0, 1 and 2, as in slate=BBYBG."
            )


def _is_garbled(code: str, *, after: str) -> bool:
    """Whether two pieces of text are a row such as ``crane bb`` or ``cran bbrrg``."""
    if Rules().is_word(code) == Rules().is_word(normalise(after)) or code in (
        "by",
        "gypsy",
        "pygmy",
    ):
        return False
    return bool(re.match("[byg]{2}[^aeiou]*$", code))


def _tokens(text: str) -> list[str]:
    return [normalise(token) for token in _TOKEN.findall(text)]


def _plain_words(text: str) -> list[str]:
    """The words of text that has only five-letter words. Anything else is chatter."""
    tokens = [token for token in _tokens(text) if token not in _LINKING_WORDS]
    return tokens if all(map(Rules().is_word, tokens)) else []

"""Boards as text: typed rows, and share grids with or without their guesses."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from statistics import mode
from typing import NamedTuple

from solver.game.feedback import Row
from solver.game.letters import normalise
from solver.game.rules import LENGTHS, InputError, Rules
from solver.game.wording import count, spelled
from solver.readers.boards.header import Header, headers, marks_hard_mode
from solver.readers.limits import MAX_BOARD_CHARACTERS
from solver.readers.reading import Reading
from solver.readers.shape import WordsOfLength, joined, rules_for, wrong_tiles
from solver.readers.text import quoted, visible

_SQUARE, _LETTER = "[⬛🟨🟦🟩🟧🟥🟪🟫]", r"[^\W\d_]"
_NAMES = {"black": "⬛", "white": "⬛", "yellow": "🟨", "green": "🟩", "blue": "🟦", "orange": "🟧"}
_TYPED = str.maketrans("b0x._-y1g2", "⬛⬛⬛⬛⬛⬛🟨🟨🟩🟩")
_COLOURING = f"{_SQUARE}{{3,}}|^[⬛🟨🟩]+$"  # Fewer squares only decorate, as in "so close 🟩".
_RUN = rf"((?:-, ?){{0,7}}(?:{_COLOURING})(?:[\s,;|]+(?:{_COLOURING})|, ?-(?![\w.-]))*)"
_LINK = r"https?://\S+|\b[\w-]{1,60}\.[a-z]{2,3}/\S*"
_NUMBERING = r"^[\s*(#|>-]*(?:(?:guess|row|round|try) ?#?)?\d\d?[.):]?(?:\s|$)"
_LABEL = r"^[^:]*\b(?:guess(?:es|ed)?|words?|played|tried)\b[^:]*:"
_FILLER = r"\d\)? (?:possible )?(?:words? )?(?:words?|left|remaining)\b|\b(?:and|then)\b|!<"
_TOKEN = rf"[@#]?{_LETTER}+(?:['’]{_LETTER}+)?[!?]?|\d[/:]\d"
# Colours in any notation have no vowel, or repeat a sign, or are named. A time or score is not.
_ANY_COLOURS = r"^(?!.*\d[/:]\d)(?=.*\w|\S{4})[\W\db-df-hj-np-tv-z]+$|^(?=\S+$).?.?(\w).?\1.?\1"
_ANY_COLOURS += r"|\b(gr[ae]y|green|yellow|black)"
_SCORE = r"(?<![\w/.:&])(1?\d|x|[\dx]&[\dx])/(1[0-3]|[2-9])(?![\d/])(?: ?\\?\*)*"
# With no score, a game's title is a name that is not plain "Wordle", and a number.
_OTHER_TITLE = r"(?m)^\W*(?!wordle\W*\d)[^\n#]*dle\b[^\n#]*#\d|\bwordle unlimited\b"


class _Line(NamedTuple):
    number: int
    text: str
    runs: list[list[str]]  # Each run holds the colourings that stand side by side.
    gaps: list[list[str]]  # These are the tokens before, between and after the runs.

    def refusal(self, cause: str) -> InputError:
        return InputError(f"In line {self.number}, {quoted(self.text)}, {cause}.")

    def words(self, shape: Rules) -> list[str]:
        """The words that stand alone or, amid chatter, next to each run of colours."""
        every = [token for gap in self.gaps for token in gap]
        before = [token for gap in self.gaps[:-1] for token in gap[-1:]]
        after = [token for gap in self.gaps[1:] for token in gap[:1]]
        fits = [some for some in (every, before, after) if some and all(map(shape.is_word, some))]
        wanted = len(self.runs), sum(map(len, self.runs))
        return min(fits, key=lambda some: len(some) not in wanted, default=[])


class _Game(NamedTuple):
    lines: list[_Line]  # These are the rows and the chat around them.
    rows: list[_Line]
    header: str = ""
    score: str = ""
    limit: int = 0

    @property
    def spoken(self) -> list[str]:
        """Every token on the lines of the rows."""
        return [token for line in self.rows for gap in line.gaps for token in gap]

    @property
    def puzzle(self) -> Header | None:
        """The header that gives the NYT's number, if this game has one."""
        start = self.rows[0].number if self.rows else 0
        above = [line.text for line in self.lines if line.number < start]
        found = [each for each in headers(self.header or "\n".join(above)) if not each.renamed]
        return found[-1] if found else None


def parse_row(text: str, rules: Rules) -> Row:
    """One row of this very game with its word, such as ``slate=BBYBG``."""
    board, length = parse_board(text, rules), spelled(rules.length)
    if len(board.rows) > 1:
        cause = f"has {len(board.rows)} rows. Give them one at a time"
    elif not (board.rows and rules.is_word(board.rows[0].word)):
        cause = f"needs a {length}-letter word and {length} colours. Rows look like slate=BBYBG"
    elif board.rules.boards != rules.boards:
        cause = f"has {count(board.rules.boards, 'colouring')} for {count(rules.boards, 'board')}"
    else:
        return board.rows[0]
    raise InputError(f"{quoted(text)} {cause}.")


def parse_board(text: str, rules: Rules, words: WordsOfLength = lambda _: ()) -> Reading:
    """The game in any text that docs/formats.md describes. ``rules`` only settle a doubt."""
    if len(text) > MAX_BOARD_CHARACTERS:
        raise InputError(f"The text is over the limit of {MAX_BOARD_CHARACTERS:,} characters.")
    typed = not re.search(f"{_SQUARE}{{3}}", text := _tidied(text))
    votes = {n: len(re.findall(rf"\b{_word(n)}\W*?{_code(n)}", text)) for n in LENGTHS}
    length = max(LENGTHS, key=lambda n: (votes[n], n == rules.length))
    if not (game := _chosen_game(text, length, typed)).rows:
        return Reading(rules=rules, source="text")
    widths = [len(one) for line in game.rows for run in line.runs for one in run if one != "-"]
    # One unbroken run of squares is several rows, where a chat program removed the line ends.
    if mode(widths) in LENGTHS and (len(widths) > 1 or widths[0] % length):
        length = mode(widths)
    colours = joined(boards := _boards(game, length, rules.boards), length)
    shape = rules_for(length, len(boards), len(colours), rules, game.limit)
    guesses, warnings = _guesses(game, colours, shape, words(length), typed)
    warnings += _score_warnings(game, colours) if len(boards) == 1 else []
    hard = marks_hard_mode(game.header) and len(boards) == 1
    nyt = game.puzzle if shape == Rules() else None
    other = nyt.replay_site if nyt else bool(game.header or re.search(_OTHER_TITLE, text))
    rows = tuple(map(Row, (guess.ljust(length) for guess in guesses), colours))
    found = Reading(rows, rules=shape, warnings=tuple(warnings), source="text")
    return replace(found, hard=hard, number=nyt.number if nyt else None, other_game=other)


def _score_warnings(game: _Game, colours: list[str]) -> list[str]:
    won = Row("", colours[-1]).won
    shown = str(len(colours)) if won else "x" if len(colours) == game.limit else "open"
    if game.score == shown or not game.score.isalnum():
        return []
    rows = f"{count(len(colours), 'row')} {'ending in a' if won else 'with no'} win"
    return [f"The score is {game.score.upper()}/{game.limit}, which does not match {rows}."]


def _word(length: int) -> str:
    return rf"(?![byg]+\b){_LETTER}{{{length}}}"


def _code(length: int) -> str:
    plain = rf"(?:(?<![^\W_])[byg]{{{length}}}|(?<!\d)(?<!\d\.)[012]{{{length}}})(?![^\W_])"
    plain += r"(?![-/]\d\d?[-/]\d)"  # The year of a date is no colouring.
    return rf"(?:{plain}|(?<![\w.-])[bygx._-]{{{length}}}(?![\w.-]))"


def _tidied(text: str) -> str:
    """The text in lower case and without links, with each word and colouring in one piece."""
    text = re.sub("[⬜◼◻◾◽■□]", "⬛", re.sub(_LINK, " ", normalise(visible(text))))
    text = re.sub(r":(?:large_)?([a-z]+)\w*_square:", lambda name: _NAMES.get(name[1], "🟪"), text)
    for sign in (_LETTER, "[012]", _SQUARE):
        spaced = rf"(?<!{sign}){sign}(?:[ ,|\t]{{1,3}}{sign}(?!{sign})){{3,}}"
        text = re.sub(spaced, lambda signs: re.sub(r"[ ,|\t]", "", signs[0]), text)
    for length in LENGTHS:
        text = re.sub(rf"\b({_word(length)})([byg]{{{length},{length + 1}}})\b", r"\1 \2", text)
    return text


def _scan(number: int, text: str, length: int, typed: bool) -> _Line:
    """``typed`` says that the text has no squares, so that stray signs are less likely chatter."""
    rest = re.sub(_NUMBERING, "", text)
    if not re.search(_COLOURING, rest) and re.search(r"[^\W_]" if typed else _LETTER, rest):
        rest = re.sub(_code(length), lambda code: code[0].translate(_TYPED), rest)
    parts = re.split(_RUN, rest)
    gaps = [re.findall(_TOKEN, re.sub(f"{_LABEL}|{_FILLER}", "", gap)) for gap in parts[::2]]
    line = _Line(number, text, [re.findall(f"{_COLOURING}|-", run) for run in parts[1::2]], gaps)
    slips = re.findall(r"\b(?=\w{4})[^\Waeiou]?[byg]{3}[^\Waeiou]*\b", rest)
    slips += re.findall(rf"\b{_word(length)} ?= ?(\w+)", rest) if typed else []
    if typed and not line.runs and (word := re.search(f"{_LETTER}{{3,}}", rest)):
        signs = rest[word.end() :].strip(' \t,;:|"') or rest[: word.start()].strip(' \t,;:|"*-')
        # Beside a word of another length, only the usual signs count, and not in a title.
        usual = number > 1 and re.fullmatch(r"[bygx012._ -]{3,}|[byg]{2}[^aeiou]*", signs)
        if usual or (len(word[0]) == length and re.search(_ANY_COLOURS, signs)):
            slips.append(signs)
    if slips:
        raise line.refusal(f"{quoted(slips[0])} is not {spelled(length)} colours")
    return line


def _chosen_game(text: str, length: int, typed: bool) -> _Game:
    """The game that is most surely a Wordle, and not some other that is shared in squares."""
    games, title = [_Game([], [])], "dle" if typed else r"(?:dle|\d)"
    for number, content in enumerate(text.splitlines(), 1):
        if header := re.match(rf"[^⬛🟦-🟩]*?{title}[^⬛🟦-🟩/]{{0,30}}?{_SCORE}", content):
            games.append(_Game([], [], header[0], header[1], int(header[2])))
        line = _scan(number, content[header.end() if header else 0 :], length, typed)
        if line.runs and games[-1].rows and not typed and _ends_before(games[-1], line):
            games.append(_Game([], []))
        games[-1].lines.append(line)
        games[-1].rows.extend([line] if line.runs else [])
    ranked: dict[tuple[bool, ...], dict[str, _Game]] = {}
    for game in games:
        grid, nyt = str([line.runs for line in game.rows]), game.puzzle
        signs = nyt, "wordle" in game.header, not re.search("[🟥🟪🟫]", grid), game.header
        rank = bool(game.rows), *(bool(sign) and not typed for sign in signs)
        ranked.setdefault(rank, {}).setdefault(grid, game)
    game, *others = ranked[max(ranked)].values()
    if others:
        raise others[0].rows[0].refusal("a second game starts. Give one game at a time")
    return game


def _ends_before(game: _Game, line: _Line) -> bool:
    """A grid ends at its win or its score, or where its width or its spacing changes."""
    rows, last, run = game.rows, game.rows[-1].runs[-1], line.runs[0]
    gap = [other.text for other in game.lines[rows[-1].number - game.lines[0].number + 1 :]]
    due = int(game.score) if game.score.isdigit() else game.limit
    if len(last) == 1 and (gap or due) and (len(rows) == due or not last[0].strip("🟩🟧")):
        return True
    if not gap or (len(last) == len(run) > 1 and not "".join(gap).strip()):
        return False
    close = len(rows) > 1 and rows[-2].number + 1 == rows[-1].number
    return len(last[-1]) != len(run[-1]) or (close and (len(rows) >= due or len(last) > 1))


def _boards(game: _Game, length: int, preferred: int) -> list[list[str]]:
    """The colours of each board's rows."""
    runs = [(line, run) for line in game.rows for run in line.runs]
    across = 1 if game.score.isdigit() else _boards_abreast(runs, length, preferred)
    palette = _palette(game.score, [run for _, run in runs])
    bands: list[list[list[str]]] = [[]]
    for line, run in runs:
        cells = re.findall(f"-|[BYG]{{{length}}}", "".join(run).translate(palette))
        if not all(re.fullmatch(f"-|([BYG]{{{length}}})+", one.translate(palette)) for one in run):
            raise line.refusal(f"a row needs {length} squares, each of a Wordle colour")
        if across not in (1, len(cells)):
            raise line.refusal(f"each of the {across} boards needs its colours, or a dash")
        # Quordle shares its boards in pairs, with an empty line between them.
        above = {line.number - other.number for other in game.rows[:60]} & {1, 2, 3}
        if across > 1 and above == {2, 3} and not any(line.gaps):
            bands.append([])
        bands[-1] += [cells[start : start + across] for start in range(0, len(cells), across)]
    return [list(board) for band in bands for board in zip(*band, strict=True)]


def _boards_abreast(runs: list[tuple[_Line, list[str]]], length: int, preferred: int) -> int:
    line, widest = max(runs, key=lambda pair: len(pair[1]))
    aligned = len(runs) > 1 and all(len(run) == len(widest) for _, run in runs)
    meant = len(widest) == preferred or len(line.words(Rules(length))) == len(line.runs)
    return len(widest) if aligned or meant or "-" in widest else 1


def _palette(score: str, runs: list[list[str]]) -> dict[int, int]:
    """The score says which colour wins. Otherwise it is green or, in high contrast, orange."""
    won = score == str(len(runs)) and re.fullmatch(r"([🟩🟧🟦🟪])\1+", runs[-1][0])
    winner = won[1] if won else "🟩" if "🟩" in str(runs) else "🟧"
    return str.maketrans("⬛🟨🟩🟧🟦" + winner, "BYYYYG")


def _guesses(
    game: _Game, colours: list[str], shape: Rules, accepted: Sequence[str], typed: bool
) -> tuple[list[str], list[str]]:
    """A word for each row, or none at all, and what the player should know of that."""
    if typed:
        return _typed_words(game, colours, shape), []
    beside, hidden = _words(game.rows, shape), _spoilers(game, shape)

    def wrong(words: list[str], allowed: Sequence[str]) -> float:
        fits = len(words) == len(colours) and set(words) <= set(allowed or words)
        return wrong_tiles(list(map(Row, words, colours)), allowed) if fits else math.inf

    if beside == game.spoken and not game.header and wrong(beside, ()) <= 1:
        return beside, []  # These rows were typed with squares.
    # Spoilers, or three rows that agree but for one tile, are no chance remark.
    slips = int(bool(hidden) or len(colours) > 2)
    for words in (hidden, beside, *_runs_of_words(game, colours, shape)):
        if (tiles := wrong(words, accepted)) <= slips:
            return words, ["One tile does not agree with the words."] if tiles else []
    said = hidden or _words(game.lines, shape)
    unused = f"{quoted(' '.join(said))} does not fit the rows, so it was left out."
    return [""] * len(colours), [unused] if len(said) > 1 else []


def _typed_words(game: _Game, colours: list[str], shape: Rules) -> list[str]:
    """Typed rows are meant as they stand, and a slip in their colours is repaired later."""
    words = _words(game.rows, shape)
    if len(words) != len(colours) or not Row("", colours[-1]).won:
        words = _words(game.lines, shape)
    if len(words) == len(colours) or not (words or game.spoken):
        return words or [""] * len(colours)
    odd = next((each for each in game.lines if len(each.words(shape)) != len(each.runs)), None)
    cause = f"a row needs one {spelled(shape.length)}-letter word and its colours"
    raise (odd or game.rows[0]).refusal(cause)


def _runs_of_words(game: _Game, colours: list[str], shape: Rules) -> Iterator[list[str]]:
    """As many words as there are rows: from the first row on, below the grid, or from above it."""
    if not Row("", colours[0]).won:  # The colours of a win in one cannot tell its word from chat.
        for start in (game.rows[0].number, game.rows[-1].number + 1, game.rows[0].number - 1):
            said = accumulate(line.words(shape) for line in game.lines if line.number >= start)
            yield next((some for some in said if len(some) >= len(colours)), [])


def _spoilers(game: _Game, shape: Rules) -> list[str]:
    spoilers = re.findall(r"\|\|[^|]+\|\||>![^!]+!<", "\n".join(line.text for line in game.lines))
    return list(filter(shape.is_word, re.findall(r"\w+", " ".join(spoilers))))


def _words(lines: list[_Line], shape: Rules) -> list[str]:
    return [word for line in lines for word in line.words(shape)]

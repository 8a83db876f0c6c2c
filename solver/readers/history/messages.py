"""Chats: messages, each with a sender and a text, as lines or as records."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from solver.game.rules import InputError
from solver.readers.boards.header import HEADER, headers
from solver.readers.cancel import watched
from solver.readers.cells import YES
from solver.readers.history.games import Findings, PlayedGame, Sender
from solver.readers.text import heading_words, visible

Message = tuple[Sender, str]

_TIME = r"\d\d?(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?(?: ?[AaPp]\.? ?[Mm]\.?)?"
_WORD = r"[^\W\d_]{1,10}\.?,? "
_DATE = (
    rf"(?:{_WORD})?(?:\d{{1,4}}[./-] ?\w{{1,4}}[./-] ?\d{{1,4}}\.?"
    rf"|(?:\d\d?\.? )?(?:{_WORD}){{1,3}}(?:\d\d?,? )?\d{{4}})"
)
_STAMP = rf"{_DATE}[^\d\n;\t\"]{{1,12}}{_TIME}"
_WORDLE = r"[Ww]ordle\W+\d"
_NAME = rf"(?!{_WORDLE}|{_STAMP})(?P<name>[^\n\t:]{{1,60}}?)"
_BARE_NAME = rf"(?m)^(?!{_WORDLE})(?P<name>[^\W\d][^\n\t:\"\d]{{0,40}})"
# The ways in which a message starts: with a time before its sender, above or after, or a label.
_STARTS = [
    re.compile(f"(?m)^{start}")
    for start in (
        rf"\[[^\]\n]{{0,30}}?{_TIME}[^\]\n]{{0,30}}\] +(?:- )?{_NAME}(?:: |:?$|(?<=>) )",
        rf"(?:{_STAMP}(?:[^\n,;\t]{{0,15}}? [-–|]|[:,])? |{_TIME}\t(?=.*\t)){_NAME}(?:: |:$|\t\"?)",
        rf" *{_STAMP}(?: \(.*\))? *\n *{_NAME}$",
        rf"(?=[^\s⬛⬜🟦-🟫])(?=.*(?:\n .*\n?.*)?\d[:.]\d\d){_NAME}"
        rf"(?:,? |\n )[\s—–-]{{0,4}}[\[(]?(?:{_STAMP}|(?:\w+ at )?{_TIME})"
        r"(?:[\])]: |[\])]?:? *$)",
        r"From: (?P<name>.{1,80})$",
    )
]
# With no time, only a game right after it shows that a few words are a name.
_NAMED_GAME = re.compile(rf"{_BARE_NAME}(?::\s{{1,2}}|\n)(?={_WORDLE})")
_BARE_START = re.compile(rf"{_BARE_NAME}(?::\s|\n(?={_WORDLE}))")
# A reaction or a reply repeats someone else's game.
_QUOTING = re.compile(r"\w.*[\"“„«‘'] ?\Z|^\s*(>|&gt;)|\] .*: \Z")
_SAMPLE = 100_000
_NEAR_PUZZLES = 3

# The first that matches a field's name gives its meaning. Of two names, the earlier is the better.
_FIELDS = {
    "direction": r"^(type|direction)$",
    "": r"chat|group|channel|conversation|thread|\bfile|recipient|repl|quot|avatar|type"
    r"|day|puzzle|wordle|game|team|\bwon\b|winner",
    "forwarded": r"forward",
    "mine": r"\bfrom me$|\boutgoing$",
    "account": r"\b(sender|author|from|user|player|handle|source)( \w+)? (uu)?id$|^(user|source)$",
    "name": r"\b(sender|author|from|creator|player|person|who|member|profile|user ?name)\b",
    "label": r"^(\w+ )?(name|nickname)$|^(contact|handle|address)$",
    "text": r"^(\w+ )?(text|contents?|message|body|msg)$",
}


def read_chat(found: Findings, text: str) -> bool:
    """Reads lines in which each message starts in one way, if there is such a way."""
    first = max(match.start() - 2000, 0) if (match := HEADER.search(text)) else 0
    sample = text[first : first + _SAMPLE]
    start = max(_STARTS, key=lambda each: len(each.findall(sample)))
    enough = len(HEADER.findall(sample)) / 2
    if len(start.findall(sample)) <= enough:
        if len(_NAMED_GAME.findall(sample)) <= enough:
            return False
        start = _BARE_START
    take_games(found, _split(text, start))
    return True


def _split(text: str, start: re.Pattern[str]) -> Iterator[Message]:
    sender, end = Sender(), 0
    for match in watched(start.finditer(text), share=lambda match: match.start() / len(text)):
        yield sender, text[end : match.start()]
        sender, end = Sender(match["name"].removesuffix(" (pinned)").strip(" ~<>")), match.end()
    yield sender, text[end:]


def take_games(found: Findings, messages: Iterable[Message]) -> None:
    """A word before "Wordle" is mere chat if the number is that of the games around it."""
    said = ((sender, header) for sender, text in messages for header in headers(text))
    shared = [(sender, header) for sender, header in said if not _QUOTING.search(header.lead)]
    for index, (sender, header) in enumerate(watched(shared)):
        around = (each for _, each in shared[max(index - 5, 0) : index + 6] if not each.renamed)
        if header.renamed and all(abs(o.number - header.number) > _NEAR_PUZZLES for o in around):
            found.left_out["of what seems another game"].append(f"{header.lead[-20:]}Wordle")
        else:
            game = PlayedGame(header.number, header.guesses, header.hard, header.archive)
            found.games.append((sender, game))
    results = {game[:2] for _, game in found.games if not game.archive}
    if len(results) > 1.1 * len(dict(results)) and not any(any(who) for who, _ in found.games):
        raise InputError("The file has several results for a puzzle, but does not say whose.")


@lru_cache(1000)
def meaning(field: str) -> str:
    """What a field or column of a message holds, by its name."""
    words = heading_words(field)
    return next((each for each, pattern in _FIELDS.items() if re.search(pattern, words)), "")


def message_of(record: dict[str, Any]) -> Message | None:
    """The record as a message, if it has a text."""
    fields = _by_meaning(record)
    if not (text := _text(fields.get("text"))):
        return None
    return (Sender(), "") if "forwarded" in fields else (sender_of(record), text)


def sender_of(record: dict[str, Any]) -> Sender:
    fields = _by_meaning(record)
    # A phone's own messages bear no name, or that of the person that they went to.
    mine, direction = (str(fields.get(each)).lower() for each in ("mine", "direction"))
    if mine in {*YES, "1"} or direction in ("outgoing", "sent"):
        return Sender("Me")
    name, account = fields.get("name") or fields.get("label") or "", fields.get("account") or ""
    for person in (name, account):
        if isinstance(person, dict):
            inner = _by_meaning(person)
            name = inner.get("label") or inner.get("name") or ""
            account = person.get("id") or ("" if account is person else account)
    return Sender(_text(str(name)).strip(), str(account))


def _by_meaning(record: dict[str, Any]) -> dict[str, Any]:
    return {meaning(field): value for field, value in reversed(record.items()) if value}


def _text(value: Any) -> str:
    """A text may come in parts, of which some have a style."""
    if isinstance(value, list):
        return "".join(_text(part) for part in value if not _is_message(part))
    if isinstance(value, dict):
        return "" if _is_message(value) else _text(_by_meaning(value).get("text"))
    if not isinstance(value, str):
        return ""
    with suppress(UnicodeError):  # Messenger writes each byte of UTF-8 as a character.
        value = value.encode("latin-1").decode()
    return visible(value)


def _is_message(value: Any) -> bool:
    return isinstance(value, dict) and not {"name", "account"}.isdisjoint(map(meaning, value))

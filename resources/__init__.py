"""Shipped data and its one loader. The scripts in `build/` make the files."""

import gzip
import json
from functools import cache
from pathlib import Path
from typing import Any

__all__: list[str] = []

VERSION = "1.0.0"
FOLDER = Path(__file__).parent
DATA = FOLDER / "data"
ENGLISH_DATA = DATA / "en"
ICON = FOLDER / "icons" / "wordle-helper.png"
WINNING_TREE = ENGLISH_DATA / "winning-tree.json"
MEANINGS = ENGLISH_DATA / "meanings.json.gz"
# The familiarity score from which most people know a word.
EVERYDAY_SCORE = 470


def _fields(name: str) -> tuple[str, ...]:
    return tuple((ENGLISH_DATA / name).read_text(encoding="utf-8").split())


@cache
def accepted_words() -> tuple[str, ...]:
    return _fields("accepted.txt")


@cache
def original_guesses() -> tuple[str, ...]:
    """What the original game accepted, before the NYT added to it."""
    added = set(_fields("added.txt"))
    return tuple(word for word in accepted_words() if word not in added)


@cache
def classic_answers() -> tuple[str, ...]:
    return _fields("classic.txt")


@cache
def plausible_answers() -> tuple[str, ...]:
    return _fields("plausible.txt")


@cache
def past_answers() -> tuple[str, ...]:
    return _fields("past.txt")


@cache
def plausibility() -> tuple[int, ...]:
    """For each accepted word, the fitted chance in millionths that an editor would pick it."""
    return tuple(map(int, _fields("plausibility.txt")))


@cache
def appeal() -> tuple[int, ...]:
    """For each original answer, the fitted chance in millionths that it has been used."""
    return tuple(map(int, _fields("appeal.txt")))


@cache
def openings() -> Any:
    return json.loads((DATA / "openings.json").read_bytes())


@cache
def winning_tree() -> Any:
    """A strategy for normal mode that wins every accepted word in six.

    A node has its word under "guess", and a node under each colouring that leaves several words.
    """
    return json.loads(WINNING_TREE.read_bytes())


@cache
def meanings() -> dict[str, str]:
    return dict(json.loads(gzip.decompress(MEANINGS.read_bytes())))


def _arrays(path: Path) -> dict[str, Any]:
    import numpy as np  # here, so that reading the version needs no NumPy

    with np.load(path) as archive:
        return dict(archive)


def lexicon_file(language: str, length: int) -> Path:
    return DATA / language / f"words-{length}.npz"


def lexicon(language: str, length: int) -> dict[str, Any] | None:
    """The arrays that `solver.words.lexicon` describes, if they are shipped."""
    path = lexicon_file(language, length)
    return _arrays(path) if path.exists() else None


def glyphs() -> dict[str, Any]:
    return _arrays(DATA / "glyphs.npz")


def fonts() -> list[Path]:
    return sorted((FOLDER / "fonts").glob("*.ttf"))


def notices() -> str:
    """The credits, followed by each licence in full."""
    folder = FOLDER / "licences"
    texts = [(folder / "NOTICES.md").read_text(encoding="utf-8").replace("`", "")]
    for path in sorted(folder.glob("*.txt")):
        texts.append(f"===== [{path.stem}]\n\n{path.read_text(encoding='utf-8')}")
    return "\n\n".join(texts)

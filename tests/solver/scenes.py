"""Seeded pictures of games, by kind, for the screenshot reader's tests and its benchmark."""

import random
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtGui import QImage

from gui.system.images import decode_image
from solver.commands.read import shipped_words
from solver.game.feedback import Row, feedback
from solver.readers.shape import USUAL_GUESSES
from tests.solver import drawing
from tests.solver.drawing import CLONE_THEMES, THEMES, Look

KINDS = ("plain", "toast", "clone", "tint", "length", "boards")
TINTS = ("#ffd6aa", "#ffb46b", "#ff9d3c", "#ffe4ce", "#26ff8000", "#40ff9000")


def played(guesses: Sequence[str], answers: Sequence[str]) -> tuple[Row, ...]:
    rows = []
    for turn, guess in enumerate(guesses):
        shown = ("" if one in guesses[:turn] else feedback(guess, one) for one in answers)
        rows.append(Row.across(guess, shown))
    return tuple(rows)


def scene(kind: str, seed: int) -> tuple[QImage, tuple[Row, ...]]:
    """A picture and the rows that it shows."""
    chance = random.Random(f"{kind} {seed}")
    themes = {"clone": CLONE_THEMES, "boards": THEMES | CLONE_THEMES}.get(kind, THEMES)
    look = Look(
        theme=chance.choice(list(themes.values())),
        font=chance.choice([drawing.FRANKLIN, drawing.CLEAR_SANS, drawing.WORK_SANS]),
        tile=chance.uniform(28, 56 if kind == "boards" else 90),
        margin=chance.choice([0, 4, 30, 120]),
        letter=chance.uniform(0.42, 0.62),
        keyboard=chance.random() < 0.5,
        key_width=chance.choice([0.74, 0.74, 1]),
    )
    if kind in ("clone", "boards"):
        wide, corner = chance.choice([1, chance.uniform(1, 2)]), chance.choice([0, 0.08, 0.2])
        look = replace(look, wide=wide, corner=corner)
    if kind == "length":
        look = replace(look, columns=chance.choice([4, 6, 7, 8, 9, 10, 11]))
    if kind == "boards":
        boards, gap = chance.choice([2, 2, 4, 4, 8]), chance.uniform(0.1, 1.5)
        across = chance.choice([2, max(boards // 2, 2), min(boards, 4)])
        look = replace(look, boards=boards, across=across, gap=gap, rows=USUAL_GUESSES[boards])
    words = shipped_words(look.columns)
    guesses = chance.sample(words, chance.randint(2, look.rows))
    answers = [chance.choice(words) for _ in range(look.boards)]
    answers[0] = chance.choice([answers[0], guesses[-1]])
    for board in range(1, look.boards):
        answers[board] = chance.choice([answers[board], chance.choice(guesses)])
    rows = played(guesses, answers)
    typed = chance.choice(words)[: chance.choice([0, 3, look.columns if kind == "plain" else 2])]
    image = drawing.draw_game(rows, look, typed="" if answers == guesses[-1:] else typed)
    if kind == "toast":
        box = look.box(0, 2).adjusted(-0.4 * look.tile, 0, 0.4 * look.tile, -0.3 * look.tile)
        drawing.draw_toast(image, look, box.translated(0, chance.uniform(-0.6, 1) * look.tile))
    if kind == "tint":
        image = drawing.tinted(image, chance.choice(TINTS))
    quality = chance.choice([50, 75, 95, None])
    return decode_image(drawing.encoded(image, "JPEG", quality)) if quality else image, rows

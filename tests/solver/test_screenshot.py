import random
from dataclasses import replace
from pathlib import Path
from threading import Event
from unittest.mock import Mock

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gui.system.images import decode_image, image_pixels
from gui.system.importing import import_board
from resources.build.glyphs import build_glyphs
from solver.commands.read import shipped_words
from solver.game.feedback import COLOURS, Row, feedback
from solver.game.rules import InputError, Rules
from solver.readers.cancel import Cancelled
from solver.readers.reading import ROW_ABOVE, ROW_BELOW, Reading
from solver.readers.screenshot import read_screenshot
from solver.readers.screenshot.spelling import _implied
from solver.words.corpus import Corpus
from tests.solver.drawing import (
    CLEAR_SANS,
    CYRILLIC_ROBOTO,
    FRANKLIN,
    THEMES,
    WORK_SANS,
    Look,
    draw_game,
    draw_toast,
    encoded,
    scaled,
)

pytestmark = pytest.mark.usefixtures("qapp")

DATA = Path(__file__).resolve().parents[2] / "resources" / "data"
GLYPHS = dict(np.load(DATA / "glyphs.npz"))
WORDS = (DATA / "en" / "accepted.txt").read_text(encoding="utf-8").split()
NYT = Rules()
DARK = Look(THEMES["dark"])


def game(guesses: str, answer: str) -> tuple[Row, ...]:
    return tuple(Row(guess, feedback(guess, answer)) for guess in guesses.split())


GAME = game("slate crony quirk", "brick")


def read(image: QImage, words=WORDS, rules=NYT) -> Reading:
    return read_screenshot(
        image_pixels(image), GLYPHS, rules, lambda length: [w for w in words if len(w) == length]
    )


def desktop(width: int, height: int, *windows: tuple[int, int, QImage]) -> QImage:
    noise = np.random.default_rng(0).integers(40, 200, (height // 20, width // 20), np.uint8)
    wallpaper = QImage(
        noise.data, width // 20, height // 20, width // 20, QImage.Format.Format_Grayscale8
    )
    image = wallpaper.scaled(width, height).convertToFormat(QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for window in windows:
            painter.drawImage(*window)
    return image


@pytest.mark.parametrize("seed", range(12))
def test_drawn_games_are_read_exactly(seed):
    chance = random.Random(seed)
    guesses = chance.sample(WORDS, chance.randint(1, 6))
    rows = game(" ".join(guesses), chance.choice([guesses[-1], chance.choice(WORDS)]))
    look = Look(
        theme=list(THEMES.values())[seed % 4],
        font=[FRANKLIN, CLEAR_SANS, WORK_SANS][seed % 3],
        tile=chance.uniform(28, 110),
        margin=chance.choice([0, 4, 30, 120]),
        letter=chance.uniform(0.42, 0.62),
        keyboard=chance.random() < 0.5,
    )
    image = draw_game(rows, look, typed=chance.choice(["", "cra", "crane"]))
    assert read(decode_image(encoded(image, "JPEG", chance.choice([40, 70, 95])))) == Reading(rows)


def test_every_letter_of_an_unseen_face_is_read_without_the_word_list():
    rows = game("abcde fghij klmno pqrst uvwxy zqodg", "night")
    assert read(draw_game(rows, Look(font=WORK_SANS))).rows == rows


@pytest.mark.parametrize(
    "guesses",
    ["late rain moth", "plates mother", "replastered playgrounds", "crony " * 12 + "brick"],
)
def test_the_picture_settles_the_shape_of_the_board(guesses):
    words = guesses.split()
    rows, rules = game(guesses, words[-1]), Rules(len(words[0]), max(len(words), 6))
    image = draw_game(rows, Look(rows=13, columns=rules.length, tile=40, keyboard=True))
    assert read(image, words) == Reading(rows, rules=rules)


@pytest.mark.parametrize(
    ("first", "cause"),
    [
        (game("slate crony quirk brick", "brick"), "rows after the win in row 4"),
        (game("slate crony " * 5, "brick"), "13 rows"),
        (game("slate brick", "brick"), "rows after the win in row 2"),
    ],
)
def test_two_games_one_above_the_other_are_refused(first, cause):
    rows = first + game("crane pound mound", "mound")
    with pytest.raises(InputError, match=cause):
        read(draw_game(rows, Look(rows=len(rows), tile=40)))


def test_an_import_can_be_cancelled_at_any_check():
    image, cancel = draw_game(GAME, DARK), Mock(wraps=Event())
    assert import_board(image, NYT, lambda _: WORDS, cancel).rows == GAME
    for checks in (0, 5, cancel.is_set.call_count - 1):
        cancel.is_set.side_effect = [False] * checks + [True]
        with pytest.raises(Cancelled):
            import_board(image, NYT, lambda _: WORDS, cancel)


def test_a_small_board_on_a_4k_desktop():
    window = draw_game(GAME, replace(DARK, tile=36, keyboard=True))
    assert read(desktop(3840, 2160, (2900, 1300, window))) == Reading(GAME)


def test_a_second_game_puts_everything_in_doubt_but_a_copy_does_not():
    first = (20, 20, draw_game(GAME, Look()))
    copy, other = (draw_game(rows, DARK) for rows in (GAME[:2], game("pound", "mound")))
    assert read(desktop(900, 500, first, (480, 20, copy))) == Reading(GAME)
    reading = read(desktop(900, 500, first, (480, 20, other)))
    assert (reading.rows, len(reading.doubtful)) == (GAME, 15)


@pytest.mark.parametrize(
    ("theme", "veil"), [("dark", "#80000000"), ("light", "#80ffffff"), ("light", "#0cff9000")]
)
def test_a_dimmed_or_tinted_page(theme, veil):
    image = draw_game(GAME, Look(THEMES[theme]), typed="brick")
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), QColor(veil))
    assert read(image) == Reading(GAME)


@pytest.mark.parametrize("factor", [0.3, 3])
def test_a_resized_image(factor):
    assert read(scaled(draw_game(GAME, DARK), factor)).rows == GAME


@pytest.mark.parametrize("rows", [GAME[:1], GAME])
def test_a_crop_that_cuts_into_the_tiles(rows):
    box = DARK.box(0, 0).united(DARK.box(len(rows) - 1, 4)).adjusted(9, 5, -7, -3)
    reading = read(draw_game(rows, DARK).copy(box.toRect()))
    assert reading == Reading(rows, warnings=(ROW_ABOVE, ROW_BELOW))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_half_covered_letter_is_read_from_what_shows_and_marked(theme):
    rows, look = game("plain snort", "snort"), Look(THEMES[theme])
    image = draw_game(rows, look)
    draw_toast(image, look, look.box(0, 2).adjusted(-20, -15, 20, -28))
    reading = read(image)
    assert reading.rows == rows
    assert (0, 2) in reading.doubtful
    assert reading.doubtful <= {(0, 1), (0, 2), (0, 3)}


def test_a_hidden_tile_is_filled_in_from_the_words_and_the_answer_and_marked():
    rows = game("quick brick", "brick")
    image = draw_game(rows, DARK)
    draw_toast(image, DARK, DARK.box(0, 3).adjusted(-4, -4, 4, 4))
    assert read(image, ["quick", "brick", "slate"]) == Reading(rows, frozenset({(0, 3)}))


def test_a_row_caught_turning_over_is_marked_and_not_dropped():
    image = draw_game(GAME[:2], DARK, typed=GAME[2].word)
    turned = DARK.box(2, 0).united(DARK.box(2, 1))
    with QPainter(image) as painter:
        painter.drawImage(turned, draw_game(GAME, DARK), turned)
    reading = read(image)
    assert len(reading.rows) == 3
    assert reading.doubtful >= {(2, 2), (2, 3), (2, 4)}


def test_a_colour_that_the_answer_contradicts_is_kept_and_marked():
    rows = (Row("slate", "BYBBB"), Row("brick", "GGGGG"))
    assert read(draw_game(rows, Look())) == Reading(rows, frozenset({(0, 1)}))


def test_an_unknown_colour_is_marked_if_the_game_leaves_its_meaning_open():
    look = Look(replace(THEMES["light"], green="#a040c0"))
    assert read(draw_game(game("front", "brick"), look)).doubtful == {(0, 1)}
    assert read(draw_game(GAME, look)) == Reading(GAME)


@pytest.mark.parametrize(
    "colours",
    [
        {"page": "#6e5c62", "grey": "#312a2c", "yellow": "#d3ad69", "green": "#3aa394"},
        {"grey": "#d03030"},
        {"yellow": "#ffcc00", "green": "#c05050"},
        {"yellow": "#9cb4d0", "green": "#ff4a30"},
    ],
)
def test_colours_mean_whatever_makes_a_possible_game(colours):
    rows = game("crate react birch trick prick brick", "brick")
    assert read(draw_game(rows, Look(replace(THEMES["light"], **colours)))) == Reading(rows)


def test_the_game_overrules_what_hues_usually_mean():
    rows = game("crate react birch trick prick brick", "brick")
    look = Look(replace(THEMES["light"], yellow="#f5793a", green="#85c0f9"))
    assert read(draw_game(rows, look)).rows == rows


@pytest.mark.parametrize(
    ("guesses", "font"),
    [("señor niños", FRANKLIN), ("größe bären", WORK_SANS), ("слово книга щёлок", CYRILLIC_ROBOTO)],
)
def test_other_alphabets(guesses, font):
    rows = game(guesses, guesses[-5:])
    assert read(draw_game(rows, Look(font=font)), guesses.split()) == Reading(rows)


def test_a_letter_that_the_list_lacks_is_marked():
    assert (0, 2) in read(draw_game(game("señor", "brick"), Look())).doubtful


def test_a_letter_with_no_glyph_is_marked():
    rows = game("þorna", "borna")
    assert (0, 0) in read(draw_game(rows, Look()), ["þorna", "porna", "borna"]).doubtful


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_no_played_row_is_no_board(theme):
    assert read(draw_game((), Look(THEMES[theme], keyboard=True), typed="crane")) == Reading()


def test_a_keyboard_alone_is_no_board():
    look = replace(DARK, keyboard=True)
    image = draw_game(game("quert asdfg", "sword"), look)
    keys = QRectF(0, look.box(6, 0).top(), image.width(), 3.4 * look.tile)
    assert read(image.copy(keys.toRect())) == Reading()


def test_a_shared_grid_without_letters_is_no_board():
    assert read(draw_game([Row(" " * 5, row.colours) for row in GAME], DARK)) == Reading()


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (400, 400)])
def test_noise_and_blanks_are_no_board(shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert read_screenshot(noise, GLYPHS, NYT, shipped_words) == Reading()
    assert read_screenshot(noise * 0, GLYPHS, NYT, shipped_words) == Reading()


def test_feedback_on_arrays_follows_the_rules():
    answers = Corpus(random.Random(0).sample(WORDS, 500))
    for guess in ("speed", "mamma", "eerie", "slate"):
        expected = [list(map(COLOURS.index, feedback(guess, answer))) for answer in answers.words]
        assert np.array_equal(_implied(guess, answers).T, expected)


def test_the_shipped_glyphs_can_be_drawn_again(tmp_path):
    build_glyphs([FRANKLIN, CYRILLIC_ROBOTO], tmp_path / "glyphs.npz")
    with np.load(tmp_path / "glyphs.npz") as drawn:
        assert {"a", "ñ", "я"} <= set(drawn["letters"])
        for letter, image in zip(drawn["letters"], drawn["images"], strict=True):
            shipped = GLYPHS["images"][GLYPHS["letters"] == letter].astype(int)
            # Platforms smooth edges a little differently.
            assert np.abs(shipped - image).mean(axis=(1, 2)).min() < 1, letter

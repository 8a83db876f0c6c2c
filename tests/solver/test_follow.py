"""Following, on sequences of drawn frames."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

import resources
from gui.system.images import image_pixels
from gui.system.screen import watermark
from solver.commands.read import shipped_words
from solver.game.feedback import Row
from solver.game.game import Game
from solver.game.rules import Rules
from solver.readers.follow.frames import Area, Frame
from solver.readers.follow.tracker import Tracker
from solver.readers.follow.watcher import WHILE_STILL, Watcher
from solver.readers.reading import ROW_ABOVE, Reading
from solver.readers.screenshot import tiles
from tests.solver.drawing import CLONE_THEMES, THEMES, Look, draw_game, draw_toast
from tests.solver.scenes import played

pytestmark = pytest.mark.usefixtures("qapp")

GUESSES = ["slate", "crony", "quirk", "brick"]
GAME = played(GUESSES, ["brick"])
OTHER = played(["moist", "pound"], ["mound"])
LOOK = Look(THEMES["dark"], tile=30, margin=40)
WIDTH, HEIGHT = 640, 400


def desktop(*windows, scale=1):
    image = QImage(WIDTH * scale, HEIGHT * scale, QImage.Format.Format_RGB32)
    image.fill(QColor("#121213"))
    with QPainter(image) as painter:
        for x, y, window in windows:
            painter.drawImage(x * scale, y * scale, window)
    return image


def page(rows, typed="", at=(20, 20), look=LOOK):
    return desktop((*at, draw_game(rows, look, typed)))


class Player:
    """Does the window's part: grabs what is wanted, and applies the news."""

    def __init__(self, rules=None):
        self.watcher, self.tracker = Watcher(resources.glyphs(), shipped_words), Tracker()
        self.game = Game.new(rules or Rules())
        self.steps, self.questions, self.masks, self.unseen = [], 0, (), ()

    def look(self, *screens, times=1):
        for _ in range(times):
            frames = []
            for name, image in zip("AB", screens, strict=False):
                area = self.watcher.wanted or Area(name, 0, 0, WIDTH, HEIGHT)
                left, top, right, bottom = (n * image.width() // WIDTH for n in area[1:])
                if area.screen == name:
                    frames.append(
                        Frame(area, image_pixels(image)[top:bottom, left:right], self.masks)
                    )
            if reading := self.watcher.see(frames, self.game.rules):
                self.apply(self.tracker.take(reading, self.game))
        return self.game.rows

    def watch(self, *screens):
        return self.look(*screens, times=6)

    def read(self, rows, doubtful=(), **more):
        reading = Reading(tuple(rows), frozenset(doubtful), **more)
        return self.apply(self.tracker.take(reading, self.game))

    def switch(self, game):
        self.game = game
        return self.apply(self.tracker.switch(game, self.tracker.other))

    def apply(self, news):
        self.steps += news.steps
        self.questions += news.other_game
        self.game, self.unseen = (self.game, *news.steps)[-1], news.unseen
        return self.game.rows


def test_a_game_is_followed_from_the_empty_board_to_the_win():
    player = Player()
    assert player.watch(page(())) == ()
    for turn, row in enumerate(GAME):
        assert player.watch(page(GAME[:turn], row.word)) == GAME[:turn]
        assert player.look(page(GAME[: turn + 1])) == GAME[:turn]
        assert player.look(page(GAME[: turn + 1])) == GAME[: turn + 1]
    assert [len(step.rows) for step in player.steps] == [1, 2, 3, 4]
    assert (player.game.won, player.game.in_doubt, player.questions) == (True, False, 0)


def test_only_the_board_is_watched_and_only_new_tiles_are_cut(monkeypatch):
    player, cut, rows = Player(), tiles.Tile, []
    player.watch(page(GAME[:1]))
    player.watch(page(GAME[:2]))
    area = player.watcher.wanted
    assert (area.right - area.left) * (area.bottom - area.top) < WIDTH * HEIGHT / 3
    monkeypatch.setattr(tiles, "Tile", lambda *given: rows.append(given[2]) or cut(*given))
    player.look(desktop((20, 20, draw_game(GAME[:2], LOOK)), (400, 0, page(OTHER))), times=20)
    assert (rows, player.watcher.wanted) == ([], area)
    assert player.watch(page(GAME[:3])) == GAME[:3]
    assert rows
    assert not {0, 1} & set(rows)


@pytest.mark.parametrize("pauses", [1, 3])
def test_a_row_is_not_taken_while_it_turns_over(pauses):
    player, done = Player(), draw_game(GAME[:2], LOOK)
    player.watch(page(GAME[:1]))
    for turned in range(4):
        image, box = draw_game(GAME[:1], LOOK, "crony"), LOOK.box(1, 0).united(LOOK.box(1, turned))
        with QPainter(image) as painter:
            painter.drawImage(box, done, box)
        assert player.look(desktop((20, 20, image)), times=pauses) == GAME[:1]
    assert (player.watch(page(GAME[:2])), player.game.in_doubt) == (GAME[:2], False)


@pytest.mark.parametrize("theme", [THEMES["dark"], CLONE_THEMES["outlines-dark"]])
def test_half_typed_and_refused_words_are_not_taken(theme):
    player, look = Player(), replace(LOOK, theme=theme)
    for typed in ("aei", "aeiou", "humph", "hu"):
        assert player.watch(page(GAME[1:2], typed, look=look)) == GAME[1:2]
    assert not player.game.in_doubt


@pytest.mark.parametrize(("glow", "rests"), [(10, True), (90, False)])
def test_a_pulsing_cursor_does_not_keep_a_row_out(glow, rests):
    player = Player()
    player.watch(page(GAME[:1]))
    for turn in range(20):
        image = draw_game(GAME[:2], LOOK)
        with QPainter(image) as painter:
            painter.fillRect(LOOK.box(2, 0), QColor(20, 20 + turn % 2 * glow, 20))
        player.look(desktop((20, 20, image)))
    assert (player.game.rows, player.watcher.pause == WHILE_STILL) == (GAME[:2], rests)


@pytest.mark.parametrize(
    "cover",
    [
        LOOK.box(0, 2).adjusted(-20, -9, 20, -9),
        QRectF(0, 0, 300, 105),
        QRectF(135, 0, 200, 300),
        QRectF(0, 0, 300, 300),
    ],
)
def test_a_toast_or_a_window_over_the_board_changes_nothing(cover):
    player, image = Player(), draw_game(GAME[:3], LOOK)
    player.watch(page(GAME[:3]))
    draw_toast(image, LOOK, cover)
    player.watch(desktop((20, 20, image)))
    assert (len(player.steps), player.questions) == (3, 0)
    assert (player.watch(page(GAME)), player.game.in_doubt) == (GAME, False)


def test_a_new_row_waits_until_nothing_covers_it():
    player, image = Player(), draw_game(GAME[:2], LOOK)
    draw_toast(image, LOOK, LOOK.box(1, 2).adjusted(-2, -2, 2, -12))
    assert player.watch(desktop((20, 20, image))) == GAME[:1]
    assert player.watch(page(GAME[:2])) == GAME[:2]


@pytest.mark.parametrize(
    ("at", "tile"), [((20, 70), 30), ((95, 20), 30), ((380, 90), 30), ((20, 20), 44)]
)
def test_the_board_is_found_again_when_it_scrolls_moves_or_zooms(at, tile):
    player = Player()
    player.watch(page(GAME[:1]))
    assert player.watch(page(GAME[:2], at=at, look=replace(LOOK, tile=tile))) == GAME[:2]
    assert (player.questions, player.game.in_doubt) == (0, False)


def test_the_board_moves_to_a_screen_of_another_scale_which_is_then_unplugged():
    player = Player()
    player.watch(page(GAME[:1]), desktop(scale=2))
    dense = desktop((300, 60, draw_game(GAME[:2], replace(LOOK, tile=60))), scale=2)
    assert (player.watch(desktop(), dense), player.watcher.wanted.screen) == (GAME[:2], "B")
    assert player.watch(page(GAME[:3])) == GAME[:3]


def test_a_game_that_opens_later_is_found_though_an_empty_board_is_watched():
    player, empty = Player(), (0, 0, draw_game((), LOOK))
    player.watch(desktop(empty))
    assert player.look(desktop(empty, (350, 20, draw_game(OTHER, LOOK))), times=12) == OTHER


def test_a_masked_window_is_never_read():
    player, own = Player(), (350, 20, draw_game(GAME[:3], LOOK))
    player.masks = (Area("A", 350, 20, 620, 320),)
    assert (player.watch(desktop(own)), player.watcher.wanted) == ((), None)
    assert player.watch(desktop(own, (0, 20, draw_game(OTHER, LOOK)))) == OTHER


@pytest.mark.parametrize("theme", THEMES)
def test_a_second_copy_of_the_app_is_never_read(theme):
    player, look = Player(), replace(LOOK, theme=THEMES[theme])
    copy = draw_game(GAME[:3], look)
    with QPainter(copy) as painter:
        for tile in range(15):
            watermark(painter, look.box(*divmod(tile, 5)))
    assert player.watch(desktop((350, 20, copy))) == ()
    assert player.look(desktop((350, 20, copy), (0, 20, draw_game(OTHER, look))), times=12) == OTHER


def test_a_corrected_tile_stays_corrected():
    player = Player()
    player.read(GAME[:2], {(1, 0), (1, 1)})
    player.game = player.game.recoloured((0, 0)).recoloured((1, 0)).with_letter((1, 1), "l")
    corrected = player.game.rows
    assert player.read(GAME[:3]) == (*corrected, GAME[2])
    assert (player.read(GAME), player.questions) == ((*corrected, *GAME[2:]), 0)


def test_a_doubt_is_marked_until_the_screen_settles_it():
    player = Player()
    player.read([Row("plate", "YBBBB")], {(0, 0)})
    assert player.game.lines[0].doubtful == (0,)
    assert (player.read(GAME[:1]), player.game.in_doubt) == (GAME[:1], False)


def test_an_undone_row_stays_out_until_the_next_guess():
    player = Player()
    player.read(GAME[:2])
    player.game = player.steps[0]
    assert player.read(GAME[:2]) == GAME[:1]
    assert player.read(GAME[:3]) == GAME[:3]


def test_rows_entered_by_hand_are_kept_and_a_typed_word_gives_way():
    player = Player(Rules(hard=True))
    player.game = player.game.with_rows(GAME[:1]).with_word("pound")
    assert (player.read(GAME[:2]), player.game.pending) == (GAME[:2], None)
    assert (len(player.steps), player.game.rules.hard) == (1, True)


@pytest.mark.parametrize("other", [OTHER, played(GUESSES[:2], ["stale"])])
def test_another_game_is_asked_about_once_and_overwrites_nothing(other):
    player = Player()
    player.read(GAME[:2])
    player.read(other[:1])
    assert (player.read(other), player.questions) == (GAME[:2], 1)
    assert player.switch(player.game) == other


def test_a_new_game_on_both_sides_is_followed_without_a_question():
    player = Player()
    player.read(GAME)
    player.game = player.game.cleared()
    assert (player.read(GAME), player.read(OTHER), player.questions) == ((), OTHER, 0)


def test_rows_below_a_hidden_top_are_lined_up_by_their_words_or_asked_about():
    player = Player()
    assert (player.read(GAME[1:2], warnings=(ROW_ABOVE,)), player.questions) == ((), 1)
    player.read(GAME[:2])
    assert player.read(GAME[3:], warnings=(ROW_ABOVE,)) == GAME[:2]
    assert (player.read(GAME[1:], warnings=(ROW_ABOVE,)), player.questions) == (GAME, 1)


def test_a_blank_board_takes_the_shape_of_the_game_on_the_screen():
    player, rows = Player(), played(GUESSES[:3], ["crony", "pound"])
    assert player.watch(page(rows, look=replace(LOOK, boards=2, rows=7))) == rows
    assert (player.game.rules, player.game.in_doubt) == (Rules(5, 7, 2), False)


def test_boards_that_scroll_out_of_view_keep_what_was_known():
    answers = ["brick", "plant", "crony", "abbey", "stale", "quick", "irony", "moist"]
    rows, player = played(GUESSES[:3], answers), Player()
    look = replace(LOOK, theme=CLONE_THEMES["outlines-dark"], boards=8, rows=13, gap=0.2)

    def scrolled(turns, line):
        return page(rows[:turns], at=(20, 40 - int(look.box(0, 0, 2 * line).top())), look=look)

    assert (player.watch(scrolled(1, 0)), player.questions) == ((), 1)
    player.switch(Game.new(Rules(5, 13, 8)))
    assert (player.game.rules, player.unseen) == (Rules(5, 13, 8), (2, 3, 4, 5, 6, 7))
    for line in (1, 2, 3):
        player.watch(scrolled(1, line))
    assert (player.game.rows, player.game.in_doubt) == (rows[:1], False)
    assert player.watch(scrolled(3, 2))[0] == rows[0]
    assert player.unseen == (0, 1, 2, 3, 6, 7)
    for line in (3, 0, 1):
        player.watch(scrolled(3, line))
    assert (player.game.rows, player.game.in_doubt, player.questions) == (rows, False, 1)

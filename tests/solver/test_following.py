"""What the screen shows comes onto the board, and what is unclear is asked."""

from dataclasses import replace

import pytest

from solver.game.rules import Rules
from solver.player.attempt import BOARD_GAMES, Puzzle
from solver.player.following import Following, Query
from solver.readers.parts import Part
from solver.readers.reading import ROW_ABOVE, ROW_BELOW, SOME_BOARDS, Reading
from tests.solver.player import TODAY, WON, day
from tests.solver.positions import rows_of

DORDLE, QUORDLE, OCTORDLE = (BOARD_GAMES[name] for name in ("Dordle", "Quordle", "Octordle"))


@pytest.fixture
def following(player):
    return Following(player)


def seen(rows, **details):
    return Reading(rows_of(rows), **details)


def some_boards(rows, game=QUORDLE, across=2, warnings=()):
    boards = len(rows_of(rows)[0].colourings)
    part, rules = Part(boards, across, game.rules), Rules(boards=boards)
    return seen(rows, rules=rules, part=part, warnings=(SOME_BOARDS, *warnings))


def choices(following):
    return dict(following.query.choices)


def test_a_followed_win_is_recorded_only_once_the_player_says_whose_it_is(player, following):
    following.take(seen(WON))
    assert (player.rows, player.scores, following.query) == (WON, {}, Query())
    assert player.doubt_in(player.attempt) == "Was this the New York Times's Wordle of 10 Mar 2026?"
    player.confirm()
    assert player.scores == {0: "2/6"}


def test_another_game_on_the_screen_is_taken_only_after_a_question(player, following):
    player.play("fuzzy=BBBBB")
    for _ in range(2):
        following.drop_query()
        assert following.query == Query()
        following.take(seen("tarse=YYBBB"))
        assert "not the one on this board" in following.query.text
    following.take(seen(WON))
    assert player.rows == "fuzzy=BBBBB"
    choices(following)["Follow it"]()
    assert (player.rows, following.query) == (WON, Query())


def test_a_cropped_game_is_asked_about(player, following):
    following.take(seen("tarse=YYBBB", warnings=(ROW_ABOVE,)))
    assert (player.rows, "may be hidden" in following.query.text) == ("", True)


def test_a_correction_stays_but_an_emptied_board_takes_the_rows_again(player, following):
    following.take(screen := seen("tarse=YYBBB"))
    player.click(0, 4)
    following.drop_query()
    following.take(screen)
    assert (player.rows, following.query) == ("tarse=YYBBY", Query())
    player.new_game()
    following.drop_query()
    following.take(screen)
    assert player.rows == "tarse=YYBBB"


@pytest.mark.parametrize(
    ("in_hand", "rows", "rules", "puzzle"),
    [
        (Puzzle(day=TODAY), "slate=BBBBY,BGBYB", DORDLE.rules, DORDLE),
        (Puzzle(day=TODAY), "planet=BBBBYB", Rules(6), Puzzle(rules=Rules(6))),
        (DORDLE, "tarse=YYBBB", Rules(), Puzzle(day=TODAY)),
        (Puzzle("classic"), "tarse=YYBBB", Rules(), Puzzle("classic")),
    ],
)
def test_an_empty_board_gives_way_to_the_screens_shape(
    player, following, in_hand, rows, rules, puzzle
):
    player.open(in_hand)
    following.take(seen(rows, rules=rules))
    assert (player.puzzle, player.rows) == (puzzle, rows)


@pytest.mark.parametrize(
    ("in_hand", "puzzle"),
    [(Puzzle(day=day(-3)), Puzzle(day=TODAY)), (Puzzle("classic"), Puzzle("classic"))],
)
def test_follow_it_takes_todays_wordle_or_the_other_game_in_hand(
    player, following, in_hand, puzzle
):
    player.open(in_hand)
    player.play("fuzzy=BBBBB")
    following.take(seen(WON))
    choices(following)["Follow it"]()
    assert (player.puzzle, player.rows) == (puzzle, WON)


def test_follow_it_leaves_a_practice_game(player, following):
    player.deliver()
    player.start_practice()
    following.take(seen(WON))
    choices(following)["Follow it"]()
    assert (player.rows, player.hides_answer) == (WON, False)


@pytest.mark.parametrize(
    ("rows", "names", "unseen"),
    [
        ("slate=BBBBY,BGBYB", ["Quordle", "Octordle"], [2, 3, 4, 5, 6, 7]),
        ("slate=BBBBY,BGBYB,BBBBB,YBBBB", ["Octordle"], [4, 5, 6, 7]),
    ],
)
def test_some_boards_on_the_screen_may_be_of_any_larger_game(
    player, following, rows, names, unseen
):
    following.take(some_boards(rows))
    assert list(choices(following)) == names
    choices(following)["Octordle"]()
    assert (player.puzzle, following.unseen) == (OCTORDLE, unseen)


@pytest.mark.parametrize(
    ("picture", "places"),
    [
        (some_boards("slate=BBBBY,BGBYB"), ["1 to 2", "3 to 4"]),
        (some_boards("slate=BBBBY", across=1), ["1", "2", "3", "4"]),
        (some_boards("slate=BBBBY,BGBYB", across=1), ["1 to 2", "2 to 3", "3 to 4"]),
        (some_boards("slate=BBBBY,BGBYB,BBBBB,YBBBB", OCTORDLE), ["1 to 4", "3 to 6", "5 to 8"]),
    ],
)
def test_a_picture_of_some_boards_asks_which_they_are(player, following, picture, places):
    following.paste(picture, as_whole=print)
    assert list(choices(following)) == [*places, "The whole game", "Cancel"]
    assert (choices(following)["The whole game"], player.rows) == (print, "")


def test_pictures_of_some_boards_add_up_to_the_game(player, following):
    lower = some_boards("slate=BBBBY,BGBYB", warnings=(ROW_BELOW,))
    following.paste(lower, as_whole=print)
    assert following.query.text == "Which boards of Quordle does the picture show?"
    choices(following)["3 to 4"]()
    assert (player.puzzle, following.unseen) == (QUORDLE, [0, 1])
    assert player.heard == [f"Read 2 boards from the image. {ROW_BELOW}"]
    following.paste(some_boards("slate=YBBBB,BBGBB"), as_whole=print)
    choices(following)["1 to 2"]()
    assert (player.rows, following.unseen) == ("slate=YBBBB,BBGBB,BBBBY,BGBYB", [])
    following.paste(replace(lower, rows=rows_of("slate=BBBBY,BGBYB round=BBYBB,BBBBB")), print)
    assert (following.query, following.unseen) == (Query(), [0, 1])

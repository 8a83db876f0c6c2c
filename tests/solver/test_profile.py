"""What is kept for the player: boards, lists, scores, and the words that a puzzle gets."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from solver.coach.review import Review
from solver.game.game import Game
from solver.game.rules import InputError, Rules
from solver.player.attempt import BOARD_GAMES, Attempt, Puzzle
from solver.player.profile import BOARDS, OwnList
from solver.player.results import Result, Scores
from solver.words.entries import Entry
from solver.words.pools import OwnWords, PoolChoice, shipped_past
from tests.solver.player import LOST, SLOWER, TODAY, WON, day
from tests.solver.positions import rows_of

DORDLE = BOARD_GAMES["Dordle"]


def test_hard_mode_carries_over_to_new_games_with_one_board(player):
    player.edit(Game.with_hard_mode, True)
    for puzzle, hard in ((DORDLE, False), (Puzzle("classic"), True)):
        player.open(puzzle)
        assert player.game.rules.hard == hard


def test_a_launch_returns_to_the_last_game_but_not_to_an_empty_day(start):
    start().open(DORDLE)
    player = start()
    assert player.puzzle == DORDLE
    player.pick(-3)
    assert player.profile.last_attempt(TODAY).puzzle.day == TODAY
    player.play("tarse=YYBBB")
    assert start().puzzle.day == day(-3)


def test_each_game_keeps_its_own_board():
    sequence = BOARD_GAMES["Quordle Sequence"]
    assert sequence.key == "classic/en/5/10/4s/"
    assert replace(sequence, rules=Rules(5, 10, 4)).key == "classic/en/5/10/4/"
    assert Puzzle(day=TODAY).key == "nyt/en/5/6/1/2026-03-10"
    assert Puzzle(language="pt", site="Termo").key == "nyt/pt/5/6/1/Termo"


def test_a_recorded_game_comes_back_as_it_was_played(start, clock):
    (player := start()).paste_rows(LOST)
    player.edit(Game.with_answer, "tight")
    player.paste_rows(WON, on=-1)
    clock.move(days=3)
    profile = start().profile
    lost, late = (profile.attempt(Puzzle(day=day(offset)), day(3)) for offset in (0, -1))
    assert (lost.game.rows, lost.game.answer, lost.begun) == (rows_of(LOST), "tight", TODAY)
    assert (late.game.rows, late.game.answer, late.begun) == (rows_of(WON), "", day(3))


def test_a_recorded_game_takes_no_room_as_a_board_but_tomorrows_does(player):
    player.paste_rows("tarse=YYBBB", on=1)
    player.open_today()
    player.play(WON)
    assert [each.day for each in player.profile.store.get(BOARDS).values()] == [day(1)]


@pytest.mark.parametrize(
    "make",
    [
        lambda: Puzzle(day=day(-1726)),
        lambda: Puzzle("classic", TODAY),
        lambda: Puzzle("own", TODAY),
        lambda: Puzzle(day=TODAY, rules=Rules(6)),
        lambda: Puzzle(language="xx"),
        lambda: Attempt(Puzzle(), Game.new(Rules(4)), TODAY),
        lambda: Attempt(Puzzle(), Game.new(Rules(6)), TODAY),
        lambda: Result(day(-1726), 3),
        lambda: OwnList("mine", OwnWords()),
        lambda: OwnList("mine", OwnWords(("crane",), guesses=("planet",))),
        lambda: OwnList("mine", OwnWords(("crane", "sl4te"))),
        lambda: OwnList("mine", OwnWords(("crane", "slate"), (1,))),
        lambda: OwnList("mine", OwnWords(("crane", "slate"), (1, -0.5))),
    ],
)
def test_a_value_that_the_app_could_not_play_is_refused(make):
    with pytest.raises(InputError):
        make()


def test_a_length_that_a_language_lacks_is_refused_with_those_that_it_has():
    with pytest.raises(InputError, match="have 4 to 8 letters"):
        Puzzle(rules=Rules(9), language="nl")


def test_a_list_takes_no_title_of_a_shipped_one(player):
    words = OwnList("mine", OwnWords(("crane", "slate"), (0, None)))
    assert player.profile.add_list("classic", words) == "classic (2)"


def test_a_puzzle_gets_its_own_pool_language_length_and_refused_words(player):
    profile, french = player.profile, Puzzle("all", rules=Rules(6), language="fr")
    profile.set_refused(french, ["maison"])
    choice = PoolChoice("all", language="fr", length=6, refused=frozenset({"maison"}))
    assert profile.choice(french, TODAY) == choice
    assert profile.choice(Puzzle("a list that is gone"), TODAY) == PoolChoice()


@pytest.mark.parametrize(
    ("words", "pool", "shape", "name", "dated"),
    [
        (OwnWords(("crane",)), "nyt", {}, "mine", False),
        (OwnWords(guesses=("crane",)), "nyt", {}, "nyt", True),
        (OwnWords(guesses=("crane",)), "classic", {}, "classic", False),
        (OwnWords(guesses=("crane",)), "nyt", {"language": "fr"}, "nyt", False),
        (OwnWords(guesses=("crane",)), "nyt", {"language": "de"}, "nyt", False),
        (OwnWords(guesses=("crane",)), "nyt", {"rules": Rules(5, 7, 2)}, "nyt", False),
    ],
)
def test_a_guess_list_has_past_answers_only_in_the_daily_game(
    player, words, pool, shape, name, dated
):
    puzzle = Puzzle(player.profile.add_list("mine", OwnList(pool, words)), **shape)
    choice = player.profile.choice(puzzle, TODAY)
    assert (choice.name, choice.own, choice.language) == (name, words, puzzle.language)
    assert choice.past == (shipped_past() if dated else set())


def test_the_record_gives_the_past_answers_that_no_list_has(player):
    player.set_results(*(Result(day(-back), None, answer="abbot") for back in range(3)))
    player.set_results(Result(day(-3), 4))
    player.profile.add_past([Entry("about", day=day(-2))])
    past = player.profile.choice(player.puzzle, TODAY).past - shipped_past()
    assert past == {Entry("abbot", day=day(-1)), Entry("about", day=day(-2))}


def test_a_key_works_out_neither_the_record_nor_the_past_answers_again(player):
    record, situation = player.profile.record, player.situation
    player.type("a")
    assert player.profile.record is record and player.situation is situation


def review_of(rows, skill, settled=False, app="", totals=(0.5, -0.25)):
    turns = [Mock(row=row) for row in rows_of(rows)]
    figures = {"totals": totals, "skill": skill, "luck": 40, "worst": None}
    return Mock(Review, turns=turns, app_rows=rows_of(app), settled=settled, **figures)


def test_a_review_scores_its_own_game_at_once_and_again_when_it_knows_more(player):
    player.receive(review_of(WON, 5))
    player.play(WON)
    for review, scores in (
        (review_of(SLOWER, 10, settled=True), None),
        (review_of("tarse=YYBBB baton=GGGGG", 10, settled=True), None),
        (review_of(WON, 10, totals=None), None),
        (review_of(WON, 20), (20, None)),
        (review_of(WON, 30), (20, None)),
        (review_of(WON, 40, app=SLOWER), (40, 3)),
        (review_of(WON, 50, app=SLOWER), (40, 3)),
        (review_of(WON, 60, app=LOST, settled=True), (60, 7)),
    ):
        player.receive(review)
        expected = scores and Scores(0.5, -0.25, scores[0], 40, None, scores[1])
        assert player.result.scores == expected

"""What a result is, and which day it belongs to."""

import pytest

from solver.game.editor import Editor
from solver.game.feedback import Row
from solver.game.game import Game
from solver.game.rules import Rules
from solver.player.attempt import BOARD_GAMES, Puzzle
from solver.player.profile import BOARDS, OwnList
from solver.player.record import Baseline
from solver.player.results import Result
from solver.readers.reading import Reading
from solver.words.entries import Entry
from solver.words.pools import OwnWords
from tests.solver.player import LOST, SLOWER, TODAY, WON, day
from tests.solver.positions import row_of, rows_of

FIVE_ROWS = "sweep=BBYBB graze=BYBBG route=YGBBG horde=BGGBG borne=BGGBG"


def test_a_sixth_row_is_no_loss_while_it_is_being_coloured(player):
    player.play(FIVE_ROWS)
    player.type("force")
    player.enter()
    player.click(5, 0, 2)
    assert (player.game.over, player.scores) == (True, {})
    player.click(5, 3, 2)
    assert player.scores == {0: "6/6"}


def test_a_loss_is_recorded_once_confirmed_and_undo_takes_that_back(player):
    player.paste_rows(LOST, on=0)
    assert player.scores == {}
    player.confirm()
    assert player.scores == {0: "X/6"}
    player.edit(Game.with_answer, "tight")
    assert player.result.answer == "tight"
    player.undo()
    assert (player.result.answer, player.heard) == ("", [])
    player.undo()
    assert (player.rows, player.scores) == (LOST, {})


def test_an_unconfirmed_ending_waits_for_the_player_overnight(start, clock):
    start().paste_rows(LOST)
    clock.move(days=1)
    (player := start()).confirm()
    assert player.scores == {0: "X/6"}
    assert start().puzzle.day == day(1)


@pytest.mark.parametrize(("seconds", "scores"), [(59, {}), (61, {0: "2/6"})])
def test_recolouring_the_last_row_takes_a_win_back_only_at_once(player, clock, seconds, scores):
    player.play("fight=BGGGG might=GGGGG")
    clock.move(seconds=seconds)
    player.edit(Game.with_hard_mode, True)
    player.click(1, 0)
    assert (player.rows, player.scores) == ("fight=BGGGG might=BGGGG", scores)
    player.undo()
    assert player.scores == {0: "2/6"}


def test_undo_takes_back_the_recording_and_redo_makes_it_again(player):
    player.deliver()
    player.type("abbot")
    player.solve()
    player.new_game()
    player.undo()
    assert (player.scores, player.streak) == ({0: "1/6"}, 1)
    player.undo()
    assert (player.scores, player.streak) == ({}, 0)
    assert player.heard == ["The game of 10 Mar 2026 is off your record. Redo puts it back."]
    player.redo()
    assert (player.scores, player.can_redo) == ({0: "1/6"}, True)


@pytest.mark.parametrize("guesses", [1, 5])
def test_undo_leaves_a_result_that_it_did_not_record(player, guesses):
    player.play(WON)
    player.set_results(Result(TODAY, guesses))
    player.click(1, 0)
    player.undo()
    player.undo()
    assert (player.scores, player.heard) == ({0: f"{guesses}/6"}, [])


@pytest.mark.parametrize(
    "what_if",
    [
        lambda player: player.new_game(),
        lambda player: player.click(0, 4),
        lambda player: player.edit(Game.without_row, 2),
        lambda player: [player.press(Editor.erased), player.type("t"), player.click(2, 0)],
        lambda player: player.paste_rows("tarse=YYBBB about=GGYBG abbot=GGGGB"),
        lambda player: [player.new_game(), player.play(WON)],
    ],
)
def test_no_what_if_changes_a_result(player, what_if):
    player.play(SLOWER)
    what_if(player)
    assert (player.scores, player.result.rows) == ({0: "3/6"}, rows_of(SLOWER))


@pytest.mark.parametrize(
    ("rows", "details", "why"),
    [
        (WON, {"warnings": ("A row may be missing.",)}, "may not be the whole game"),
        (WON, {"other_game": True}, "another game"),
        ("qzxvj=GGGGG", {}, "QZXVJ is not in"),
        ("qzxvj=BBBBB abbot=GGGGG", {}, "QZXVJ is not in"),
        ("tarse=YYBBB fuzzy=BBBBB abbot=GGGGG", {"hard": True}, "would refuse FUZZY"),
        (WON, {"on": 1}, "not out yet"),
    ],
)
def test_what_is_in_doubt_is_asked_even_after_a_restart(start, rows, details, why):
    (player := start()).paste_rows(rows, **details)
    assert (player.scores, why in player.doubt_in(player.attempt)) == ({}, True)
    if "on" not in details:
        player = start()
        player.edit(Game.toggled_letter, "w")
        assert (player.scores, why in player.doubt_in(player.attempt)) == ({}, True)
    player.confirm()
    assert len(player.scores) == 1


def test_a_doubtful_tile_keeps_a_board_off_the_record_until_it_is_accepted(player):
    player.paste_rows(WON, doubtful=frozenset({(0, 1)}))
    player.confirm()
    assert player.scores == {}
    player.edit(Game.without_doubts)
    assert player.scores == {0: "2/6"}


def test_a_game_whose_answer_was_given_in_advance_is_never_recorded(player):
    player.edit(Game.with_answer, "abbot")
    player.edit(Game.with_word, "abbot")
    player.confirm()
    assert (player.game.won, player.scores) == (True, {})


def test_a_doubt_lasts_until_the_board_is_replaced(player):
    player.paste_rows("tarse=YYBBB", warnings=("A row may be missing.",))
    player.play("abbot=GGGGG")
    assert player.scores == {}
    player.paste_rows(WON)
    assert player.scores == {0: "2/6"}


@pytest.mark.parametrize(("answer", "scores"), [("abbot", {0: "2/6"}), ("about", {})])
def test_a_win_must_be_with_the_days_known_answer(player, answer, scores):
    player.profile.add_past([Entry(answer, day=TODAY), Entry("crane", day=day(-2))])
    player.play(WON)
    assert player.scores == scores


@pytest.mark.parametrize(("days", "again"), [(1, WON), (1, SLOWER), (9, WON)])
def test_an_earlier_game_pasted_again_is_not_todays(player, clock, days, again):
    player.paste_rows(WON)
    clock.move(days=days)
    player.paste_rows(again)
    assert (player.scores, "10 Mar 2026" in player.doubt_in(player.attempt)) == ({0: "2/6"}, True)


def test_a_paste_that_wins_with_yesterdays_answer_is_asked_about(player):
    player.profile.add_past([Entry("abbot", day=day(-1))])
    player.paste_rows(WON)
    assert player.scores == {}


@pytest.mark.parametrize(
    ("offset", "rows", "recorded"), [(-1, "fuzzy=GGGGG", True), (-2, SLOWER, True), (1, WON, False)]
)
def test_a_paste_is_doubted_only_if_it_repeats_another_days_game(player, offset, rows, recorded):
    rows = rows_of(rows)
    player.set_results(Result(day(offset), len(rows), rows, answer=rows[-1].word))
    player.paste_rows(WON)
    assert (0 in player.scores) == recorded


def test_todays_own_game_pasted_again_is_in_no_doubt(player):
    player.set_results(Result(day(0), 2, rows_of(WON)))
    player.paste_rows(WON)
    assert player.attempt.doubt == ""


def test_a_future_puzzle_leaves_the_streak_alone(player):
    player.set_results(*(Result(day(-back), 3) for back in range(1, 11)))
    for ahead in (1, 2):
        player.paste_rows(WON, on=ahead)
        player.confirm()
    assert player.scores[1] == "2/6"
    assert (max(player.scores), player.profile.record.ahead, player.streak) == (1, [], 10)


@pytest.mark.parametrize(
    ("pasted", "scores"),
    [
        (WON, {0: "2/6"}),
        ("tarse=BBBBB fuzzy=GGGGG", {1: "2/6"}),
        ("talcs=YYBBB abbot=GGGGG", {1: "2/6"}),
        ("tazze=YYBBB abbot=GGGGG", {1: "2/6"}),
        ("tarse=YYGYB strap=GGGGG", {1: "2/6"}),
    ],
)
def test_a_paste_after_midnight_is_yesterdays_only_if_it_extends_that(
    player, clock, pasted, scores
):
    player.paste_rows("tarse=YYBBB")
    clock.move(hours=12, minutes=2)
    player.paste_rows(pasted)
    assert player.scores == scores


def test_a_paste_extends_yesterdays_board_only_with_all_its_rows_and_its_typed_word(player, clock):
    player.paste_rows("tarse=YYBBB")
    player.type("about")
    clock.move(days=1)
    for pasted, offset in (("tarse=YYBBB", 1), (WON, 1), (SLOWER, 0)):
        player.show(player.profile.attempt(Puzzle(day=TODAY), day(1)))
        player.paste_rows(pasted)
        assert player.puzzle.day == day(offset)


def test_a_board_from_under_a_wrong_clock_is_not_in_hand_at_the_next_launch(start, clock):
    clock.move(days=365)
    start().play("fuzzy=BBBBB")
    clock.move(days=-365)
    assert start().puzzle.day == TODAY


def test_a_paste_stays_in_the_game_in_hand_unless_it_has_too_many_rows(player):
    for guesses, stays in ((6, True), (5, False)):
        player.open(puzzle := Puzzle("classic", rules=Rules(guesses=guesses)))
        player.paste_rows(LOST)
        assert (player.puzzle == puzzle, player.rows) == (stays, LOST)


def test_an_erased_board_is_todays_unless_its_day_was_picked(player, clock):
    player.play("fuzzy=BBBBB")
    clock.move(days=1)
    for picked, scores in ((None, {1: "2/6"}), (-5, {-5: "(2/6)", 1: "2/6"})):
        if picked:
            player.pick(picked)
            player.play("fuzzy=BBBBB")
        for _ in range(5):
            player.press(Editor.erased)
        player.play(WON)
        assert player.scores == scores


def test_a_note_does_not_keep_an_erased_board_on_its_day_and_undo_brings_it_back(player, clock):
    player.play("fuzzy=BBBBB")
    player.edit(Game.toggled_letter, "w")
    clock.move(days=1)
    player.edit(Game.without_row, 0)
    assert player.puzzle.day == day(1)
    assert player.profile.attempt(Puzzle(day=TODAY), day(1)).game.blank
    player.undo()
    player.catch_up()
    assert (player.puzzle.day, player.rows) == (TODAY, "fuzzy=BBBBB")


def test_a_day_picked_under_a_wrong_clock_is_no_archive_game_on_that_day(player, clock):
    clock.move(days=365)
    player.pick(0)
    player.play("tarse=YYBBB")
    clock.move(days=-365)
    player.play("abbot=GGGGG")
    assert player.scores == {0: "2/6"}


def test_a_picked_day_takes_a_paste_until_the_day_turns(player, clock):
    player.pick(-5)
    player.paste_rows("tarse=YBBBB")
    player.paste_rows(WON)
    player.pick(-6)
    clock.move(days=1)
    player.play(SLOWER)
    assert player.scores == {-5: "(2/6)", 1: "3/6"}


def test_a_paste_stays_in_another_game_of_its_shape(player):
    player.open(Puzzle("classic"))
    player.paste_rows(WON)
    assert (player.puzzle, player.scores) == (Puzzle("classic"), {})
    dordle = BOARD_GAMES["Dordle"]
    player.paste(Reading((row_of("slate=BBBBY,BGBYB"),), rules=dordle.rules))
    assert player.puzzle == dordle
    player.paste_rows(WON)
    assert player.scores == {0: "2/6"}


@pytest.mark.parametrize("wrong_by", [365, 1, -2400])
@pytest.mark.parametrize("relaunch", [True, False])
def test_a_board_begun_under_a_wrong_clock_leaves_nothing_behind(start, clock, wrong_by, relaunch):
    clock.move(days=wrong_by)
    (player := start()).play("fuzzy=BBBBB")
    clock.move(days=-wrong_by)
    player = start() if relaunch else player
    player.play(WON)
    assert player.scores == {0: "2/6"}
    assert all(each.day <= day(1) for each in player.profile.store.get(BOARDS).values())


def test_results_after_the_clocks_day_are_left_out_but_kept(start, clock):
    start().play(WON)
    clock.move(days=-2400)
    (player := start()).play(SLOWER)
    player.confirm()
    assert (player.scores, len(player.profile.record.ahead)) == ({}, 1)
    clock.move(days=2400)
    assert start().scores == {0: "2/6"}


def test_a_game_added_again_on_a_later_day_is_still_of_its_day(start, clock):
    (player := start()).play(WON)
    player.take_off(0)
    player.edit(Game.toggled_letter, "w")
    assert (player.rows, player.scores) == (WON, {})
    player.new_game()
    clock.move(days=1)
    (player := start()).paste_rows(WON, on=0)
    assert (player.scores, player.streak) == ({0: "2/6"}, 1)


def test_another_ending_is_recorded_once_the_first_is_taken_off(player):
    player.paste_rows(SLOWER)
    player.take_off(0)
    player.paste_rows(WON)
    assert player.scores == {0: "2/6"}


def test_a_what_if_gives_no_answer_to_a_recorded_loss(player):
    player.paste_rows(LOST)
    player.confirm()
    player.paste_rows(WON)
    assert (player.scores, player.result.answer) == ({0: "X/6"}, "")


def test_keeping_the_recorded_game_brings_back_its_mode_too(player):
    player.play(SLOWER)
    player.paste_rows(WON, hard=True)
    player.show_recorded()
    assert (player.rows, player.game.rules.hard, player.settings.hard) == (SLOWER, False, False)


def test_the_nyts_totals_count_no_day_of_their_streak_twice(player, clock):
    figures = Baseline(day(-1), clock(), 100, 100, 40, 60, (0, 0, 100, 0, 0, 0))
    player.profile.set_baseline(figures)
    clock.move(minutes=5)
    for back, played in ((1, 100), (40, 100), (41, 101)):
        player.paste_rows(WON, on=-back)
        assert player.profile.record.totals.played == played
    assert (player.scores, player.streak) == ({-41: "(2/6)", -40: "2/6", -1: "2/6"}, 40)


def test_undo_brings_back_a_removed_list_with_its_board(player):
    title = player.profile.add_list("mine", OwnList("mine", OwnWords(("crane", "slate"))))
    player.open(Puzzle(title))
    player.profile.remove_list(title)
    player.catch_up()
    assert player.puzzle.day == TODAY
    player.undo()
    assert (player.puzzle.name, player.situation.choice.own.answers) == (title, ("crane", "slate"))


@pytest.mark.parametrize(
    ("rows", "typed", "won"),
    [
        ("tarse=YYBBB", "abbot", True),
        ("tarse=YYBBB", "fuzzy", False),
        ("", "qzxvj", False),
        ("tarse=YYBBB", "", False),
        ("fuzzy=BBBBB", "", True),
        ("spill=BBGGG drill=BGGGG befog=BBBBB trill=BGGGG", "", False),
        (f"{FIVE_ROWS} force=GGGBG", "", True),
    ],
)
def test_that_was_it_turns_green_only_what_can_be_the_answer(player, rows, typed, won):
    player.deliver()
    player.play(rows)
    player.type(typed)
    player.solve()
    assert (player.game.won, bool(player.scores), not player.heard) == (won, won, won)


def test_that_was_it_solves_the_board_that_the_word_fits_best(player):
    player.paste(Reading((row_of("slate=BBBBY,BBBBB"),), rules=BOARD_GAMES["Dordle"].rules))
    player.deliver()
    player.solve("round")
    assert player.game.solved_at == (None, 1)


def test_a_word_typed_after_the_win_keeps_the_board_off_the_record(player):
    won = Game.new(Rules()).with_rows(rows_of(WON))
    player.edit(lambda _: won.with_letter((2, 0), "a"))
    assert player.scores == {}


def test_rows_follow_the_spelling_of_their_list(player):
    words = OwnWords(("irmãos", "aviões"), keep_accents=False)
    player.open(Puzzle(player.profile.add_list("mine", OwnList("mine", words)), rules=Rules(6)))
    player.edit(Game.with_rows, [Row("aviões", "YBYYBG")])
    assert player.situation.rows == (Row("avioes", "YBYYBG"),)


def test_a_board_of_another_shape_keeps_its_language(player):
    player.open(Puzzle(language="fr"))
    player.paste(Reading((row_of("table=BBBBY,BBBBB"),), rules=BOARD_GAMES["Dordle"].rules))
    assert player.puzzle == Puzzle(rules=Rules(5, 7, 2), language="fr")


def test_moves_that_need_the_words_wait_for_the_worker(player, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("solver.player.questions.make_pool", None)
        player.play("tarse=BBBBB quick=GBBBB")
        player.type("buoys")
        player.start_practice()
        assert (player.game.lines[2].colours, player.practising) == ("BBBBB", False)
    player.deliver()
    assert (player.practising, player.game.rules) == (True, Rules())

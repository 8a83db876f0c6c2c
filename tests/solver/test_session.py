"""Undo, what the session tells the window, practice and the moves that need the words."""

from unittest.mock import Mock

import pytest

from solver.coach.retry import Mistake
from solver.game.clues import Notes
from solver.game.editor import Editor
from solver.game.game import Game, Kind
from solver.player.attempt import BOARD_GAMES, Attempt, Puzzle
from solver.player.profile import OPENERS, OwnList
from solver.player.results import Result
from solver.readers.reading import Reading
from solver.search.snapshot import Advice
from solver.search.verdict import Openers
from solver.words.entries import Entry
from solver.words.pipeline import accepted_corpus
from solver.words.pools import OwnWords
from tests.solver.player import LOST, SLOWER, TODAY, WON, day
from tests.solver.positions import rows_of

DORDLE = BOARD_GAMES["Dordle"]


def practise(player, answer="abbot", rows=""):
    game = Game.new(player.game.rules, answer, Kind.PRACTICE).with_rows(rows_of(rows))
    player.show(Attempt(player.puzzle, game, TODAY))


def test_undo_and_redo_go_one_step_at_a_time_and_stop_at_the_ends(player):
    def state():
        return player.game.lines[0].letters.strip(), player.can_undo, player.can_redo

    assert state() == ("", False, False)
    player.type("abc")
    seen = []
    for move in [player.undo] * 4 + [player.redo] * 4:
        move()
        seen.append(state())
    back = [("ab", True, True), ("a", True, True), ("", False, True), ("", False, True)]
    on = [("a", True, True), ("ab", True, True), ("abc", True, False), ("abc", True, False)]
    assert seen == back + on
    player.undo()
    player.type("x")
    assert state() == ("abx", True, False)
    player.undo()
    assert state() == ("ab", True, True)


def test_only_the_oldest_steps_are_forgotten(player, monkeypatch):
    monkeypatch.setattr("solver.player.session.MAX_UNDO", 3)
    player.type("abcd")
    for _ in range(4):
        player.undo()
    assert player.game.lines[0].letters == "ab   "


def test_a_key_that_changes_no_tile_and_a_new_game_on_an_empty_board_are_no_steps(player):
    player.press(Editor.moved, 0, 1)
    player.new_game()
    player.deliver()
    assert not player.can_undo


def test_the_window_hears_of_a_new_day_once(player, clock, monkeypatch):
    monkeypatch.setattr(player, "announce", (events := []).append)
    player.catch_up()
    assert events == []
    player.type("a")
    clock.move(days=1)
    for _ in range(2):
        player.catch_up()
    assert events == ["changed", "edited", "changed", "day_changed"]


def test_the_situation_is_new_by_the_time_the_window_hears_of_a_change(player):
    player.configure(everyday=False)
    assert not player.situation.everyday


def test_only_a_game_that_was_begun_on_its_day_becomes_outdated(player, clock):
    player.play("tarse=YYBBB")
    assert not player.outdated
    clock.move(days=1)
    player.catch_up()
    assert (player.puzzle.day, player.outdated) == (TODAY, True)
    for puzzle in (Puzzle(day=day(-5)), Puzzle(day=day(9)), Puzzle("classic")):
        player.show(Attempt(puzzle, player.game, TODAY))
        assert not player.outdated


def test_looking_around_shows_what_another_window_has_played(start):
    first, second = start(), start()
    first.play("tarse=YYBBB")
    second.catch_up()
    assert second.rows == "tarse=YYBBB"


def test_a_second_window_carries_on_from_the_first(start):
    first, second = start(), start()
    first.play("tarse=YYBBB")
    second.type("a")
    first.configure(on_top=True)
    assert [line.letters for line in first.game.lines[:2]] == ["tarse", "a    "]
    assert second.game == first.game


def test_a_paste_says_whether_it_covered_rows_and_keeps_the_clues_of_an_open_game(player):
    player.edit(Game.toggled_letter, "w")
    assert player.paste_rows("tarse=YYBBB") is False
    assert (player.paste_rows(WON, hard=True), player.game.notes.ruled_out) == (True, "w")
    player.paste_rows(SLOWER)
    assert (player.game.notes, player.game.rules.hard) == (Notes(), True)


def test_a_paste_leaves_practice_for_the_real_game(player):
    player.open(Puzzle("classic"))
    practise(player, "crane")
    player.paste_rows(WON)
    assert (player.rows, player.hides_answer, player.puzzle.pool) == (WON, False, "classic")


def test_a_paste_during_practice_may_extend_the_real_board_beneath(player):
    player.paste_rows("tarse=YYBBB", on=-1)
    practise(player, "crane", "fuzzy=BBBBB")
    player.paste_rows(WON)
    assert player.scores == {-1: "(2/6)"}


def test_a_paste_is_one_undo_step(player):
    player.paste_rows(WON)
    player.undo()
    assert (player.rows, player.can_undo) == ("", False)


def test_a_paste_of_several_boards_is_never_in_hard_mode(player):
    player.paste(Reading(rows_of("slate=BBBBY,BGBYB"), rules=DORDLE.rules, hard=True))
    assert player.game.rules == DORDLE.rules


def test_standing_by_a_result_without_rows_clears_the_board(player):
    player.set_results(Result(TODAY, 4))
    player.play(WON)
    player.show_recorded()
    assert (player.rows, player.scores) == ("", {0: "4/6"})


def test_practice_hides_advice_until_it_is_over_and_is_never_recorded(start):
    practise(player := start())
    assert (player.practising, player.spoilers, player.prompt) == (True, False, "")
    for word, rows in (("qzxvj", ""), ("tarse", "tarse=YYBBB"), ("abbot", WON)):
        player.edit(Game.with_word, word)
        player.enter()
        player.deliver()
        assert player.rows == rows
    assert (player.practising, player.spoilers, player.scores) == (False, True, {})
    assert (start().rows, start().hides_answer) == (WON, True)
    player.new_game()
    assert (player.rows, player.practising) == ("", True)
    player.type("a")
    player.open(Puzzle())
    assert not start().hides_answer


def test_hints_only_forecasts_no_more_than_the_rows_show(player):
    player.configure(hide_words=True)
    player.paste_rows("equip=BBBBB stamp=GBBBB shyly=GGBBB")
    player.deliver()
    player.type("shook")
    assert (player.spoilers, player.game.lines[3].colours) == (False, "GGBBB")


def test_a_forecast_that_comes_late_is_saved_and_takes_no_undo_step(start):
    (player := start()).paste_rows("equip=BBBBB stamp=GBBBB shyly=GGBBB")
    player.edit(Game.with_word, "shook")
    assert player.game.lines[3].colours == "GGBBB"
    player.deliver()
    assert player.game.lines[3].colours == "GGYBB"
    assert player.editor.game == player.game == start().game
    player.undo()
    assert player.game.pending is None


@pytest.mark.parametrize(
    ("meanwhile", "won"),
    [
        (lambda player: None, True),
        (lambda player: player.paste_rows("fuzzy=BBBBB"), False),
        (lambda player: player.paste_rows("about=GGYBG"), False),
        (lambda player: player.open(Puzzle("classic")), False),
        (lambda player: player.pick(-1), False),
    ],
)
def test_a_move_that_waits_for_the_words_is_dropped_if_the_board_changes(player, meanwhile, won):
    player.solve("abbot")
    meanwhile(player)
    player.deliver()
    assert (player.game.won, player.waiting) == (won, None)


def test_that_was_it_does_nothing_without_a_word_or_after_the_end(player):
    player.deliver()
    player.solve()
    for rows, word in ((WON, ""), (WON, "about"), (LOST, "tight")):
        player.paste_rows(rows)
        player.solve(word)
        assert player.rows == rows
    practise(player, rows="tarse=YYBBB")
    player.solve("abbot")
    assert (player.rows, player.heard) == ("tarse=YYBBB", [])


def test_that_was_it_takes_the_last_row_and_in_another_game_any_word(player):
    player.open(Puzzle("classic"))
    player.deliver()
    player.paste_rows("tarse=BBBBB could=BBBBB")
    player.solve("qzxvj")
    assert player.rows == "tarse=BBBBB could=BBBBB qzxvj=GGGGG"


def test_that_was_it_solves_no_second_board_with_the_same_word(player):
    player.paste(Reading(rows_of("slate=GGGGG,BBBBB"), rules=DORDLE.rules))
    player.deliver()
    player.solve()
    assert player.heard == ["SLATE cannot be the answer, going by the board."]
    player.solve("round")
    assert player.game.solved_at == (0, 1)


def test_that_was_it_solves_no_board_that_a_sequence_has_yet_to_show(player):
    player.open(BOARD_GAMES["Quordle Sequence"])
    player.edit(Game.with_rows, rows_of("slate=GBBBB,-,-,-"))
    player.deliver()
    player.solve("round")
    assert player.game.solved_at == (None,) * 4


def test_the_app_colours_a_past_day_only_if_it_is_sure_of_the_answer(player):
    player.profile.add_past([Entry("abbot", day=day(-1)), Entry("abbot", day=day(1))])
    player.profile.add_past([Entry("abbot", day=day(-2)), Entry("about", day=day(-2))])
    for offset, answer in ((1, ""), (-2, ""), (-3, ""), (-1, "abbot")):
        player.pick(offset)
        assert (player.past_answer, "colours it" in player.prompt) == (answer, bool(answer))
    player.paste_rows("tarse=BBBBB")
    assert player.rows == "tarse=BBBBB"
    player.press(Editor.retyping, 0)
    assert not player.prompt
    player.paste_rows(WON, on=-1)
    assert not player.prompt
    player.edit(Game.with_answer, "abbot")
    assert not player.past_answer


def test_a_past_answer_that_does_not_fit_a_loss_is_not_given_to_it(player):
    player.profile.add_past([Entry("abbot", day=day(-1))])
    player.paste_rows(LOST, on=-1)
    player.edit(Game.toggled_letter, "z")
    assert (player.rows, player.game.answer, player.scores) == (LOST, "", {})


def test_a_retry_is_not_saved_and_a_second_one_returns_to_the_same_game(start):
    (player := start()).play(SLOWER)
    reviewed = player.attempt
    for turn in (1, 2):
        player.try_again(reviewed, Mistake(70, turn, "about"), accepted_corpus())
        assert (len(player.game.rows), "judged" in player.prompt) == (turn, True)
    assert start().rows == SLOWER
    player.new_game()
    assert (player.rows, player.hides_answer) == (SLOWER, False)


def test_another_practice_game_is_no_retry(player):
    player.play(SLOWER)
    player.try_again(player.attempt, Mistake(70, 1, "about"), accepted_corpus())
    practise(player, "crane")
    assert player.retry is None


def test_a_retry_on_several_boards_returns_to_the_practice_that_it_interrupted(player):
    player.open(DORDLE)
    practise(player, "slate,abide", "slate=GGGGG,BBYBG crane=-,BBYBG")
    interrupted = player.attempt
    player.try_again(interrupted, Mistake(70, 1, "crane"), accepted_corpus())
    assert (player.rows, player.game.answers[0]) == ("slate=GGGGG,BBYBG", "slate")
    player.new_game()
    assert player.attempt == interrupted


def test_a_turn_with_impossible_colours_cannot_be_tried_again(player):
    player.paste_rows("rigor=YGGGG about=BBBBB")
    player.try_again(player.attempt, Mistake(70, 1, "about"), accepted_corpus())
    assert (player.retry, "cannot be tried again" in player.heard[0]) == (None, True)


def test_the_share_text_has_the_words_left_once_they_are_known_and_wanted(player):
    words = OwnWords(("abbot", "about", "abhor", "crane"))
    player.open(Puzzle(player.profile.add_list("mine", OwnList("mine", words))))
    player.paste_rows("fizzy=BBBBB abide=GGBBB about=GGYBG abbot=GGGGG")
    player.configure(share_words_left=True)
    plain = player.share_text(dark=True)
    player.deliver()
    rows = ["⬛⬛⬛⬛⬛ 4", "🟩🟩⬛⬛⬛ 3", "🟩🟩🟨⬛🟩 1", "🟩🟩🟩🟩🟩"]
    assert player.share_text(dark=True).splitlines() == ["Wordle 4/6", "", *rows]
    player.configure(share_words_left=False)
    assert player.share_text(dark=True) == plain


def test_a_row_that_spelling_would_lengthen_stays_as_it_is(player):
    player.open(Puzzle(language="de"))
    player.edit(Game.with_rows, rows_of("größe=BBBBB"))
    assert player.situation.rows == rows_of("größe=BBBBB")


def test_openers_that_the_search_has_found_are_kept(player):
    for openers in (None, found := Openers("mine", 7, ())):
        player.receive(Mock(Advice, openers=openers))
    assert player.profile.store.get(OPENERS) == {"mine": found}

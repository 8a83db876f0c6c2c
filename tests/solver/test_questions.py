"""The replies that a question about the board gets, and their order."""

from dataclasses import replace
from threading import Event

import pytest

from solver.advice.conflict import Diagnosis
from solver.advice.traps import Risk
from solver.coach.opener import OpenerReport
from solver.coach.review import Review
from solver.game.clues import NO_NOTES
from solver.game.rules import InputError, Rules
from solver.player.questions import Question, Situation, Solver
from solver.search.position import Position
from solver.search.snapshot import Advice
from solver.words.pools import OwnWords, PoolChoice
from tests.solver.positions import rows_of

ANSWERS = tuple(f"{letter}ight" for letter in "flmnrst")
CHOICE = PoolChoice("mine", own=OwnWords(ANSWERS, guesses=("flams", "fuzzy", "snort", "queue")))


def situation(rows="", **shape):
    rows = rows_of(rows)
    return Situation(CHOICE, Rules(**shape), rows, tuple(range(len(rows))), NO_NOTES, False)


@pytest.fixture
def ask(engine):
    solver = Solver(engine)
    return lambda *fields, **more: list(solver.replies(Question(*fields, **more), Event()))


def of_kind(kind, replies):
    return [reply for reply in replies if isinstance(reply, kind)]


def test_the_position_comes_first_and_then_advice_up_to_a_proof(ask):
    position, *advice = ask(situation("fuzzy=BBBBB"))
    assert (type(position), position.rows) == (Position, rows_of("fuzzy=BBBBB"))
    assert {type(each) for each in advice} == {Advice}
    assert advice[-1].proven
    assert all(advice[-1].verdict(word).exact for word in ANSWERS[1:])


def test_a_stopped_search_stays_stopped_and_a_finished_one_is_not_done_again(ask):
    board = situation("fuzzy=BBBBB")
    assert not ask(board, stopped=True)[-1].proven
    ask(board)
    assert ask(board, stopped=True)[1].proven
    assert not ask(situation(), stopped=True)[-1].proven


def test_a_typed_word_gets_its_value_and_its_risk_but_a_selected_one_no_risk(ask):
    board = situation("fuzzy=BBBBB", guesses=4)
    replies = ask(board, typed="queue")
    assert of_kind(Advice, replies)[-1].verdict("queue").exact
    assert {risk.word for risk in of_kind(Risk, replies)} == {"queue"}
    assert not of_kind(Risk, ask(board, selected="queue"))


def test_a_word_that_hard_mode_refuses_is_not_judged(ask):
    replies = ask(situation("fight=BGGGG", guesses=3, hard=True), typed="queue")
    assert not of_kind(Risk, replies)


def test_colourings_come_once_for_the_selected_word_and_then_get_follow_ups(ask):
    first, *later = of_kind(tuple, ask(situation(), selected="fight", wants_colourings=True))
    assert {str(each.row) for each in first} == {"fight=BGGGG", "fight=GGGGG"}
    assert later and all(each[0].follow_up for each in later)


def test_a_board_that_no_word_fits_gets_a_diagnosis_and_no_advice(ask):
    assert list(map(type, ask(situation("fight=YGGGG")))) == [Position, Diagnosis]


def test_a_review_takes_the_place_of_advice(ask):
    _, *reviews = ask(situation("fuzzy=BBBBB"), wants_review=True)
    assert ({type(each) for each in reviews}, reviews[-1].settled) == ({Review}, True)


@pytest.mark.parametrize("word", ["", "fuzzy"])
def test_an_opener_is_studied_on_the_empty_board(ask, word):
    _, *reports = ask(situation("fight=BGGGG"), opener=word)
    assert {type(each) for each in reports} == {OpenerReport}
    assert reports[-1].word == (word or reports[-1].own)


def test_a_study_that_cannot_be_made_replies_with_the_reason(ask):
    assert isinstance(ask(situation(), opener="zzzzz")[-1], InputError)


def test_the_last_click_and_remembered_openers_make_no_new_question():
    question = Question(situation())
    assert replace(question, last_coloured=(0, 0), openers=(None,)) == question

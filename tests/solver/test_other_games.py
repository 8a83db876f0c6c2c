"""Other sites' games: their names, their ways of colouring, and answers that the app lacks."""

import json
import random

import pytest

import resources
from main import main
from solver.advice.conflict import diagnose
from solver.advice.safety import safety_of
from solver.game.feedback import Row, feedback, yellows_first
from solver.game.rules import Rules
from solver.game.variants import VARIANTS
from solver.player.attempt import BOARD_GAMES, Puzzle, puzzle_of
from solver.search.analyse import analyse
from solver.search.board import Status
from solver.search.engine import Budget
from solver.search.position import Position
from solver.words.familiarity import familiarity
from solver.words.pools import PoolChoice, make_pool
from tests.solver.positions import board_of, own_pool, rows_of


def board_in(language, rows, pool="nyt", hard=False):
    choice = PoolChoice(pool, language=language)
    return Position(make_pool(choice), Rules(hard=hard), rows_of(rows)).boards[0]


def advised(capsys, *arguments, status=0):
    assert main(["advise", *arguments, "--json", "--seconds", "0.2"]) == status
    return json.loads(capsys.readouterr().out)


def test_each_named_game_has_words_and_a_board_of_its_own():
    puzzles = list(map(puzzle_of, VARIANTS))
    assert [puzzle.name for puzzle in puzzles] == [variant.name for variant in VARIANTS]
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles)
    for puzzle in puzzles:
        choice = PoolChoice(puzzle.pool, language=puzzle.language, length=puzzle.rules.length)
        assert make_pool(choice).corpus.length == puzzle.rules.length


def test_the_keys_of_stored_boards_stay():
    assert BOARD_GAMES["Quordle Sequence"].key == "classic/en/5/10/4s/"
    assert Puzzle(language="pt").key == "nyt/pt/5/6/1/"


def test_the_original_game_advises_only_its_own_words_but_takes_newer_ones(capsys):
    original = set(resources.original_guesses())
    assert len(original) == 12_972 and "tarse" not in original
    assert original >= set(resources.classic_answers())
    for arguments in (["--boards", "4"], ["tarse=BYBBG"]):
        result = advised(capsys, *arguments, "--pool", "classic")
        assert {each["word"] for each in result["suggestions"]} <= original
    assert {feedback("tarse", word) for word in result["candidates"]} == {"BYBBG"}


def test_yellows_from_the_right_say_what_those_from_the_left_do():
    dice = random.Random(1)
    for _ in range(500):
        guess, answer = ("".join(dice.choices("abc", k=5)) for _ in range(2))
        mirrored = Row(guess, feedback(guess[::-1], answer[::-1])[::-1])
        assert yellows_first(mirrored).colours == feedback(guess, answer)


def test_only_the_nyts_game_is_held_to_its_order_of_yellows(capsys):
    assert "otter" in advised(capsys, "droog=BYBYB", "--language", "nl")["candidates"]
    assert board_in("nl", "droog=BYBYB otter=GGGGG").status is Status.SOLVED
    assert board_in("en", "speed=BBBYY").status is Status.NO_WORD
    assert board_in("en", "speed=BBBYY", "classic").status is Status.OPEN


def test_a_surplus_yellow_is_forgiven_where_no_word_has_that_many():
    board = board_in("pt", "arara=YBYBY", hard=True)
    assert "canto" in board.words(board.candidates)
    assert board.objection("canto") is None
    assert board_in("pt", "arara=YBYBY canto=GGGGG").status is Status.SOLVED
    counted = board_in("pt", "aroma=YBBBY")
    assert {word.count("a") for word in counted.words(counted.candidates)} == {2}


def test_an_answer_that_no_list_has_still_gets_help(capsys):
    rows = [f"{word}={feedback(word, 'fiapz')}" for word in ("serto", "fiada", "lupas")]
    result = advised(capsys, *rows, "--language", "pt", status=1)
    assert result["reason"] == "Either the answer is not on the app's list, or a tile is wrong."
    assert result["known"][:2] == ["So far: F I A _ _", "P goes in place 4 or 5"]
    board = board_in("pt", " ".join(rows))
    tested = [len(set(word) - set("sertofiadlup")) for word in board.words(board.advisable)]
    assert len(set(result["test_word"]) - set("sertofiadlup")) == max(tested) > 2


def test_no_unknown_word_is_blamed_for_colours_that_clash():
    diagnosis = diagnose([board_of("crane=GBBBB moist=GBBBB", "classic")], [0, 1])
    assert diagnosis.reason and not diagnosis.unlisted


@pytest.mark.parametrize(
    ("language", "rows", "refused"),
    [("en", "tale=BBBY", "dorn"), ("nl", "karet=BBBBB", "lonis"), ("de", "harte=BBBBY", "lines")],
)
def test_where_the_list_is_unknown_only_common_words_are_advised(language, rows, refused, engine):
    pool = make_pool(PoolChoice(language=language, length=len(refused)))
    start = Position(pool, Rules(len(refused)))
    everyday = familiarity(pool.corpus).everyday
    assert start.advisable.any() and (everyday & pool.corpus.probes)[start.advisable].all()
    second = start.after(Row(*rows.split("=")))
    assert refused not in second.focus.words(second.advisable.nonzero()[0])
    word, _ = analyse(second, engine).first_suggestion(Budget(work=10**8))
    assert (everyday | pool.corpus.probes)[pool.corpus.index(word)]


def test_a_dutch_name_is_no_test_word():
    corpus = make_pool(PoolChoice(language="nl")).corpus
    assert corpus.probes[corpus.mask(["joost", "venlo", "paard"])].tolist() == [False, True, False]


def test_practice_deals_different_answers_while_there_are_enough():
    words = ["bbbbb", "ccccc", "ddddd", "eeeee"]
    board = Position(own_pool(words, weights=[90, 5, 1, 1]), Rules()).focus
    assert sorted(board.draw(4).split(",")) == words
    assert len(board.draw(8).split(",")) == 8


def test_no_word_on_safety_leaves_a_guessed_list_unnamed(engine):
    pool, answers = make_pool(PoolChoice(language="pt")), ["canto", "fumar"]
    for guesses in (4, 7):
        position = Position(pool, Rules(guesses=guesses, boards=2))
        for word in ("seria", "mudou"):
            position = position.after(position.row_for(word, answers))
            *_, advice = analyse(position, engine).best_guess(Budget())
            assert "the app's list" in safety_of(advice, advice.best.word).sentence

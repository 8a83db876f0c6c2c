import random
from dataclasses import replace
from itertools import islice
from threading import Event

import pytest

from solver.coach.grades import grade_of
from solver.coach.hints import hints
from solver.coach.opener import study_opener
from solver.coach.reasons import reason_for
from solver.coach.retry import Mistake, verdict_on
from solver.game.feedback import Row, feedback
from solver.game.rules import InputError
from solver.player.progress import progress, recent_mistakes, running_mean
from solver.player.record import Record
from solver.player.results import Result, Scores
from solver.search.engine import Budget
from solver.words.entries import Entry
from solver.words.familiarity import familiarity
from solver.words.pipeline import accepted_corpus
from tests.solver.player import LOST, SLOWER, TODAY, WON, day
from tests.solver.positions import advice_on, analysis_on, board_of, last, whole
from tests.solver.told import at, weighted


def test_what_a_hint_states_holds_for_every_word_left(engine):
    dice, start, stated = random.Random(3), board_of(), set()
    for _ in range(25):
        answer, *guesses = dice.sample(start.words(start.ordinary), 3)
        board = replace(start, rows=tuple(Row(each, feedback(each, answer)) for each in guesses))
        advice = last(analysis_on(board, engine).best_guess(Budget(work=0)))

        def claims(word):
            vowels = sum(letter in "aeiou" for letter in word)
            places = zip(word.upper(), ("1st", "2nd", "3rd", "4th", "5th"), strict=True)
            return {
                f"has {['no', 'one', 'two', 'three', 'four'][vowels]} vowel{'s' * (vowels != 1)}.",
                f"has {'no' if len(set(word)) == 5 else 'a'} repeated letter.",
                f"starts with {word[0].upper()}.",
                *(f"contains {letter}." for letter in word.upper()),
                *(f"has {letter} as its {place} letter." for letter, place in places),
            }

        for _, text in hints(advice):
            assert not text.startswith("The answer")
            if (claim := text.removeprefix("Every word left ")) != text:
                stated.add(claim.split()[0])
                assert all(claim in claims(word) for word in board.words(board.ordinary))
                holding = [claim in claims(word) for word in board.words(board.candidates)]
                assert board.weights[holding].sum() >= 0.99 * board.weights.sum()
        known = [text for _, text in hints(advice, [answer]) if text.startswith("The answer ")]
        assert len(known) >= 2
        assert {text.removeprefix("The answer ") for text in known} <= claims(answer)
    assert stated == {"has", "contains", "starts"}


def test_a_wasted_guess_is_explained_and_a_retry_is_judged(engine):
    advice = advice_on(board_of("slate=BBYBG", "classic"), engine, ["stare", "abide"])
    assert reason_for(advice, "stare", grade_of(advice, "stare")) == (
        "You knew that there was no S.",
        "On average STARE leaves 17 words here, and GARNI only 2.",
    )
    mistake = Mistake(44, 1, "stare")
    assert [verdict_on(word, mistake, advice) for word in ("stare", "abide", "garni")] == [
        "STARE: skill 44. A weak guess. You knew that there was no S. Try another word.",
        "ABIDE: skill 82. A good guess. That beats STARE.",
        "GARNI: skill 99. A perfect guess. You found it!",
    ]


def test_an_opener_is_studied_in_both_modes_with_the_best_second_words(engine):
    start = board_of(pool="classic")
    *_, report = islice(study_opener(whole(start), "slate", engine, Event()), 4)
    assert report.guesses["slate"] == pytest.approx(7928 / 2315, abs=0.02)
    assert (report.own, report.sure) == ("salet", {False: True, True: False})
    assert " ".join(sorted(report.guesses)) == "adieu arise audio crane raise salet slate stare"
    [commonest] = report.colourings
    assert (commonest.row.colours, commonest.chance) == ("BBBBB", 221 / 2315)
    assert commonest.follow_up == advice_on(start.after(commonest.row), engine).best.word


def studied(position, word, engine, **options):
    return list(study_opener(position, word, engine, Event(), **options))


def test_an_opener_is_called_safe_in_a_mode_only_once_that_is_shown(engine):
    weights = dict.fromkeys(["bight", "fight", "light", "might", "blimp"], 1)
    start = weighted(weights | {"crane": 1}, unlikely="crane", guesses=3)
    first, second, third, *_, final = studied(start, "might", engine)
    assert (first.word, first.own, first.guesses.keys()) == (
        "might",
        "blimp",
        {"might", "blimp", "crane"},
    )
    assert first.safety(False) == "Normal mode: thinking…"
    assert second.safety(False) == "Normal mode: safe. You can still win all 5 ordinary words."
    assert third.safety(True) == (
        "Hard mode: at risk. Even the best play after it can lose an ordinary word."
    )
    unsettled = replace(third, sure={True: None})
    assert unsettled.safety(True) == "Hard mode: the app could not settle whether it is safe."
    replies = {each.row.colours: each.follow_up for each in final.colourings}
    assert replies == {"BGGGG": "blimp", "YYBBB": "blimp", "BBBBB": "crane"}


def test_the_apps_own_opener_is_studied_by_default_and_known_figures_are_kept(engine):
    start = weighted(
        {f"{letter}{letter}ght": 1 for letter in "abcdefij"} | {"abcde": 1, "crane": 1}
    )
    *_, report = studied(start, "", engine, known={"crane": 9})
    assert report.word == report.own
    assert (report.guesses["crane"], len(report.colourings)) == (9, 6)


@pytest.mark.parametrize(
    ("boards", "word", "reason"),
    [
        (2, "slate", "Openers are compared for games on one board."),
        (1, "qzxvj", "QZXVJ is not in the word list."),
    ],
)
def test_an_opener_that_cannot_be_studied_is_refused(engine, boards, word, reason):
    with pytest.raises(InputError, match=f"^{reason}$"):
        studied(at(boards=boards), word, engine)


def test_practice_draws_ordinary_words_that_people_know():
    board = board_of()
    drawn = [board.pool.corpus.index(board.draw()) for _ in range(300)]
    assert board.pool.ordinary[drawn].all()
    assert familiarity(board.pool.corpus).everyday[drawn].all()


@pytest.mark.parametrize(("rows", "answer", "score"), [(WON, "abbot", 2), (LOST, "tight", "X")])
def test_a_past_day_colours_its_words_and_is_recorded(player, rows, answer, score):
    player.profile.add_past([Entry(answer, day=day(-1)), Entry(answer, day=TODAY)])
    assert not player.past_answer
    player.pick(-1)
    for row in rows.split():
        assert not player.game.answer
        player.type(row[:5])
        player.enter()
    assert (player.rows, player.scores) == (rows, {-1: f"({score}/6)"})
    assert player.result.answer == answer


def test_the_player_can_overrule_a_past_answer(player):
    player.profile.add_past([Entry("abbot", day=day(-1))])
    player.pick(-1)
    player.type("tarse")
    player.enter()
    player.click(0, 4)
    assert player.rows == "tarse=YYBBY"


def test_a_retry_plays_nothing_even_if_the_answer_is_typed(player):
    player.play(SLOWER)
    player.try_again(player.attempt, Mistake(70, 1, "about"), accepted_corpus())
    player.deliver()
    player.type("abbot")
    player.enter()
    assert (player.rows, player.retry.tried, player.scores) == ("tarse=YYBBB", "abbot", {0: "3/6"})
    player.new_game()
    assert (player.rows, player.retry) == (SLOWER, None)


def test_progress_is_averaged_over_a_fortnight_and_the_worst_turns_come_first():
    def scored(offset, guesses, skill):
        return Result(
            day(offset), guesses, scores=Scores(0, 0, skill, 50, Mistake(skill, 1, "about"), 3)
        )

    results = scored(-14, 2, 80), scored(-13, 4, 20), Result(day(-1), None), scored(0, 4, 60)
    guesses, app, skill = map(running_mean, progress(record := Record(results)))
    assert list(guesses.values()) == pytest.approx([2, 3, 13 / 3, 5])
    assert (app[TODAY], skill[TODAY]) == (3, 40)
    assert [mistake.skill for _, mistake in recent_mistakes(record)] == [20, 60, 80]

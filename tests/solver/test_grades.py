"""What the review says of a turn and of a game, from verdicts that are chosen here."""

from dataclasses import replace

import pytest

from solver.coach.grades import Grade, best_play, grade_of
from solver.coach.reasons import Reason, reason_for
from solver.coach.retry import Mistake, verdict_on
from solver.coach.review import Review, Turn
from solver.game.wording import Sureness
from solver.search.verdict import Verdict
from tests.solver.positions import row_of
from tests.solver.told import OUND, at, exact, told, weighted

EXACT, ESTIMATE = Sureness.EXACT, Sureness.ESTIMATE
PERFECT = Grade("wharf", 3, 0, 0, EXACT, False, False, 99, 0, EXACT)
SURE = exact("wharf", 3, guaranteed_in=4)
GAVE_UP = {"gave_up": True, "risky": True}


def graded(**changes):
    return replace(PERFECT, **changes)


@pytest.mark.parametrize(
    ("changes", "name", "mistake"),
    [
        ({}, "A perfect guess", False),
        ({"skill_sureness": ESTIMATE}, "As good a guess as the app found", False),
        ({"skill": 98}, "A very good guess", False),
        ({"skill": 90}, "A very good guess", False),
        ({"skill": 89}, "A good guess", True),
        ({"skill": 75}, "A good guess", True),
        ({"skill": 74}, "A fair guess", True),
        ({"skill": 50}, "A fair guess", True),
        ({"skill": 49}, "A weak guess", True),
        ({"skill": 0}, "A weak guess", True),
        ({"risky": True}, "A risky guess", True),
        (GAVE_UP, "This gave up a sure win", True),
    ],
)
def test_each_name_holds_from_its_score_upwards(changes, name, mistake):
    assert (graded(**changes).name, graded(**changes).is_mistake) == (name, mistake)


def test_luck_has_its_names_too():
    lucks = -9, -0.67, -0.65, -0.16, -0.15, 0.15, 0.16, 0.65, 0.67
    assert [graded(luck=luck).luck_text for luck in lucks] == [
        *("Luck 0 (very unlucky)", "Luck 14 (very unlucky)", "Luck 15 (unlucky)"),
        *("Luck 39 (unlucky)", "Luck 40 (average)", "Luck 59 (average)", "Luck 60 (lucky)"),
        *("Luck 84 (lucky)", "Luck 85 (very lucky)"),
    ]


def test_the_figures_of_a_turn_are_marked_where_they_are_estimates():
    assert graded(guesses_lost=-1e-9).figures == (
        "The word cost 0.00 guesses. The colours saved 0.00."
    )
    grade = graded(guesses_lost=0.25, win_chance_lost=0.02, luck=-0.5)
    assert replace(grade, luck_sureness=ESTIMATE).figures == (
        "The word cost 0.25 guesses and 2.0% of the chance to win. The colours cost ~0.50."
    )
    assert replace(grade, skill_sureness=ESTIMATE).figures == (
        "The word cost ~0.25 guesses and ~2.0% of the chance to win. The colours cost 0.50."
    )


def test_a_grade_is_the_difference_from_the_best_play():
    advice = told(
        at(OUND), SURE, exact("bound", 3.25, 1, guaranteed_in=4), exact("found", 3, 0.999)
    )
    assert grade_of(advice, "bound", exact("", 1.5)) == Grade(
        "wharf", 3, 0.25, 0, EXACT, False, False, 77, 0.75, EXACT
    )
    assert grade_of(advice, "bound", Verdict("", 1.5, 1)).luck_sureness is ESTIMATE
    assert grade_of(replace(advice, proven=False), "bound").skill_sureness is ESTIMATE
    assert grade_of(advice, "found") == Grade(
        "wharf", 3, 0, pytest.approx(0.001), EXACT, True, True, 44, 0, ESTIMATE
    )
    rough = grade_of(advice, "fuzzy", exact("", 1.5))
    assert rough.skill_sureness is rough.luck_sureness is ESTIMATE
    assert grade_of(advice, "qzxvj") is None
    assert grade_of(told(at(OUND), SURE, exact("found", 2, 0.999)), "found").skill == 45


def test_a_word_that_the_card_calls_safe_is_not_graded_as_risky():
    safe, short = (exact("bound", 3, win, ordinary_guaranteed_in=4) for win in (0.99, 0.989))
    grades = [grade_of(told(at(OUND), SURE, verdict), "bound") for verdict in (safe, short)]
    assert [grade.name for grade in grades] == ["A fair guess", "A risky guess"]


def test_the_word_that_was_played_wins_a_tie_and_nothing_else():
    others = exact("bound", 3), exact("found", 3.1), exact("hound", 2, 0.999), exact("pound", 2.9)
    advice = told(at(OUND), SURE, *others)
    words = "bound", "found", "hound", "qzxvj"
    assert [best_play(advice, word).word for word in words] == ["bound", *["wharf"] * 3]
    assert grade_of(advice, "pound").guesses_lost == 0


def reason(position, word, best, **changes):
    advice = told(position, exact(best, guaranteed_in=4), exact(word, 3, 0.9))
    return reason_for(advice, word, graded(best=best, **changes))


def among(words, rows="", **rules):
    return weighted(dict.fromkeys(words.split(), 1), rows, **rules)


FOUR = "bight fight light might"


@pytest.mark.parametrize(
    ("position", "word", "lesson"),
    [
        (at("crank=GGGGB"), "crane", "It was the only word left."),
        (among("bight fight light"), "bight", "Its chance of being the answer was 33%."),
        (among(FOUR), "bight", "It splits those 4 into 2 groups by their colours."),
        (among(FOUR, "zzzzz=BBBBB", guesses=2), "bight", "Its chance of being the answer was 25%."),
        (among(FOUR), "blimp", "Each word left would have given it different colours."),
        (among(FOUR), "zzzzz", "It tested for unlikely words."),
        (
            weighted({"bight": 9, "fight": 1}, unlikely="fight"),
            "fight",
            "Its chance of being the answer was 10%.",
        ),
    ],
)
def test_a_good_guess_is_told_its_merit(position, word, lesson):
    assert reason(position, word, word) == ("", lesson)


def test_a_good_guess_is_told_what_the_app_would_have_played():
    lessons = [reason(among(FOUR), "blimp", "flams", skill=each).lesson for each in (99, 98)]
    assert [
        lesson.removeprefix("Each word left would have given it different colours. ")
        for lesson in lessons
    ] == [
        "The app would have played FLAMS, which is about as good.",
        "The app would have played FLAMS.",
    ]


@pytest.mark.parametrize(
    ("word", "best", "known"),
    [
        ("stare", "abide", "there was no S"),
        ("crane", "abide", "the 3rd letter was not A"),
        ("cairn", "abide", "the 5th letter was E"),
        ("noise", "spare", "the answer contained A"),
        ("cairn", "round", ""),
    ],
)
def test_a_weak_guess_is_told_of_a_clue_that_the_best_one_heeds(word, best, known):
    found = reason(at("slate=BBYBG", "classic"), word, best, skill=50)
    assert found.known == (known and f"You knew that {known}.")


EASIER = "would have left words that are easier to tell apart."
LAST = {"rows": "zzzzz=BBBBB", "guesses": 2}
SHAPES = "bight fight light might crank crane"


@pytest.mark.parametrize(
    ("position", "word", "best", "changes", "lesson"),
    [
        (
            among("bight fight light"),
            "bight",
            "blimp",
            {},
            "BLIMP would have split these 3 -IGHT words into 3 groups, not 2.",
        ),
        (among("bight fight"), "zzzzz", "blimp", {}, f"BLIMP {EASIER}"),
        (among(FOUR), "bight", "fight", {}, f"FIGHT {EASIER}"),
        (among(FOUR, **LAST), "bight", "blimp", {}, f"BLIMP {EASIER}"),
        (
            among(FOUR),
            "bight",
            "fight",
            {"risky": True},
            "FIGHT would have won more often.",
        ),
        (
            among(SHAPES, guesses=2),
            "crank",
            "fight",
            GAVE_UP,
            "It could leave 4 -IGHT words and 1 guess. FIGHT would have kept the sure win.",
        ),
        (
            among(SHAPES, guesses=4),
            "crank",
            "fight",
            GAVE_UP,
            "It could leave 4 -IGHT words and 3 guesses. FIGHT would have kept the sure win.",
        ),
        (
            among(SHAPES),
            "crank",
            "fight",
            {},
            "On average CRANK leaves 3 words here, and FIGHT only 2.",
        ),
        (
            at("guard=GGGBB"),
            "fuzzy",
            "guava",
            {},
            "On average FUZZY leaves 2 words here, and GUAVA only 1.",
        ),
        (among(SHAPES), "crank", "crane", {}, f"CRANE {EASIER}"),
        (among(SHAPES, **LAST), "crank", "fight", {}, f"FIGHT {EASIER}"),
        (
            weighted({"bight": 3, "fight": 1}),
            "fight",
            "bight",
            {},
            "BIGHT had more chance of being the answer: 75%, not 25%.",
        ),
        (weighted({"bight": 3, "fight": 1}), "bight", "fight", {}, f"FIGHT {EASIER}"),
        (weighted({"bight": 501, "fight": 499}), "fight", "bight", {}, f"BIGHT {EASIER}"),
        (
            at("crank=GGGGB"),
            "crans",
            "crane",
            {},
            "CRANE was the only word left.",
        ),
    ],
)
def test_a_weak_guess_is_told_why_the_best_was_better(position, word, best, changes, lesson):
    assert reason(position, word, best, skill=50, **changes).lesson == lesson


def test_on_several_boards_only_the_words_left_are_compared():
    position = at("spill=BBGGG,GGGBB", "classic", boards=2)
    assert reason(position, "fuzzy", "decry", skill=50).lesson.startswith("On average FUZZY leaves")
    assert reason(position, "fuzzy", "decry", skill=95) == ("", "The app would have played DECRY.")
    assert reason(position, "decry", "decry") == ("", "")


def test_a_retry_is_judged_without_naming_the_best_word():
    others = exact("bound", 3.1, guaranteed_in=4), exact("mound", 3.5, guaranteed_in=4)
    advice = told(at(OUND), SURE, *others)

    def said(word, skill=60, played="mound"):
        return verdict_on(word, Mistake(skill, 2, played), advice)

    assert said("wharf") == "WHARF: skill 99. A perfect guess. You found it!"
    assert said("bound") == "BOUND: skill 90. A very good guess. That beats MOUND."
    again = "BOUND: skill 90. A very good guess. Try another word."
    assert said("bound", skill=90) == said("bound", played="bound") == again
    assert said("fuzzy") == verdict_on("fuzzy", Mistake(60, 2, "mound"), None) == "FUZZY: thinking…"


def turn_of(rows, grade=PERFECT, reason=("", ""), **rules):
    """The last of these rows."""
    after = at(rows, **rules)
    return Turn(row_of(rows.split()[-1]), after.before(len(after.rows) - 1), after, grade, reason)


@pytest.mark.parametrize(
    ("rows", "boards", "sentence", "colours"),
    [
        ("guard=GGGBB", 1, "Your opener left 2 words of 3,173.", "GGGBB"),
        ("guard=GGGBB guava=GGGBB", 1, "A perfect guess, and it left 1 word of 2.", "GGGBB"),
        ("guard=GGGBB guava=GGGGG", 1, "A perfect guess, and it was the answer.", "GGGGG"),
        ("vivid=GGGBB", 1, "Your opener left only 6 unlikely words.", "GGGBB"),
        ("spill=BBGGG,GGGGB", 2, "Your opener left 9 words of 6,346.", "BBBBB"),
        ("spill=BBGGG,GGGGG", 2, "Your opener solved a board.", "GGGGG"),
        (
            "spill=BBGGG,GGGGG drill=GGGGG,-",
            2,
            "A perfect guess, and it solved the last board.",
            "GGGGG",
        ),
    ],
)
def test_a_turn_says_what_came_of_it(rows, boards, sentence, colours):
    turn = turn_of(rows, boards=boards)
    assert (turn.sentence(), turn.tiles) == (sentence, (turn.row.word, colours))


def test_a_turn_has_its_counts_its_scores_and_its_reasons():
    turn = turn_of("guard=GGGBB guava=GGGBB", reason=Reason("Known.", "Lesson."))
    assert (turn.words_before, turn.words_after) == (5, 3)
    assert turn_of("guard=GGGBB guava=GGGGG").words_after == 1
    assert turn_of("spill=BBGGG,GGGGG", boards=2).words_after == 11
    assert turn.sentence().endswith(" of 2. Known. Lesson.")
    assert turn.sentence(spoilers=False).endswith(" of 2. Known.")
    assert turn.scores == "Skill 99 · Luck 50 (average)"
    opener = turn_of("guard=GGGBB", graded(gave_up=True))
    assert opener.scores == "Opener · Luck 50 (average)"
    assert opener.sentence() == "This gave up a sure win, and it left 2 words of 3,173."
    waiting = replace(turn, grade=None)
    assert (waiting.scores, waiting.sentence()) == ("", "Thinking…")


def review_of(*grades):
    return Review(tuple(turn_of("guard=GGGBB", grade) for grade in grades), settled=True)


def test_a_games_skill_leaves_out_the_opener_and_its_luck_does_not():
    opener = graded(skill=10, expected=3.5, guesses_lost=0.5, luck=-9)
    game = review_of(opener, graded(skill=90, luck=0.75), graded(skill=70, guesses_lost=0.25))
    assert (game.skill, game.luck, game.totals) == (80, 46, (0.75, -8.25))
    assert game.worst == (70, 2, "guard")
    assert game.summary == (
        "Best play expects 3.50 guesses. Your choices cost 0.75, and luck cost 8.25."
    )
    assert review_of(opener).skill is review_of(opener, PERFECT).worst is None


@pytest.mark.parametrize("figure", ["skill_sureness", "luck_sureness"])
def test_one_estimate_marks_the_whole_summary(figure):
    game = Review(review_of(PERFECT, graded(**{figure: ESTIMATE})).turns)
    assert game.summary == (
        "Still refining. Best play expects ~3.00 guesses. "
        "Your choices cost ~0.00, and luck saved ~0.00."
    )


def test_a_cost_that_rounds_to_nothing_has_no_sign():
    assert "Your choices cost 0.00," in review_of(graded(guesses_lost=-0.001)).summary


def test_a_game_has_no_scores_until_every_turn_is_judged():
    for game in review_of(), review_of(PERFECT, PERFECT, None):
        assert (game.totals, game.skill, game.luck, game.worst) == (None,) * 4
        assert game.summary == "Reviewing…"

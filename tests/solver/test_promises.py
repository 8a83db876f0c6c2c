"""Each promise on the card, word for word, and what has to be known before it is made."""

from dataclasses import replace

import numpy as np
import pytest

from solver.advice import summary
from solver.advice.safety import Family, Level, family_of, outlook, safety_of
from solver.advice.traps import Risk, risk_of, trap_among
from solver.game.wording import Sureness
from solver.search.verdict import Verdict
from tests.solver.told import OUND, at, exact, told, weighted

SAFE, LIKELY, AT_RISK, LOST = Level.SAFE, Level.LIKELY, Level.AT_RISK, Level.LOST
TWO_BOARDS = "spill=BBGGG,GGGBB"
PORTUGUESE = "canto=BGGGG"
NO_ORDINARY = "vivid=GGGBB"
SAKE = "share shape shake stare stake"


def safety(position, verdict, **options):
    return safety_of(told(position, verdict), verdict.word, **options)


@pytest.mark.parametrize(
    ("rows", "game", "most", "sentence"),
    [
        (OUND, {}, 3, "Safe: 3 more guesses at most, whatever the word."),
        (OUND, {}, 1, "Safe: 1 more guess at most, whatever the word."),
        (OUND, {}, None, "Safe: 4 more guesses at most, whatever the word."),
        ("", {"pool": SAKE}, 5, "Safe: 5 guesses at most, if the answer is on your list."),
        (
            "spill=BBGGG",
            {"pool": "classic"},
            2,
            "Safe: 2 more guesses at most, if the answer is on the original list.",
        ),
        (TWO_BOARDS, {"boards": 2}, 4, "Safe: 4 more guesses at most, whatever the words."),
        (
            TWO_BOARDS,
            {"boards": 2, "pool": "classic"},
            4,
            "Safe: 4 more guesses at most, if the answers are on the original list.",
        ),
    ],
)
def test_a_guarantee_gives_its_number_and_the_words_that_it_covers(rows, game, most, sentence):
    assert safety(at(rows, **game), exact("share", guaranteed_in=most)) == (SAFE, sentence)


@pytest.mark.parametrize(
    ("rows", "pool", "danger", "sentence"),
    [
        (OUND, "nyt", "lound", "all 7 words left. Only an unlikely word such as LOUND"),
        ("guard=GGGBB", "nyt", None, "both words left. Only an unlikely word"),
        ("crank=GGGGB", "nyt", None, "the 1 word left. Only an unlikely word"),
        ("", "nyt", None, "all 3,173 ordinary words. Only an unlikely word"),
        (
            "spill=BBGGG",
            "classic",
            None,
            "all 6 words left on the original list. Only another word",
        ),
    ],
)
def test_a_guarantee_for_the_ordinary_words_says_what_is_left_out(rows, pool, danger, sentence):
    verdict = exact("share", win=0.99, ordinary_guaranteed_in=3, danger=danger)
    assert safety(at(rows, pool), verdict) == (SAFE, f"Safe for {sentence} could beat you.")


def test_on_several_boards_only_a_worst_case_is_a_guarantee():
    position = at("vivid=GGGBB,GGGBB", boards=2)
    assert safety(position, Verdict("vivre", 3, 1, guaranteed_in=4)).level is SAFE
    assert safety(position, exact("vivre", win=0.995)).level is AT_RISK


def test_a_list_that_may_lack_the_answer_blames_no_unlikely_word():
    verdict = exact("santo", win=0.995, ordinary_guaranteed_in=3, danger="banto")
    said = safety(at(PORTUGUESE, "pt"), verdict).sentence
    assert said.endswith(" words left on the app's list. Only another word could beat you.")


@pytest.mark.parametrize(
    ("rows", "verdict", "level", "sentence"),
    [
        (
            OUND,
            exact("wharf", win=0.9899, ordinary_guaranteed_in=3, danger="lound"),
            LIKELY,
            "You win 99 times in 100. It could also be LOUND, an unlikely word.",
        ),
        (
            OUND,
            Verdict("wharf", 3, 0.75, win_sureness=Sureness.BOUND, ordinary_guaranteed_in=4),
            LIKELY,
            "You win at least 3 times in 4. It could also be an unlikely word.",
        ),
        (
            NO_ORDINARY,
            exact("vivre", win=0.99),
            SAFE,
            "Safe for the likeliest words. Only an unlikely word could beat you.",
        ),
        (NO_ORDINARY, exact("vivre", win=0.98), AT_RISK, "At risk. You win 98 times in 100."),
        (OUND, exact("bound", win=0.999), AT_RISK, "At risk. You win 999 times in 1,000."),
        (OUND, exact("bound", win=0.001), AT_RISK, "At risk. You win 1 time in 1,000."),
        (OUND, exact("bound", win=0.00099), AT_RISK, "At risk. A win would take great luck."),
        (OUND, Verdict("bound", 3, 0), AT_RISK, "At risk. A win would take great luck."),
        (OUND, Verdict("bound", 3, 0.98), AT_RISK, "At risk. You win about 98 times in 100."),
        (
            OUND,
            exact("bound", win=0.8, danger="sound"),
            AT_RISK,
            "At risk: 7 -OUND words and 4 guesses. You win 4 times in 5.",
        ),
        (
            OUND,
            exact("bound", win=0.8, danger="jills"),
            AT_RISK,
            "At risk: a word such as JILLS could beat you. You win 4 times in 5.",
        ),
        (OUND, exact("wharf", win=0), LOST, "There are too few guesses left to win."),
    ],
)
def test_short_of_a_guarantee_the_chance_is_given(rows, verdict, level, sentence):
    assert safety(at(rows), verdict) == (level, sentence)


@pytest.mark.parametrize(
    ("guesses", "danger"),
    [
        (3, "7 -OUND words and 1 guess."),
        (8, "7 -OUND words and 6 guesses."),
        (9, "a word such as SOUND could beat you."),
    ],
)
def test_look_alikes_are_blamed_only_if_they_outnumber_the_guesses(guesses, danger):
    said = safety(at(OUND, guesses=guesses), exact("bound", win=0.5, danger="sound")).sentence
    assert said == f"At risk: {danger} You win 1 time in 2."


@pytest.mark.parametrize("rows", [OUND, NO_ORDINARY])
@pytest.mark.parametrize("sureness", [Sureness.ESTIMATE, Sureness.BOUND])
@pytest.mark.parametrize("win", [0.99, 1])
def test_an_estimate_is_never_called_safe(rows, sureness, win):
    verdict = Verdict("bound", 3, win, win_sureness=sureness)
    hope = "You should win, but that is an estimate and no guarantee."
    assert safety(at(rows), verdict) == (LIKELY, hope)
    assert safety_of(told(at(rows), verdict, losing={"bound"}), "bound").level is AT_RISK


def test_a_chance_names_a_list_that_is_only_the_apps_guess():
    position = at(PORTUGUESE, "pt")
    assert [safety(position, Verdict("santo", 3, win)).sentence for win in (0.5, 1)] == [
        "At risk. You win about 1 time in 2, going by the app's list.",
        "You should win, going by the app's list, but that is an estimate and no guarantee.",
    ]


def test_a_chance_on_the_players_own_list_needs_no_such_warning():
    position = weighted({"sake": 1, "bake": 1}, length=4)
    assert safety(position, exact("sake", win=0.5)).sentence == "At risk. You win 1 time in 2."


def test_while_the_search_goes_on_only_what_is_settled_is_told():
    def level(verdict, searching=True, can_improve=True):
        found = safety_of(told(at(OUND), verdict, can_improve=can_improve), "bound", searching)
        return found and found.level

    estimate = Verdict("bound", 3, 0.5)
    assert level(estimate) is None
    assert level(estimate, searching=False) is level(estimate, can_improve=False) is AT_RISK
    assert safety_of(told(at(OUND), estimate, can_improve=True), "bound").level is AT_RISK
    assert level(exact("bound", win=0.5)) is AT_RISK
    assert level(Verdict("bound", 3, 0.995, ordinary_guaranteed_in=4)) is SAFE
    assert level(exact("wharf")) is None


def test_the_outlook_counts_the_words_and_names_none_without_spoilers():
    advice = told(at(OUND), exact("bound", win=0.5, danger="sound"))
    assert outlook(advice, False).startswith("7 words left. At risk: 7 -OUND words")
    assert outlook(advice, False, spoilers=False) == "7 words left. At risk. You win 1 time in 2."
    assert (
        outlook(told(at(OUND), Verdict("bound", 3, 1), can_improve=True), True) == "7 words left."
    )


def family(find, words, *arguments):
    board = at().focus
    indexes = np.array([board.pool.corpus.index(word) for word in words.split()])
    return find(board, indexes, *arguments)


def test_a_family_is_the_narrowest_that_is_large_enough():
    found = [family(family_of, f"{SAKE} mound", "share", least) for least in (3, 4, 6)]
    assert found == [Family(4, 3, "SHA_E"), Family(3, 5, "S_A_E"), None]
    assert family(family_of, "crack black stack", "crack", 3) == Family(3, 3, "-ACK")
    assert family(family_of, "batch latch hitch", "batch", 3) == Family(3, 3, "-TCH")
    assert family(family_of, "baker later cater", "baker", 3) == Family(3, 3, "_A_ER")
    assert family(family_of, "crack block stick", "crack", 2) is None
    assert family(family_of, "mound", "crack", 1) is None


def test_a_trap_outnumbers_the_guesses_and_is_half_of_the_words():
    def size(words, guesses=2):
        return (trap := family(trap_among, words, guesses)) and trap.size

    assert size("bound found hound") == 3
    assert size("bound found hound", guesses=3) is None
    assert size("batch latch hitch match patch") == 4
    assert size("fuzzy vivid bound found hound crack skill") == 3
    assert size("fuzzy vivid bound found hound crack skill amaze") is None


SURE = exact("wharf", 3, guaranteed_in=4)
SEVEN, SIX = Family(4, 7, "-OUND"), Family(4, 6, "-OUND")


@pytest.mark.parametrize(
    ("guesses", "best", "typed", "gives_up", "risky", "trap"),
    [
        (6, SURE, exact("bound", win=0.9999), True, True, SIX),
        (6, SURE, exact("fuzzy", win=0.9), True, True, SIX),
        (8, SURE, exact("bound", win=0.9), True, True, SIX),
        (9, SURE, exact("bound", win=0.9), True, True, None),
        (4, SURE, exact("mound", win=0.5), True, True, SEVEN),
        (3, SURE, exact("bound", win=0.5), True, True, None),
        (6, SURE, exact("bound", win=0.995, ordinary_guaranteed_in=4), False, False, None),
        (6, SURE, exact("bound", win=0.98, ordinary_guaranteed_in=4), False, True, SIX),
        (6, exact("wharf", win=0.001), exact("bound", win=0), False, True, SIX),
        (6, exact("wharf", win=0.9), exact("bound", win=0.8991), False, False, None),
    ],
)
def test_a_typed_word_is_risky_if_it_gives_up_a_sure_win_or_loses_more_often(
    guesses, best, typed, gives_up, risky, trap
):
    advice, word = told(at(OUND, guesses=guesses), best, typed), typed.word
    expected = Risk(word, safety_of(advice, word), gives_up, risky, guesses - 3, trap)
    assert risk_of(word, advice) == expected


def test_the_closest_family_is_blamed_and_none_on_several_boards():
    position = weighted(dict.fromkeys(["bight", "might", "crank", "clack"], 1), guesses=2)
    advice = told(position, SURE, exact("zzzzt", win=0.5))
    assert risk_of("zzzzt", advice).trap == Family(4, 2, "-IGHT")
    advice = told(at(TWO_BOARDS, boards=2), SURE, exact("fuzzy", win=0.5))
    assert risk_of("fuzzy", advice).trap is None


def test_a_word_is_not_judged_until_it_is_searched_or_known_to_lose():
    assert risk_of("bound", told(at(OUND), SURE)) is None
    risk = risk_of("bound", told(at(OUND), SURE, losing=frozenset({"bound"})))
    assert risk == Risk("bound", None, True, True, 3, SIX)


@pytest.mark.parametrize(
    ("rows", "game", "word", "heading"),
    [
        ("", {"pool": SAKE}, "share", "Best first guess"),
        ("", {"pool": SAKE, "hard": True}, "share", "Best first guess for hard mode"),
        ("guard=GGGBB", {"pool": "classic"}, "guava", "The only word left"),
        (
            "spill=BBGGG,GGGGB",
            {"pool": "classic", "boards": 2},
            "fuzzy",
            "Best guess: it only tests letters",
        ),
        (OUND, {}, "wharf", "Best guess: it only tests letters"),
        (OUND, {}, "bound", "Best guess: 47% chance it's the answer"),
        (OUND, {}, "lound", "Best guess"),
        (
            "spill=GGGBB,BBGGG",
            {"pool": "classic", "boards": 2},
            "drill",
            "Best guess: 17% chance it's the answer on board 2",
        ),
    ],
)
def test_the_heading_says_what_the_advised_word_is(rows, game, word, heading):
    assert summary.heading(told(at(rows, **game), exact(word)), False) == heading


def test_the_heading_says_what_the_advice_depends_on():
    def heading(position, searching=False, **changes):
        return summary.heading(told(position, exact("share"), **changes), searching)

    everyday = replace(at(pool=SAKE), everyday=True)
    assert heading(everyday) == "Best first guess, among everyday words"
    position = weighted({"share": 1, "shape": 99}, "fuzzy=BBBBB")
    chance = ": 1% chance it's the answer"
    assert heading(weighted({"share": 99, "shape": 9901}, "fuzzy=BBBBB")) == "Best guess"
    assert heading(position, True, can_improve=True) == f"Best guess so far{chance}"
    assert heading(position, True) == heading(position, can_improve=True) == f"Best guess{chance}"


def test_the_advice_is_settled_only_if_it_is_the_one_word_left():
    def settled(position, word):
        return summary.is_settled(told(position, exact(word)))

    assert settled(at("crank=GGGGB"), "crane")
    assert not settled(at("crank=GGGGB"), "crans")
    assert not settled(at("guard=GGGBB"), "guava")
    assert not settled(at(TWO_BOARDS, boards=2), "drill")
    assert summary.only_word(at("crank=GGGGB").focus) is None
    assert summary.only_word(at("jazzy=BGGGG").focus) == "nazzy"
    assert summary.only_word(at("crank=GGGGB", "classic").focus) == "crane"


@pytest.mark.parametrize(
    ("rows", "pool", "sentence"),
    [
        ("jazzy=BGGGG", "nyt", "No other word that the game accepts fits."),
        ("fuzzy=BBGBB", "zzzzz zzzzy aazaa", "No other word on your list fits."),
        ("jazzy=BGGGG", SAKE, "No word of your list fits, but 1 other word does."),
        (
            "crank=GGGGB",
            "classic",
            "That is the only word of the original list that fits, but 1 other word fits too.",
        ),
        (
            "guard=GGGBB",
            "classic",
            "That is the only word of the original list that fits, but 4 other words fit too.",
        ),
    ],
)
def test_the_last_word_says_what_else_could_fit(rows, pool, sentence):
    assert summary.last_word(at(rows, pool).focus) == sentence


@pytest.mark.parametrize(
    ("rows", "pool", "boards", "sentence"),
    [
        ("", "nyt", 1, "3,173 words to choose from."),
        ("", "classic", 2, "2,315 words to choose from."),
        ("crank=GGGGB", "nyt", 1, "1 word left."),
        ("jazzy=BGGGG", "nyt", 1, "No ordinary word fits, but 1 unlikely word does."),
        (NO_ORDINARY, "nyt", 1, "No ordinary word fits, but 6 unlikely words do."),
        (NO_ORDINARY, "classic", 1, "No word of the original list fits, but 4 other words do."),
        ("spill=BBGGG,GGGGG", "nyt", 2, "8 words left."),
        ("vivid=GGGBB,BGGGG", "nyt", 2, "unlikely and 1 words left, and 5 guesses."),
        ("spill=BBGGG,GGGGB,GGGGG,GBGGG", "classic", 4, "6, 1 and 3 words left, and 5 guesses."),
    ],
)
def test_the_words_left_are_counted(rows, pool, boards, sentence):
    assert summary.words_left(at(rows, pool, boards=boards)) == sentence


def test_several_boards_are_told_of_their_last_guess():
    position = at("spill=BBGGG,GGGBB", "classic", boards=2, guesses=2)
    assert summary.words_left(position).endswith(" words left, and 1 guess.")


def test_the_pace_is_called_proven_only_of_the_best_guess_and_over_the_words_searched():
    def pace(position, verdict=SURE, **changes):
        return summary.pace(told(position, SURE, **changes), verdict)

    best, classic = "3.00 guesses expected, proven best", at("spill=BBGGG", "classic")
    assert pace(at(OUND)) == f"{best} over every word that fits, to within 0.003 of a guess."
    assert pace(at(TWO_BOARDS, boards=2)) == f"{best} over every word that fits."
    assert pace(classic) == f"{best} over the words on the original list."
    assert pace(replace(classic, everyday=True)).startswith(f"{best} with everyday words over")
    assert pace(classic, Verdict("drill", 3.456, 1)) == "About 3.46 guesses expected."
    unproven = "3.00 guesses expected. It is the best guess found, but not proven best."
    assert pace(classic, proven=False) == unproven
    tried = "3.00 guesses expected, the best of the openers tried."
    assert pace(at(pool=SAKE), proven=False) == tried

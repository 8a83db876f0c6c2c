"""The short sentences around the board and the lists."""

from dataclasses import replace
from datetime import date

import pytest

from solver.advice import lookup, summary
from solver.advice.colourings import Colouring, colourings_of, with_follow_ups
from solver.advice.forecast import shared_clues
from solver.advice.remarks import objections, remark
from solver.advice.safety import Family, Level, Safety
from solver.advice.traps import Risk
from solver.advice.unlisted import unlisted
from solver.game.clues import Notes
from solver.game.editor import Editor
from solver.game.feedback import Row
from solver.game.game import Game, Kind
from solver.game.rules import InputError, Rules
from solver.search.engine import Budget
from solver.words.entries import Entry
from solver.words.meanings import meaning_of
from solver.words.pools import PoolChoice, make_pool
from tests.solver.positions import rows_of
from tests.solver.told import at, exact, told, weighted

TRAP = Family(4, 6, "-OUND")
SAFE = Safety(Level.SAFE, "Safe for all 9 words left. Only an unlikely word could beat you.")
COLOUR_IT = "Click tiles to colour them, then press Enter."
PRACTICE = Game.new(Rules(), "cigar", Kind.PRACTICE)


def game_of(rows="", doubtful=(), **rules):
    return Game.new(Rules(**rules)).with_rows(rows_of(rows), doubtful)


def said(game, risk=None, spoilers=True):
    return remark(Editor.on(game), at().pool, risk, spoilers)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (
            game_of(),
            "Type your first guess, or click Play.\nThen click its tiles to match your game.",
        ),
        (PRACTICE, "The app has hidden a word. Type a guess and press Enter."),
        (
            Game.new(Rules(boards=2), "cigar,rebut", Kind.PRACTICE),
            "The app has hidden a word on each board. Type a guess and press Enter.",
        ),
        (PRACTICE.with_word("pound"), "Press Enter to play it."),
        (game_of().with_answer("cigar"), "Type your guesses. The tiles colour themselves."),
        (game_of("slate=BBBBB"), "To change a colour, click the tile or press 1 to 5."),
        (game_of("qzxvj=BBBBB").with_word("jills"), COLOUR_IT),
        (game_of("slate=GGGGG"), ""),
        (
            game_of("slate=BBBBB,-", boards=2, in_sequence=True),
            "When a new board appears, colour all of its rows to match your game.",
        ),
        (
            game_of().with_rows([Row("     ", "BBYBB")]),
            "The colours are in. Now type the words that you guessed.",
        ),
    ],
)
def test_the_line_under_the_board_says_what_to_do(game, text):
    assert said(game) == (text, False)


def test_the_line_offers_only_the_keys_and_buttons_that_there_are():
    assert said(game_of(), spoilers=False).text.startswith("Type your first guess here.\n")
    long = Editor.on(game_of("counterpart=BBBBBBBBBBB", length=11))
    assert remark(long, None, None, True).text.endswith("press 1 to 9.")
    assert said(game_of(boards=2, in_sequence=True)) == said(game_of())
    assert remark(Editor.on(game_of().with_word("pound")), None, None, True).text == COLOUR_IT
    retyping = remark(long.retyping(0), None, None, True)
    assert retyping == ("Click the tile to retype, then type its letter.", False)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (game_of("qzxvj=BBBBB"), "QZXVJ: Not in word list. Its colours still count."),
        (game_of("qzxvj=BBBBB").with_word("aaaaa"), "AAAAA: Not in word list."),
        (game_of("slate=GBBBB", hard=True).with_word("crony"), "CRONY: 1st letter must be S."),
        (
            game_of("slate=BBBBB", doubtful=[(0, 1)]),
            "Check the tiles marked “!”: they were hidden or hard to read.",
        ),
    ],
)
def test_a_row_that_needs_a_look_is_warned_of(game, text):
    assert said(game) == (text, True)


def test_each_row_is_held_to_the_rows_above_it():
    game = game_of("crony=BBBBB slate=GBBBB pudgy=BBBBB", hard=True).with_letter((3, 0), "q")
    assert objections(game, at().pool) == {2: "1st letter must be S"}


GIVES_UP = {"gives_up": True, "risky": True}


@pytest.mark.parametrize(
    ("changes", "spoilers", "text"),
    [
        ({"safety": SAFE}, True, f"Safe for all 9 words left. Used before.\n{COLOUR_IT}"),
        ({"safety": SAFE._replace(level=Level.LIKELY)}, True, f"Used before.\n{COLOUR_IT}"),
        ({}, True, f"Used before.\n{COLOUR_IT}"),
        ({"safety": SAFE}, False, COLOUR_IT),
        ({"risky": True}, False, COLOUR_IT),
        (GIVES_UP | {"guesses_after": 0}, False, COLOUR_IT),
        (GIVES_UP, False, "POUND gives up a sure win."),
        ({"risky": True}, True, "POUND is risky: it loses more often than the best guess."),
        (
            GIVES_UP | {"trap": TRAP, "guesses_after": 1},
            True,
            "POUND gives up a sure win: it could leave 6 -OUND words and 1 guess.",
        ),
        (
            {"risky": True, "trap": TRAP},
            False,
            "POUND is risky: it could leave 6 similar words and 4 guesses.",
        ),
    ],
)
def test_a_typed_word_is_called_safe_only_where_it_is(changes, spoilers, text):
    risk = replace(Risk("pound", None, False, False, 4, None), **changes)
    assert said(game_of().with_word("pound"), risk, spoilers) == (text, text.startswith("POUND"))


def test_what_all_the_words_left_share_is_coloured_in_advance():
    clues = shared_clues(weighted({"geese": 3, "genre": 2, "gleek": 1}, unlikely="gleek"))
    assert (clues.greens, clues.at_least) == ({(0, "g")}, {"g": 1, "e": 2, "s": 0})
    assert (
        shared_clues(weighted({"geese": 1}, unlikely="geese")).settled_colours("geese") == "GGGGG"
    )
    assert shared_clues(at("abbot=GGGGB")).settled_colours("abbey") == "GGGBB"
    assert shared_clues(at("spill=BBGGG,BBGGG", boards=2)).settled_colours("drill") == "BBBBB"


def test_the_colourings_of_a_guess_come_likeliest_first():
    position = weighted({"share": 1, "shape": 2, "shake": 3, "stare": 2}, unlikely="shape")
    assert colourings_of(position.focus, "stare") == (
        Colouring(Row("stare", "GBGBG"), 5 / 8, ("shake",), ("shape",)),
        Colouring(Row("stare", "GGGGG"), 2 / 8, ("stare",), ()),
        Colouring(Row("stare", "GBGGG"), 1 / 8, ("share",), ()),
    )


def test_a_follow_up_is_found_once_and_only_where_a_guess_can_follow(engine):
    def follow_ups(guesses_left, budget, known=None):
        rows = "fuzzy=BBBBB " * (6 - guesses_left)
        position = weighted({"shake": 3, "stare": 2, "share": 1}, rows)
        first, *others = colourings_of(position.focus, "stare")
        colourings = replace(first, follow_up=known), *others
        steps = with_follow_ups(position, colourings, engine, budget)
        return [[each.follow_up for each in step] for step in steps]

    assert follow_ups(2, Budget()) == [["shake", None, None], ["shake", None, "share"]]
    assert follow_ups(2, Budget(), "fuzzy") == [["fuzzy", None, "share"]]
    assert follow_ups(1, Budget()) == follow_ups(2, Budget(work=0)) == []


def help_with(rows, words, **rules):
    return unlisted(weighted(dict.fromkeys(words.split(), 1), rows, **rules).focus)


def test_what_is_known_of_an_unlisted_word_is_spelt_out():
    assert help_with("crane=GYBBB", "crane moist").known == (
        "So far: C _ _ _ _",
        "R goes in place 3, 4 or 5",
        "Letters not tried: I M O S T",
    )
    assert help_with("crane=GGGYB", "crane moist").known[1] == "N goes in place 5"
    assert help_with("geese=BGYBB", "geese moist").known[1] == "E goes in place 1 or 4"
    assert help_with("crane=GGGYY", "crane moist") == (
        ("So far: C R A _ _", "E goes in place 4", "N goes in place 5"),
        None,
    )
    assert help_with("crane=GGGGB moist=BBBBG", "crane moist") == (("So far: C R A N T",), "crant")


@pytest.mark.parametrize(
    ("words", "best"),
    [
        ("moist rrrmo", "moist"),  # more untried letters
        ("rumpa prume", "rumpa"),  # a new place for R
        ("ranee crane", "ranee"),
    ],
)
def test_the_test_word_tries_new_letters_and_then_new_places(words, best):
    assert help_with("crane=BYBBB", words).guess == best


def test_ties_between_test_words_go_to_common_letters_and_then_to_known_words():
    assert help_with("crane=BBBBB", "aaaab aaaad aaaaf bbbbc").guess == "bbbbc"
    assert help_with("crane=BBBBB", "dumpy fight dddda").guess == "dumpy"
    assert help_with("crane=BBBBB", "mitso moist smoit").guess == "moist"


def test_a_test_word_moves_as_many_known_letters_as_it_can():
    assert help_with("crane=BYYBB", "arccc arrcc rcccc acccc aaccc ccccr racce").guess == "racce"
    assert help_with("crane=BYBBB", "crane rbccc").guess == "rbccc"


def test_no_test_word_uses_up_the_last_guess():
    guesses = [help_with("crane=BYBBB", "crane moist", guesses=most).guess for most in (2, 3)]
    assert guesses == [None, "moist"]


def test_only_words_with_a_real_chance_stand_beside_the_advice():
    position = weighted(
        {"share": 6000, "shape": 3301, "shake": 100, "stare": 99, "shame": 500}, unlikely="shame"
    )
    assert lookup.other_likely_words(told(position, exact("shape"))) == ["share", "shake"]
    captions = [lookup.chance_caption(position.focus, word) for word in ("shake", "stare")]
    assert captions == ["1%", ""]
    crowd = weighted({f"{letter}ight": 1 for letter in "abcdefghijkl"})
    assert len(lookup.other_likely_words(told(crowd, exact("wharf")))) == 10
    assert lookup.other_likely_words(told(at("spill=BBGGG,GGGBB", boards=2), exact("wharf"))) == []


def test_the_words_left_are_listed_likeliest_first():
    listing = lookup.words_left(at("guard=GGGBB").focus)
    assert listing == (["guava", "guano"], [], ["guana", "guaco", "guans"])
    assert lookup.unlikely_heading(at().pool, listing.unlikely) == "3 unlikely words"
    assert lookup.unlikely_heading(at(pool="classic").pool, ["guano"]) == "1 other word"


def test_a_search_sets_used_words_apart_and_offensive_ones_last():
    pool = at().pool
    assert lookup.matches(pool, Notes(".ound", ruled_out="fhpr"), []) == (
        ["bound", "mound", "wound"],
        ["sound"],
        ["lound"],
    )
    boards = [rows_of("crank=GGGGB"), rows_of("jazzy=BGGGG")]
    assert lookup.matches(pool, Notes(), boards) == ([], ["crane"], ["crans", "nazzy"])
    crowd = lookup.matches(pool, Notes("b"), []).ordinary
    assert crowd == sorted(crowd)
    assert lookup.matches(pool, Notes(".itch"), []).unlikely[-1] == "bitch"


def test_only_english_words_are_given_a_meaning():
    sense = meaning_of("divot")
    assert lookup.meaning(at().pool, "divot") == sense != ""
    assert lookup.meaning(at().pool, "divot", named=True) == f"DIVOT: {sense}"
    assert lookup.meaning(at(pool="pt").pool, "divot", named=True) == ""
    assert lookup.meaning(None, "divot") == ""


def test_a_word_is_told_to_be_used_only_if_it_was():
    days = date(2021, 6, 19), date(2026, 2, 2), date(2026, 3, 1)
    past = frozenset({Entry("sissy"), *(Entry("cigar", day=day) for day in days)})
    pool = make_pool(PoolChoice(past=past))
    words = "cigar", "sissy", "rebut", "qzxvj"
    assert [lookup.history_of(pool, word, True) for word in words] == [
        "CIGAR: used on 19 Jun 2021 and 2 Feb 2026 and 1 Mar 2026.",
        "SISSY: used before.",
        "REBUT has not been the answer before.",
        "QZXVJ is not in the word list.",
    ]
    assert summary.last_use(pool, "qzxvj") == ""
    assert [summary.use_caption(pool, word) for word in words] == ["1 Mar 2026", "", "", ""]
    assert lookup.history_of(pool, "rebut", False) == (
        "REBUT is not among the past answers that the app has, but some are missing."
    )
    assert lookup.history_of(at(pool="all").pool, "rebut", True) == "REBUT is in the word list."


def test_a_pattern_takes_wildcards_and_refuses_other_signs():
    notes = lookup.notes_from(Rules(), "?a*_ ", "e, s", "t", ["", "", "r"])
    assert notes == Notes(".a", "es", "t", ("..r",))
    for pattern, reason in (
        ("a!7", "not “!”"),
        ("a7", "not “7”"),
        ("abcdef", "6 places, but a word has 5"),
    ):
        with pytest.raises(InputError, match=reason):
            lookup.notes_from(Rules(), pattern, "", "", [])

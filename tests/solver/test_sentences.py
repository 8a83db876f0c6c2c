"""The short sentences around the board and the lists."""

from dataclasses import replace
from datetime import date

import pytest

from solver.advice import lookup, summary
from solver.advice.remarks import remark
from solver.advice.safety import Family, Level, Safety, family_of
from solver.advice.traps import Risk, risk_of
from solver.advice.unlisted import unlisted
from solver.game.clues import Notes
from solver.game.editor import Editor
from solver.game.game import Game, Kind
from solver.game.rules import InputError, Rules
from solver.search.position import Position
from solver.words.entries import Entry
from solver.words.pools import PoolChoice, make_pool
from tests.solver.positions import advice_on, board_of, row_of, rows_of

OUND = Family(4, 6, "-OUND")
SAFE = Safety(Level.SAFE, "Safe for all 9 words left. Only an unlikely word could beat you.")


def said(game, risk=None, spoilers=True):
    return remark(Editor.on(game), board_of().pool, risk, spoilers)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (Game.new(Rules(), "cigar", Kind.PRACTICE), "has hidden a word. Type"),
        (Game.new(Rules(boards=2), "cigar,rebut", Kind.PRACTICE), "a word on each board"),
        (Game.new(Rules(), "cigar", Kind.STUDY), "colour themselves"),
        (Game.new(Rules()).with_rows(rows_of("slate=BBBBB")), "press 1 to 5."),
        (Game.new(Rules()).with_rows(rows_of("qzxvj=BBBBB")), "Not in word list. Its colours"),
    ],
)
def test_the_line_under_the_board_says_what_to_do(game, text):
    assert text in said(game).text


@pytest.mark.parametrize(
    ("changes", "spoilers", "text", "warning"),
    [
        ({"safety": SAFE}, True, "Safe for all 9 words left. Used before.\n", False),
        ({"safety": SAFE._replace(level=Level.LIKELY)}, True, "Used before.\n", False),
        ({"safety": SAFE}, False, "Click tiles", False),
        ({"gives_up": True, "risky": True}, False, "POUND gives up a sure win.", True),
        ({"gives_up": True, "risky": True, "guesses_after": 0}, False, "Click tiles", False),
        ({"risky": True}, True, "POUND is risky: it loses more often", True),
        ({"risky": True, "trap": OUND}, True, "POUND is risky: it could leave 6 -OUND words", True),
        ({"risky": True, "trap": OUND}, False, "POUND is risky: it could leave 6 similar", True),
    ],
)
def test_a_typed_word_is_called_safe_only_where_it_is(changes, spoilers, text, warning):
    risk = replace(Risk("pound", None, False, False, 4, None), **changes)
    line = said(Game.new(Rules()).with_word("pound"), risk, spoilers)
    assert (line.text[: len(text)], line.warning) == (text, warning)


def test_a_family_is_the_narrowest_that_is_large_enough():
    board = board_of()
    words = board.pool.corpus.mask(["share", "shape", "shake", "stare", "stake", "mound"])
    indexes = board.pool.corpus.everything[words]
    found = [family_of(board, indexes, "share", least) for least in (3, 4, 6)]
    assert found == [Family(4, 3, "SHA_E"), Family(3, 5, "S_A_E"), None]


def test_a_trap_is_what_one_colouring_of_the_guess_leaves(engine):
    advice = advice_on(board_of("adieu=BYBBY", hard=True), engine, ["mound"])
    assert risk_of("mound", advice).trap == Family(4, 7, "-OUND")


def test_an_unlisted_word_is_tested_in_the_places_that_are_left():
    help_ = unlisted(board_of("crane=BYBBB"))
    assert help_.known[:2] == ("So far: _ _ _ _ _", "R goes in place 1, 3, 4 or 5")
    assert not set(help_.guess) & set("cane")


def test_each_open_board_has_its_count():
    rows = (row_of("spill=BBGGG,GGGBB,GGGGG,BBGGB"),)
    position = Position(make_pool(PoolChoice("classic")), Rules(guesses=9, boards=4), rows)
    first, second, _, last = (len(board.candidates) for board in position.boards)
    assert len({first, second, last}) == 3
    assert (
        summary.words_left(position) == f"{first}, {second} and {last} words left, and 8 guesses."
    )


def test_only_words_with_a_real_chance_stand_beside_the_advice(engine):
    advice = advice_on(board_of("spill=BBGGG", "classic"), engine)
    board = advice.position.focus
    others = {"chill", "drill", "frill", "grill", "krill", "quill"} - {advice.best.word}
    assert set(lookup.other_likely_words(advice)) == others
    last = replace(advice, searched_best=replace(advice.best, word="quill"))
    assert len(lookup.other_likely_words(last)) == 5
    assert [lookup.chance_caption(board, word) for word in ("drill", "brill")] == ["17%", ""]


def test_a_word_is_told_to_be_used_only_if_it_was():
    pool = make_pool(PoolChoice(past=frozenset({Entry("cigar", day=date(2021, 6, 19))})))
    assert lookup.history_of(pool, "cigar", True) == "CIGAR: used on 19 Jun 2021."
    assert summary.use_caption(pool, "cigar") == "19 Jun 2021"
    assert lookup.history_of(pool, "rebut", True) == "REBUT has not been the answer before."
    assert "some are missing" in lookup.history_of(pool, "rebut", False)
    assert lookup.history_of(make_pool(PoolChoice()), "rebut", True) == "REBUT is in the word list."


def test_a_pattern_takes_wildcards_and_refuses_other_signs():
    assert lookup.notes_from(Rules(), "?a*", "e", "t", ["", "", "r"]) == Notes(
        ".a", "e", "t", ("..r",)
    )
    for sign in "!7":
        with pytest.raises(InputError, match=f"not “{sign}”"):
            lookup.notes_from(Rules(), f"a{sign}", "", "", [])

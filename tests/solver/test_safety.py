"""The streak comes first, and the card says just how safe it is."""

import random
from dataclasses import replace
from datetime import date

import pytest

import resources
from solver.advice import summary
from solver.advice.safety import Level, outlook, safety_of
from solver.advice.traps import risk_of
from solver.game.feedback import Row, feedback
from solver.game.wording import Sureness, hedged, marked, odds
from solver.search.autoplay import Autoplay
from solver.search.board import Status
from solver.search.engine import Budget
from solver.words.entries import Entry
from solver.words.familiarity import familiarity
from solver.words.pools import PoolChoice, make_pool, shipped_past
from tests.solver.positions import advice_on, analysis_on, board_of, last, own_board, whole

IGHT = ["might", "light", "night", "sight", "fight"]


def card(board, engine):
    advice = advice_on(board, engine)
    return safety_of(advice, advice.best.word)


def last_row(weights, unlikely):
    """On the accepted words, with one guess left."""
    board = board_of("fuzzy=BBBBB " * 5)
    pool, size = board.pool, board.pool.corpus
    chances = pool.weights * 0
    chances[[size.index(word) for word in weights]] = list(weights.values())
    ordinary = size.mask(weights.keys() - unlikely)
    return replace(board, pool=replace(pool, weights=chances, ordinary=ordinary))


def test_the_ordinary_words_are_the_plausible_the_original_and_the_used_ones():
    listed = {*resources.plausible_answers(), *resources.classic_answers(), "kefir", "loris"}
    assert len(listed) == 3173
    pool = make_pool(PoolChoice(past=shipped_past() | {Entry("demoi", day=date(2026, 1, 1))}))
    assert set(pool.corpus.text[pool.ordinary]) == listed | {"demoi"}


def test_speed_is_given_up_to_win_all_ten_words(engine):
    advice = advice_on(board_of("adieu=YBBGB story=GBBYB"), engine)
    assert len(advice.position.focus.candidates) == 10
    assert advice.best.guaranteed_in
    assert outlook(advice, False).endswith("at most, whatever the word.")


@pytest.mark.parametrize(
    ("rows", "hard", "level", "sentence"),
    [
        ("crane=BBYBB", False, Level.SAFE, "Safe: 5 more guesses at most, whatever the word."),
        (
            "tarse=BBBBY",
            True,
            Level.SAFE,
            "Safe for all 251 words left. Only an unlikely word such",
        ),
        ("adieu=BYBBY mound=BGGGG", True, Level.AT_RISK, "At risk: 7 -OUND words and 4 guesses."),
    ],
)
def test_the_card_words_each_kind_of_position(engine, rows, hard, level, sentence):
    safety = card(board_of(rows, hard=hard), engine)
    assert (safety.level, safety.sentence[: len(sentence)]) == (level, sentence)


@pytest.mark.parametrize(
    ("weights", "level", "sentence"),
    [
        (
            (300, 100),
            Level.LIKELY,
            "You win 3 times in 4. It could also be JILLS, an unlikely word.",
        ),
        (
            (100, 300),
            Level.LIKELY,
            "You win 1 time in 4. It could also be JILLS, an unlikely word.",
        ),
        ((980, 11), Level.LIKELY, "You win 99 times in 100. It could also be JILLS"),
        ((990, 10), Level.SAFE, "Safe for the 1 word left"),
    ],
)
def test_a_last_row_plays_its_ordinary_word_and_is_safe_from_99_percent(
    engine, weights, level, sentence
):
    board = last_row(dict(zip(("skill", "jills"), weights, strict=True)), {"jills"})
    assert advice_on(board, engine).best.word == "skill"
    safety = card(board, engine)
    assert (safety.level, safety.sentence[: len(sentence)]) == (level, sentence)


def test_an_ordinary_word_that_can_be_lost_is_never_safe_however_light(engine):
    safety = card(last_row({"skill": 10**6, "chill": 64}, set()), engine)
    assert safety.level is Level.AT_RISK
    assert safety.sentence.endswith("You win 9,999 times in 10,000.")


def test_the_count_of_words_left_never_rises(engine):
    dice, start = random.Random(0), board_of(hard=True)
    for answer in ["wound", *dice.sample(resources.accepted_words(), 30)]:
        board, counts = start, []
        for guess in ("adieu", "mound", "bound"):
            board = board.after(Row(guess, feedback(guess, answer)))
            counts.append(len(board.ordinary))
            said = summary.words_on(board) if board.status is Status.OPEN else ""
            assert said.startswith(f"{counts[-1]:,} word" if counts[-1] else "No ordinary word")
        assert counts == sorted(counts, reverse=True)


@pytest.mark.parametrize(
    ("rows", "hard", "word", "gives_up"),
    [
        ("", True, "salet", True),
        ("", True, "least", False),
        ("", False, "adieu", False),
        ("adieu=BYBBY", True, "mound", True),
        ("fuzzy=BBBBB vivid=BGBBB eight=BGGGG", False, "might", True),
    ],
)
def test_a_word_that_gives_up_a_sure_win_is_warned_of(engine, rows, hard, word, gives_up):
    board = board_of(rows, hard=hard)
    for advice in analysis_on(board, engine).best_guess(Budget(), [word]):
        if risk := risk_of(word, advice):
            break
    assert (risk.gives_up, risk.risky) == (gives_up, gives_up)


@pytest.mark.parametrize("everyday", [False, True])
@pytest.mark.parametrize("hard", [False, True])
def test_the_ordinary_guarantee_holds_in_play_even_with_little_work(engine, hard, everyday):
    dice = random.Random(f"{hard}{everyday}")
    start = replace(board_of(hard=hard), everyday=everyday)
    player = Autoplay(whole(start), engine, work=10**8)
    opener = player.play(["cigar"]).rows[0].word
    for answer in ["water", "wound", "jaded", *dice.sample(resources.plausible_answers(), 2)]:
        board = start.after(Row(opener, feedback(opener, answer)))
        analysis = analysis_on(board, engine)
        most = last(analysis.best_guess(Budget(work=10**9))).best.ordinary_guaranteed_in
        second = replace(player, start=whole(board))
        for word in dice.choices(board.words(board.ordinary), k=25):
            rows = second.play([word]).rows
            assert rows[-1].won
            assert len(rows) - 1 <= most


def test_with_everyday_words_an_unfamiliar_one_is_advised_only_to_keep_the_game_safe(engine):
    weights = dict.fromkeys(IGHT, 100)
    for probes, advised in (["flams", "films"], "films"), (["flams", "zebra"], "flams"):
        board = own_board(weights, [*IGHT, *probes], 2, hard=False, everyday=True)
        everyday = familiarity(board.pool.corpus).everyday
        assert not everyday[board.pool.corpus.index("flams")]
        best = advice_on(board, engine).best
        assert (best.word, best.guaranteed_in) == (advised, 2)


def test_words_are_chosen_by_how_sure_a_figure_is():
    assert [hedged("3", each) for each in Sureness] == ["about 3", "at least 3", "3"]
    assert [marked("3", each) for each in Sureness] == ["~3", "~3", "3"]
    assert list(map(odds, (0.5, 0.66, 0.81, 0.97, 0.9991, 1 - 1e-9))) == [
        *("1 time in 2", "2 times in 3", "4 times in 5", "97 times in 100"),
        *("999 times in 1,000", "9,999 times in 10,000"),
    ]


def test_no_opener_that_can_lose_scores_above_the_stored_ones(engine):
    analysis = analysis_on(replace(board_of(hard=True), everyday=True), engine)
    last(analysis.best_guess(Budget()))
    advice = last(analysis.runners_up(Budget()))
    rows, slate = advice.verdicts, advice.row_of("slate")
    assert rows.gives_up[slate]
    assert rows.regret[slate] >= max(rows.regret[advice.row_of(word)] for word in advice.shortlist)

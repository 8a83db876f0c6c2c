import random
from collections import Counter
from dataclasses import replace

import pytest

from solver.advice.conflict import diagnose
from solver.advice.repair import repairs, second_thought
from solver.game.clues import Notes
from solver.game.feedback import Row, feedback
from solver.game.game import Game
from solver.game.rules import Rules
from solver.search.board import Board
from solver.words.familiarity import familiarity
from tests.solver.positions import board_of, rows_of
from tests.solver.slips import repair_places
from tests.solver.told import at, weighted


@pytest.mark.parametrize(
    ("rows", "mended"),
    [
        ("salet=BBYYY title=BYYYG", "salet=BBYYY title=YYBYG"),
        ("rigor=YGGGG", "rigor=BGGGG"),
        ("crane=BBBBY moist=YYYBB emojo=GGGGG", "crane=BBBBY moist=YYYBB emoji=GGGGG"),
        ("carne=BGGBG brave=BGGBG", "crane=BGGBG brave=BGGBG"),
    ],
)
def test_the_slip_is_among_the_first_offers(rows, mended):
    offers = repairs(board_of(rows))
    assert rows_of(mended) in [offer.board.rows for offer in offers[:3]]
    assert all(len(offer.board.fitting) for offer in offers)


def typo_odds(typed, words):
    """For each word that may have been meant, against one mis-clicked tile."""
    near = [word for word in words if sum(map(str.__ne__, word, typed)) == 1]
    swaps = {typed[:n] + typed[n + 1] + typed[n] + typed[n + 2 :] for n in range(4)}
    typos = [*near, *swaps - {typed}]
    return {word: (0.02 if typed in words else 5) / len(typos) for word in typos if word in words}


def colour_odds(typed, meant):
    changes = [each for each in zip(*typed, meant.colours, strict=True) if each[1] != each[2]]
    if changes and len({letter for letter, _, _ in changes}) == 1:
        _, before, after = map(sorted, zip(*changes, strict=True))
        if before == after and "G" not in before:
            return 3
    return {1: 1, 2: 0.01}.get(len(changes), 0)


def plain_odds(rows, weights):
    """For each mended board, the odds of its slip times the chance of the words that fit it."""
    odds = Counter()
    for index, typed in enumerate(rows):
        others, typos = rows[:index] + rows[index + 1 :], typo_odds(typed.word, weights)
        for truth in weights:
            if any(feedback(word, truth) != colours for word, colours in others):
                continue
            # Beside the pool's own weights, a fiftieth goes by how common a word is.
            chance = 1.02 * weights[truth] / sum(weights.values())
            recoloured = Row(typed.word, feedback(typed.word, truth))
            slips = {recoloured: colour_odds(typed, recoloured)}
            for word in typos:
                slips[Row(word, typed.colours)] = typos[word] * (
                    feedback(word, truth) == typed.colours
                )
            for meant, slip in slips.items():
                odds[(*others[:index], meant, *others[index:])] += slip * chance
    return +odds


def test_the_offers_are_the_five_likeliest_by_a_plain_count():
    dice, full = random.Random(5), 0
    weights = {"".join(dice.choices("abcde", k=5)): dice.randint(1, 10**5) for _ in range(300)}
    # Only the NYT's game is held to one way of colouring.
    start = Board(replace(weighted(weights).pool, shipped=True), Rules())
    for _ in range(80):
        answer, first, second = dice.sample(list(weights), 3)
        typed = Row(first[:3] + dice.choice("abcde") + first[4], feedback(first, answer))
        if dice.random() < 0.6:
            typed = Row(first, "".join(dice.sample(typed.colours, 5)))
        rows = tuple(dice.sample([typed, Row(second, feedback(second, answer))], 2))
        if len((board := replace(start, rows=rows)).fitting):
            continue
        odds = plain_odds(rows, weights)
        # Players mostly guess words that fit.
        likelihood = {
            (row, then): each * (3 if feedback(row.word, then.word) == row.colours else 1)
            for (row, then), each in odds.items()
        }
        offers = {offer.board.rows: offer.odds for offer in repairs(board) if offer.columns}
        best = sorted(likelihood.values(), reverse=True)[:5]
        assert [likelihood[rows] for rows in offers] == pytest.approx(best)
        assert offers == pytest.approx({rows: odds[rows] for rows in offers})
        full += len(odds) > 5
    assert full


def labels(board, clicked=None, spoilers=True):
    return [offer.label([0, 2, 3], spoilers) for offer in repairs(board, clicked)]


def among(words, rows):
    return weighted(dict.fromkeys(words.split(), 1), rows).focus


@pytest.mark.parametrize(
    ("answer", "row", "change"),
    [
        ("crane", "crank=GGGBB", "make N green"),
        ("crane", "crank=GYGGY", "make R green and K grey"),
        ("crane", "eerie=BYYBG", "make the 2nd E grey"),
        ("crane", "eerie=YBYBB", "make the 1st E grey and the 3rd E green"),
        ("abide", "eerie=GBBGB", None),
        ("often", "sheep=BBGBB", "make the 1st E grey and the 2nd E green"),
        ("abide", "speed=BBBYY", "swap the colours of the Es"),
    ],
)
def test_an_offer_names_its_row_and_tiles(answer, row, change):
    offers = [f"Row 1, {change}"] * bool(change) + [f"Row 1, remove {row[:5].upper()}"]
    board = replace(among(answer, ""), rows=rows_of(row))
    assert labels(board) == labels(board, spoilers=False) == offers


def test_a_respelling_is_not_given_away_without_spoilers():
    board = among("crane brave", "carne=BGGBG")
    assert labels(board)[0] == repairs(board)[0].label([0]) == "Row 1, CRANE, not CARNE"
    assert labels(board, spoilers=False)[0] == "Row 1, correct the 2nd letter"


def test_the_tile_that_was_clicked_last_is_offered_first():
    board = weighted({"share": 9, "shake": 1}, "fuzzy=BBBBB stark=GBGBB").focus
    likelier, clicked = "Row 3, make R green", "Row 3, make K yellow"
    assert labels(board)[:2] == labels(board, (0, 4))[:2] == [likelier, clicked]
    assert labels(board, (1, 4))[:2] == [clicked, likelier]
    typo = weighted({"share": 9, "shake": 1}, "shame=GGGGG").focus
    assert labels(typo, (0, 3))[0] == "Row 1, make M grey"


def test_an_offer_mends_the_game_on_its_own_board():
    rows = "fuzzy=BBBBB,BBBBB crank=BBGBB,GGGYB"
    game = Game.new(Rules(boards=2)).with_rows(rows_of(rows))
    boards = weighted({"crane": 1, "shape": 1}, rows, boards=2).boards
    diagnosis = diagnose(boards, [0, 1])
    assert [offer.applied_to(game).rows for offer in diagnosis.repairs] == [
        rows_of("fuzzy=BBBBB,BBBBB crank=BBGBB,GGGGB"),
        rows_of("fuzzy=BBBBB,BBBBB"),
    ]


def test_a_diagnosis_places_tiles_as_the_game_does():
    rows = "fuzzy=BBBBB,BBBBB stark=GBGGB,GBGBB"
    boards = weighted({"share": 9, "shake": 1}, rows, boards=2).boards
    firsts = [
        diagnose(boards, [0, 2], tile).repairs[0].columns for tile in ((2, 9), (2, 4), (1, 9))
    ]
    assert firsts == [(4,), (3,), (3,)]
    diagnosis = diagnose(at("fuzzy=BBBBB,BBBBB rigor=BBBBB,YGGGG", boards=2).boards, [0, 2])
    assert diagnosis.reason == "Look at board 2. R is yellow, but no place is left for it."
    assert diagnosis.suspects == {(2, 5), (2, 9)}


@pytest.mark.parametrize(
    ("rows", "reason", "tiles"),
    [
        (
            "salet=BBYYY title=BYYYG",
            "No answer gives the colours of row 2: "
            "the first T turns yellow before a later one does.",
            "10 12",
        ),
        ("crane=GBBBB moist=GBBBB", "The 1st letter is C in row 1, but M in row 2.", "00 10"),
        ("crane=BGBBB brick=BYBBB", "The 2nd letter is R in row 1, but not in row 2.", "01 11"),
        ("crane=BBBBB micro=BBYBB", "Row 1 shows no C, but row 2 shows one.", "00 12"),
        ("speed=BBYBB eerie=YYBBB", "Row 1 shows only 1 E, but row 2 shows 2.", "02 03 10 11 14"),
        ("rigor=YGGGG", "R is yellow, but no place is left for it.", "00 04"),
        (
            "crane=YYYYB moist=YYBBB",
            "The colours ask for 6 letters, but a word has 5.",
            "00 01 02 03 10 11",
        ),
    ],
)
def test_a_conflict_names_its_tiles(rows, reason, tiles):
    diagnosis = diagnose(at(rows).boards, range(len(rows.split())))
    assert (diagnosis.reason, diagnosis.unlisted) == (reason, None)
    assert diagnosis.suspects == {tuple(map(int, tile)) for tile in tiles.split()}


@pytest.mark.parametrize("rows", ["pizza=GGGGB", "fjord=GGGYY", "fuzzy=GGGGB fuzil=GGGBB"])
def test_where_no_colours_clash_the_tiles_of_the_best_offer_are_marked(rows):
    diagnosis = diagnose(at(rows).boards, [1, 2])
    best = diagnosis.repairs[0]
    assert diagnosis.reason == "No accepted word gives these colours, so a tile is probably wrong."
    assert diagnosis.suspects == {(best.index + 1, column) for column in best.columns} != set()
    assert not diagnosis.unlisted


def test_clues_that_leave_no_word_can_be_cleared():
    notes = Notes(required="zq")
    diagnosis = diagnose([replace(among("crane brave", "crank=GGGGB"), notes=notes)], [0])
    assert diagnosis.reason == "Your extra clues rule out every word that is left."
    [offer] = diagnosis.repairs
    assert offer.label([0]) == "Clear the clues"
    assert offer.odds == pytest.approx(0.001 * 1.02 / 2)
    game = Game.new(Rules()).with_rows(rows_of("crank=GGGGB"))
    assert offer.applied_to(game.with_notes(notes)) == game


def test_clues_are_blamed_only_if_words_fit_without_them():
    alone, beside = (
        replace(at(rows).focus, notes=Notes(required="zqx")) for rows in ("", "pizza=GGGGB")
    )
    assert diagnose([alone], []).reason.startswith("Your extra clues")
    assert diagnose([beside], [0]).reason.startswith("No accepted word")


def test_clues_are_trusted_more_than_two_tiles():
    board = replace(among("crane brave", "crank=GGGGB"), notes=Notes(required="v"))
    assert labels(board) == [
        *("Row 1, make C grey and N grey", "Clear the clues", "Row 1, remove CRANK")
    ]


@pytest.mark.parametrize(("weight", "doubted"), [(2001, False), (1999, True)])
def test_a_slip_is_suggested_once_it_is_likelier_than_the_unlikely_word(weight, doubted):
    weights = {"crans": weight, "crank": 10**6}
    doubt = second_thought(weighted(weights, "crane=GGGGB crank=GGGGB", "crans").focus)
    assert (doubt and doubt.change) == ("make K green" if doubted else None)


def test_a_second_thought_is_one_tile_that_leaves_an_ordinary_word():
    weights = {"crans": 1, "crank": 10**6, "crane": 10**5}
    position = weighted(weights, "crane=GGGGB crank=GGGGB", "crans")
    changes = [diagnose(position.boards, [0, 1], tile).repairs[0].change for tile in (None, (0, 4))]
    assert changes == ["make K green", "make E green"]
    assert diagnose(position.boards * 2, [0, 1]) is None
    assert diagnose(weighted(weights, "crans=GGGGG", "crans").boards, [0]) is None
    assert diagnose(weighted(weights, "crank=GGGGB", "crans").boards, [0]) is None
    assert not second_thought(weighted(weights, "crane=GGGGB crank=GGGGB", " ".join(weights)).focus)
    far = weighted({"crans": 1, "crime": 10**7}, "crank=GGGGB", "crans")
    assert not second_thought(far.focus)
    diagnosis = diagnose(position.boards, [0, 1])
    assert (diagnosis.reason, diagnosis.suspects) == ("", set())
    game = Game.new(Rules()).with_rows(position.rows)
    assert diagnosis.repairs[0].applied_to(game).rows == rows_of("crane=GGGGB crank=GGGGG")


def test_no_correction_is_offered_where_the_unlikely_answer_is_the_likelier_story():
    board = board_of("tarse=BGBYB doily=BBBBB munch=BBBBY")
    assert board.chance_of("pasha") and not len(board.ordinary)
    assert second_thought(board) is None


@pytest.mark.parametrize("pool", ["nyt", "classic"])
def test_the_true_board_is_among_the_first_three_nine_times_in_ten(pool):
    places = list(repair_places(board_of(pool=pool).pool, games=150, seed=7))
    assert sum(place in (0, 1, 2) for place in places) >= 135


def test_no_correction_spells_an_offensive_word():
    board = board_of("tarse=BYBBB china=BBBGG plank=GGGGG")
    corpus = board.pool.corpus
    words = [row.word for repair in repairs(board) for row in repair.board.rows]
    assert words
    assert not (corpus.mask(words) & familiarity(corpus).offensive).any()

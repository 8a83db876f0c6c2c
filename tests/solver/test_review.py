import json
import random
from dataclasses import replace

import pytest

import resources
from main import main
from solver.coach.review import review
from solver.coach.scores import luck_score, skill_score
from solver.game.clues import Notes
from solver.game.feedback import Row, feedback
from solver.game.rules import InputError, Rules
from solver.game.wording import Sureness
from solver.search.engine import Budget
from solver.search.position import Position
from solver.search.terms import Terms
from solver.search.verdict import Verdict
from solver.words.pools import OwnWords, PoolChoice, make_pool
from tests.solver.positions import advice_on, board_of, choice_of, last, rows_of
from tests.solver.reference import Reference
from tests.solver.told import at, exact, told, weighted


def reviewed(rows, engine, choice=None, hard=False):
    return last(
        review(
            Position(make_pool(choice or choice_of()), Rules(hard=hard), rows_of(rows)),
            engine,
            Budget(60),
        )
    )


def test_skill_and_luck_equal_those_of_a_brute_force_search(engine):
    dice, gave_up = random.Random(1), 0
    for _ in range(15):
        words = dice.sample([word for word in resources.accepted_words() if "ake" in word], 14)
        guesses = dice.sample(words, 3)
        rows = [Row(guess, feedback(guess, guesses[-1])) for guess in guesses]
        choice = PoolChoice("own", own=OwnWords(tuple(words), guesses=tuple(words)))
        result = last(review(Position(make_pool(choice), Rules(), tuple(rows)), engine, Budget(60)))

        def values(turn, words=words, rows=rows, choice=choice):
            """Each guess's chance of losing and its mean guesses."""
            left = [w for w in words if all(feedback(g, w) == c for g, c in rows[:turn])]
            terms = Terms.of(Position(make_pool(choice), Rules()).focus)
            reference = Reference(dict.fromkeys(left, 1), words, terms)
            costs = {word: reference.cost(word, *reference.start(6 - turn)) for word in words}
            return {w: tuple(n / len(left) for n in divmod(costs[w], terms.price)) for w in words}

        for turn, judged in enumerate(result.grades):
            (best_loss, best), (loss, played) = (
                min(values(turn).values()),
                values(turn)[guesses[turn]],
            )
            after = 0 if rows[turn].won else min(values(turn + 1).values())[1]
            found = judged.expected, judged.guesses_lost, judged.win_chance_lost, judged.luck
            assert found == pytest.approx(
                (best, played - best, loss - best_loss, played - 1 - after)
            )
            gave_up += played > best
        assert len(result.grades) == 3
        assert result.app_rows[-1] == rows[-1]
    assert gave_up > 5


def test_the_scales_are_those_of_the_docs():
    assert [luck_score(saved) for saved in (-9, -0.75, 0, 0.75, 9)] == [0, 12, 50, 87, 99]
    assert skill_score([0, 0.1, 1, 9], False).tolist() == [99, 90, 36, 0]


def test_each_turn_says_why_and_the_worst_is_offered_again(engine):
    rows = "slate=BBBBB mound=BGGGG bound=BGGGG found=BGGGG wound=GGGGG"
    result = reviewed(rows, engine, choice_of("classic"))
    assert [turn.sentence() for turn in result.turns[1:3]] == [
        "A very good guess, and it left 6 words of 221. It splits those 221 into 63 groups by "
        "their colours. The app would have played COURD.",
        "A fair guess, and it left 5 words of 6. "
        "WHARF would have split these 6 -OUND words into 5 groups, not 2.",
    ]
    assert result.turns[2].sentence(spoilers=False) == "A fair guess, and it left 5 words of 6."
    assert result.turns[4].sentence().startswith("This gave up a sure win")
    assert result.worst == (0, 4, "wound")


def test_the_review_names_the_word_that_the_card_advised(engine):
    rows = "slate=GBGBG crony=BBBBB"
    advised = advice_on(board_of(rows, "classic"), engine).best.word
    equal = reviewed(f"{rows} puked=YBBYB", engine, choice_of("classic")).grades[-1]
    assert (equal.best, equal.skill) == (advised, 99)
    assert advised != "puked"


def test_the_values_are_the_proven_ones(engine):
    first, second = reviewed("slate=BBBBB fuzzy=BBBBB", engine, choice_of("classic")).grades
    assert first.guesses_lost == pytest.approx((7928 - 7920) / 2315)
    assert first.luck == pytest.approx(7928 / 2315 - 1 - 609 / 221)
    assert first.skill_sureness is second.skill_sureness is Sureness.EXACT
    assert second.name == "A fair guess"


IGHT = dict.fromkeys(["bight", "fight", "light", "might"], 1)


def test_a_review_fills_in_from_the_last_turn_and_settles_at_its_end(engine):
    game = weighted(IGHT, "might=BGGGG light=BGGGG fight=GGGGG")
    steps = list(review(game, engine, Budget(60)))
    judged = [sum(turn.grade is not None for turn in step.turns) for step in steps]
    assert judged == sorted(judged) and set(judged) == {0, 1, 2, 3}
    assert steps[judged.index(1)].turns[-1].grade
    assert [step.settled for step in steps] == [False] * (len(steps) - 1) + [True]
    assert {tuple(turn.row for turn in step.turns) for step in steps} == {game.rows}
    assert (steps[0].turns[1].words_before, steps[0].turns[1].words_after) == (3, 2)
    assert (steps[0].app_rows, steps[-1].grades[-1].luck_sureness) == ((), Sureness.EXACT)
    assert [grade.luck for grade in steps[-1].grades] == pytest.approx([-0.5, -0.5, 0.5])


def test_the_app_replays_a_lost_game_only_if_it_is_told_the_answer(engine):
    game = weighted(IGHT | {"bight": 9}, "might=BGGGG light=BGGGG", guesses=2)
    game = replace(game, notes=Notes(required="z"))
    unknown, known = (last(review(game, engine, Budget(60), answer)) for answer in ("", "fight"))
    assert (len(unknown.grades), unknown.app_rows) == (2, ())
    assert known.app_rows[0].word == known.grades[0].best == "bight"
    assert all(colours == feedback(word, "fight") for word, colours in known.app_rows)


class Gradual:
    """An analysis that values a word only if asked to, and proves nothing at its first go."""

    def __init__(self, position, engine, openers):
        self.position, self.verdicts, self.goes = position, {}, 0

    def best_guess(self, budget, words=()):
        self.goes += 1
        for word in "wharf", *words:
            self.verdicts.setdefault(word, Verdict(word, 3, 1))
            yield self.snapshot()

    def values_of(self, words, budget):
        self.verdicts |= {word: exact(word, 3) for word in words}
        yield self.snapshot()

    def snapshot(self):
        return told(self.position, *self.verdicts.values(), proven=self.goes > 1)


@pytest.mark.parametrize(
    ("pool", "opener"),
    [("classic", (False, True)), ("nyt", (True, False)), ("mound bound found", (True, True))],
)
def test_each_turn_is_studied_but_an_opener_only_as_far_as_is_quick(monkeypatch, pool, opener):
    made = []
    monkeypatch.setattr(
        "solver.coach.review.analyse", lambda *given: made.append(Gradual(*given)) or made[-1]
    )
    result = last(review(at("mound=BGGGG bound=BGGGG", pool), None, Budget(60)))
    assert (made[0].snapshot().proven, made[0].verdicts["mound"].exact) == opener
    assert result.grades[1].skill_sureness is Sureness.EXACT
    assert made[1].goes == 2


def test_a_game_on_several_boards_is_judged_but_not_replayed(engine):
    game = weighted(IGHT, "might=BGGGG,GGGGG fight=GGGGG,-", boards=2)
    result = last(review(game, engine, Budget(60), "fight"))
    assert (len(result.grades), result.app_rows) == (2, ())


def test_a_cancelled_review_judges_nothing(engine):
    (budget := Budget(60)).cancel.set()
    result = last(review(weighted(IGHT, "might=BGGGG fight=GGGGG"), engine, budget))
    assert (result.grades, result.app_rows) == ([], ())


def test_the_command_does_not_count_a_games_own_answer_as_used(capsys, tmp_path):
    (past := tmp_path / "past.txt").write_text("abbot")
    reports = []
    for flags in ([], ["--past", str(past)]):
        assert main(["review", "salet=BYBBG", "abbot=GGGGG", "--json", *flags]) == 0
        reports.append(json.loads(capsys.readouterr().out)["turns"][1])
    assert reports[0] == reports[1]


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("slate=BBYBG round=BBBBB", "Row 2, ROUND, breaks hard mode: 5th letter must be E"),
        ("abide=GGGGG abide=GGGGG", "after the end"),
        ("rigor=YGGGG", "no word"),
    ],
)
def test_a_game_that_cannot_have_been_played_is_refused(engine, rows, reason):
    with pytest.raises(InputError, match=reason):
        reviewed(rows, engine, hard=True)

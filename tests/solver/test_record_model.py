"""The session against a plain model of a player's record, over seeded weeks of use."""

import random
from itertools import count

import pytest

from solver.game.feedback import Row, feedback
from solver.game.game import Game
from solver.game.puzzles import puzzle_number
from solver.player.attempt import Puzzle
from solver.player.merging import Import, new_results
from solver.player.results import Result
from solver.readers.history.games import PlayedGame
from tests.solver.player import TODAY, day

FILLERS = ("fuzzy", "queen", "vivid", "mamma", "jiffy", "kayak")
ANSWERS = ("abbot", "crane", "slate", "world", "pinto")


class Model:
    """Each day's latest decision: its turn, and the guesses, "X" for a loss or None if removed."""

    def __init__(self):
        self.decisions, self.turns = {}, count(1)

    def decide(self, offset, guesses, archive=False):
        self.decisions[offset] = next(self.turns), guesses, archive

    def restore(self, backup):
        for offset, decision in backup.items():
            if decision[0] > self.decisions.get(offset, (-1,))[0]:
                self.decisions[offset] = decision

    def games(self, today):
        return {
            offset: (guesses, archive)
            for offset, (_, guesses, archive) in self.decisions.items()
            if guesses and offset <= today + 1
        }

    def streak(self, today):
        daily = {at: guesses for at, (guesses, archive) in self.games(today).items() if not archive}
        end = today - 1 if today not in daily else today + 1 if today + 1 in daily else today
        return next(length for length in count() if daily.get(end - length, "X") == "X")


@pytest.mark.parametrize("seed", range(8))
def test_the_record_follows_the_model(start, clock, seed):
    dice, model, backups = random.Random(seed), Model(), []
    windows, last_played = [start(), start()], {}

    def play(offset):
        """Plays a game out. One on a day that has its result is a what-if."""
        player.pick(offset)
        player.new_game()
        answer, guesses = dice.choice(ANSWERS), dice.choice([1, 2, 3, 4, 5, 6, "X"])
        words = FILLERS if guesses == "X" else (*FILLERS[: guesses - 1], answer)
        player.edit(Game.with_rows, [Row(word, feedback(word, answer)) for word in words[:-1]])
        player.play(str(Row(words[-1], feedback(words[-1], answer))))
        if offset in games or (guesses == "X" and dice.random() < 0.3):
            return
        if guesses == "X":
            player.confirm()
        # The very game that was once on the record for its day is still of that day.
        archive = offset < now and last_played.get(offset) != (answer, guesses, False)
        model.decide(offset, guesses, archive)
        last_played[offset] = answer, guesses, archive
        if guesses != "X" and dice.random() < 0.3:
            dice.choice([player.undo, lambda: player.click(len(words) - 1, 0)])()
            model.decide(offset, None)

    def fill_in():
        guesses = dice.randint(1, 6)
        player.set_results(Result(day(past), guesses))
        model.decide(past, guesses)
        last_played.pop(past, None)

    def take_off():
        if past in games:
            player.take_off(past)
            model.decide(past, None)

    def restore():
        if backups:
            backup, decisions = dice.choice(backups)
            player.restore(backup)
            model.restore(decisions)

    def import_and_undo():
        with player.changing() as profile:
            history = [PlayedGame(puzzle_number(day(now - back)), 4) for back in range(5)]
            done = Import(profile, new_results(history, profile), None)
        with player.changing():
            done.undo()

    def wrong_clock():
        error = dice.choice([365, -2400])
        clock.move(days=error)
        player.new_game()
        player.new_game()
        player.type("fuzzy")
        clock.move(days=-error)

    def relaunch():
        windows[dice.randrange(2)] = start()

    actions = {
        lambda: play(now): 6,
        lambda: play(past): 2,
        lambda: clock.move(days=dice.choice([1, 1, 1, 2])): 4,
        fill_in: 2,
        take_off: 2,
        lambda: backups.append((player.back_up(), dict(model.decisions))): 2,
        restore: 2,
        import_and_undo: 1,
        wrong_clock: 1,
        relaunch: 1,
        lambda: player.open(Puzzle("classic")): 1,
    }
    for _ in range(50):
        clock.move(seconds=5)
        (player := dice.choice(windows)).catch_up()
        now = (clock().date() - TODAY).days
        past, games = now - dice.randrange(4), model.games(now)
        dice.choices(list(actions), list(actions.values()))[0]()
        now = (clock().date() - TODAY).days
        for window in windows:
            window.catch_up()
            results = window.profile.record.results
            found = {(r.day - TODAY).days: (r.guesses or "X", r.late) for r in results}
            assert (found, window.streak) == (model.games(now), model.streak(now))
            assert window.profile.record.totals.played == len(found)

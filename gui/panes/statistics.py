"""The Statistics tab: the totals, a calendar of results, and every recorded game."""

from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu, QSizePolicy

from gui.panes.forms import BaselineForm
from gui.panes.pane import Context, Pane
from gui.widgets.calendar import Calendar
from gui.widgets.charts import Bar, BarChart, Panel, TimeChart
from gui.widgets.layouts import STRETCH, Grow, card, column, group, row, scrolling
from gui.widgets.notice import Offer, Offers
from gui.widgets.parts import Figures, button, label
from gui.widgets.result_table import ResultTable
from solver.coach.retry import Mistake
from solver.coach.scores import BEST_SCORE
from solver.game.letters import capitals
from solver.game.wording import long_day
from solver.player.attempt import DAILY_RULES, Attempt, Puzzle
from solver.player.profile import Profile
from solver.player.progress import MEAN_DAYS, progress, recent_mistakes, running_mean
from solver.player.record import Record, Totals
from solver.player.results import LOST, Result
from solver.words.pipeline import accepted_corpus
from solver.words.pools import DAILY

GUESSES = range(1, DAILY_RULES.guesses + 1)
SIDE_BY_SIDE_WIDTH = 500


def bars_of(totals: Totals, latest: Result | None) -> list[Bar]:
    stressed = latest.guesses if latest else None
    wins = [Bar(str(n), totals.wins[n], f"{totals.wins[n]:,}", n == stressed) for n in GUESSES]
    return [*wins, Bar("Lost", totals.lost, f"{totals.lost:,}", bad=bool(totals.lost))]


def panels_of(record: Record) -> list[Panel]:
    guesses, _, skill = series = progress(record)
    own, app, mean_skill = map(running_mean, series)
    title = f"Guesses: you {own[max(own)]:.1f}" if own else ""
    title += f", the app {app[max(app)]:.1f} (dashed)" if app else ""
    skill_title = f"Skill: {mean_skill[max(mean_skill)]:.0f}" if skill else ""
    return [
        Panel(title, {1: "1", 3: "3", 5: "5", LOST: "Lost"}, guesses, own, app),
        Panel(skill_title, {n: str(n) for n in (0, 50, BEST_SCORE)}, skill, mean_skill, {}),
    ]


def _attempt_of(result: Result, today: date) -> Attempt:
    # A day's further games are not that day's puzzle.
    puzzle = Puzzle(DAILY, None if result.extra else result.day)
    return Attempt(puzzle, result.game, today if result.late else result.day)


def remove_results(pane: Pane, *results: Result) -> None:
    session = pane.session
    session.change(Profile.remove_results, results, session.now())
    restore = "Put it back", partial(session.set_results, *results)
    what = f"The game of {long_day(results[0].day)} is"
    if len(results) > 1:
        what, restore = f"{len(results):,} games are", ("Put them back", restore[1])
    pane.notice.say(f"{what} off your record.", restore)


class StatisticsTab(Pane):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown: tuple[Record, bool, date] | None = None
        self.figures = Figures("Played", "Win %", "Streak", "Max streak", "Avg. guesses")
        self.enter_figures = button(
            "Enter my NYT statistics…", self.ask_for_baseline, "Carry on from your real streak"
        )
        self.chart = BarChart(self.theme, "Your games by the number of guesses")
        self.means = label(role="faint")
        self.trend = TimeChart(self.theme, "Your guesses and skill over time")
        key = label(f"A dot is a game. Lines and figures are {MEAN_DAYS}-day averages.", "faint")
        self._progress = group(label("Your progress", "strong"), self.trend, key)
        self.retries = Offers(column(label("Your weakest recent turns", "strong")))
        self.day_menu = QMenu(self)
        self.table = ResultTable()
        self.table.setMinimumHeight(100)
        self.table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.table.chosen.connect(lambda: self._reopen(self.table.selected))
        self.table.selectionModel().selectionChanged.connect(self._enable_buttons)
        self.reopen = button("Review", lambda: self._reopen(self.table.selected))
        self.delete = button("Delete", self._delete)
        export = context.transfers.record.export
        self.export = button("Export…", export, "Save your games as a CSV file")
        totals = label("Guess distribution", "strong"), self.chart, self.means
        legend = label("Played without the app? Click the day to fill it in.", "faint")
        self.calendar = Calendar(self.theme)
        self.calendar.day_chosen.connect(self._offer_day)
        days = column(self.calendar, legend, spacing=2)
        left = column(*totals, row(self.enter_figures, STRETCH), STRETCH)
        self._middle = row(Grow(left), Grow(days), spacing=14)
        buttons = row(self.reopen, self.delete, STRETCH, self.export)
        parts = card(self.figures), self._middle, self.retries, self._progress, Grow(self.table)
        self.setLayout(column(scrolling("Statistics", *parts, buttons, spacing=8)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide, direction = self.width() >= SIDE_BY_SIDE_WIDTH, QBoxLayout.Direction
        self._middle.setDirection(direction.LeftToRight if wide else direction.TopToBottom)

    def refresh(self) -> None:
        session, record = self.session, self.session.profile.record
        if self._shown == (state := (record, session.spoilers, session.today)):
            return
        self._shown, totals = state, record.totals
        percent = 100 * totals.wins.total() / totals.played if totals.played else None
        mean = totals.mean_guesses and f"{totals.mean_guesses:.2f}"
        self.figures.show_values(
            totals.played, percent, session.streak, record.longest_streak, mean
        )
        self.chart.show_bars(bars_of(totals, record.by_day.get(session.today)))
        self.means.setVisible(totals.skill is not None)
        self.means.setText(f"Average skill {totals.skill or 0:.0f}, luck {totals.luck or 0:.0f}")
        self.trend.show_panels(panels_of(record))
        self._progress.setVisible(len(record.by_day) > 1)
        self.retries.show_offers([self._retry(*each) for each in recent_mistakes(record)])
        self.calendar.show_results(record.by_day, session.today)
        self.table.games.show_results(record.results[::-1], session.spoilers)
        self._enable_buttons()

    def ask_for_baseline(self) -> None:
        keep = partial(self.session.change, Profile.set_baseline)
        BaselineForm(self, self.session.profile.record, self.session.now(), keep).open()

    def _offer_day(self, day: date) -> None:
        menu, result = self.day_menu, self.session.profile.record.by_day.get(day)
        menu.clear()
        heading = f"{long_day(day)}: {result.text}" if result else long_day(day)
        menu.addAction(heading).setEnabled(False)
        baseline = self.session.profile.record.baseline
        if baseline and day <= baseline.through:
            menu.addAction("Your NYT statistics already count this day").setEnabled(False)
        if not result:
            for guesses in (*GUESSES, None):
                filled = Result(day, guesses, recorded=self.session.now())
                fill_in = partial(self.session.set_results, filled)
                menu.addAction(f"Won in {guesses}" if guesses else "Lost", fill_in)
        elif result.late:
            on_the_day = partial(self.session.set_results, replace(result, late=False))
            menu.addAction("I played it on the day", on_the_day)
        menu.addSeparator()
        if result and result.rows:
            menu.addAction("Review this game", partial(self._reopen, result))
        else:
            menu.addAction("Open this puzzle", partial(self.session.open, Puzzle(DAILY, day)))
        if result:
            menu.addAction("Take it off the record", partial(remove_results, self, result))
        menu.popup(self.calendar.below_chosen_day())

    def _enable_buttons(self) -> None:
        selected = self.table.selected
        self.reopen.setEnabled(bool(selected and selected.rows))
        self.delete.setEnabled(selected is not None)
        self.export.setEnabled(bool(self.table.games.results))

    def _reopen(self, result: Result | None) -> None:
        if result and result.rows:
            self.session.show(_attempt_of(result, self.session.today))
            self.context.show_review()

    def _retry(self, result: Result, mistake: Mistake) -> Offer:
        attempt = _attempt_of(result, self.session.today)
        text = f"Try again: {capitals(mistake.word)} (skill {mistake.skill})"
        return text, lambda: self.session.try_again(attempt, mistake, accepted_corpus())

    def _delete(self) -> None:
        if result := self.table.selected:
            remove_results(self, result)

"""The line about past answers. It shows only when there is something to say."""

from collections.abc import Callable
from functools import lru_cache, partial

from gui.panes.pane import Context, Pane
from gui.state.updater import Updater
from gui.widgets.layouts import Grow, group, row
from gui.widgets.parts import button, label
from solver.game.wording import time_span
from solver.player.past.known import days_behind

TERMS = "The NYT's terms restrict automated collection."
SOURCE_TIP = (
    "Fetches past days' answers from nytimes.com. Never today's, and nothing about you is sent.\n"
    + TERMS
)


class UpdateLine(Pane):
    def __init__(self, context: Context, updater: Updater) -> None:
        super().__init__(context)
        self._updater = updater
        self.message = label(role="faint")
        self.agree = button("Yes", partial(updater.switch, True), SOURCE_TIP)
        self.agree.setAccessibleName("Yes, keep past answers up to date")
        self.decline = button("No", partial(updater.switch, False))
        self.fetch = button("Update", updater.update, SOURCE_TIP)
        self.from_file = button("Use a file…", context.transfers.import_past, "Import past answers")
        self.stop = button("Stop", updater.stop)
        buttons = self.agree, self.decline, self.fetch, self.from_file, self.stop
        self.line = group(row(Grow(self.message), *buttons, spacing=4))
        self.setLayout(row(self.line))
        self._days_behind = lru_cache(1)(days_behind)
        updater.changed.connect(self.refresh)

    def ask_first(self, fetch: Callable[[], None]) -> None:
        """A player who has not agreed reads of the terms before anything is sent."""
        if self.session.settings.updates:
            fetch()
        else:
            text = f"Fetch past answers from nytimes.com? {TERMS} You can import a file instead."
            self.notice.say(text, ("Fetch them", fetch))

    def refresh(self) -> None:
        session, updater = self.session, self._updater
        busy, asking = updater.worker.busy, session.settings.updates is None
        text = ""
        if busy:
            text = f"Fetching past answers: {len(updater.arrived):,} of {updater.wanted:,}"
        elif asking:
            text = f"Fetch past answers from nytimes.com daily? {TERMS}"
        elif updater.trouble:
            text = updater.trouble
        elif behind := self._days_behind(session.profile.listed_past, session.today):
            text = f"Past answers are {time_span(behind)} behind."
        self.message.setText(text)
        self.line.setVisible(bool(text and session.puzzle.day))
        for each in (self.agree, self.decline):
            each.setVisible(asking and not busy)
        self.fetch.setVisible(not asking and not busy)
        self.from_file.setVisible(not busy)
        self.stop.setVisible(busy)

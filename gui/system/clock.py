"""The player's local time."""

from datetime import datetime, timedelta, timezone

from PySide6.QtCore import QDateTime


def now() -> datetime:
    # Unlike Python, Qt notices when the time zone changes while the app is open.
    offset = timedelta(seconds=QDateTime.currentDateTime().offsetFromUtc())
    return datetime.now(timezone(offset))

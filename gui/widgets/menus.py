"""Menu items that ask for their own state."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

Keys = QKeySequence.StandardKey
Condition = Callable[[], object]


class MenuItems:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._enabled: dict[QAction, Condition] = {}
        self._checked: dict[QAction, Condition] = {}

    def add(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[], object],
        keys: str | Keys = "",
        enabled: Condition | None = None,
        checked: Condition | None = None,
    ) -> None:
        """Shortcuts that are given as text are divided by "; "."""
        action = QAction(text, self._window, checkable=bool(checked))
        if isinstance(keys, str):
            action.setShortcuts(QKeySequence.listFromString(keys))
        else:
            action.setShortcuts(keys)
        action.triggered.connect(lambda: act())
        menu.addAction(action)
        if enabled:
            self._enabled[action] = enabled
        if checked:
            self._checked[action] = checked

    def refresh(self) -> None:
        for action, enabled in self._enabled.items():
            action.setEnabled(bool(enabled()))
        for action, checked in self._checked.items():
            action.setChecked(bool(checked()))

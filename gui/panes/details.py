"""The button that shows or hides the exact figures, in every tab at once."""

from PySide6.QtWidgets import QPushButton

from gui.state.session import Session
from gui.widgets.parts import button


def details_button(session: Session, tip: str) -> QPushButton:
    def toggle() -> None:
        session.configure(show_details=not session.settings.show_details)

    def show_state() -> None:
        details.setText(f"{'▾' if session.settings.show_details else '▸'} Details")

    details = button("", toggle, tip, "quiet")
    details.setAccessibleName("Details")
    session.changed.connect(show_state)
    show_state()
    return details

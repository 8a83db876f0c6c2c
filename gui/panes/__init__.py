"""The parts of the window. Each joins its widgets to the state."""

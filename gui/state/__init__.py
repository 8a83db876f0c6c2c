"""The session with its undo history, and the latest word from the solver."""

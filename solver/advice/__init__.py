"""What is said of the search's values: sentences, hints, corrections and the review."""

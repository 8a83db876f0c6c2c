"""What belongs to the player: the record, settings, past answers and the store."""

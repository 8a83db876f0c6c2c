"""Players' histories: chats with shared games, score sheets, and the NYT's JSON."""

"""The end of a game: the count, the podium, medals and what comes next."""

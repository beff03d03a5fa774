"""Pick a card: choosing among open cards, the helping hand, the next opponent, and the puzzles."""

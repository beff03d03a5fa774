"""Pick a card: choosing among open cards, the helping hand, and the next opponent."""

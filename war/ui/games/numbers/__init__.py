"""The number games: their door, questions, help and stars."""

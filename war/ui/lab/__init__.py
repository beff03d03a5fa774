"""The odds lab: its surveys, what is said of them, and their charts. `scenes/odds.py` shows it."""

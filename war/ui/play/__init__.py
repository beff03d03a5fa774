"""The game in play, its pace, and the preferences. No pygame."""

"""A class that plays the number games: its list, levels, progress and turns."""

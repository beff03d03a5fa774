"""The table that every kind of game shares, and its replay."""

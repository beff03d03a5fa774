"""What ties the game to a desktop: its menu entry, its identity, its log and its error dialog."""

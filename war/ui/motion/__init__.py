"""Where cards are and how they move, in layout units and seconds. No pygame."""

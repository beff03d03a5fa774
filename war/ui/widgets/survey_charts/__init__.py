"""The charts of the Odds screen, in the window and on a slide."""

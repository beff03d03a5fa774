"""Text that the game's own font cannot simply draw. None of this is loaded until some turns up."""

"""Pixels and sound: cards, felt, shapes, text, and getting them on screen."""

"""Pixels: cards, felt, shapes and text, and painting them on a surface."""

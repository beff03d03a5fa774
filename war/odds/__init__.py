"""Playouts, simulations and the chance to win. Imports only the standard library and `core`."""

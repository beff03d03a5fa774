"""The rules of War: standard library only, with no I/O, clock or global randomness."""

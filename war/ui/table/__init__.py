"""The parts of the table, shared by play and replay."""

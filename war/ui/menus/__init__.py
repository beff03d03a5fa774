"""The screens before and beside a game: the title, setting up, records and settings."""

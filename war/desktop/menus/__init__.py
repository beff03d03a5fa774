"""One module a kind of application menu, each with `exists()`, `write(command)` and `delete()`."""

"""The odds lab: its surveys, what is said of them, and their charts."""

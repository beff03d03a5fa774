"""One folder for each kind of game. Only `war.ui.kinds` and the classroom import them."""

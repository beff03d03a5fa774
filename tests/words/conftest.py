from tests.words.made_up import add_language

__all__ = ["add_language"]

"""The catalogue in use. It is asked each time, so a change of language shows at once."""

from collections.abc import Callable
from functools import reduce
from gettext import NullTranslations

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def gettext(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, number: int) -> str:
    return _catalogue.ngettext(singular, plural, number)


def pgettext(context: str, message: str) -> str:
    """For a short message that English uses in more than one sense."""
    return _catalogue.pgettext(context, message)


def npgettext(context: str, singular: str, plural: str, number: int) -> str:
    return _catalogue.npgettext(context, singular, plural, number)


def language() -> str:
    """The code of the catalogue in use."""
    return _catalogue.info().get("language", "en")


def right_to_left() -> bool:
    # Translators: "rtl" if your script runs from right to left. Pages are then mirrored.
    return pgettext("direction of writing", "ltr") == "rtl"


def phrase(message: str) -> Callable[[], str]:
    """A function for a message that has nothing to fill in."""
    return lambda: gettext(message)


def phrase_in(context: str, message: str) -> Callable[[], str]:
    return lambda: pgettext(context, message)


def paragraph(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    # Translators: two whole sentences in a row. Drop the space if your script has none.
    sentences = tuple(filter(None, sentences))
    both = gettext("{sentence} {next_sentence}")
    return reduce(
        lambda first, second: both.format(sentence=first, next_sentence=second), sentences
    )


def listing(*items: str) -> str:
    both = pgettext("list", "{item}, {next_item}")
    return reduce(lambda first, second: both.format(item=first, next_item=second), items)

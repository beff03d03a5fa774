"""The catalogue in use. It is asked each time, so a change of language shows at once."""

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

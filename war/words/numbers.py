"""Numbers, amounts and dates."""

import time

from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, pgettext


def whole(number: float) -> str:
    """
    >>> whole(1000), whole(148.5)
    ('1,000', '148.5')
    """
    return f"{number:,}"


def percent(share: float, decimals: int = 0) -> str:
    # Translators: a percentage. Add a space before the sign if your language has one.
    return _("{number}%").format(number=f"{share * 100:.{decimals}f}")


def cards(count: int) -> str:
    """
    >>> cards(1), cards(1000)
    ('1 card', '1,000 cards')
    """
    return ngettext("{count} card", "{count} cards", count).format(count=whole(count))


def rounds(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=whole(count))


def wars(count: int) -> str:
    return ngettext("{count} war", "{count} wars", count).format(count=whole(count))


def games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=whole(count))


def date_and_time(seconds: float) -> str:
    try:
        # Translators: a strftime pattern. A zero at its start is dropped.
        return time.strftime(pgettext("date", "%d %b %Y, %H:%M"), time.localtime(seconds)).lstrip(
            "0"
        )
    except (OverflowError, OSError, ValueError):
        return _("date unknown")

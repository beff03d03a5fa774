"""Numbers, amounts and dates. The digits are Western in every language, as on the cards."""

import time
from functools import lru_cache

from war.words.catalogue import gettext as _
from war.words.catalogue import header, ngettext, pgettext

_ENGLISH = "1,234,567.8"


def whole(number: float) -> str:
    """
    >>> whole(1000), whole(148.5)
    ('1,000', '148.5')
    """
    return _in_local_style(f"{number:,}")


def decimal(number: float, places: int) -> str:
    """
    >>> decimal(1234.56, 1)
    '1,234.6'
    """
    return _in_local_style(f"{number:,.{places}f}")


def percent(share: float, decimals: int = 0) -> str:
    # Translators: a percentage. Add a no-break space before the sign if your language has one.
    return _("{number}%").format(number=decimal(share * 100, decimals))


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
        when = time.localtime(seconds)
    except (OverflowError, OSError, ValueError):
        return _("date unknown")
    # Translators: such as "5 Mar 2026, 14:30". The month is one of those "in a date".
    return pgettext("date", "{day} {month} {year}, {time}").format(
        day=when.tm_mday,
        month=_month(when.tm_mon),
        year=when.tm_year,
        time=f"{when.tm_hour:02}:{when.tm_min:02}",
    )


def _month(number: int) -> str:
    return (
        # Translators: each month is short, and in the form that it takes beside a day.
        pgettext("in a date", "Jan"),
        pgettext("in a date", "Feb"),
        pgettext("in a date", "Mar"),
        pgettext("in a date", "Apr"),
        pgettext("in a date", "May"),
        pgettext("in a date", "Jun"),
        pgettext("in a date", "Jul"),
        pgettext("in a date", "Aug"),
        pgettext("in a date", "Sep"),
        pgettext("in a date", "Oct"),
        pgettext("in a date", "Nov"),
        pgettext("in a date", "Dec"),
    )[number - 1]


def _in_local_style(english: str) -> str:
    """As the catalogue's header writes 1,234,567.8, and from how many digits on it groups."""
    sample = header("x-number", _ENGLISH)
    if sample == _ENGLISH:
        return english
    separator, size, mark = _style(sample)
    sign = "-" if english.startswith("-") else ""
    digits, point, fraction = english.removeprefix("-").replace(",", "").partition(".")
    if len(digits) >= (5 if header("x-grouped-from", "") == "10000" else 4):
        head = digits[:-3]
        groups = [head[max(0, end - size) : end] for end in range(len(head), 0, -size)]
        digits = separator.join([*reversed(groups), digits[-3:]])
    return f"{sign}{digits}{mark if point else ''}{fraction}"


@lru_cache(maxsize=4)
def _style(sample: str) -> tuple[str, int, str]:
    """What parts the groups, the size of all but the last, and the decimal mark.

    >>> _style("12,34,567.8"), _style("1.234.567,8"), _style("nonsense")
    ((',', 2, '.'), ('.', 3, ','), (',', 3, '.'))
    """
    separator, mark = sample[-6:-5], sample[-2:-1]
    for size, groups in ((3, ("1", "234", "567")), (2, ("12", "34", "567"))):
        if sample == f"{separator.join(groups)}{mark}8":
            return separator, size, mark
    return _style(_ENGLISH)

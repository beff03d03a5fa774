"""A made-up language, in which any English that is left stands out."""

import re
from gettext import NullTranslations
from string import ascii_letters

CYRILLIC = str.maketrans(ascii_letters, "".join(map(chr, range(0x410, 0x410 + 52))))


def disguised(message):
    """With no Latin letter left outside its placeholders."""
    pieces = re.split(r"(\{\w+\}|%\w)", message.replace("%b", "%m"))
    return "".join(each if i % 2 else each.translate(CYRILLIC) for i, each in enumerate(pieces))


class Pseudo(NullTranslations):
    def gettext(self, message):
        return disguised(message)

    def pgettext(self, context, message):
        return disguised(message)

    def ngettext(self, singular, plural, number):
        return disguised(singular if number == 1 else plural)

    def npgettext(self, context, singular, plural, number):
        return self.ngettext(singular, plural, number)

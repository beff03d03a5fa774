"""Why a language cannot be used. In English, which the window falls back on."""

import sys

from war.words.languages import english_name

_CJK = ("zh", "ja", "ko")


def font_advice(code: str, platform: str = sys.platform) -> str:
    name = english_name(code)
    if platform == "win32":
        remedy = f"Add {name} in Windows Settings, under Time & language"
    elif platform == "darwin":
        remedy = "In Font Book, choose Restore Standard Fonts or Reset Fonts"
    elif code.partition("-")[0] in _CJK:
        remedy = "Install Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu)"
    else:
        remedy = "Install the Noto fonts (fonts-noto-core on Debian and Ubuntu)"
    return f"This computer has no font for {name}. {remedy}, and start War again."


def catalogue_unusable(code: str) -> str:
    return f"The translation {code}.po is missing or damaged, so War is in English."

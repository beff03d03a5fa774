"""The languages that the user has asked their system for."""

import os
import sys

_CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"
_UTF_8 = 0x08000100  # kCFStringEncodingUTF8
_BY_NAME = 0x8  # MUI_LANGUAGE_NAME


def preferred_languages() -> list[str]:
    """Tags such as `es_MX.UTF-8` or `zh-Hans-CN`, the favourite first. There may be none."""
    try:
        return _from_windows() or _from_macos() or _from_environment()
    except (OSError, AttributeError):
        return _from_environment()


def _from_environment() -> list[str]:
    """In gettext's order. As there, asking for the C locale turns translation off."""
    values = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, values), "")
    if locale in ("C", "POSIX"):
        return []
    tags = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    return [tag for tag in tags if tag.partition(".")[0] not in ("", "C")]


def _from_windows() -> list[str]:
    if sys.platform != "win32":
        return []
    import ctypes

    ask = ctypes.windll.kernel32.GetUserPreferredUILanguages
    count, size = ctypes.c_ulong(), ctypes.c_ulong()
    ask(_BY_NAME, ctypes.byref(count), None, ctypes.byref(size))
    names = ctypes.create_unicode_buffer(size.value + 1)
    ask(_BY_NAME, ctypes.byref(count), names, ctypes.byref(size))
    return [name for name in ctypes.wstring_at(names, size.value).split("\0") if name]


def _from_macos() -> list[str]:
    if sys.platform != "darwin":
        return []
    import ctypes

    core, pointer, index = ctypes.CDLL(_CORE_FOUNDATION), ctypes.c_void_p, ctypes.c_long
    core.CFLocaleCopyPreferredLanguages.restype = pointer
    core.CFArrayGetValueAtIndex.restype = pointer
    core.CFArrayGetCount.restype = index
    core.CFStringGetCString.restype = ctypes.c_bool
    array = pointer(core.CFLocaleCopyPreferredLanguages())
    if not array:
        return []
    tags, tag = [], ctypes.create_string_buffer(64)
    for place in range(core.CFArrayGetCount(array)):
        string = pointer(core.CFArrayGetValueAtIndex(array, index(place)))
        if core.CFStringGetCString(string, tag, index(len(tag)), _UTF_8):
            tags.append(tag.value.decode())
    core.CFRelease(array)
    return tags

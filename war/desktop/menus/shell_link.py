"""Write a Windows `.lnk` file through the shell's own COM object.

WScript.Shell would be shorter, but it garbles letters outside the system's code page and cannot
set the application id.
"""

import ctypes
import sys
from contextlib import ExitStack
from typing import NamedTuple
from uuid import UUID

_SHELL_LINK = UUID("00021401-0000-0000-C000-000000000046").bytes_le
_I_SHELL_LINK_W = UUID("000214F9-0000-0000-C000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010B-0000-0000-C000-000000000046").bytes_le
_I_PROPERTY_STORE = UUID("886D8EEB-8CF2-4446-8D02-CDBA1DBDCF99").bytes_le
_APP_ID_KEY = UUID("9F4C2855-9F79-4B39-A8D0-E1D42DE1D5F3").bytes_le + (5).to_bytes(4, "little")
_IN_PROCESS = 1
_VT_LPWSTR = 31

# Each method's place in its interface's table.
_QUERY_INTERFACE, _RELEASE = 0, 2
_SET_DESCRIPTION, _SET_FOLDER, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 7, 9, 11, 17, 20
_SET_VALUE, _COMMIT = 6, 7
_SAVE = 6


class Link(NamedTuple):
    program: str
    arguments: str
    folder: str
    icon: str
    description: str
    app_id: str


class _TextVariant(ctypes.Structure):
    """A PROPVARIANT that holds a string."""

    _fields_ = (
        ("kind", ctypes.c_ushort),
        ("reserved", ctypes.c_ushort * 3),
        ("text", ctypes.c_wchar_p),
        ("padding", ctypes.c_void_p),
    )


def save(link: Link, path: str) -> None:
    """Write `link` to `path`. Any failure is an `OSError`."""
    if sys.platform != "win32":
        raise OSError("shell links need Windows")
    shell, store, file = (ctypes.c_void_p() for _ in range(3))
    with ExitStack() as stack:
        # This fails only if the thread already has COM in another mode, which serves as well.
        if ctypes.windll.ole32.CoInitialize(None) >= 0:
            stack.callback(ctypes.windll.ole32.CoUninitialize)
        create = ctypes.oledll.ole32.CoCreateInstance
        create(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK_W, ctypes.byref(shell))
        stack.callback(_call, shell, _RELEASE)
        for interface, pointer in ((_I_PROPERTY_STORE, store), (_I_PERSIST_FILE, file)):
            _call(shell, _QUERY_INTERFACE, interface, ctypes.byref(pointer))
            stack.callback(_call, pointer, _RELEASE)
        _call(shell, _SET_PATH, link.program)
        _call(shell, _SET_ARGUMENTS, link.arguments)
        _call(shell, _SET_FOLDER, link.folder)
        _call(shell, _SET_ICON, link.icon, 0)
        _call(shell, _SET_DESCRIPTION, link.description)
        app_id = _TextVariant(kind=_VT_LPWSTR, text=link.app_id)
        _call(store, _SET_VALUE, _APP_ID_KEY, ctypes.byref(app_id))
        _call(store, _COMMIT)
        _call(file, _SAVE, path, True)


def _call(interface: ctypes.c_void_p, place: int, *arguments: object) -> None:
    if sys.platform == "win32":
        table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        # Every argument here is a pointer, or an integer that fits in one.
        signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(arguments)))
        signature(table[place])(interface, *arguments)

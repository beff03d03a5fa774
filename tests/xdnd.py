"""Drops a file on a real window, by the protocol that a file manager uses. xdotool cannot."""

import struct
from ctypes import CDLL, c_long, c_void_p, create_string_buffer

from tests.xserver import wait_for

_SELECTION_REQUEST, _SELECTION_NOTIFY, _CLIENT_MESSAGE = 30, 31, 33
_EVENT_SIZE, _VERSION = 192, 5


def drop(window, path):
    x = CDLL("libX11.so.6")
    x.XOpenDisplay.restype = c_void_p
    display, target = c_void_p(x.XOpenDisplay(window.env["DISPLAY"].encode())), int(window.id)

    def call(name, *arguments):
        longs = (c_long(each) if isinstance(each, int) else each for each in arguments)
        return getattr(x, name)(display, *longs)

    def atom(name):
        return call("XInternAtom", name.encode(), 0)

    def send(kind, *fields):
        event = struct.pack("12l", kind, 0, 0, 0, *fields, *[0] * (8 - len(fields)))
        call("XSendEvent", target, 0, 0, create_string_buffer(event, _EVENT_SIZE))
        call("XFlush")

    source = call("XCreateSimpleWindow", call("XDefaultRootWindow"), 0, 0, 1, 1, 0, 0, 0)
    uris, selection = atom("text/uri-list"), atom("XdndSelection")
    call("XSetSelectionOwner", selection, source, 0)
    send(_CLIENT_MESSAGE, target, atom("XdndEnter"), 32, source, _VERSION << 24, uris)
    send(_CLIENT_MESSAGE, target, atom("XdndDrop"), 32, source)
    request = create_string_buffer(_EVENT_SIZE)
    wait_for(lambda: call("XCheckTypedEvent", _SELECTION_REQUEST, request), "the window to ask")
    *_fields, wanted_in, time = struct.unpack_from("10l", request)
    text = f"{path.as_uri()}\r\n".encode()
    call("XChangeProperty", target, wanted_in, uris, 8, 0, text, len(text))
    send(_SELECTION_NOTIFY, target, selection, uris, wanted_in, time)
    finished = atom("XdndFinished")

    def answered():
        came = call("XCheckTypedEvent", _CLIENT_MESSAGE, request)
        return came and struct.unpack_from("6l", request)[5] == finished

    wait_for(answered, "the window to take the file")
    call("XCloseDisplay")

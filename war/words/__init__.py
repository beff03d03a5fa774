"""Facts in, whole sentences out. All that the window shows is made here, through gettext.

A function returns a whole message, with named placeholders, and none is glued from pieces: another
language may order the parts differently. The terminal installs no catalogue, so it gets English.
"""

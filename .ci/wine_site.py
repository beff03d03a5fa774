"""The `sitecustomize` of the Python that .ci/wine runs: it hides two calls that abort Wine 8.

The standard library does without either, as it does on older versions of Windows.
"""

import _winapi
import sys

sys.modules["_wmi"] = None
del _winapi.CopyFile2

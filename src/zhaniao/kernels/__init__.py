"""Compiled distance: needs and useful tiles under any `Forms`, for Python and for other kernels.

Importing this package imports Numba. `hand.distance` gives the same answers without it.
"""

import ctypes
import sys

from zhaniao.errors import InputError

try:
    import numba  # noqa: F401
except (ImportError, OSError):
    # Numba's own error does not say which library Windows lacks.
    if sys.platform == "win32":
        try:
            ctypes.CDLL("msvcp140.dll", winmode=0)
        except OSError:
            raise InputError("host.install.needs_runtime") from None
    raise

from zhaniao.kernels.compiling import inlined, kernel

__all__ = ["inlined", "kernel"]

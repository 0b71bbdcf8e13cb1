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

from zhaniao.hand.efficiency import EVERY_KIND, IMPOSSIBLE
from zhaniao.kernels.compiling import inlined, kernel
from zhaniao.kernels.distance_tables import CHOW, KONG, PUNG, DistanceTables, tables_for
from zhaniao.kernels.efficiency import best_discard
from zhaniao.kernels.hands import (
    PackedHand,
    add,
    empty,
    extend,
    hand_of,
    held,
    lay,
    meld_bytes,
    remove,
    with_melds,
)
from zhaniao.kernels.needs import form_need, form_useful, live, need, useful

__all__ = [
    "CHOW",
    "EVERY_KIND",
    "IMPOSSIBLE",
    "KONG",
    "PUNG",
    "DistanceTables",
    "PackedHand",
    "add",
    "best_discard",
    "empty",
    "extend",
    "form_need",
    "form_useful",
    "hand_of",
    "held",
    "inlined",
    "kernel",
    "lay",
    "live",
    "meld_bytes",
    "need",
    "remove",
    "tables_for",
    "useful",
    "with_melds",
]

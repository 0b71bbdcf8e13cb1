"""The rows of one suit form for every way to hold a suit, worked out once and then kept on disk."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from zhaniao.kernels import rows
from zhaniao.kernels.disk_cache import source_digest

_VERSION: Final = source_digest(Path(rows.__file__))


class Column(NamedTuple):
    rows: NDArray[np.int64]
    """The distinct rows, of which there are a few hundred at most."""
    places: NDArray[np.uint16]
    """The place in `rows` for each of `suit_codes`."""


@cache
def suit_codes(ranks: int) -> NDArray[np.int64]:
    """List the code of every holding of up to fourteen tiles. The short ones, which play meets most, come first."""
    sizes = np.zeros(1, np.uint8)
    for _ in range(ranks):
        sizes = np.add.outer(np.arange(5, dtype=np.uint8), sizes).ravel()
    codes = np.flatnonzero(sizes <= 14).astype(np.int64)
    return codes[np.argsort(sizes[codes], kind="stable")]


@cache
def column(form: int, ranks: int) -> Column:
    return stored_column(form, ranks, user_cache_path("zhaniao", appauthor=False))


def stored_column(form: int, ranks: int, folder: Path) -> Column:
    """Read a column from `folder`. One that is missing or damaged is made anew, and saved if it can be."""
    path = folder / f"distance-{_VERSION}-{ranks}-{form:06x}.npz"
    # The archive has a checksum, and reading a damaged one raises errors of many kinds.
    with suppress(Exception), path.open("rb") as file, np.load(file) as archive:
        return Column(archive["rows"], archive["places"])
    distinct, places = np.unique(rows.suit_rows(form, suit_codes(ranks)), return_inverse=True)
    made = Column(distinct, places.astype(np.uint16))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch) / path.name
            np.savez(draft, rows=made.rows, places=made.places)
            draft.replace(path)
    return made

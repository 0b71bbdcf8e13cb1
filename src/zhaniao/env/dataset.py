"""A bot's decisions as arrays in the environments' encodings, written in memory that does not grow."""

import gzip
import shutil
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from numpy.lib import format as npy

from zhaniao.arena.executors import Executor, interrupts_held
from zhaniao.arena.play import Series
from zhaniao.arena.runs import Progress, check_hands, run_batches
from zhaniao.engine.rules import Rules
from zhaniao.env import VERSION, observations
from zhaniao.env.actions import NUMBERS, actions_for, mask
from zhaniao.record import Record, decisions


class Written(NamedTuple):
    hands: int
    rows: int


class _Batch(NamedTuple):
    written: Written
    columns: dict[str, bytes]
    """Each as one gzip member, so that a file of them is the whole column."""


def _columns(rules: Rules) -> dict[str, np.dtype[Any]]:
    return {
        "observations": np.dtype((np.uint8, (observations.SIZE,))),
        "masks": np.dtype((np.int8, (len(actions_for(rules)),))),
        "actions": np.dtype("<i2"),
        "returns": np.dtype("<f4"),
        "hands": np.dtype("<i4"),
        "seats": np.dtype(np.int8),
    }


def write_dataset(
    rules: Rules, bot: str, hands: int, seed: int, out: Path, executor: Executor, progress: Progress
) -> Written:
    """Play the hands that `simulate` would with `bot` in every seat. Ctrl-C writes those that are finished."""
    check_hands(hands)
    series, written = Series.of(rules, [bot] * rules.players, seed), Written(0, 0)
    with TemporaryDirectory(dir=out.parent, prefix=f".{out.name}.") as scratch:
        folder = Path(scratch)

        def collect(batch: _Batch) -> None:
            nonlocal written
            for name, data in batch.columns.items():
                with (folder / name).open("ab") as column:
                    column.write(data)
            written = Written(written.hands + batch.written.hands, written.rows + batch.written.rows)
            progress(batch.written.hands)

        run_batches(executor, series, hands, _play, collect)
        # A Ctrl-C now has nothing left to stop but the saving of hours of play.
        with suppress(KeyboardInterrupt), interrupts_held():
            _archive(folder, _columns(rules), written.rows).replace(out)
    return written


def _play(series: Series, numbers: range) -> _Batch:
    rules, rows = series.rules(), []
    masked = partial(mask, size=len(actions_for(rules)))
    for number in numbers:
        deal = series.play(rules, number, (number - 1) % rules.players)
        for _, _, seat, view, offers, action in decisions(Record.of(deal)):
            to_come = deal.points[seat] - view.points[seat]
            rows.append((observations.encode(view), masked(offers), NUMBERS[action], to_come, number, seat))
    columns = _columns(rules)
    table = np.array(rows, list(columns.items()))
    packed = {name: gzip.compress(table[name].tobytes(), 1) for name in columns}
    return _Batch(Written(len(numbers), len(rows)), packed)


def _archive(folder: Path, columns: Mapping[str, np.dtype[Any]], rows: int) -> Path:
    """What `numpy.savez_compressed` would write, had it the arrays in memory."""
    path = folder / "whole.npz"
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, kind in columns.items():
            header = {"descr": kind.base.str, "fortran_order": False, "shape": (rows, *kind.shape)}
            with (
                archive.open(f"{name}.npy", "w", force_zip64=True) as member,
                gzip.open(folder / name) as column,
            ):
                npy.write_array_header_1_0(member, header)
                shutil.copyfileobj(column, member)
        with archive.open("version.npy", "w") as member:
            np.save(member, VERSION)
    return path

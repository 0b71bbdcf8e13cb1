"""A bot's decisions as arrays in the environments' encodings, written in memory that does not grow."""

import gzip
import shutil
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from zhaniao.arena.executors import Executor, interrupts_held
from zhaniao.arena.play import Series
from zhaniao.arena.runs import Progress, check_hands, run_batches
from zhaniao.bots.levels import has_expert
from zhaniao.engine.actions import Action
from zhaniao.engine.deal import Deal
from zhaniao.engine.rules import Rules
from zhaniao.engine.view import View
from zhaniao.env import VERSION, observations
from zhaniao.env.actions import NUMBERS, actions_for, mask
from zhaniao.errors import InputError
from zhaniao.tiles import KINDS

EXTRAS: Final = ("values", "hidden")
"""The columns that are written only when they are asked for."""


class Written(NamedTuple):
    hands: int
    rows: int


class _Batch(NamedTuple):
    written: Written
    columns: dict[str, bytes]
    """Each as one gzip member, so that a file of them is the whole column."""


def _columns(rules: Rules, extras: Collection[str]) -> dict[str, np.dtype[Any]]:
    actions = len(actions_for(rules))
    columns: dict[str, np.dtype[Any]] = {
        "observations": np.dtype((np.uint8, (observations.SIZE,))),
        "masks": np.dtype((np.int8, (actions,))),
        "actions": np.dtype("<i2"),
        "returns": np.dtype("<f4"),
        "hands": np.dtype("<i4"),
        "seats": np.dtype(np.int8),
        "values": np.dtype(("<f4", (actions,))),
        "hidden": np.dtype((np.uint8, (observations.SEATS, KINDS))),
    }
    return {name: kind for name, kind in columns.items() if name in extras or name not in EXTRAS}


def write_dataset(
    rules: Rules,
    bot: str,
    hands: int,
    seed: int,
    out: Path,
    executor: Executor,
    progress: Progress,
    extras: Collection[str] = (),
) -> Written:
    """Play the hands that `simulate` would with `bot` in every seat. Ctrl-C writes those that are finished."""
    check_hands(hands)
    if "values" in extras and not has_expert(rules.family):
        raise InputError("rules.no_expert")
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

        run_batches(executor, series, hands, partial(_play, extras=extras), collect)
        # A Ctrl-C now has nothing left to stop but the saving of hours of play.
        with suppress(KeyboardInterrupt), interrupts_held():
            _archive(folder, _columns(rules, extras), written.rows).replace(out)
    return written


def _rows(played: Deal, number: int, extras: Collection[str]) -> Iterator[tuple[object, ...]]:
    """Play a hand again, and give a row for each prompt with more than one offer."""
    rules, size = played.rules, len(actions_for(played.rules))
    deal = Deal(rules, played.wall)
    for move in played.moves:
        seat, offers = move.seat, deal.offers[move.seat]
        if len(offers) > 1:
            view = deal.view(seat)
            to_come = played.points[seat] - view.points[seat]
            row = [observations.encode(view), mask(offers, size), NUMBERS[move.action], to_come, number, seat]
            if "values" in extras:
                row.append(_values(rules, view, offers) - view.points[seat])
            if "hidden" in extras:
                counts = deal.table.counts
                empty_seats = [bytes(KINDS)] * (observations.SEATS - rules.players)
                row.append([list(hand) for hand in (*counts[seat:], *counts[:seat], *empty_seats)])
            yield tuple(row)
        deal.act(seat, move.action)


def _values(rules: Rules, view: View, offers: Sequence[Action]) -> NDArray[np.float64]:
    from zhaniao.bots.expert import Expert  # a dataset of a plain bot's play needs no Numba

    values = np.full(len(actions_for(rules)), np.nan)
    for offer, points in Expert(rules).values(view, offers).items():
        values[NUMBERS[offer]] = points
    return values


def _play(series: Series, numbers: range, extras: Collection[str]) -> _Batch:
    rules = series.rules()
    rows = [
        row
        for number in numbers
        for row in _rows(series.play(rules, number, (number - 1) % rules.players), number, extras)
    ]
    columns = _columns(rules, extras)
    table = np.array(rows, list(columns.items()))
    packed = {name: gzip.compress(table[name].tobytes(), 1) for name in columns}
    return _Batch(Written(len(numbers), len(rows)), packed)


def _archive(folder: Path, columns: Mapping[str, np.dtype[Any]], rows: int) -> Path:
    """Write what `numpy.savez_compressed` would, had it the arrays in memory."""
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

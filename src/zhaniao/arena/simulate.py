"""Bots play independent hands, with the deal going round."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from zhaniao import record
from zhaniao.arena.executors import Executor, InProcess
from zhaniao.arena.play import Series
from zhaniao.arena.report import Report, report
from zhaniao.arena.runs import Progress, check_hands, run_batches
from zhaniao.arena.tally import Tally
from zhaniao.codec import encode
from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError


class _Batch(NamedTuple):
    tally: Tally
    records: dict[int, bytes]


def simulate(
    rules: Rules,
    bots: Sequence[str],
    hands: int,
    seed: int = 0,
    executor: Executor | None = None,
    progress: Progress = lambda hands: None,
    records: Path | None = None,
    verify: bool = False,
) -> Report:
    """Play hands 1 to `hands`, with one bot for each player. The first player deals the first hand.

    `records` is a folder for each hand's record. `verify` puts each record through the rules again as it is
    made, whether or not it is kept.
    """
    check_hands(hands)
    series, tally = Series.of(rules, bots, seed), Tally()
    # Named for everything that decides the hands, so that one run never writes over another's records.
    stem = f"{rules.family}-{sha256(encode(series)).hexdigest()[:8]}"
    if records:
        records.mkdir(parents=True, exist_ok=True)

    def collect(batch: _Batch) -> None:
        if records:
            for number, data in batch.records.items():
                (records / f"{stem}-{number:06}.json").write_bytes(data)
        tally.merge(batch.tally)
        progress(batch.tally.hands)

    play = partial(_play, keep=records is not None, verify=verify)
    run = run_batches(executor or InProcess(), series, hands, play, collect)
    return report(series, tally, run, verify)


def _play(series: Series, numbers: range, *, keep: bool, verify: bool) -> _Batch:
    rules = series.rules()
    batch = _Batch(Tally(), {})
    for number in numbers:
        dealer = (number - 1) % rules.players
        deal = series.play(rules, number, dealer)
        batch.tally.count(deal, dealer)
        if keep or verify:
            data = record.dumps(record.Record.of(deal, names=series.seated(dealer)))
            if verify and (difference := record.verify(record.loads(data))):
                raise InputError(
                    "arena.differs", number=number, seed=series.seed, difference=difference.message("en")
                )
            if keep:
                batch.records[number] = data
    return batch

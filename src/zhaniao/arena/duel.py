"""One bot against copies of another, in every seat of each wall, so that the luck of the deal cancels."""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct

from zhaniao.arena.estimates import Estimate, Sample, mean, standard_error
from zhaniao.arena.executors import Executor, InProcess
from zhaniao.arena.play import Series
from zhaniao.arena.runs import Progress, check_hands, run_batches
from zhaniao.engine.rules import Rules


class DuelResult(Struct, frozen=True):
    hands: int
    walls: int
    points_per_hand: float
    """The challenger's mean."""
    standard_error: float | None
    """Over walls; None if there was only one."""
    interval: Estimate
    mean_absolute_score: float
    """What a seat wins or loses in a hand, on average: the scale on which to read `points_per_hand`."""
    drawn: int
    hands_per_second: float
    interrupted: bool


class _Batch(NamedTuple):
    gains: Sample
    """The challenger's points over all the seats of a wall."""
    sums: Counter[str]


def duel_hands(rules: Rules, hands: int) -> int:
    """Round `hands` up to whole walls."""
    check_hands(hands)
    return hands + -hands % rules.players


def duel(
    rules: Rules,
    challenger: str,
    field: str,
    hands: int,
    seed: int = 0,
    executor: Executor | None = None,
    progress: Progress = lambda hands: None,
) -> DuelResult:
    players = rules.players
    series = Series.of(rules, (challenger, *(field,) * (players - 1)), seed)
    gains, sums = _Batch(Counter(), Counter())

    def collect(batch: _Batch) -> None:
        gains.update(batch.gains)
        sums.update(batch.sums)
        progress(batch.gains.total() * players)

    run = run_batches(executor or InProcess(), series, duel_hands(rules, hands) // players, _play, collect)
    played, edge = gains.total() * players, mean(gains, players)
    return DuelResult(
        hands=played,
        walls=gains.total(),
        points_per_hand=edge.value,
        standard_error=standard_error(gains, players),
        interval=edge,
        mean_absolute_score=sums["absolute"] / (played * players),
        drawn=sums["drawn"],
        hands_per_second=played / run.seconds,
        interrupted=run.interrupted,
    )


def _play(series: Series, walls: range) -> _Batch:
    rules = series.rules()
    batch = _Batch(Counter(), Counter())
    for number in walls:
        gain = 0
        for dealer in range(rules.players):
            deal = series.play(rules, number, dealer)
            gain += deal.points[-dealer]
            batch.sums["absolute"] += sum(map(abs, deal.points))
            batch.sums["drawn"] += not (deal.table.ending and deal.table.ending.winners)
        batch.gains[gain] += 1
    return batch

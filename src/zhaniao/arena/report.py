"""What a set of rules does, estimated from a simulation. Every rate is a share of all hands."""

from collections import Counter

from msgspec import Struct

from zhaniao.arena.estimates import Estimate, Sample, mean, quantile, share, total
from zhaniao.arena.play import Series
from zhaniao.arena.runs import Run
from zhaniao.arena.tally import Tally
from zhaniao.rules.options import OptionValue


class Frequency(Struct, frozen=True):
    id: str
    hands: int
    rate: Estimate


class PlayerResult(Struct, frozen=True):
    bot: str
    points_per_hand: Estimate
    win_rate: Estimate


class Band(Struct, frozen=True):
    """The hands in which from `least` to `most` points were paid."""

    least: int
    most: int
    hands: int
    rate: Estimate


class Spread(Struct, frozen=True):
    """The points that change hands in one hand: all that the players who come out ahead gain."""

    mean: Estimate
    median: Estimate
    p90: Estimate
    p99: Estimate
    most: int
    largest_payment: int
    """From one player to another."""
    bands: list[Band]


class Report(Struct, frozen=True):
    hands: int
    drawn: int
    points: list[int]
    """By player."""
    hands_per_second: float
    interrupted: bool
    verified: int
    """Hands whose records were written, read back and played again through the rules."""
    family: str
    options: dict[str, OptionValue]
    seed: int
    players: list[PlayerResult]
    drawn_rate: Estimate
    several_winners_rate: Estimate
    dealer_edge: Estimate
    """The dealer's mean points in a hand."""
    mean_absolute_score: Estimate
    """What a seat wins or loses in a hand."""
    payments: Spread
    ways: list[Frequency]
    patterns: dict[str, list[Frequency]]
    """By the kind of settlement ("win", "opening", "mid"), the commonest first."""


def report(series: Series, tally: Tally, run: Run, verified: bool) -> Report:
    hands, players = tally.hands, range(len(series.bots))
    kinds: dict[str, Counter[str]] = {}
    for (kind, pattern), times in sorted(tally.patterns.items(), reverse=True):
        kinds.setdefault(kind, Counter())[pattern] = times
    return Report(
        hands=hands,
        drawn=tally.winners[0],
        points=[total(tally.points[player]) for player in players],
        hands_per_second=hands / run.seconds,
        interrupted=run.interrupted,
        verified=hands if verified else 0,
        family=series.family,
        options=series.options,
        seed=series.seed,
        players=[
            PlayerResult(series.bots[player], mean(tally.points[player]), share(tally.wins[player], hands))
            for player in players
        ],
        drawn_rate=share(tally.winners[0], hands),
        several_winners_rate=share(hands - tally.winners[0] - tally.winners[1], hands),
        dealer_edge=mean(tally.dealer),
        mean_absolute_score=mean(
            Counter({2 * paid: times for paid, times in tally.paid.items()}), len(players)
        ),
        payments=_spread(tally.paid, tally.largest_payment),
        ways=_frequencies(tally.ways, hands),
        patterns={kind: _frequencies(counts, hands) for kind, counts in kinds.items()},
    )


def _frequencies(counts: Counter[str], hands: int) -> list[Frequency]:
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return [Frequency(name, times, share(times, hands)) for name, times in ranked]


def _spread(paid: Sample, largest_payment: int) -> Spread:
    # Bands double in width, so that any two sets of rules share them.
    by_bits: Counter[int] = Counter()
    for points, times in paid.items():
        by_bits[points.bit_length()] += times
    bands = [
        Band(1 << bits >> 1, (1 << bits) - 1, times, share(times, paid.total()))
        for bits, times in sorted(by_bits.items())
    ]
    median, p90, p99 = (quantile(paid, fraction) for fraction in (0.5, 0.9, 0.99))
    return Spread(mean(paid), median, p90, p99, max(paid), largest_payment, bands)

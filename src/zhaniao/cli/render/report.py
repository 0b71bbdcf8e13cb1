"""One or two simulation reports as labelled rows, which the table and the page both draw."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from zhaniao.arena.estimates import Estimate, share
from zhaniao.arena.report import Band, Frequency, Report
from zhaniao.cli.terminal import say

Unit = Literal["rate", "gain", "points"]
Side = tuple[str, Report]
"""A report, and what the user called its rules."""


class Row(NamedTuple):
    label: str
    estimates: list[Estimate | None]
    """One for each report; None where the row is no part of its game."""

    @property
    def differs(self) -> bool:
        first, *rest = self.estimates
        return any(first and other and first.differs_from(other) for other in rest)


class Section(NamedTuple):
    title: str
    unit: Unit
    rows: list[Row]
    ranked: bool = False
    """The rows go from common to rare, and have no other order."""


def findings(reports: Sequence[Report]) -> list[Section]:
    def row(label: str, pick: Callable[[Report], Estimate]) -> Row:
        return Row(say(f"cli.report.{label}"), [pick(report) for report in reports])

    endings = [row("drawn", lambda report: report.drawn_rate)]
    endings += _rates(reports, [_named(report.ways, "terms.how") for report in reports])
    if any(report.several_winners_rate.value for report in reports):
        endings.append(row("several_winners", lambda report: report.several_winners_rate))
    kinds = dict.fromkeys(kind for report in reports for kind in report.patterns)
    sections = [
        Section(say("cli.report.endings"), "rate", endings),
        *(
            Section(say(f"cli.report.patterns.{kind}"), "rate", _patterns(reports, kind), ranked=True)
            for kind in kinds
        ),
        Section(
            say("cli.report.edge"),
            "gain",
            [row("dealer", lambda report: report.dealer_edge), *_players(reports)],
        ),
        Section(
            say("cli.report.paid"),
            "points",
            [
                row("mean", lambda report: report.payments.mean),
                row("median", lambda report: report.payments.median),
                row("p90", lambda report: report.payments.p90),
                row("p99", lambda report: report.payments.p99),
                row("absolute", lambda report: report.mean_absolute_score),
            ],
        ),
        Section(say("cli.report.spread"), "rate", _bands(reports)),
    ]
    return [section for section in sections if section.rows]


def summary(report: Report) -> str:
    line = say(
        "cli.report.summary",
        hands=f"{report.hands:,}",
        seed=report.seed,
        speed=f"{report.hands_per_second:,.0f}",
        totals=" ".join(f"{points:+}" for points in report.points),
        largest=report.payments.largest_payment,
    )
    return f"{line} {say('cli.report.verified')}" if report.verified else line


def figure(value: float, unit: Unit) -> str:
    if unit == "rate":
        return f"{value:.{3 if 0 < value < 0.0001 else 2 if 0 < value < 0.1 else 1}%}"
    return f"{value:+.2f}" if unit == "gain" else f"{value:,.1f}"


def interval(estimate: Estimate, unit: Unit) -> str:
    if estimate.low is None or estimate.high is None:
        return ""
    return f"[{figure(estimate.low, unit).rstrip('%')}, {figure(estimate.high, unit).rstrip('%')}]"


def _named(frequencies: list[Frequency], prefix: str) -> dict[str, Estimate]:
    return {say(f"{prefix}.{frequency.id}"): frequency.rate for frequency in frequencies}


def _rows(reports: Sequence[Report], named: list[dict[str, Estimate]], names: Iterable[str]) -> list[Row]:
    """Make a row for each name. What never came under one set of rules has a rate of 0."""
    sides = list(zip(reports, named, strict=True))
    return [Row(name, [own.get(name, share(0, report.hands)) for report, own in sides]) for name in names]


def _rates(reports: Sequence[Report], named: list[dict[str, Estimate]]) -> list[Row]:
    """Make a row for each rate, the commonest first."""
    rows = _rows(reports, named, dict.fromkeys(name for rates in named for name in rates))
    return sorted(rows, key=lambda row: -sum(estimate.value for estimate in row.estimates if estimate))


def _patterns(reports: Sequence[Report], kind: str) -> list[Row]:
    return _rates(
        reports,
        [_named(report.patterns.get(kind, []), f"terms.pattern.{report.family}") for report in reports],
    )


def _players(reports: Sequence[Report]) -> list[Row]:
    longest = max(reports, key=lambda report: len(report.players))
    return [
        Row(
            say("cli.report.player", number=place + 1, bot=player.bot),
            [report.players[place].points_per_hand if report.players[place:] else None for report in reports],
        )
        for place, player in enumerate(longest.players)
    ]


def _bands(reports: Sequence[Report]) -> list[Row]:
    def name(band: Band) -> str:
        return str(band.least) if band.least == band.most else f"{band.least}–{band.most}"

    bands = sorted(
        (band for report in reports for band in report.payments.bands), key=lambda band: band.least
    )
    named = [{name(band): band.rate for band in report.payments.bands} for report in reports]
    return _rows(reports, named, dict.fromkeys(map(name, bands)))

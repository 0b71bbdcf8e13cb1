"""`simulate` and `duel`: bots play many hands."""

import re
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict

from zhaniao.arena import duel as duels
from zhaniao.arena import simulate as simulations
from zhaniao.arena.executors import open_executor
from zhaniao.arena.play import Series
from zhaniao.arena.report import Report
from zhaniao.arena.runs import check_hands
from zhaniao.cli import INTERRUPTED
from zhaniao.cli.parameters import AsJson, ClusterAddress, Jobs, RulesName, Seed, Settings, chosen_rules
from zhaniao.cli.terminal import complain, progress_bar, say, write_json
from zhaniao.engine.rules import Rules
from zhaniao.rules import DEFAULT_PRESET, get_rules

Hands = Annotated[int, typer.Option("--hands", "-n", metavar="N", help="cli.help.hands")]
Changes = Annotated[
    list[str] | None, typer.Option("--versus-option", metavar="KEY=VALUE", help="cli.help.versus_option")
]


def simulate(
    rules: RulesName = DEFAULT_PRESET,
    settings: Settings = None,
    bots: Annotated[str | None, typer.Option("--bots", metavar="A,B,C,D", help="cli.help.bots")] = None,
    hands: Hands = 1000,
    seed: Seed = 0,
    versus: Annotated[str | None, typer.Option("--versus", metavar="R", help="cli.help.versus")] = None,
    changes: Changes = None,
    jobs: Jobs = 1,
    cluster: ClusterAddress = None,
    records: Annotated[Path | None, typer.Option("--records", metavar="DIR", help="cli.help.records")] = None,
    verify: Annotated[bool, typer.Option("--verify", help="cli.help.verify")] = False,
    html: Annotated[Path | None, typer.Option("--html", metavar="FILE", help="cli.help.html")] = None,
    as_json: AsJson = False,
) -> None:
    sides = [(rules, settings or [])]
    if versus is not None or changes:
        name, inherited = sides[0] if versus is None else (versus, [])
        sides.append((name, [*inherited, *(changes or [])]))
    tables = [get_rules(*chosen_rules(*side)) for side in sides]
    # Whatever is wrong with the command should be said before the wait, not after it.
    check_hands(hands)
    lineups = [Series.of(table, _lineup(bots, table), seed).bots for table in tables]
    if html:
        html.touch()
    reports: list[Report] = []
    with (
        progress_bar(say("cli.run.playing"), hands * len(tables)) as advance,
        open_executor(jobs, cluster) as pool,
    ):
        try:
            for table, lineup in zip(tables, lineups, strict=True):
                reports.append(
                    simulations.simulate(
                        table, lineup, hands, seed, pool, advance, records=records, verify=verify
                    )
                )
                if reports[-1].interrupted:
                    break
        except KeyboardInterrupt:
            if not reports:
                raise
    _present(reports, [" ".join([name, *changed]) for name, changed in sides], html, as_json)
    _end(sum(report.hands for report in reports), hands * len(tables))


def duel(
    challenger: Annotated[str, typer.Argument(metavar="A", help="cli.help.challenger")],
    field: Annotated[str, typer.Argument(metavar="B", help="cli.help.field")],
    rules: RulesName = DEFAULT_PRESET,
    settings: Settings = None,
    hands: Annotated[int, typer.Option("--hands", "-n", metavar="N", help="cli.help.duel_hands")] = 1200,
    seed: Seed = 0,
    jobs: Jobs = 1,
    cluster: ClusterAddress = None,
    as_json: AsJson = False,
) -> None:
    table = get_rules(*chosen_rules(rules, settings))
    hands = duels.duel_hands(table, hands)
    with progress_bar(say("cli.run.playing"), hands) as advance, open_executor(jobs, cluster) as pool:
        result = duels.duel(table, challenger, field, hands, seed, pool, advance)
    if as_json:
        write_json(result)
    else:
        from zhaniao.cli.render.report_table import show_duel

        show_duel(challenger, field, result)
    _end(result.hands, hands)


def _lineup(bots: str | None, rules: Rules) -> list[str]:
    return ["greedy"] * rules.players if bots is None else re.findall(r"[^\s,，、]+", bots)


def _present(reports: list[Report], names: list[str], html: Path | None, as_json: bool) -> None:
    from zhaniao.cli.render.report_page import page
    from zhaniao.cli.render.report_table import show_reports

    sides = list(zip(names, reports, strict=False))
    if html:
        html.write_text(page(sides), encoding="utf-8", errors="replace")
    if as_json:
        write_json(asdict(reports[0]) | ({"versus": reports[1]} if reports[1:] else {}))
    else:
        show_reports(sides)


def _end(played: int, wanted: int) -> None:
    if played < wanted:
        complain(say("cli.run.interrupted", played=played, wanted=wanted))
        raise typer.Exit(INTERRUPTED)

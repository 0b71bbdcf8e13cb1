"""`simulate`, `duel` and `dataset`: bots play many hands."""

import re
from pathlib import Path

import click
from click.exceptions import Exit
from msgspec.structs import asdict

from zhaniao.arena import duel as duels
from zhaniao.arena import simulate as simulations
from zhaniao.arena.play import Series
from zhaniao.arena.report import Report
from zhaniao.arena.runs import check_hands, open_executor
from zhaniao.cli import INTERRUPTED
from zhaniao.cli.parameters import chosen_rules, json_option, rules_options, seed_option, workers_options
from zhaniao.cli.terminal import complain, progress_bar, say, write_json
from zhaniao.cli.usage import command
from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.rules import get_rules

_QUOTED = r""""[^"]*"|'[^']*'"""
_BOT = re.compile(rf"{_QUOTED}|exec:(?:{_QUOTED}|[^,，、])+|[^\s,，、]+")
"""One name of `--bots`. A comma between quotes belongs to it."""


@command
@rules_options
@click.option("--bots", metavar="A,B,C,D", help="cli.help.bots")
@click.option("--hands", "-n", default=1000, metavar="N", help="cli.help.hands")
@seed_option
@click.option("--versus", metavar="R", help="cli.help.versus")
@click.option("--versus-option", "changes", multiple=True, metavar="KEY=VALUE", help="cli.help.versus_option")
@workers_options
@click.option("--records", type=Path, metavar="DIR", help="cli.help.records")
@click.option("--verify", is_flag=True, help="cli.help.verify")
@click.option("--html", type=Path, metavar="FILE", help="cli.help.html")
@json_option
def simulate(
    rules: str,
    settings: tuple[str, ...],
    bots: str | None,
    hands: int,
    seed: int,
    versus: str | None,
    changes: tuple[str, ...],
    jobs: int,
    cluster: str | None,
    records: Path | None,
    verify: bool,
    html: Path | None,
    as_json: bool,
) -> None:
    sides = [(rules, settings)]
    if versus is not None or changes:
        name, inherited = sides[0] if versus is None else (versus, ())
        sides.append((name, inherited + changes))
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
                    simulations.simulate(table, lineup, hands, seed, pool, advance, records, verify)
                )
                if reports[-1].interrupted:
                    break
        except KeyboardInterrupt:
            if not reports:
                raise
    _present(reports, [" ".join([name, *changed]) for name, changed in sides], html, as_json)
    _end_if_interrupted(sum(report.hands for report in reports), hands * len(tables))


@command
@click.argument("challenger", metavar="A", help="cli.help.challenger")
@click.argument("field", metavar="B", help="cli.help.field")
@rules_options
@click.option("--hands", "-n", default=1200, metavar="N", help="cli.help.duel_hands")
@seed_option
@workers_options
@json_option
def duel(
    challenger: str,
    field: str,
    rules: str,
    settings: tuple[str, ...],
    hands: int,
    seed: int,
    jobs: int,
    cluster: str | None,
    as_json: bool,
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
    _end_if_interrupted(result.hands, hands)


@command
@rules_options
@click.option("--bot", default="expert", metavar="B", help="cli.help.dataset_bot")
@click.option("--hands", "-n", default=1000, metavar="N", help="cli.help.hands")
@seed_option
@click.option("--out", type=Path, required=True, metavar="FILE.npz", help="cli.help.dataset_out")
@click.option("--values", is_flag=True, help="arena.dataset.values")
@click.option("--hidden", is_flag=True, help="arena.dataset.hidden")
@workers_options
def dataset(
    rules: str,
    settings: tuple[str, ...],
    bot: str,
    hands: int,
    seed: int,
    out: Path,
    values: bool,
    hidden: bool,
    jobs: int,
    cluster: str | None,
) -> None:
    from zhaniao.env.dataset import write_dataset

    table = get_rules(*chosen_rules(rules, settings))
    if out.is_dir() or not out.parent.is_dir():
        raise InputError("arena.dataset.no_place", path=str(out))
    extras = ["values"] * values + ["hidden"] * hidden
    with progress_bar(say("cli.run.playing"), hands) as advance, open_executor(jobs, cluster) as pool:
        written = write_dataset(table, bot, hands, seed, out, pool, advance, extras)
    print(say("arena.dataset.written", rows=written.rows, hands=written.hands, path=str(out)))
    _end_if_interrupted(written.hands, hands)


def _lineup(bots: str | None, rules: Rules) -> list[str]:
    """Split `--bots` into names. An `exec:` command runs to the next comma; other names also end at a space."""
    return ["greedy"] * rules.players if bots is None else [_unquoted(name) for name in _BOT.findall(bots)]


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


def _end_if_interrupted(played: int, wanted: int) -> None:
    if played < wanted:
        complain(say("cli.run.interrupted", played=played, wanted=wanted))
        raise Exit(INTERRUPTED)


def _unquoted(name: str) -> str:
    return name[1:-1] if re.fullmatch(_QUOTED, name) else name

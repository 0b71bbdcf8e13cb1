"""`dataset`: a bot's decisions, as arrays to learn from."""

from pathlib import Path

import click

from zhaniao.arena.executors import open_executor
from zhaniao.cli.commands.runs import end_if_interrupted
from zhaniao.cli.parameters import (
    chosen_rules,
    cluster_option,
    jobs_option,
    rules_option,
    seed_option,
    settings_option,
)
from zhaniao.cli.terminal import progress_bar, say
from zhaniao.cli.usage import command
from zhaniao.env.dataset import write_dataset
from zhaniao.errors import InputError
from zhaniao.rules import get_rules


@command
@rules_option
@settings_option
@click.option("--bot", default="expert", metavar="B", help="cli.help.dataset_bot")
@click.option("--hands", "-n", default=1000, metavar="N", help="cli.help.hands")
@seed_option
@click.option("--out", type=Path, required=True, metavar="FILE.npz", help="cli.help.dataset_out")
@jobs_option
@cluster_option
def dataset(
    rules: str,
    settings: tuple[str, ...],
    bot: str,
    hands: int,
    seed: int,
    out: Path,
    jobs: int,
    cluster: str | None,
) -> None:
    table = get_rules(*chosen_rules(rules, settings))
    if out.is_dir() or not out.parent.is_dir():
        raise InputError("arena.dataset.no_place", path=str(out))
    with progress_bar(say("cli.run.playing"), hands) as advance, open_executor(jobs, cluster) as pool:
        written = write_dataset(table, bot, hands, seed, out, pool, advance)
    print(say("arena.dataset.written", rows=written.rows, hands=written.hands, path=str(out)))
    end_if_interrupted(written.hands, hands)

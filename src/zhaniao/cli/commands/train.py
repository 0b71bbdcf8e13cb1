"""`train`: the expert learns a table's rules."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Final

import click
from click.exceptions import Exit

from zhaniao.arena.runs import check_hands, open_executor
from zhaniao.cli import INTERRUPTED
from zhaniao.cli.parameters import chosen_rules, json_option, rules_options, seed_option, workers_options
from zhaniao.cli.terminal import complain, console, progress_bar, say, write_json
from zhaniao.cli.usage import command
from zhaniao.errors import InputError
from zhaniao.rules import bot_model_of, get_rules

if TYPE_CHECKING:
    from zhaniao.training.run import CurvePoint

_BAR_WIDTH: Final = 30


@command
@rules_options
@click.option("--hands", "-n", type=int, metavar="N", help="train.help.hands")
@seed_option
@click.option("--fit", is_flag=True, help="train.help.fit")
@click.option("--start", type=Path, metavar="FILE", help="train.help.start")
@click.option("--out", type=Path, metavar="FILE", help="train.help.out")
@click.option("--forget", is_flag=True, help="train.help.forget")
@workers_options
@json_option
def train(
    rules: str,
    settings: tuple[str, ...],
    hands: int | None,
    seed: int,
    fit: bool,
    start: Path | None,
    out: Path | None,
    forget: bool,
    jobs: int,
    cluster: str | None,
    as_json: bool,
) -> None:
    from zhaniao.bots.expert import weights
    from zhaniao.training.evaluation import evaluate
    from zhaniao.training.run import TrainingPlan, TrainingRun

    table = get_rules(*chosen_rules(rules, settings))
    if forget:
        _forget(weights.fitted_path(table), as_json)
        return
    if hands is not None:
        check_hands(hands)
    path = out.expanduser() if out else weights.fitted_path(table)
    if path.is_dir():
        raise InputError("train.out_is_folder", path=str(path))
    bot_model_of(table)  # refuses a family that the expert cannot play
    plan = TrainingPlan.of(table, hands, seed, varied=not fit and weights.is_usual(table))
    first = None
    if start:
        first = weights.load(start.expanduser(), table.family)
    elif not plan.varied:
        first = weights.shipped_for(table)
    try:
        in_use = weights.network_for(table)
    except InputError:  # a new family has no weights yet, and those of an old format cannot be read
        in_use = None
    training = TrainingRun.open(plan, first, path.parent)
    opening = "from_file" if start else "from_scratch" if plan.varied else "fitting"
    complain(say(f"train.{opening}", hands=plan.hands, path=start))
    if training.hands:
        complain(say("train.resuming", hands=training.hands))
    try:
        with open_executor(jobs, cluster) as pool, progress_bar(say("train.progress"), plan.hands) as advance:
            advance(training.hands)
            network = training.run(pool, advance)
            evaluation = evaluate(plan, network, in_use, pool)
    except KeyboardInterrupt:
        complain(say("train.interrupted", played=training.hands, wanted=plan.hands))
        raise Exit(INTERRUPTED) from None
    # A short or unlucky run must not weaken the bot.
    kept = out is not None or not evaluation.worse
    if kept:
        weights.save(network, table.family, path)
    training.checkpoint.unlink(missing_ok=True)
    if as_json:
        curve = [point._asdict() for point in training.curve()]
        write_json(
            {
                "hands": plan.hands,
                "curve": curve,
                "exam": evaluation._asdict(),
                "path": str(path) if kept else None,
            }
        )
        return
    _show_curve(training.curve())
    new, old = f"{evaluation.new:+.2f}", f"{evaluation.old:+.2f}"
    print(
        say("train.exam", hands=evaluation.hands, new=new, old=old, error=f"{evaluation.standard_error:.2f}")
    )
    print(say("train.written" if out else "train.installed" if kept else "train.not_kept", path=path))


def _forget(path: Path, as_json: bool) -> None:
    found = path.exists()
    path.unlink(missing_ok=True)
    if as_json:
        write_json({"forgotten": found})
    else:
        print(say("train.forgotten" if found else "train.nothing_to_forget"))


def _show_curve(curve: list[CurvePoint]) -> None:
    from rich.table import Table

    low = min(point.points_per_hand - point.standard_error for point in curve)
    span = max(point.points_per_hand for point in curve) - low
    screen = console()
    table = Table(title=say("train.curve.title"), title_justify="left", box=None)
    for heading in ("hands", "points"):
        table.add_column(say(f"train.curve.{heading}"), justify="right", no_wrap=True)
    table.add_column(no_wrap=True, overflow="crop")
    for hands, points, error in curve:
        bar = ("#" if screen.options.ascii_only else "█") * max(1, round(_BAR_WIDTH * (points - low) / span))
        table.add_row(f"{hands:,}", f"{points:+.2f} ± {error:.2f}", bar)
    screen.print(table)

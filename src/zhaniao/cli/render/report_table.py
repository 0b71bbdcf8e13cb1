"""The results of `simulate` and `duel`, drawn for a terminal."""

from collections.abc import Sequence

from rich import box
from rich.table import Column, Table
from rich.text import Text

from zhaniao.arena.duel import DuelResult
from zhaniao.cli.render.report import Side, figure, findings, interval, summary
from zhaniao.cli.terminal import console, harmless, say


def show_reports(sides: Sequence[Side]) -> None:
    screen, compared = console(), len(sides) > 1
    table = Table(Column(overflow="fold"), box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=0)
    for letter, (name, report) in zip("AB", sides, strict=False):
        screen.print(
            Text.assemble((f"{letter}: " * compared + harmless(name), "bold"), "\n", summary(report), "\n")
        )
        table.add_column(letter * compared, justify="right", no_wrap=True)
        table.add_column(say("cli.report.interval"), style="dim", no_wrap=True)
    for place, section in enumerate(findings([report for _, report in sides])):
        if place:
            table.add_row()
        table.add_row(section.title, style="bold")
        for row in section.rows:
            cells = [f"  {row.label}" + " *" * row.differs]
            for estimate in row.estimates:
                cells.append(figure(estimate.value, section.unit) if estimate else "")
                cells.append(interval(estimate, section.unit) if estimate else "")
            table.add_row(*cells)
    screen.print(table)
    screen.print("\n" + say("cli.report.note") + f" {say('cli.report.differs')}" * compared, style="dim")


def show_duel(challenger: str, field: str, result: DuelResult) -> None:
    screen, edge = console(), result.interval
    names = {"a": harmless(challenger), "b": harmless(field)}
    screen.print(say("cli.duel.result", points=f"{edge.value:+.3f}", **names), style="bold")
    if edge.low is not None and edge.high is not None:
        ends = {"low": f"{edge.low:+.3f}", "high": f"{edge.high:+.3f}"}
        screen.print(say("cli.duel.interval", error=f"{result.standard_error:.3f}", **ends))
        screen.print(
            say(f"cli.duel.{'ahead' if edge.low > 0 else 'behind' if edge.high < 0 else 'level'}", **names)
        )
    screen.print(
        say(
            "cli.duel.scale",
            hands=f"{result.hands:,}",
            walls=f"{result.walls:,}",
            speed=f"{result.hands_per_second:,.0f}",
            absolute=f"{result.mean_absolute_score:.2f}",
        )
    )

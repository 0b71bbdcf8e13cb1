"""A simulation report as one HTML page, with its charts drawn inline: no script, and nothing to fetch."""

from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path
from typing import Final

from zhaniao.arena.estimates import Estimate
from zhaniao.cli.render.report import Row, Section, Side, Unit, figure, findings, interval, summary
from zhaniao.cli.terminal import language, say
from zhaniao.queries.house_rules import written

Scale = Callable[[float], float]
"""From a value to a percentage of a chart's width."""

_RARE: Final = 0.1


def page(sides: Sequence[Side]) -> str:
    title, compared = escape(say("cli.report.title")), len(sides) > 1
    style = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    legend = "".join(
        f'<li class="side{place}"><b>{escape(name)}</b><br>{escape(summary(report))}</li>'
        for place, (name, report) in enumerate(sides)
    )
    note = escape(say("cli.report.note") + f" {say('cli.report.differs')}" * compared)
    charts = "\n".join(map(_section, findings([report for _, report in sides])))
    return f"""<!doctype html>
<html lang="{language()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
<header><h1>{title}</h1><ul>{legend}</ul><p>{note}</p></header>
<main>
{charts}
{_options(sides)}
</main>
</html>
"""


def _section(section: Section) -> str:
    """Draw one section. Rare patterns get a scale of their own, or their bars would be too short to see."""
    rare = [row for row in section.rows if all(one is None or one.value < _RARE for one in row.estimates)]
    common = [row for row in section.rows if row not in rare]
    body = _chart(section.rows, section.unit)
    if section.ranked and rare and common:
        caption = f"<p>{escape(say('cli.report.rare'))}</p>"
        body = _chart(common, section.unit) + caption + _chart(rare, section.unit)
    return f"<section><h2>{escape(section.title)}</h2>{body}</section>"


def _chart(rows: list[Row], unit: Unit) -> str:
    estimates = [estimate for row in rows for estimate in row.estimates if estimate]
    ends = [0.0, *(end or 0.0 for one in estimates for end in (one.low, one.value, one.high))]
    least, width = min(ends), max(ends) - min(ends) or 1

    def scale(value: float) -> float:
        return round(100 * (value - least) / width, 2)

    bodies = []
    for row in rows:
        label = f'<th scope="row" rowspan="{len(row.estimates)}">{escape(row.label)}{" *" * row.differs}</th>'
        lines = []
        for place, estimate in enumerate(row.estimates):
            cells = '<td colspan="3"></td>'
            if estimate:
                cells = (
                    f'<td class="plot">{_bar(estimate, scale)}</td><td>{figure(estimate.value, unit)}</td>'
                    f'<td class="interval">{interval(estimate, unit)}</td>'
                )
            lines.append(f'<tr class="side{place}">{"" if place else label}{cells}</tr>')
        bodies.append(f"<tbody>{''.join(lines)}</tbody>")
    return f"<table>{''.join(bodies)}</table>"


def _bar(estimate: Estimate, scale: Scale) -> str:
    """Draw a bar from zero to the value, with a whisker across the interval."""
    zero = scale(0)
    left, right = sorted((zero, scale(estimate.value)))
    shapes = f'<rect x="{left}%" width="{right - left:.2f}%" y="2" height="12"/>'
    shapes += f'<line class="axis" x1="{zero}%" x2="{zero}%" y1="-3" y2="19"/>'
    if estimate.low is not None and estimate.high is not None:
        low, high = scale(estimate.low), scale(estimate.high)
        shapes += f'<line x1="{low}%" x2="{high}%" y1="8" y2="8"/>'
        shapes += "".join(f'<line x1="{end}%" x2="{end}%" y1="5" y2="11"/>' for end in (low, high))
    return f'<svg aria-hidden="true">{shapes}</svg>'


def _options(sides: Sequence[Side]) -> str:
    """Write out every option, so that the page stands for its rules after the files that named them are gone."""
    options = [report.options for _, report in sides]
    differing, alike = [], []
    for key, family in {key: report.family for _, report in sides for key in report.options}.items():
        values = [escape(written(own[key])) if key in own else "" for own in options]
        head = f'<tr><th scope="row">{escape(say(f"options.{family}.{key}.name"))}</th>'
        if len(set(values)) > 1:
            cells = "".join(f'<td class="side{place}">{value}</td>' for place, value in enumerate(values))
            differing.append(f"{head}{cells}</tr>")
        else:
            alike.append(f'{head}<td colspan="2">{values[0]}</td></tr>')
    body = "".join(differing + alike)
    return f"<details><summary>{escape(say('cli.report.options'))}</summary><table>{body}</table></details>"

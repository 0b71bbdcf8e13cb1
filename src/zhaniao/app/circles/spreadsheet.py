"""A period's results as CSV: the standings, and under them a line for each player of each game."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from zhaniao.app.circles.results import Results
from zhaniao.app.protocol.circle import Selection, Who
from zhaniao.csv_cells import Cell, csv_file
from zhaniao.locales import Language, text

_COUNTS: Final = ("points", "hands", "wins", "self_draws", "dealt_in", "big_hands")


def spreadsheet(results: Results, asked: Selection, language: Language) -> bytes:
    return csv_file(_rows(results, asked, language))


def _rows(results: Results, asked: Selection, language: Language) -> Iterator[list[Cell]]:
    say = partial(text, language)

    def name(who: Who) -> str:
        return say(f"circle.who.{who.kind}", name=who.name)

    headings = [say(f"circle.count.{count}") for count in _COUNTS]
    yield [say("circle.csv.family"), say("circle.csv.name"), *headings, say("circle.count.games")]
    for standings in results.standings(asked).families:
        family = say(f"terms.preset.{standings.family}")
        for row in standings.rows:
            yield [family, name(row.who), *(getattr(row, count) for count in _COUNTS), row.games]
    yield []
    details = ("year", "month", "day", "game", "kind", "left_out_by")
    yield [
        say("circle.csv.family"),
        say("circle.csv.name"),
        *headings,
        *(say(f"circle.csv.{one}") for one in details),
    ]
    names = {key: name(who) for key, who in results.who.items()}
    for number, game in enumerate(results.selected(asked), 1):
        family, kind = say(f"terms.preset.{game.sitting.family}"), say(f"circle.kind.{game.summary.kind}")
        about: list[Cell] = [
            *map(int, game.evening.split("-")),
            number,
            kind,
            results.left_out.get(game.key, ""),
        ]
        for key, line in game.lines.items():
            yield [family, names[key], *(getattr(line, count) for count in _COUNTS), *about]

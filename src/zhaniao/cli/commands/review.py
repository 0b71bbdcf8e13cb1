"""`review`: each player's costliest decisions in one recorded hand, or in many."""

from pathlib import Path
from typing import Any, Final, NamedTuple

import click
from rich.table import Column, Table
from rich.text import Text

from zhaniao import coach, record
from zhaniao.cli.commands.verify import records_in
from zhaniao.cli.parameters import json_option, seat
from zhaniao.cli.render.advice import advice_as_json, choices_table, drawn, held
from zhaniao.cli.terminal import console, harmless, language, progress_bar, say, write_json
from zhaniao.cli.usage import command
from zhaniao.coach import expert_judge
from zhaniao.coach.words import move
from zhaniao.codec import plain
from zhaniao.engine.actions import Count
from zhaniao.errors import InputError
from zhaniao.notation import fold, quoted
from zhaniao.queries.naming import seat_called
from zhaniao.queries.request import in_field
from zhaniao.record import decisions

_BAR: Final = 24


class Reviewed(NamedTuple):
    file: Path
    points: int
    review: coach.Review


@command
@click.argument("paths", type=Path, nargs=-1, required=True, metavar="RECORD...", help="cli.help.paths")
@click.option("--seat", "whose", type=seat, metavar="SEAT", help="coach.cli.whose")
@click.option("--player", metavar="NAME", help="coach.cli.player")
@json_option
def review(paths: tuple[Path, ...], whose: int | str | None, player: str | None, as_json: bool) -> None:
    if whose is not None and player is not None:
        raise InputError("coach.error.seat_or_player")
    players = _reviewed([file for path in paths for file in records_in(path)], whose, player)
    if as_json:
        write_json({"players": [_as_json(name, hands) for name, hands in players.items()]})
        return
    for name, hands in players.items():
        _show(name, hands)
    console().print(say("coach.review.fair"), say("coach.legend"), sep="\n", style="dim")


def _reviewed(files: list[Path], whose: int | str | None, player: str | None) -> dict[str, list[Reviewed]]:
    players: dict[str, list[Reviewed]] = {}
    known: set[str] = set()
    with progress_bar(say("coach.review.working"), len(files)) as advance:
        for file in files:
            with in_field(str(file)):
                hand = record.read(file)
                known.update(filter(None, hand.names[: hand.players]))
                for place in _seats(hand, whose, player):
                    found = coach.review(hand, place, expert_judge)
                    name = say(f"terms.seat.{place}") if whose is not None else _name(hand, place)
                    players.setdefault(name, []).append(Reviewed(file, hand.points[place], found))
            advance(1)
    if not players:
        raise InputError(
            "coach.error.no_player", name=quoted(player or ""), names=", ".join(sorted(known)) or "–"
        )
    return players


def _seats(hand: record.Record, whose: int | str | None, player: str | None) -> list[int]:
    if whose is not None:
        return [seat_called(hand.rules(), whose) if isinstance(whose, str) else whose]
    if player is None:
        return list(range(hand.players))
    names = hand.names[: hand.players]
    seats = [place for place, name in enumerate(names) if fold(name).strip() == fold(player).strip()]
    if len(seats) > 1:
        raise InputError("coach.error.same_name", name=quoted(player))
    return seats


def _name(hand: record.Record, place: int) -> str:
    """Name a player: by their own name if no other seat has it, and otherwise by the seat."""
    name = hand.names[place] if place < len(hand.names) else ""
    return name if name and hand.names.count(name) == 1 else say(f"terms.seat.{place}")


def _totals(hands: list[Reviewed]) -> dict[str, float]:
    return {
        "decisions": sum(hand.review.decisions for hand in hands),
        "sound": sum(hand.review.sound for hand in hands),
        "lost": round(sum(hand.review.lost for hand in hands), 2),
    }


def _as_json(name: str, hands: list[Reviewed]) -> dict[str, Any]:
    mistakes = [
        plain(mistake)
        | {"file": str(hands[place].file)}
        | advice_as_json(coach.advise_at(record.read(hands[place].file), mistake.move, expert_judge))
        for place, mistake in coach.costliest(hand.review for hand in hands)
    ]
    listed = [
        {"file": str(hand.file), "seat": hand.review.seat, "points": hand.points, **_totals([hand])}
        for hand in hands
    ]
    return {"name": name, **_totals(hands), "hands": listed, "mistakes": mistakes}


def _show(name: str, hands: list[Reviewed]) -> None:
    screen, totals = console(), _totals(hands)
    verdict = "none" if not totals["decisions"] else "summary" if totals["lost"] else "clean"
    screen.print(say("coach.review.of", name=harmless(name)), style="bold underline")
    screen.print(say(f"coach.review.{verdict}", **totals | {"lost": f"{totals['lost']:.2f}"}), end="\n\n")
    if len(hands) > 1:
        screen.print(_losses(hands), "")
    for place, mistake in coach.costliest(hand.review for hand in hands):
        hand = record.read(hands[place].file)
        where = [harmless(hands[place].file.name)] * (len(hands) > 1) + [
            say("coach.review.turn", turn=mistake.turn)
        ]
        cost = say("coach.review.cost", cost=f"{mistake.cost:.2f}")
        title = Text.assemble(" · ".join(where), " · ", drawn(move(language(), mistake.action)), " · ", cost)
        view = next(made.view for made in decisions(hand) if made.move == mistake.move)
        advice = coach.advise_at(hand, mistake.move, expert_judge)
        screen.print(title, style="bold")
        screen.print(held(view))
        screen.print(choices_table(advice, mistake.action))
        if all(choice.action != mistake.action for choice in advice.choices):
            screen.print(say(f"coach.review.{'miscount' if isinstance(mistake.action, Count) else 'false'}"))
        screen.line()


def _losses(hands: list[Reviewed]) -> Table:
    most = max(hand.review.lost for hand in hands) or 1
    numbers = (Column(say(f"coach.cli.{name}"), justify="right") for name in ("scored", "decisions", "lost"))
    table = Table(Column(say("coach.cli.file"), overflow="fold"), *numbers, "", box=None, pad_edge=False)
    for file, points, found in hands:
        bar = Text("#" * round(_BAR * found.lost / most), "red")
        table.add_row(harmless(file.name), f"{points:+}", str(found.decisions), f"{found.lost:.2f}", bar)
    return table

"""`advise`: the coach's best choices for a typed hand."""

import re
from typing import Any

import click
from msgspec.structs import asdict, replace

from zhaniao.cli.commands.hands import (
    errors_in_json,
    fa_option,
    melds_option,
    piao_option,
    typed_fields,
    winning_request,
)
from zhaniao.cli.parameters import json_option, rules_options, seat
from zhaniao.cli.render.advice import advice_as_json, choices_table, held
from zhaniao.cli.terminal import console, say, write_json
from zhaniao.cli.usage import command
from zhaniao.coach import Question, advise_typed, expert_judge
from zhaniao.coach.question import Shown
from zhaniao.coach.typed import position
from zhaniao.engine.rules import Rules
from zhaniao.errors import InputError
from zhaniao.notation import fold, parse_tiles, quoted
from zhaniao.queries.naming import SEAT_NAMES, seat_called
from zhaniao.queries.request import in_field
from zhaniao.queries.validation import checked_seat
from zhaniao.rules import get_rules
from zhaniao.tiles import COPIES, HAND_SIZE


@command
@click.argument("hand", nargs=-1, required=True, help="coach.cli.hand")
@melds_option
@click.option("--seat", "winner", type=seat, default=1, metavar="SEAT", help="coach.cli.seat")
@click.option("--from", type=seat, metavar="SEAT", help="coach.cli.from")
@click.option("--river", multiple=True, metavar="SEAT=TILES", help="coach.cli.river")
@click.option("--shown", multiple=True, metavar="SEAT=MELD", help="coach.cli.shown")
@click.option("--set-down", multiple=True, metavar="SEAT=N", help="coach.cli.set_down")
@click.option("--locked", multiple=True, metavar="SEAT", help="coach.cli.locked")
@click.option("--seen", default="", metavar="TILES", help="coach.cli.seen")
@click.option("--wall", type=int, metavar="N", help="coach.cli.wall")
@piao_option
@fa_option
@rules_options
@json_option
def advise(seen: str, wall: int | None, as_json: bool, **typed: Any) -> None:
    told = {name: typed.pop(name) for name in ("river", "shown", "set_down", "locked")}
    with errors_in_json(as_json):
        request = winning_request(typed_fields(**typed))
        rules = get_rules(request.rules, request.options)
        with in_field("--seat"):
            checked_seat(rules, request.winner)
        if not request.win:
            have, need = len(parse_tiles(request.hand)), HAND_SIZE + 1 - 3 * len(request.melds)
            raise InputError("coach.error.size", have=have, need=need)
        seats = _seats(rules, told)
        question = Question(**asdict(request), seats=seats, seen=seen, wall=wall)
        advice = advise_typed(question, expert_judge)
    if as_json:
        write_json(advice_as_json(advice))
        return
    view, _ = position(rules, question)
    assumed = say(
        "coach.typed.assumes", seat=say(f"terms.seat.{advice.seat}"), wall=advice.wall, seen=advice.seen
    )
    console().print(held(view), "", choices_table(advice), "", sep="\n")
    console().print(say("coach.legend"), assumed, sep="\n", style="dim")


def _seats(rules: Rules, told: dict[str, tuple[str, ...]]) -> tuple[Shown, ...]:
    """Gather what each option tells of each seat."""
    seats: dict[int, Shown] = {}
    for option, settings in told.items():
        for typed in settings:
            name, *rest = (part.strip() for part in re.split("[=:]", fold(typed), maxsplit=1))
            value = "".join(rest)
            with in_field(f"--{option.replace('_', '-')}"):
                if bool(value) == (option == "locked") or not (
                    name in SEAT_NAMES or re.fullmatch("[0-9]", name)
                ):
                    raise InputError(
                        "coach.error.locked_seat" if option == "locked" else "coach.error.for_seat",
                        typed=quoted(typed),
                    )
                if option == "set_down" and not re.fullmatch(f"[0-{COPIES}]", value):
                    raise InputError("queries.out_of_range", number=quoted(value), low=0, high=COPIES)
                place = checked_seat(rules, int(name) if name.isdigit() else seat_called(rules, name))
            shown = seats.get(place, Shown(place))
            seats[place] = replace(
                shown,
                river=f"{shown.river} {value}".strip() if option == "river" else shown.river,
                melds=(*shown.melds, value) if option == "shown" else shown.melds,
                fa=int(value) if option == "set_down" else shown.fa,
                locked=shown.locked or option == "locked",
            )
    return tuple(seats.values())

"""`advise`: the coach's best choices for a typed hand."""

from typing import Any

import click
from msgspec.structs import asdict

from zhaniao.cli.commands.hands import (
    errors_in_json,
    fa_option,
    melds_option,
    piao_option,
    typed_fields,
    winning_request,
)
from zhaniao.cli.parameters import json_option, rules_options, seat
from zhaniao.cli.render.advice import choices_table, held, spelled_out
from zhaniao.cli.terminal import console, say, write_json
from zhaniao.cli.usage import command
from zhaniao.coach import Question, advise_typed, expert_judge
from zhaniao.coach.typed import position
from zhaniao.errors import InputError
from zhaniao.notation import parse_tiles
from zhaniao.queries.validation import HAND_SIZE
from zhaniao.rules import get_rules


@command
@click.argument("hand", nargs=-1, required=True, help="coach.cli.hand")
@melds_option
@click.option("--seat", "winner", type=seat, default=1, metavar="SEAT", help="coach.cli.seat")
@click.option("--from", type=seat, metavar="SEAT", help="coach.cli.from")
@click.option("--seen", default="", metavar="TILES", help="coach.cli.seen")
@click.option("--wall", type=int, metavar="N", help="coach.cli.wall")
@piao_option
@fa_option
@rules_options
@json_option
def advise(seen: str, wall: int | None, as_json: bool, **typed: Any) -> None:
    with errors_in_json(as_json):
        request = winning_request(typed_fields(**typed))
        if not request.win:
            have, need = len(parse_tiles(request.hand)), HAND_SIZE + 1 - 3 * len(request.melds)
            raise InputError("coach.error.size", have=have, need=need)
        question = Question(**asdict(request), seen=seen, wall=wall)
        advice = advise_typed(question, expert_judge)
    if as_json:
        write_json(spelled_out(advice))
        return
    view, _ = position(get_rules(request.rules, request.options), question)
    assumed = say(
        "coach.typed.assumes", seat=say(f"terms.seat.{advice.seat}"), wall=advice.wall, seen=advice.seen
    )
    console().print(held(view), "", choices_table(advice), "", sep="\n")
    console().print(say("coach.legend"), assumed, sep="\n", style="dim")

"""`advise`: the coach's best choices for a typed hand."""

import click

from zhaniao.cli.commands.hands import errors_in_json, fa_option, melds_option, piao_option, typed_stakes
from zhaniao.cli.parameters import chosen_rules, json_option, rules_options
from zhaniao.cli.render.advice import choices_table, held, spelled_out
from zhaniao.cli.terminal import console, say, write_json
from zhaniao.cli.usage import command
from zhaniao.coach import Question, advise_typed, expert_judge
from zhaniao.coach.typed import position
from zhaniao.engine.scoring import DISCARD, SELF_DRAW
from zhaniao.errors import InputError
from zhaniao.notation import write_meld, write_tiles
from zhaniao.queries import Request
from zhaniao.queries.typed import typed_hand
from zhaniao.queries.validation import HAND_SIZE
from zhaniao.rules import get_rules


@command
@click.argument("hand", nargs=-1, required=True, help="coach.cli.hand")
@melds_option
@click.option("--seat", default=1, metavar="SEAT", help="coach.cli.seat")
@click.option("--from", "source", type=int, metavar="SEAT", help="coach.cli.from")
@click.option("--seen", default="", metavar="TILES", help="coach.cli.seen")
@click.option("--wall", type=int, metavar="N", help="coach.cli.wall")
@piao_option
@fa_option
@rules_options
@json_option
def advise(
    hand: tuple[str, ...],
    melds: tuple[str, ...],
    seat: int,
    source: int | None,
    seen: str,
    wall: int | None,
    piao: str | None,
    fa: int,
    rules: str,
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    with errors_in_json(as_json):
        preset, options = chosen_rules(rules, settings)
        typed = typed_hand(Request(rules=preset, options=options, hand=" ".join(hand), melds=melds))
        if len(typed.tiles) != (need := HAND_SIZE + 1 - 3 * len(typed.melds)):
            raise InputError("coach.error.size", have=len(typed.tiles), need=need)
        question = Question(
            rules=preset,
            options=options,
            hand=write_tiles(typed.tiles[:-1]),
            melds=tuple(map(write_meld, typed.melds)),
            win=write_tiles(typed.tiles[-1:]),
            how=SELF_DRAW if source is None else DISCARD,
            winner=seat,
            source=source,
            piao=typed_stakes(piao),
            fa=fa,
            seen=seen,
            wall=wall,
        )
        advice = advise_typed(question, expert_judge)
    if as_json:
        write_json(spelled_out(advice))
        return
    screen = console()
    screen.print(
        held(position(get_rules(preset, options), question)[0]), "", choices_table(advice), "", sep="\n"
    )
    assumed = say("coach.typed.assumes", seat=say(f"terms.seat.{seat}"), wall=advice.wall, seen=advice.seen)
    screen.print(say("coach.legend"), assumed, sep="\n", style="dim")

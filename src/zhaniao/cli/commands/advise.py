"""`advise`: the coach's best choices for a typed hand."""

from typing import Annotated

import typer

from zhaniao.cli.commands.hands import Fa, Melds, Piao, typed_stakes
from zhaniao.cli.parameters import AsJson, RulesName, Settings, chosen_rules
from zhaniao.cli.render.advice import choices_table, held, spelled_out
from zhaniao.cli.terminal import console, explained, say, write_json
from zhaniao.coach import Question, advise_typed, expert_judge
from zhaniao.coach.typed import position
from zhaniao.engine.scoring import DISCARD, SELF_DRAW
from zhaniao.errors import InputError
from zhaniao.notation import write_meld, write_tiles
from zhaniao.queries import Request
from zhaniao.queries.typed import typed_hand
from zhaniao.queries.validation import HAND_SIZE
from zhaniao.rules import DEFAULT_PRESET, get_rules


def advise(
    hand: Annotated[list[str], typer.Argument(metavar="HAND", help="coach.cli.hand")],
    melds: Melds = None,
    seat: Annotated[int, typer.Option("--seat", metavar="SEAT", help="coach.cli.seat")] = 1,
    source: Annotated[int | None, typer.Option("--from", metavar="SEAT", help="coach.cli.from")] = None,
    seen: Annotated[str, typer.Option("--seen", metavar="TILES", help="coach.cli.seen")] = "",
    wall: Annotated[int | None, typer.Option("--wall", metavar="N", help="coach.cli.wall")] = None,
    piao: Piao = None,
    fa: Fa = 0,
    rules: RulesName = DEFAULT_PRESET,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    try:
        preset, options = chosen_rules(rules, settings)
        typed = typed_hand(
            Request(rules=preset, options=options, hand=" ".join(hand), melds=(*(melds or ()),))
        )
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
    except (InputError, OSError) as error:
        if not as_json:
            raise
        write_json({"error": explained(error)})
        raise typer.Exit(1) from None
    if as_json:
        write_json(spelled_out(advice))
        return
    screen = console()
    screen.print(
        held(position(get_rules(preset, options), question)[0]), "", choices_table(advice), "", sep="\n"
    )
    assumed = say("coach.typed.assumes", seat=say(f"terms.seat.{seat}"), wall=advice.wall, seen=advice.seen)
    screen.print(say("coach.legend"), assumed, sep="\n", style="dim")

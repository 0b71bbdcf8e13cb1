"""`score`, `waits` and `opening`: one hand from the arguments, or many from a file."""

import re
from collections.abc import Callable
from typing import Annotated, TypeVar

import typer
from msgspec.structs import replace

from zhaniao import queries
from zhaniao.cli.batch import answer_batch
from zhaniao.cli.parameters import AsJson, RulesName, Settings, chosen_rules
from zhaniao.cli.terminal import explained, write_json
from zhaniao.engine.scoring import DISCARD, SELF_DRAW
from zhaniao.errors import InputError
from zhaniao.notation import fold, parse_tiles, write_tiles
from zhaniao.queries import Request
from zhaniao.queries.request import in_field
from zhaniao.queries.validation import HAND_SIZE
from zhaniao.rules import DEFAULT_PRESET

Answer = TypeVar("Answer")

Hand = Annotated[list[str] | None, typer.Argument(metavar="HAND", help="cli.help.hand")]
WinningHand = Annotated[list[str] | None, typer.Argument(metavar="HAND", help="cli.help.winning_hand")]
DealtHand = Annotated[list[str] | None, typer.Argument(metavar="HAND", help="cli.help.dealt_hand")]
Melds = Annotated[list[str] | None, typer.Option("--meld", "-m", metavar="MELD", help="cli.help.meld")]
Winner = Annotated[int, typer.Option("--winner", metavar="SEAT", help="cli.help.winner")]
Piao = Annotated[str | None, typer.Option("--piao", metavar="A,B,C,D", help="cli.help.piao")]
Fa = Annotated[int, typer.Option("--fa", metavar="N", help="cli.help.fa")]
Batch = Annotated[str | None, typer.Option("--batch", metavar="FILE", help="cli.help.batch")]


def score(
    hand: WinningHand = None,
    win: Annotated[str, typer.Option("--win", "-w", metavar="TILES", help="cli.help.win")] = "",
    melds: Melds = None,
    how: Annotated[str | None, typer.Option("--how", metavar="HOW", help="cli.help.how")] = None,
    winner: Winner = 1,
    source: Annotated[int | None, typer.Option("--from", metavar="SEAT", help="cli.help.from")] = None,
    birds: Annotated[str, typer.Option("--birds", metavar="TILES", help="cli.help.birds")] = "",
    piao: Piao = None,
    fa: Fa = 0,
    chain: Annotated[int, typer.Option("--chain", metavar="N", help="cli.help.chain")] = 1,
    rules: RulesName = DEFAULT_PRESET,
    settings: Settings = None,
    as_json: AsJson = False,
    batch: Batch = None,
) -> None:
    def complete(request: Request) -> Request:
        way = fold(how).strip().replace("-", "_") if how else SELF_DRAW if source is None else DISCARD
        request = replace(request, melds=tuple(melds or ()), how=way, winner=winner, source=source, fa=fa)
        return _with_winning_tile(
            replace(request, win=win, birds=birds, piao=typed_stakes(piao), chain=chain)
        )

    if asked := _ask(queries.score, complete, hand, rules, settings, as_json, batch):
        from zhaniao.cli.render.answers import show_score

        show_score(*asked)


def waits(
    hand: Hand = None,
    melds: Melds = None,
    winner: Winner = 1,
    piao: Piao = None,
    fa: Fa = 0,
    rules: RulesName = DEFAULT_PRESET,
    settings: Settings = None,
    as_json: AsJson = False,
    batch: Batch = None,
) -> None:
    def complete(request: Request) -> Request:
        return replace(request, melds=tuple(melds or ()), winner=winner, piao=typed_stakes(piao), fa=fa)

    if asked := _ask(queries.waits, complete, hand, rules, settings, as_json, batch):
        from zhaniao.cli.render.answers import show_waits

        show_waits(*asked)


def opening(
    hand: DealtHand = None,
    winner: Annotated[int | None, typer.Option("--winner", metavar="SEAT", help="cli.help.shower")] = None,
    birds: Annotated[str, typer.Option("--birds", metavar="TILES", help="cli.help.dice")] = "",
    rules: RulesName = DEFAULT_PRESET,
    settings: Settings = None,
    as_json: AsJson = False,
    batch: Batch = None,
) -> None:
    def complete(request: Request) -> Request:
        with in_field("hand"):
            likely = 0 if len(parse_tiles(request.hand)) > HAND_SIZE else 1
        return replace(request, winner=likely if winner is None else winner, birds=birds)

    if asked := _ask(queries.opening, complete, hand, rules, settings, as_json, batch):
        from zhaniao.cli.render.answers import show_opening

        show_opening(*asked)


def _ask(
    question: Callable[[Request], Answer],
    complete: Callable[[Request], Request],
    hand: list[str] | None,
    rules: str,
    settings: list[str] | None,
    as_json: bool,
    batch: str | None,
) -> tuple[Request, Answer] | None:
    """Answer a program here and now. A person's request and answer are handed back, to be drawn."""
    if (batch is None) == (hand is None):
        raise InputError("cli.error.hand_or_batch")
    if batch is not None:
        raise typer.Exit(0 if answer_batch(batch, question, chosen_rules(rules, settings)) else 1)
    try:
        preset, options = chosen_rules(rules, settings)
        request = complete(Request(rules=preset, options=options, hand=" ".join(hand or ())))
        answer = question(request)
    except (InputError, OSError) as error:
        if not as_json:
            raise
        write_json({"error": explained(error)})
        raise typer.Exit(1) from None
    if not as_json:
        return request, answer
    write_json(answer)
    return None


def _with_winning_tile(request: Request) -> Request:
    """People type all fourteen tiles, with the one that won last."""
    with in_field("hand"):
        tiles = parse_tiles(request.hand)
    if request.win or len(tiles) + 3 * len(request.melds) != HAND_SIZE + 1:
        return request
    return replace(request, hand=write_tiles(tiles[:-1]), win=write_tiles(tiles[-1:]))


def typed_stakes(typed: str | None) -> tuple[int, ...] | None:
    if typed is None:
        return None
    words = re.findall(r"[^\s,、\[\]]+", fold(typed))
    if not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
        with in_field("piao"):
            raise InputError("queries.takes.piao")
    return tuple(map(int, words))

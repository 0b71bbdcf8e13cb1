"""`score`, `waits` and `opening`: one hand from the arguments, or many from a file."""

import re
from collections.abc import Callable
from typing import TypeVar

import click
from click.exceptions import Exit
from msgspec.structs import replace

from zhaniao import queries
from zhaniao.cli.batch import answer_batch
from zhaniao.cli.parameters import chosen_rules, json_option, rules_option, settings_option
from zhaniao.cli.terminal import explained, write_json
from zhaniao.cli.usage import command
from zhaniao.engine.scoring import DISCARD, SELF_DRAW
from zhaniao.errors import InputError
from zhaniao.notation import fold, parse_tiles, write_tiles
from zhaniao.queries import Request
from zhaniao.queries.request import in_field
from zhaniao.queries.validation import HAND_SIZE

Answer = TypeVar("Answer")

melds_option = click.option("--meld", "-m", "melds", multiple=True, metavar="MELD", help="cli.help.meld")
piao_option = click.option("--piao", metavar="A,B,C,D", help="cli.help.piao")
fa_option = click.option("--fa", default=0, metavar="N", help="cli.help.fa")
_winner_option = click.option("--winner", default=1, metavar="SEAT", help="cli.help.winner")
_batch_option = click.option("--batch", metavar="FILE", help="cli.help.batch")


@command
@click.argument("hand", nargs=-1, help="cli.help.winning_hand")
@click.option("--win", "-w", default="", metavar="TILES", help="cli.help.win")
@melds_option
@click.option("--how", metavar="HOW", help="cli.help.how")
@_winner_option
@click.option("--from", "source", type=int, metavar="SEAT", help="cli.help.from")
@click.option("--birds", default="", metavar="TILES", help="cli.help.birds")
@piao_option
@fa_option
@click.option("--chain", default=1, metavar="N", help="cli.help.chain")
@rules_option
@settings_option
@json_option
@_batch_option
def score(
    hand: tuple[str, ...],
    win: str,
    melds: tuple[str, ...],
    how: str | None,
    winner: int,
    source: int | None,
    birds: str,
    piao: str | None,
    fa: int,
    chain: int,
    rules: str,
    settings: tuple[str, ...],
    as_json: bool,
    batch: str | None,
) -> None:
    def complete(request: Request) -> Request:
        way = fold(how).strip().replace("-", "_") if how else SELF_DRAW if source is None else DISCARD
        request = replace(request, melds=melds, how=way, winner=winner, source=source, fa=fa)
        return _with_winning_tile(
            replace(request, win=win, birds=birds, piao=typed_stakes(piao), chain=chain)
        )

    if asked := _ask(queries.score, complete, hand, rules, settings, as_json, batch):
        from zhaniao.cli.render.answers import show_score

        show_score(*asked)


@command
@click.argument("hand", nargs=-1, help="cli.help.hand")
@melds_option
@_winner_option
@piao_option
@fa_option
@rules_option
@settings_option
@json_option
@_batch_option
def waits(
    hand: tuple[str, ...],
    melds: tuple[str, ...],
    winner: int,
    piao: str | None,
    fa: int,
    rules: str,
    settings: tuple[str, ...],
    as_json: bool,
    batch: str | None,
) -> None:
    def complete(request: Request) -> Request:
        return replace(request, melds=melds, winner=winner, piao=typed_stakes(piao), fa=fa)

    if asked := _ask(queries.waits, complete, hand, rules, settings, as_json, batch):
        from zhaniao.cli.render.answers import show_waits

        show_waits(*asked)


@command
@click.argument("hand", nargs=-1, help="cli.help.dealt_hand")
@click.option("--winner", type=int, metavar="SEAT", help="cli.help.shower")
@click.option("--birds", default="", metavar="TILES", help="cli.help.dice")
@rules_option
@settings_option
@json_option
@_batch_option
def opening(
    hand: tuple[str, ...],
    winner: int | None,
    birds: str,
    rules: str,
    settings: tuple[str, ...],
    as_json: bool,
    batch: str | None,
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
    hand: tuple[str, ...],
    rules: str,
    settings: tuple[str, ...],
    as_json: bool,
    batch: str | None,
) -> tuple[Request, Answer] | None:
    """Answer a program here and now. A person's request and answer are handed back, to be drawn."""
    if (batch is None) == (not hand):
        raise InputError("cli.error.hand_or_batch")
    if batch is not None:
        raise Exit(0 if answer_batch(batch, question, chosen_rules(rules, settings)) else 1)
    try:
        preset, options = chosen_rules(rules, settings)
        request = complete(Request(rules=preset, options=options, hand=" ".join(hand)))
        answer = question(request)
    except (InputError, OSError) as error:
        if not as_json:
            raise
        write_json({"error": explained(error)})
        raise Exit(1) from None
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

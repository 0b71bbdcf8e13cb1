"""`score`, `waits` and `opening`: one hand from the arguments, or many from a file."""

import re
from collections.abc import Callable
from typing import TypeVar

import click
from click.exceptions import Exit

from zhaniao import queries
from zhaniao.cli.batch import answer_batch
from zhaniao.cli.parameters import chosen_rules, json_option, rules_option, seat, settings_option
from zhaniao.cli.terminal import explained, write_json
from zhaniao.cli.usage import command
from zhaniao.engine.scoring import DISCARD, SELF_DRAW
from zhaniao.errors import InputError
from zhaniao.notation import fold
from zhaniao.queries import Request, request_of
from zhaniao.queries.request import in_field
from zhaniao.queries.typed import typed_hand, with_winning_tile
from zhaniao.queries.validation import HAND_SIZE

Answer = TypeVar("Answer")
Fields = dict[str, object]

melds_option = click.option("--meld", "-m", "melds", multiple=True, metavar="MELD", help="cli.help.meld")
piao_option = click.option("--piao", metavar="A,B,C,D", help="cli.help.piao")
fa_option = click.option("--fa", default=0, metavar="N", help="cli.help.fa")
_winner_option = click.option("--winner", type=seat, default=1, metavar="SEAT", help="cli.help.winner")
_batch_option = click.option("--batch", metavar="FILE", help="cli.help.batch")


@command
@click.argument("hand", nargs=-1, help="cli.help.winning_hand")
@click.option("--win", "-w", default="", metavar="TILES", help="cli.help.win")
@melds_option
@click.option("--how", metavar="HOW", help="cli.help.how")
@_winner_option
@click.option("--from", "source", type=seat, metavar="SEAT", help="cli.help.from")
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
    winner: int | str,
    source: int | str | None,
    birds: str,
    piao: str | None,
    fa: int,
    chain: int,
    rules: str,
    settings: tuple[str, ...],
    as_json: bool,
    batch: str | None,
) -> None:
    def complete(fields: Fields) -> Request:
        way = how or (SELF_DRAW if source is None else DISCARD)
        told = {"how": way, "winner": winner, "from": source, "fa": fa, "chain": chain, "birds": birds}
        request = request_of(fields | told | {"melds": melds, "win": win, "piao": typed_stakes(piao)})
        return with_winning_tile(request)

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
    winner: int | str,
    piao: str | None,
    fa: int,
    rules: str,
    settings: tuple[str, ...],
    as_json: bool,
    batch: str | None,
) -> None:
    def complete(fields: Fields) -> Request:
        return request_of(fields | {"melds": melds, "winner": winner, "piao": typed_stakes(piao), "fa": fa})

    if asked := _ask(queries.waits, complete, hand, rules, settings, as_json, batch):
        from zhaniao.cli.render.answers import show_waits

        show_waits(*asked)


@command
@click.argument("hand", nargs=-1, help="cli.help.dealt_hand")
@click.option("--winner", type=seat, metavar="SEAT", help="cli.help.shower")
@click.option("--birds", default="", metavar="TILES", help="cli.help.dice")
@rules_option
@settings_option
@json_option
@_batch_option
def opening(
    hand: tuple[str, ...],
    winner: int | str | None,
    birds: str,
    rules: str,
    settings: tuple[str, ...],
    as_json: bool,
    batch: str | None,
) -> None:
    def complete(fields: Fields) -> Request:
        dealt = typed_hand(request_of(fields))
        likely = 0 if len(dealt.tiles + dealt.win) > HAND_SIZE else 1
        return request_of(fields | {"winner": likely if winner is None else winner, "birds": birds})

    if asked := _ask(queries.opening, complete, hand, rules, settings, as_json, batch):
        from zhaniao.cli.render.answers import show_opening

        show_opening(*asked)


def _ask(
    question: Callable[[Request], Answer],
    complete: Callable[[Fields], Request],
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
        request = complete({"rules": preset, "options": options, "hand": " ".join(hand)})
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


def typed_stakes(typed: str | None) -> tuple[int, ...] | None:
    if typed is None:
        return None
    words = re.findall(r"[^\s,、\[\]]+", fold(typed))
    if not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
        with in_field("piao"):
            raise InputError("queries.takes.piao")
    return tuple(map(int, words))

"""`score`, `waits` and `opening`: one hand from the arguments, or many from a file.

Each option that describes the hand goes by the name of its field in a request.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click
from click.exceptions import Exit

from zhaniao import queries
from zhaniao.cli.batch import answer_batch
from zhaniao.cli.parameters import chosen_rules, json_option, rules_options, seat, together
from zhaniao.cli.terminal import explained, write_json
from zhaniao.cli.usage import command
from zhaniao.engine.scoring import DISCARD, SELF_DRAW
from zhaniao.errors import InputError
from zhaniao.notation import fold
from zhaniao.queries import Request, request_of
from zhaniao.queries.answers import Answer
from zhaniao.queries.request import in_field
from zhaniao.queries.typed import typed_hand, with_winning_tile
from zhaniao.tiles import HAND_SIZE

Fields = dict[str, Any]

melds_option = click.option("--meld", "-m", "melds", multiple=True, metavar="MELD", help="cli.help.meld")
piao_option = click.option("--piao", metavar="A,B,C,D", help="cli.help.piao")
fa_option = click.option("--fa", default=0, metavar="N", help="cli.help.fa")
_winner_option = click.option("--winner", type=seat, default=1, metavar="SEAT", help="cli.help.winner")
_question_options = together(
    rules_options, json_option, click.option("--batch", metavar="FILE", help="cli.help.batch")
)


@command
@click.argument("hand", nargs=-1, help="cli.help.winning_hand")
@click.option("--win", "-w", default="", metavar="TILES", help="cli.help.win")
@melds_option
@click.option("--how", metavar="HOW", help="cli.help.how")
@_winner_option
@click.option("--from", type=seat, metavar="SEAT", help="cli.help.from")
@click.option("--birds", default="", metavar="TILES", help="cli.help.birds")
@piao_option
@fa_option
@click.option("--chain", default=1, metavar="N", help="cli.help.chain")
@_question_options
def score(**typed: Any) -> None:
    _ask(queries.score, winning_request, **typed)


@command
@click.argument("hand", nargs=-1, help="cli.help.hand")
@melds_option
@_winner_option
@piao_option
@fa_option
@_question_options
def waits(**typed: Any) -> None:
    _ask(queries.waits, request_of, **typed)


@command
@click.argument("hand", nargs=-1, help="cli.help.dealt_hand")
@click.option("--winner", type=seat, metavar="SEAT", help="cli.help.shower")
@click.option("--birds", default="", metavar="TILES", help="cli.help.dice")
@_question_options
def opening(**typed: Any) -> None:
    _ask(queries.opening, _dealt_request, **typed)


def winning_request(fields: Fields) -> Request:
    return with_winning_tile(request_of(fields, SELF_DRAW if fields["from"] is None else DISCARD))


def _dealt_request(fields: Fields) -> Request:
    """Make the request for `opening`. Fourteen tiles are the dealer's, unless a seat is given."""
    dealt = typed_hand(request := request_of(fields))
    is_dealer = fields["winner"] is None and len(dealt.tiles + dealt.win) > HAND_SIZE
    return request_of(fields | {"winner": 0}) if is_dealer else request


def _ask(
    question: Callable[[Request], Answer],
    request_from: Callable[[Fields], Request],
    as_json: bool,
    batch: str | None,
    **typed: Any,
) -> None:
    if (batch is None) == (not typed["hand"]):
        raise InputError("cli.error.hand_or_batch")
    if batch is not None:
        raise Exit(0 if answer_batch(batch, question, chosen_rules(typed["rules"], typed["settings"])) else 1)
    with errors_in_json(as_json):
        request = request_from(typed_fields(**typed))
        answer = question(request)
    if as_json:
        write_json(answer)
    else:
        from zhaniao.cli.render.answers import show_answer

        show_answer(request, answer)


@contextmanager
def errors_in_json(wanted: bool) -> Iterator[None]:
    """Write any error as JSON, if that is `wanted`."""
    try:
        yield
    except (InputError, OSError) as error:
        if not wanted:
            raise
        write_json({"error": explained(error)})
        raise Exit(1) from None


def typed_fields(hand: tuple[str, ...], rules: str, settings: tuple[str, ...], **others: Any) -> Fields:
    """Turn a command's arguments into the fields of a request."""
    preset, options = chosen_rules(rules, settings)
    piao = _stakes(others.get("piao"))
    return others | {"rules": preset, "options": options, "hand": " ".join(hand), "piao": piao}


def _stakes(typed: str | None) -> tuple[int, ...] | None:
    if typed is None:
        return None
    words = re.findall(r"[^\s,;、\[\]]+", fold(typed))
    if not all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in words):
        with in_field("piao"):
            raise InputError("queries.takes.piao")
    return tuple(map(int, words))

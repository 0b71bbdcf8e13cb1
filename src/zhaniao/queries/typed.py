"""A hand of any size as someone typed it, read into tiles for a form to show."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from zhaniao.engine.scoring import Claim
from zhaniao.errors import InputError
from zhaniao.hand.melds import Meld
from zhaniao.notation import write_meld, write_tiles
from zhaniao.queries.naming import way_called
from zhaniao.queries.request import Request, in_field
from zhaniao.queries.validation import birds_of, check_copies, held_tiles, winning_tiles
from zhaniao.rules import get_rules
from zhaniao.tiles import HAND_SIZE, Tile


class TypedHand(Struct, frozen=True):
    """Names are ids, and tiles are in the order typed."""

    rules: str
    options: dict[str, Any]
    how: str
    tiles: tuple[Tile, ...]
    melds: tuple[Meld, ...]
    win: tuple[Tile, ...]
    birds: tuple[Tile, ...]
    aside: int
    """How many tiles were typed as set down."""


def typed_hand(request: Request) -> TypedHand:
    """Read the request's tiles. The hand may be unfinished."""
    rules = get_rules(request.rules, request.options)
    with in_field("how"):
        how = way_called(rules, request.how)
    tiles, melds, marked = held_tiles(rules, request)
    win = winning_tiles(rules, request, marked)
    with in_field("hand"):
        check_copies(rules, Claim(tiles, melds, win))
        if (size := len(tiles) + 3 * len(melds) + bool(win)) > HAND_SIZE + 1:
            raise InputError("calc.too_many", have=size, most=HAND_SIZE + 1)
    return TypedHand(
        request.rules, request.options, how, tiles, melds, win, birds_of(rules, request), request.fa
    )


def with_winning_tile(request: Request) -> Request:
    """Put each tile of a request in its own field. People type all fourteen, with the one that won last."""
    rules = get_rules(request.rules, request.options)
    tiles, melds, marked = held_tiles(rules, request)
    win = winning_tiles(rules, request, marked)
    if not win and len(tiles) + 3 * len(melds) == HAND_SIZE + 1:
        tiles, win = tiles[:-1], tiles[-1:]
    return replace(
        request, hand=write_tiles(tiles), melds=tuple(map(write_meld, melds)), win=write_tiles(win)
    )

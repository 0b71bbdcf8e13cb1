"""A hand of any size as someone typed it, read into tiles for a form to show."""

from contextlib import suppress
from itertools import pairwise
from typing import Final

from msgspec import Struct

from zhaniao.engine.scoring import Claim
from zhaniao.errors import InputError
from zhaniao.hand.melds import Meld
from zhaniao.notation import CALL, LONGEST_TEXT, fold, parse_meld, parse_tiles, write_meld, write_tiles
from zhaniao.queries.request import Request, in_field
from zhaniao.queries.validation import HAND_SIZE, birds_of, check_copies, checked_meld, used_tiles
from zhaniao.rules import get_rules
from zhaniao.tiles import Tile

_LONGEST_MELD: Final = 40
"""Characters: a call and four tiles, each written out with room between."""


class TypedHand(Struct, frozen=True):
    """Tiles are in the order typed."""

    tiles: tuple[Tile, ...]
    melds: tuple[Meld, ...]
    win: tuple[Tile, ...]
    birds: tuple[Tile, ...]


def typed_hand(request: Request) -> TypedHand:
    """The request's tiles. The hand may be unfinished, and may hold melds: "12355m 23789s 杠9999p"."""
    rules = get_rules(request.rules, request.options)
    with in_field("hand"):
        loose, called = _split(request.hand)
        tiles = used_tiles(rules, write_tiles(loose))
    with in_field("melds"):
        melds = tuple(checked_meld(rules, typed) for typed in (*map(write_meld, called), *request.melds))
    with in_field("win"):
        win = used_tiles(rules, request.win)
    with in_field("hand"):
        check_copies(rules, Claim(tiles, melds, win))
        if (size := len(tiles) + 3 * len(melds) + bool(win)) > HAND_SIZE + 1:
            raise InputError("calc.too_many", have=size, most=HAND_SIZE + 1)
    return TypedHand(tiles, melds, win, birds_of(rules, request))


def _split(text: str) -> tuple[list[Tile], list[Meld]]:
    if len(text) > LONGEST_TEXT:
        raise InputError("notation.too_long", most=LONGEST_TEXT)
    starts = [call.start() for call in CALL.finditer(fold(text))] + [len(text)]
    tiles = list(parse_tiles(text[: starts[0]]))
    melds = []
    for start, end in pairwise(starts):
        meld, length = _leading_meld(text[start:end])
        melds.append(meld)
        tiles += parse_tiles(text[:end], start + length)
    return tiles, melds


def _leading_meld(text: str) -> tuple[Meld, int]:
    """The longest meld with which `text` begins: 碰二条 is a pung, but so is all of 碰二条二条二条."""
    for length in range(min(len(text), _LONGEST_MELD), 0, -1):
        with suppress(InputError):
            return parse_meld(text[:length]), length
    return parse_meld(text.strip()), len(text)

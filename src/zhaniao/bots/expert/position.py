"""A view and its offers, as the records that the kernels read."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from zhaniao.bots.expert.kernels.layout import HAND, LONGEST_RIVER, NONE, RUN, TABLE, Packed, Verb, blank
from zhaniao.engine.actions import DICE, FLIP, Action, Chow, Discard, Kong, Pung, SetAside, Take, Win
from zhaniao.engine.marks import PASSES
from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import Player, View
from zhaniao.hand.melds import Meld
from zhaniao.tiles import TILES, Tile, count

Move = tuple[int, int, int, int, bool]
"""The fields of a `MOVE`."""


@lru_cache(maxsize=4096)
def _public_hand(seat: Seat, melds: tuple[Meld, ...], aside: int, stake: int, locked: bool) -> bytes:
    hand = blank(HAND)
    hand["melded"] = count(tile for meld in melds for tile in meld.tiles)
    hand["sets"][: len(melds)] = [meld.tile + RUN * (meld.kind == "chow") for meld in melds]
    hand["pungs"] = sum(1 << meld.tile for meld in melds if meld.kind == "pung")
    kinds = [meld.kind for meld in melds]
    hand["melds"], hand["open_kongs"], hand["closed_kongs"] = (
        len(melds),
        kinds.count("kong"),
        kinds.count("closed"),
    )
    hand["seat"], hand["aside"], hand["stake"], hand["locked"] = seat, aside, stake, locked
    hand["barred"] = hand["drawn"] = NONE
    return bytes(hand.tobytes())


def _counts(tiles: Iterable[Tile]) -> NDArray[np.int8]:
    return np.frombuffer(count(tiles), np.int8)


def _shown(player: Player) -> NDArray[np.int8]:
    """Return the tiles that proved a player's declarations. One tile may have served in several groups."""
    groups = [_counts(group.tiles) for score in player.declared for group in score.groups]
    shown: NDArray[np.int8] = np.max([_counts(()), *groups], axis=0)
    return shown


def table_of(view: View, seat: Seat) -> Packed:
    hands = bytearray().join(
        _public_hand(place, player.melds, len(player.aside), player.stake, player.locked)
        for place, player in enumerate(view.players)
    )
    table = np.frombuffer(hands.ljust(TABLE.itemsize, b"\0"), TABLE)[0]
    table["seen"] = np.frombuffer(view.seen, np.int8)
    table["wall"], table["source"] = view.wall, view.live.seat if view.live else view.turn
    rivers = b"".join([bytes(player.river).ljust(LONGEST_RIVER) for player in view.players])
    table["rivers"][: len(view.players)] = np.frombuffer(rivers, np.int8).reshape(-1, LONGEST_RIVER)
    table["river_sizes"][: len(view.players)] = [len(player.river) for player in view.players]
    for player in view.players:
        for meld in player.melds:
            if meld.source is not None and meld.claimed is not None:
                table["claimed"][meld.source, meld.claimed] += 1
    for place, player in enumerate(view.players):
        if player.declared and place != seat:
            gone = _counts(player.river) + table["claimed"][place] + table["hands"][place]["melded"]
            table["shown"] += np.maximum(_shown(player) - gone, 0)
    table["points"][: len(view.players)] = view.points[: len(view.players)]
    own = table["hands"][seat]
    own["counts"] = _counts(view.hand)
    if view.drawn is not None:
        own["drawn"] = view.drawn
    if view.chain and view.turn == seat:
        own["chain"] = view.chain
    if view.marks:
        own["barred"] = max(view.marks.get(mark, NONE) for mark in PASSES)
    return table


def move_of(action: Action, win: int, face_down: bool) -> Move:
    """Turn an action into a move, given the value of any `win` on offer, and whether a tile is offered face down."""
    match action:
        case Discard(tile):
            return Verb.DISCARD, tile, tile, win, False
        case Chow(tile, low):
            return Verb.CHOW, tile, low, win, False
        case Pung(tile):
            return Verb.PUNG, tile, tile, win, False
        case Kong(tile, style):
            return Verb.FLIP if style == FLIP else Verb.KONG, tile, tile, win, style == DICE
        case SetAside(tile):
            return Verb.SET_ASIDE, tile, tile, win, False
        case Win():
            return Verb.WIN, 0, 0, win, False
        case Take():
            return Verb.TAKE, 0, 0, win, False
    return Verb.DECLINE if face_down else Verb.PASS, 0, 0, win, False


def sequel_of(move: Packed) -> Action:
    """Return the action for a move that follows a claim."""
    verb, tile = move["verb"], TILES[move["tile"]]
    if verb == Verb.FLIP:
        return Kong(tile, FLIP)
    return Discard(tile) if verb == Verb.DISCARD else Kong(tile) if verb == Verb.KONG else SetAside(tile)

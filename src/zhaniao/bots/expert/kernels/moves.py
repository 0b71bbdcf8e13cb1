"""What a move does to a hand."""

from zhaniao.bots.expert.kernels.layout import NONE, RUN, Packed, Verb
from zhaniao.kernels import inlined, kernel
from zhaniao.kernels.bits import holds
from zhaniao.tiles import KINDS


@inlined
def held_kinds(hand: Packed, fewest: int) -> int:
    """Return the kinds of which the hand conceals at least so many."""
    kinds = 0
    for tile in range(KINDS):
        kinds |= (hand.counts[tile] >= fewest) << tile
    return kinds


@kernel
def claim_set(hand: Packed, move: Packed) -> None:
    """Lay down a chow or pung, made with another's tile."""
    hand.counts[move.tile] += 1
    for place in range(3):
        tile = move.low + place if move.verb == Verb.CHOW else move.tile
        hand.counts[tile] -= 1
        hand.melded[tile] += 1
    if move.verb == Verb.CHOW:
        hand.sets[hand.melds] = RUN + move.low
    else:
        hand.sets[hand.melds] = move.tile
        hand.pungs |= 1 << move.tile
    hand.melds += 1


@kernel
def lay_kong(hand: Packed, tile: int) -> None:
    """Make a kong of whatever the hand has of `tile`; a missing fourth is the tile in play."""
    if holds(hand.pungs, tile):
        hand.pungs ^= 1 << tile
    else:
        hand.sets[hand.melds] = tile
        hand.melds += 1
    if hand.counts[tile] == 4:
        hand.closed_kongs += 1
    else:
        hand.open_kongs += 1
    hand.counts[tile] = 0
    hand.melded[tile] = 4


@kernel
def apply(hand: Packed, move: Packed) -> None:
    """Change the hand as the move does, up to but not including any tile from the wall."""
    hand.drawn = NONE
    if move.verb == Verb.DISCARD:
        hand.counts[move.tile] -= 1
        hand.chain = 0
    elif move.verb == Verb.CHOW or move.verb == Verb.PUNG:
        claim_set(hand, move)
    elif move.verb == Verb.KONG or move.verb == Verb.FLIP:
        lay_kong(hand, move.tile)
        hand.chain += 1
        hand.locked |= move.verb == Verb.FLIP
    elif move.verb == Verb.SET_ASIDE:
        hand.counts[move.tile] -= 1
        hand.aside += 1
        hand.chain += 1
    elif move.verb == Verb.PASS:
        hand.barred = max(hand.barred, move.value)

"""How far a hand is from each target, and what each tile that completes one is worth."""

from typing import Final

from zhaniao.bots.expert.kernels.counting import count_waits, standing_fan
from zhaniao.bots.expert.kernels.layout import NONE, RUN, Bar, Packed, Role, Way, Wins
from zhaniao.hand.efficiency import IMPOSSIBLE
from zhaniao.kernels import inlined, kernel
from zhaniao.kernels.bits import holds
from zhaniao.kernels.distance_tables import CHOW, PUNG
from zhaniao.kernels.hands import PackedHand, hand_of
from zhaniao.kernels.needs import nearest_forms, useful_kinds
from zhaniao.tiles import COPIES, KINDS

HORIZON: Final = 6
"""The useful tiles of a target that lacks more than this are not worked out."""


@kernel
def packed(distance_tables: Packed, hand: Packed) -> PackedHand:
    """Pack a hand for the distance kernels, leaving out the tiles in melds.

    Without them every row comes straight from a table, several times sooner. The price is that a hand may seem to
    get by with a fifth copy, which is then no useful tile.
    """
    suited, honours, _, _, size, wilds, _, forms, full = hand_of(distance_tables, hand.counts)
    for i in range(hand.melds):
        forms &= distance_tables.admitting[CHOW if hand.sets[i] >= RUN else PUNG, hand.sets[i] % RUN]
    if hand.melds:
        for tile in range(KINDS):
            full |= (hand.counts[tile] + hand.melded[tile] == COPIES) << tile
    return PackedHand(suited, honours, 0, 0, size, wilds, hand.melds, forms, full)


@kernel
def survey(
    packed_rules: Packed,
    distance_tables: Packed,
    hand: Packed,
    reading: Packed,
    outlook: Packed,
    horizon: int,
) -> None:
    """Fill in the outlook of a hand of 3n + 1 tiles, with useful tiles for the targets within `horizon`."""
    tiles = packed(distance_tables, hand)
    outlook.least, outlook.nearest, outlook.waits = IMPOSSIBLE, 0, 0
    for index in range(packed_rules.target_count):
        target = packed_rules.targets[index]
        need, forms = nearest_forms(distance_tables, tiles, target.forms)
        useful = useful_kinds(distance_tables, tiles, need, forms) if need <= horizon else 0
        outlook.need[index], outlook.useful[index] = need, useful
        if target.role == Role.WINS and need <= outlook.least:
            outlook.nearest = useful | (outlook.nearest if need == outlook.least else 0)
            outlook.least = need
        if target.role != Role.GUIDE and need == 1:
            outlook.waits |= useful
    outlook.held = real_waits = 0
    for tile in range(packed_rules.kinds):
        outlook.held |= (hand.counts[tile] > 0) << tile
        real_waits += holds(outlook.waits, tile) * (tile != packed_rules.wild)
    outlook.only_wait = real_waits == 1
    if packed_rules.counts_fan and outlook.need[0] == 1:
        count_waits(packed_rules.fan, hand, packed_rules.wild, reading, outlook.counted)


@inlined
def _from_wall(way: int) -> bool:
    return way == Way.SELF_DRAW or way == Way.BLOOM or way == Way.LAST_TILE or way == Way.FIRST_DRAW


@kernel
def _counted(packed_rules: Packed, hand: Packed, outlook: Packed, tile: int, way: int, wilds: int) -> int:
    fan = packed_rules.fan
    total = outlook.counted[tile] + standing_fan(fan, hand) + outlook.only_wait * fan.only_wait
    total += (wilds == 0) * fan.no_wilds + (way == Way.BLOOM) * max(hand.chain, 1) * fan.chain
    concealed = hand.melds == hand.closed_kongs
    if not _from_wall(way):
        return int(total + concealed * fan.concealed)
    if concealed and not (hand.aside and fan.aside_opens):
        return int(total + fan.concealed_self_draw)
    return int(total + fan.self_draw)


@kernel
def _target_value(target: Packed, hand: Packed, outlook: Packed, tile: int, wilds: int) -> int:
    value = target.soft if wilds > target.spare_wilds else target.value
    if target.per_quad:
        for kind in range(len(hand.counts)):
            value += target.per_quad * (hand.counts[kind] + (kind == tile) == COPIES)
    for i in range(target.doublings):
        if not target.doubled_by[i] & ~(outlook.held | 1 << tile):
            return int(2 * value)
    return int(value)


@kernel
def worth(packed_rules: Packed, hand: Packed, outlook: Packed, tile: int, way: int) -> int:
    """Return the value of a win on `tile`, or NONE if it is no win."""
    if not holds(outlook.waits, tile):
        return NONE
    wilds = 0 if packed_rules.wild == NONE else hand.counts[packed_rules.wild] + (tile == packed_rules.wild)
    wins = packed_rules.ways[way].wins
    if wins == Wins.NEVER or (wins == Wins.WITHOUT_WILDS and wilds):
        return NONE
    value, on_top = NONE, 0
    concealed = packed_rules.concealed * (hand.melds == hand.closed_kongs and _from_wall(way))
    for index in range(packed_rules.target_count):
        target = packed_rules.targets[index]
        if outlook.need[index] != 1 or not holds(outlook.useful[index], tile):
            continue
        if target.role == Role.WINS or (target.role == Role.LENIENT and packed_rules.ways[way].lenient):
            own = _target_value(target, hand, outlook, tile, wilds)
            concealed *= not target.never_concealed
            if target.on_top:
                on_top = own
            else:
                value = max(value, 0) + own if packed_rules.stacks else max(value, own)
    if packed_rules.counts_fan and outlook.need[0] == 1 and outlook.counted[tile] != NONE:
        counted = _counted(packed_rules, hand, outlook, tile, way, wilds)
        value = max(value, counted) + on_top if packed_rules.stacks else max(value, counted + on_top)
    if value < packed_rules.minimum:
        return NONE
    value += packed_rules.no_wilds * (wilds == 0)
    value = (value + concealed + packed_rules.ways[way].bonus) * packed_rules.ways[way].times
    if value < packed_rules.ways[way].least:
        return NONE
    return int(value if packed_rules.most == NONE else min(value, packed_rules.most))


@kernel
def is_barred(packed_rules: Packed, hand: Packed, value: int) -> bool:
    """Tell whether a passed win (过手) rules out this one on another's tile."""
    if packed_rules.passing_bars == Bar.NOTHING or hand.barred == NONE:
        return False
    return bool(packed_rules.passing_bars == Bar.ALL or value <= hand.barred)


@kernel
def thrown_value(packed_rules: Packed, hand: Packed, outlook: Packed, tile: int) -> int:
    """Return the value of the win that is passed by discarding a tile that would win the hand, or NONE."""
    return (
        worth(packed_rules, hand, outlook, tile, Way.DISCARD.value) if packed_rules.throwing_passes else NONE
    )

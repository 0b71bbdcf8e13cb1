"""How far a hand is from each target, and what each tile that completes one is worth."""

from typing import Final

from zhaniao.bots.expert.kernels.counting import count_waits, standing_fan
from zhaniao.bots.expert.kernels.layout import NONE, RUN, Bar, Record, Role, Way
from zhaniao.bots.expert.kernels.moves import holds
from zhaniao.kernels import CHOW, IMPOSSIBLE, PUNG, Hand, hand_of, kernel
from zhaniao.kernels.needs import nearest_forms, useful_kinds
from zhaniao.tiles import COPIES, KINDS

HORIZON: Final = 6
"""The useful tiles of a target that lacks more than this are not worked out."""


@kernel
def packed(shapes: Record, hand: Record) -> Hand:
    """The hand as the distance kernels take it, but for the tiles in melds.

    Without them every row comes straight from a table, several times sooner. The price is that a hand may seem to
    get by with a fifth copy, which is then no useful tile.
    """
    suited, honours, _, _, size, wilds, _, forms, full = hand_of(shapes, hand.counts)
    for i in range(hand.melds):
        forms &= shapes.admitting[CHOW if hand.sets[i] >= RUN else PUNG, hand.sets[i] % RUN]
    if hand.melds:
        for tile in range(KINDS):
            full |= (hand.counts[tile] + hand.melded[tile] == COPIES) << tile
    return Hand(suited, honours, 0, 0, size, wilds, hand.melds, forms, full)


@kernel
def survey(terms: Record, shapes: Record, hand: Record, reading: Record, outlook: Record) -> None:
    """Fill in the outlook of a hand of 3n + 1 tiles."""
    tiles = packed(shapes, hand)
    outlook.least, outlook.nearest, outlook.waits = IMPOSSIBLE, 0, 0
    for index in range(terms.target_count):
        target = terms.targets[index]
        need, forms = nearest_forms(shapes, tiles, target.forms)
        useful = useful_kinds(shapes, tiles, need, forms) if need <= HORIZON else 0
        outlook.need[index], outlook.useful[index] = need, useful
        if target.role == Role.WINS and need <= outlook.least:
            outlook.nearest = useful | (outlook.nearest if need == outlook.least else 0)
            outlook.least = need
        if target.role != Role.GUIDE and need == 1:
            outlook.waits |= useful
    outlook.held = real_waits = 0
    for tile in range(terms.kinds):
        outlook.held |= (hand.counts[tile] > 0) << tile
        real_waits += holds(outlook.waits, tile) * (tile != terms.wild)
    outlook.only_wait = real_waits == 1
    if terms.counts_fan and outlook.need[0] == 1:
        count_waits(terms.fan, hand, terms.wild, reading, outlook.counted)


@kernel
def _counted(terms: Record, hand: Record, outlook: Record, tile: int, way: int, wilds: int) -> int:
    fan = terms.fan
    total = outlook.counted[tile] + standing_fan(fan, hand) + outlook.only_wait * fan.only_wait
    total += (wilds == 0) * fan.no_wilds + (way == Way.BLOOM) * max(hand.chain, 1) * fan.chain
    concealed = hand.melds == hand.closed_kongs
    if not (way == Way.SELF_DRAW or way == Way.BLOOM or way == Way.LAST_TILE):
        return int(total + concealed * fan.concealed)
    if concealed and not (hand.aside and fan.aside_opens):
        return int(total + fan.concealed_self_draw)
    return int(total + fan.self_draw)


@kernel
def _target_value(target: Record, hand: Record, outlook: Record, tile: int, wilds: int) -> int:
    value = target.soft if wilds > target.spare_wilds else target.value
    if target.per_quad:
        for kind in range(len(hand.counts)):
            value += target.per_quad * (hand.counts[kind] + (kind == tile) == COPIES)
    for i in range(target.doublings):
        if not target.doubled_by[i] & ~(outlook.held | 1 << tile):
            return int(2 * value)
    return int(value)


@kernel
def worth(terms: Record, hand: Record, outlook: Record, tile: int, way: int) -> int:
    """The value of a win on `tile`, or NONE if it is no win."""
    if not holds(outlook.waits, tile):
        return NONE
    wilds = 0 if terms.wild == NONE else hand.counts[terms.wild] + (tile == terms.wild)
    value, on_top = NONE, 0
    for index in range(terms.target_count):
        target = terms.targets[index]
        if outlook.need[index] != 1 or not holds(outlook.useful[index], tile):
            continue
        if target.role == Role.WINS or (target.role == Role.LENIENT and terms.ways[way].lenient):
            own = _target_value(target, hand, outlook, tile, wilds)
            if target.on_top:
                on_top = own
            else:
                value = max(value, 0) + own if terms.stacks else max(value, own)
    if terms.counts_fan and outlook.need[0] == 1 and outlook.counted[tile] != NONE:
        counted = _counted(terms, hand, outlook, tile, way, wilds)
        value = max(value, counted) + on_top if terms.stacks else max(value, counted + on_top)
    if value < terms.minimum:
        return NONE
    value = (value + terms.ways[way].bonus) * terms.ways[way].times
    return int(value if terms.most == NONE else min(value, terms.most))


@kernel
def is_barred(terms: Record, hand: Record, value: int) -> bool:
    """过手: whether a passed win rules out this one on another's tile."""
    if terms.passing_bars == Bar.NOTHING or hand.barred == NONE:
        return False
    return bool(terms.passing_bars == Bar.ALL or value <= hand.barred)


@kernel
def note_thrown(terms: Record, hand: Record, outlook: Record, tile: int) -> None:
    """To discard a tile that would win the hand that remains is to pass that win."""
    hand.barred = max(hand.barred, worth(terms, hand, outlook, tile, Way.DISCARD.value))

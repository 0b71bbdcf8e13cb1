"""The fan of every shape that one more tile would complete, from a family's `Counting` tables."""

from enum import IntEnum
from itertools import combinations_with_replacement, permutations, product
from typing import Final

from zhaniao.bots.expert.kernels.layout import GROUPS, INT, NONE, PAIR, RUN, SMALL, Packed, packed_type
from zhaniao.hand.groupings import Part, part_tiles
from zhaniao.kernels import kernel
from zhaniao.rules.bot_model import PAIRS, RUNS, TRIPLETS, Counting
from zhaniao.tiles import KINDS, SUITED_KINDS

_TALLIES: Final = 6
_EXTRAS: Final = (
    *("no_wilds", "only_wait", "aside", "open_kong", "closed_kong", "chain"),
    *("self_draw", "concealed", "concealed_self_draw", "aside_opens"),
)

FAN_TABLES: Final = packed_type(
    one=(SMALL, GROUPS),
    two=(SMALL, (PAIR, PAIR)),
    two_again=(SMALL, (PAIR, PAIR)),
    three=(SMALL, (SUITED_KINDS,) * 3),
    finish=(SMALL, (GROUPS, 3)),
    weight=(SMALL, (_TALLIES, GROUPS)),
    tally=(SMALL, (_TALLIES, 32)),
    lost_by_aside=(SMALL, _TALLIES),
    **dict.fromkeys(_EXTRAS, INT),
)

READING: Final = packed_type(
    groups=(INT, 5),  # the melds, then the concealed sets, and last the pair
    left=(SMALL, KINDS),  # real tiles in no group yet; below zero, tiles that wilds stand for
    wilds=INT,  # wilds in no group yet
    tried=(INT, 5),
)
"""The search's state."""


class _Shift(IntEnum):
    TAKE = 1
    PUT_BACK = -1


def _number(group: Part) -> int:
    return {"triplet": 0, "run": RUN, "pair": PAIR}[group[1]] + group[0]


def tabulate(counting: Counting, tables: Packed) -> None:
    for group in RUNS + TRIPLETS + PAIRS:
        tables["one"][_number(group)] = counting.one(group)
        for place, tile in enumerate(part_tiles(group)):
            tables["finish"][_number(group), place] = counting.finish(group, tile)
        for row, tally in enumerate(counting.tallies):
            tables["weight"][row, _number(group)] = tally.weight(group)
    for a, b in product(RUNS + TRIPLETS, repeat=2):
        tables["two"][_number(a), _number(b)] = counting.two(a, b)
        tables["two_again"][_number(a), _number(b)] = counting.two_again(a, b)
    for runs in combinations_with_replacement(RUNS, 3):
        if fan := counting.three(*runs):
            for lows in permutations(low for low, _ in runs):
                tables["three"][lows] = fan
    for row, tally in enumerate(counting.tallies):
        tables["tally"][row, list(tally.fan)] = list(tally.fan.values())
        tables["lost_by_aside"][row] = tally.lost_by_aside
    for name in _EXTRAS:
        tables[name] = getattr(counting, name)


@kernel
def _shape_fan(tables: Packed, groups: Packed, aside: int) -> int:
    fan = 0 + tables.one[groups[4]]
    best_three = repeats = 0
    for i in range(4):
        fan += tables.one[groups[i]]
        for j in range(i):
            repeats |= (groups[i] == groups[j]) << i
        for j in range(i):
            a, b = groups[i], groups[j]
            again = a != b and (repeats >> i | repeats >> j) & 1
            fan += tables.two_again[a, b] if again else tables.two[a, b]
            for k in range(j):
                if min(a, b, groups[k]) >= RUN:
                    best_three = max(best_three, tables.three[a - RUN, b - RUN, groups[k] - RUN])
    for row in range(_TALLIES):
        total = 0
        for i in range(5):
            total += tables.weight[row, groups[i]]
        if not (aside and tables.lost_by_aside[row]):
            fan += tables.tally[row, total]
    return int(fan + best_three)


@kernel
def _note(tables: Packed, hand: Packed, reading: Packed, counted: Packed) -> None:
    """Credit a whole shape to each kind that it lacks, in whichever group that kind earns most."""
    fan = _shape_fan(tables, reading.groups, hand.aside)
    for i in range(hand.melds, 5):
        group = reading.groups[i]
        for place in range(3 if RUN <= group < PAIR else 1):
            tile = group % KINDS + place
            if reading.left[tile] < 0:
                counted[tile] = max(counted[tile], fan + tables.finish[group, place])


@kernel
def _shift(reading: Packed, group: int, taking: _Shift) -> None:
    """Take a group's tiles, with wilds for those that are missing, or put them back."""
    for place in range(2 if group >= PAIR else 3):
        tile = group % KINDS + (place if RUN <= group < PAIR else 0)
        before = reading.left[tile]
        reading.left[tile] -= taking
        if min(before, reading.left[tile]) < 0:
            reading.wilds -= taking


@kernel
def _next_set(reading: Packed, depth: int) -> int:
    """Return the next set to try at this depth, or NONE: one that holds the lowest real tile left, if there is one."""
    lowest = 0
    while lowest < KINDS and reading.left[lowest] <= 0:
        lowest += 1
    while reading.tried[depth] < (4 if lowest < KINDS else PAIR):
        group = attempt = reading.tried[depth]
        reading.tried[depth] += 1
        if lowest < KINDS:
            group = lowest if attempt == 3 else RUN + lowest - attempt
            if attempt < 3 and lowest < attempt:
                continue
        if group < RUN or (group - RUN < SUITED_KINDS and (group - RUN) % 9 < 7):
            return int(group)
    return NONE


@kernel
def count_waits(tables: Packed, hand: Packed, wild: int, reading: Packed, counted: Packed) -> None:
    """Fill `counted` with each kind's best fan from groups alone, or NONE where it completes no shape.

    The winning tile is one more wild, so that a single search serves every wait.
    """
    for tile in range(KINDS):
        counted[tile] = NONE
        reading.left[tile] = 0 if tile == wild else hand.counts[tile]
    reading.wilds = 1 + (hand.counts[wild] if wild != NONE else 0)
    for i in range(hand.melds):
        reading.groups[i] = hand.sets[i]
    for pair in range(KINDS):
        if reading.left[pair] + reading.wilds < 2:
            continue
        reading.groups[4] = PAIR + pair
        _shift(reading, PAIR + pair, _Shift.TAKE)
        depth = hand.melds
        reading.tried[depth] = 0
        while depth >= hand.melds:
            if depth == 4 and reading.wilds >= 0:
                _note(tables, hand, reading, counted)
            group = _next_set(reading, depth) if depth < 4 and reading.wilds >= 0 else NONE
            if group == NONE:
                depth -= 1
                _shift(reading, reading.groups[depth if depth >= hand.melds else 4], _Shift.PUT_BACK)
            else:
                reading.groups[depth] = group
                _shift(reading, group, _Shift.TAKE)
                depth += 1
                reading.tried[depth] = 0
    if wild != NONE:
        for tile in range(KINDS):
            counted[wild] = max(counted[wild], counted[tile])


@kernel
def standing_fan(tables: Packed, hand: Packed) -> int:
    """Return what kongs and tiles set aside have already earned."""
    kongs = hand.open_kongs * tables.open_kong + hand.closed_kongs * tables.closed_kong
    return int(kongs + hand.aside * tables.aside)

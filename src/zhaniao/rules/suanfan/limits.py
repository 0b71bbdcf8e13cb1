"""辣子: the limit hands, and what a reading is worth beside its counted fan."""

from collections.abc import Sequence
from typing import Final

from zhaniao.engine.scoring import Pattern, total
from zhaniao.hand.melds import Meld
from zhaniao.rules.suanfan.options import Options
from zhaniao.rules.suanfan.readings import TERMINALS, Shape, all_terminals, scattered
from zhaniao.tiles import HONOUR_SUIT, SUITED_KINDS, WHITE, WINDS

Lines = tuple[Pattern, ...]

HARD: Final = 40
SOFT: Final = 20
HALF_SUIT: Final = Pattern("half_suit", 10)
"""凑一色, which adds to the counted fan."""

LIMITS: Final = (
    "seven_pairs",
    "all_pungs",
    "all_terminals",
    "scattered",
    "one_suit",
    "all_characters",
    "outside_hand",
    "four_meetings",
    "all_melded",
)
DOUBLERS: Final = ("seven_honours", "matched_ranks")
"""What doubles 乱."""


def limit(name: str, reds: int) -> Pattern:
    """A 辣子 in a hand that holds so many real 红中."""
    allowed = 1 if name in ("all_terminals", "scattered", *DOUBLERS) else 0
    return Pattern(name, HARD if reds <= allowed else SOFT)


def ungrouped_limits(counts: bytes, melds: Sequence[Meld], reds: int) -> list[Lines]:
    """全幺 and 乱, in which each 红中 stands for itself."""
    found: list[Lines] = []
    if all_terminals(counts, melds):
        found.append((limit("all_terminals", reds),))
    if scattered(counts, melds):
        lines = [limit("scattered", reds)]
        if all(counts[SUITED_KINDS:]):
            lines.append(limit("seven_honours", reds))
        elif sum(counts[:9]) == 3 and counts[:9] == counts[9:18] == counts[18:27]:
            lines.append(limit("matched_ranks", reds))
        found.append(tuple(lines))
    return found


def shape_limits(options: Options, shape: Shape, melds: int, reds: int) -> list[Lines]:
    runs, triplets, pair = shape
    names = []
    if not runs:
        names.append("all_pungs")
    outside = pair in TERMINALS and TERMINALS.issuperset(triplets)
    if outside and not runs:
        names.append("all_terminals")
    elif outside and (options.outside_hand_pungs or not triplets) and all(low % 9 in (0, 6) for low in runs):
        names.append("outside_hand")
    if not triplets and runs[0] % 9 == runs[1] % 9 == runs[2] % 9 == runs[3] % 9 and len(set(runs)) == 3:
        names.append("four_meetings")
    if melds == 4:
        names.append("all_melded")
    found: list[Lines] = [(limit(name, reds),) for name in names]
    if colour := _colour(shape):
        found.append((HALF_SUIT if colour == HALF_SUIT.id else limit(colour, reds),))
    return found


def _colour(shape: Shape) -> str | None:
    """清一色, 全字 or 凑一色, if the shape has but one suit."""
    runs = shape.runs
    if runs and runs[0] // 9 != runs[-1] // 9:
        return None
    tiles = (*runs, *shape.triplets, shape.pair)
    suits = {tile // 9 for tile in tiles} - {HONOUR_SUIT}
    if len(suits) != 1:
        return None
    honours = {tile for tile in tiles if tile >= SUITED_KINDS}
    if not honours:
        return "one_suit"
    if suits == {0} and honours.issubset(WINDS):
        return "all_characters"
    return HALF_SUIT.id if max(honours) <= WHITE else None


def worth(options: Options, limits: Sequence[Lines], counted: Lines = ()) -> Lines:
    """The lines that a reading is paid by: its 辣子, each with any doubling, or its counted fan."""
    if not limits:
        return counted
    whole = [lines for lines in limits if lines != (HALF_SUIT,)]
    best: Lines = sum(whole, ()) if options.stack_lazi else max(whole, key=total, default=())
    if len(whole) == len(limits):
        return max(best, counted, key=total)
    if options.stack_lazi:
        return (HALF_SUIT, *max(best, counted, key=total))
    return max(best, (HALF_SUIT, *counted), key=total)

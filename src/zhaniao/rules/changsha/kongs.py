"""Which kongs a seat may make: 补张, 开杠 and the lock, or the plain draw of the simpler games."""

from collections.abc import Sequence

from zhaniao.engine.actions import DICE, FLIP, TAIL, Action, Kong
from zhaniao.engine.marks import LOCKED, NO_WINS
from zhaniao.engine.phases import roll
from zhaniao.engine.scoring import Seat
from zhaniao.engine.table import Table
from zhaniao.engine.view import View
from zhaniao.hand.melds import Meld
from zhaniao.rules.changsha.options import Options
from zhaniao.rules.changsha.patterns import waits
from zhaniao.tiles import Tile


def kongs(options: Options, table: Table, seat: Seat, tile: Tile) -> list[Kong]:
    """The ways to kong `tile`, whose four copies are in the seat's hand, in its pung or face up in play."""
    spare = len(table.wall) - options.seabed_needs_ready
    if options.kong_style == "draw":
        return [Kong(tile, TAIL), Kong(tile, DICE)] if spare >= 1 else []
    ways = [Kong(tile, TAIL)] if spare >= 1 and LOCKED not in table.marks[seat] else []
    if spare >= options.kong_tiles and _may_flip(options, table, seat, tile):
        ways.append(Kong(tile, FLIP))
    return ways


def _may_flip(options: Options, table: Table, seat: Seat, tile: Tile) -> bool:
    marks, hand, melds = table.marks[seat], table.hands[seat], table.players[seat].melds
    if NO_WINS in marks:
        return False
    others = [meld for meld in melds if meld.kind != "pung" or meld.tile != tile]
    kept = [other for other in hand if other != tile]
    after = waits(options, kept, [*others, Meld("kong", tile)], options.false_pair)
    if not after or LOCKED not in marks:
        return bool(after)
    if table.drawn not in (None, tile):
        return False
    if len(others) < len(melds):
        return True
    return options.locked_closed_kong and after == waits(
        options, [*kept, tile, tile, tile], melds, options.false_pair
    )


def withheld(options: Options, view: View, offers: Sequence[Action]) -> list[tuple[Action, str]]:
    """Each 开杠 that is missing beside its 补张, and why."""
    if options.kong_style == "draw":
        return []
    short = view.wall - options.seabed_needs_ready < options.kong_tiles
    reason = NO_WINS if NO_WINS in view.marks else "wall_short" if short else "not_ready"
    flips = [Kong(offer.tile, FLIP) for offer in offers if isinstance(offer, Kong)]
    return [(flip, reason) for flip in flips if flip not in offers]


def dice_place(table: Table, seat: Seat) -> int:
    """Throw the dice. Where they land, counting stacks from the tail."""
    return max(0, len(table.wall) - 2 * sum(roll(table, seat, "kong")))

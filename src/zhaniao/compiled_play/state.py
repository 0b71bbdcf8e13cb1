"""The state of one hand in compiled play, and how tiles move between the wall, the centre and the rivers."""

from enum import IntEnum
from typing import Final

from zhaniao.bots.expert.kernels.counting import READING
from zhaniao.bots.expert.kernels.layout import (
    HAND,
    INT,
    MOVE,
    NONE,
    OUTLOOK,
    SEATS,
    SMALL,
    TABLE,
    Packed,
    packed_type,
)
from zhaniao.bots.expert.kernels.outlook import packed, survey
from zhaniao.kernels import inlined, kernel
from zhaniao.kernels.needs import need
from zhaniao.tiles import COPIES, KINDS

THROWS: Final = 16
"""A hand has no more kongs than this."""


class Stage(IntEnum):
    OPENING = 0
    TURN = 1
    CLAIMS = 2
    KONG_AGAIN = 3
    """A turned tile matches a pung of the seat that turned it."""
    LAST_TILE = 4
    OVER = 5


class Due(IntEnum):
    """What comes once nobody is left to ask."""

    DRAW = 0
    KONG = 1
    """The move that could have been robbed."""
    OTHERS = 2
    """The others' turn at tiles that were turned up."""
    KONG_AGAIN = 3
    MELDS = 4
    """The others' turn to meld those tiles."""
    NOTHING = 5


class Pass(IntEnum):
    """How a seat let a win go, in the order of `engine.marks.PASSES`."""

    ON_ANOTHERS = 0
    BY_THROWING = 1


GAME: Final = packed_type(
    table=TABLE,
    tiles=(SMALL, KINDS * COPIES),  # the wall from where it was broken
    throws=(SMALL, THROWS),  # the sum of the dice for each kong that needs them
    paired=INT,  # whether each seat draws the tiles that are meant for it, and not the head of the wall
    meant_for=(SMALL, KINDS * COPIES),
    head=INT,
    throws_used=INT,
    last_taken=INT,
    outlooks=(OUTLOOK, SEATS),  # of each hand without its drawn tile; only what bears on its waits is kept up
    stage=INT,
    stages=INT,  # how many there have been
    due=INT,
    asked=INT,
    way=INT,  # NONE after a chow or pung
    in_play=(INT, 4),  # the tile just drawn, or those face up
    in_play_count=INT,
    in_centre=INT,  # whether those tiles are in no hand, river or meld
    may_win=INT,
    may_meld=INT,
    claim=MOVE,  # the best meld called so far, or the move that may be robbed
    claimer=INT,
    letting_go=(INT, SEATS),  # the value of the win that each seat is passing, or NONE
    wins=(INT, SEATS),  # each seat's value, or NONE
    winning_tiles=(INT, SEATS),
    # Only observations read these.
    discards=(packed_type(tile=SMALL, seat=SMALL, drawn=SMALL), KINDS * COPIES),
    discard_count=INT,
    givers=(SMALL, (SEATS, 4)),  # by meld, 1 + the seat; 0 for a closed kong
    passes=(INT, (SEATS, len(Pass))),  # 1 + the referee's mark
    openings=(INT, SEATS),  # how many each seat holds, or once it has answered, declares
    shown=(SMALL, (SEATS, KINDS)),
    # Room to work.
    reading=READING,
    useful=(INT, KINDS),
    trial=HAND,
    trial_outlook=OUTLOOK,
)


@kernel
def look_for_waits(
    packed_rules: Packed, distance_tables: Packed, hand: Packed, reading: Packed, outlook: Packed
) -> None:
    outlook.waits = 0
    if need(distance_tables, packed(distance_tables, hand)) == 1:
        survey(packed_rules, distance_tables, hand, reading, outlook, 1)


@inlined
def after(packed_rules: Packed, seat: int) -> int:
    return seat + 1 if seat + 1 < packed_rules.players else 0


@kernel
def take(game: Packed, place: int) -> int:
    """Take the tile at `place` from the head of the wall, for the seat whose turn it is. That ends its 过手."""
    table = game.table
    game.last_taken = game.tiles[game.head + place]
    table.wall -= 1
    if place == 0:
        game.head += 1
    else:
        for i in range(game.head + place, game.head + table.wall):
            game.tiles[i], game.meant_for[i] = game.tiles[i + 1], game.meant_for[i + 1]
    table.hands[table.source].barred = NONE
    game.passes[table.source, 0] = game.passes[table.source, 1] = 0
    return int(game.last_taken)


@kernel
def next_place(game: Packed) -> int:
    """Return the place of the next draw: the head, or in a paired game the first tile that is meant for the seat.

    In a shuffled wall one place is as good as another. This way a claim changes nobody's next tiles, so that two
    plays of one wall stay alike.
    """
    for place in range(game.table.wall if game.paired else 0):
        if game.meant_for[game.head + place] == game.table.source:
            return place
    return 0


@kernel
def dice_place(game: Packed) -> int:
    """Throw the dice, and return where they land, counting stacks from the tail."""
    game.throws_used += 1
    return int(max(0, game.table.wall - 2 * game.throws[game.throws_used - 1]))


@kernel
def to_river(game: Packed, tile: int, drawn: bool) -> None:
    table, discard = game.table, game.discards[game.discard_count]
    table.rivers[table.source, table.river_sizes[table.source]] = tile
    table.river_sizes[table.source] += 1
    discard.tile, discard.seat, discard.drawn = tile, table.source, drawn
    game.discard_count += 1


@kernel
def release(game: Packed) -> None:
    """Move whatever is in the centre to the river of the seat that turned it."""
    if game.in_centre:
        for i in range(game.in_play_count):
            to_river(game, game.in_play[i], True)
        game.in_centre = game.table.hands[game.table.source].chain = 0


@kernel
def from_river(table: Packed, tile: int) -> None:
    river, size = table.rivers[table.source], table.river_sizes[table.source]
    place = size - 1
    while river[place] != tile:
        place -= 1
    for i in range(place, size):
        river[i] = river[i + 1]
    table.river_sizes[table.source] -= 1
    table.claimed[table.source, tile] += 1

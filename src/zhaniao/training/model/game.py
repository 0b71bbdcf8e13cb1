"""The state of one hand in the model, and how a move carries it forward."""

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
    LastTile,
    Packed,
    Verb,
    Way,
    packed_type,
)
from zhaniao.bots.expert.kernels.moves import apply, holds
from zhaniao.bots.expert.kernels.outlook import note_thrown, packed, survey
from zhaniao.bots.expert.kernels.prices import kong_price
from zhaniao.kernels import kernel
from zhaniao.kernels.needs import nearest_forms
from zhaniao.tiles import COPIES, KINDS

HAND_SIZE: Final = 13
THROWS: Final = 16


class Stage(IntEnum):
    TURN = 0
    CLAIMS = 1
    LAST_TILE = 2
    OVER = 3


class Due(IntEnum):
    """What comes once nobody is left to ask."""

    DRAW = 0
    REPLACEMENT = 1
    FLIP = 2
    OTHERS = 3
    """The others' turn at tiles that were turned up."""
    NOTHING = 4


GAME: Final = packed_type(
    table=TABLE,
    tiles=(SMALL, KINDS * COPIES),  # the hands as dealt, one after another, and then the wall
    meant_for=(SMALL, KINDS * COPIES),  # the seat that draws each by preference
    throws=(SMALL, THROWS),  # the sum of the dice for each flip
    head=INT,
    flips=INT,
    outlooks=(
        OUTLOOK,
        SEATS,
    ),  # of each hand without its drawn tile; only `waits` is kept up if that is empty
    stage=INT,
    stages=INT,  # how many there have been
    due=INT,
    asked=INT,
    way=INT,
    in_play=(INT, 4),  # the tile just drawn, or those face up
    in_play_count=INT,
    may_meld=INT,
    claim=MOVE,  # the best meld called so far
    claimer=INT,
    wins=(INT, SEATS),  # each seat's value, or NONE
    owed=(INT, SEATS),  # for a kong that may yet be robbed
    paid=(INT, SEATS),  # for the kongs that stand
    # Room to work.
    reading=READING,
    trial=HAND,
    trial_outlook=OUTLOOK,
)


@kernel
def look_for_waits(
    packed_rules: Packed, distance_tables: Packed, hand: Packed, reading: Packed, outlook: Packed
) -> None:
    outlook.waits = 0
    if nearest_forms(distance_tables, packed(distance_tables, hand), packed_rules.winning_forms)[0] == 1:
        survey(packed_rules, distance_tables, hand, reading, outlook)


@kernel
def _take(game: Packed, place: int) -> int:
    """Take the tile at `place` from the head of the wall, for the seat whose turn it is."""
    tile = int(game.tiles[game.head + place])
    game.table.wall -= 1
    if place == 0:
        game.head += 1
    else:
        for i in range(game.head + place, game.head + game.table.wall):
            game.tiles[i], game.meant_for[i] = game.tiles[i + 1], game.meant_for[i + 1]
    game.table.hands[game.table.source].barred = NONE
    return tile


@kernel
def _next_place(game: Packed) -> int:
    """Of the first tile that is meant for the seat on turn, or else the head.

    In a shuffled wall one place is as good as another. This way a claim changes nobody's next tiles, so that two
    plays of one wall stay alike.
    """
    for place in range(game.table.wall):
        if game.meant_for[game.head + place] == game.table.source:
            return place
    return 0


@kernel
def _to_river(table: Packed, tile: int) -> None:
    table.rivers[table.source, table.river_sizes[table.source]] = tile
    table.river_sizes[table.source] += 1


@kernel
def _from_river(table: Packed, tile: int) -> None:
    river, size = table.rivers[table.source], table.river_sizes[table.source]
    place = size - 1
    while river[place] != tile:
        place -= 1
    for i in range(place, size):
        river[i] = river[i + 1]
    table.river_sizes[table.source] -= 1
    table.claimed[table.source, tile] += 1


@kernel
def _begin(game: Packed, stage: Stage, asked: int) -> None:
    game.stage, game.asked, game.claimer, game.may_meld = stage, asked, NONE, False
    game.stages += 1


@kernel
def _draw(game: Packed, place: int, way: int) -> None:
    seat = game.table.source
    game.in_play[0], game.in_play_count, game.way = _take(game, place), 1, way
    game.table.hands[seat].counts[game.in_play[0]] += 1
    _begin(game, Stage.TURN, seat)


@kernel
def _turn_up(game: Packed, place: int, count: int, way: int) -> None:
    for i in range(count):
        game.in_play[i] = _take(game, place)
        game.table.seen[game.in_play[i]] += 1
    game.in_play_count, game.way, game.due = count, way, Due.OTHERS
    _begin(game, Stage.CLAIMS, game.table.source)


@kernel
def _offer_to_others(packed_rules: Packed, game: Packed, way: int, due: Due) -> None:
    _begin(game, Stage.CLAIMS, (game.table.source + 1) % packed_rules.players)
    game.way, game.due = way, due
    game.may_meld = due == Due.DRAW and game.table.wall > packed_rules.reserve


@kernel
def deal(packed_rules: Packed, distance_tables: Packed, game: Packed) -> None:
    """Start a game that is blank but for its tiles, throws and stakes."""
    for seat in range(packed_rules.players):
        hand = game.table.hands[seat]
        hand.seat, hand.barred, game.wins[seat] = seat, NONE, NONE
        for i in range(HAND_SIZE):
            hand.counts[game.tiles[HAND_SIZE * seat + i]] += 1
        look_for_waits(packed_rules, distance_tables, hand, game.reading, game.outlooks[seat])
    game.head = HAND_SIZE * packed_rules.players
    game.table.wall = packed_rules.tiles - game.head
    _draw(game, 0, Way.SELF_DRAW.value)


@kernel
def _carry_on(packed_rules: Packed, game: Packed, due: int) -> None:
    table = game.table
    for seat in range(packed_rules.players):
        game.paid[seat] += game.owed[seat]
        game.owed[seat] = 0
    if due == Due.REPLACEMENT:
        _draw(game, table.wall - 1, Way.BLOOM.value if packed_rules.tail_blooms else Way.SELF_DRAW.value)
    elif due == Due.FLIP:
        game.flips += 1
        place = max(0, table.wall - 2 * game.throws[game.flips - 1])
        _turn_up(game, place, packed_rules.flip_tiles, Way.BLOOM.value)
    elif due == Due.OTHERS and game.way == Way.LAST_TILE:
        _offer_to_others(packed_rules, game, Way.LAST_DISCARD.value, Due.NOTHING)
    elif due == Due.OTHERS:
        for i in range(game.in_play_count):
            note_thrown(packed_rules, table.hands[table.source], game.outlooks[table.source], game.in_play[i])
            _to_river(table, game.in_play[i])
        _offer_to_others(packed_rules, game, Way.KONG_DISCARD.value, Due.DRAW)
        game.may_meld &= packed_rules.flip_claims
    elif due == Due.NOTHING or table.wall <= packed_rules.reserve:
        game.stage = Stage.OVER
    else:
        table.source = (table.source + 1) % packed_rules.players
        if table.wall == 1 and packed_rules.last_tile != LastTile.DRAWN:
            _begin(game, Stage.LAST_TILE, table.source)
        else:
            _draw(game, _next_place(game), Way.SELF_DRAW.value)


@kernel
def _make(packed_rules: Packed, distance_tables: Packed, game: Packed, seat: int, move: Packed) -> None:
    """Carry out a discard, a meld, a kong or the setting aside of a tile."""
    table, hand = game.table, game.table.hands[seat]
    robbable = move.verb == Verb.SET_ASIDE or holds(hand.pungs, move.tile)
    after_kong = hand.chain and packed_rules.tail_blooms
    points, from_all = kong_price(packed_rules, hand, move)
    for payer in range(packed_rules.players):
        if from_all or payer == table.source:
            game.owed[payer] -= points
            game.owed[seat] += points
    if seat != table.source:
        _from_river(table, move.tile)
    for tile in range(KINDS):
        table.seen[tile] += hand.counts[tile]
    apply(hand, move)
    for tile in range(KINDS):
        table.seen[tile] -= hand.counts[tile]
    table.source, game.in_play[0], game.in_play_count = seat, move.tile, 1
    if move.verb == Verb.CHOW or move.verb == Verb.PUNG:
        game.in_play_count = 0
        _begin(game, Stage.TURN, seat)
        return
    look_for_waits(packed_rules, distance_tables, hand, game.reading, game.outlooks[seat])
    if move.verb == Verb.DISCARD:
        note_thrown(packed_rules, hand, game.outlooks[seat], move.tile)
        _to_river(table, move.tile)
        way = Way.LAST_DISCARD if not table.wall else Way.KONG_DISCARD if after_kong else Way.DISCARD
        _offer_to_others(packed_rules, game, way.value, Due.DRAW)
    else:
        due = Due.FLIP if move.verb == Verb.FLIP else Due.REPLACEMENT
        if robbable:
            _offer_to_others(packed_rules, game, Way.ROB.value, due)
        else:
            _carry_on(packed_rules, game, due.value)


@kernel
def _hear_claim(packed_rules: Packed, game: Packed, move: Packed) -> bool:
    """Note the asked seat's call, and ask the next. Whether all have answered."""
    seat = game.asked
    if move.verb == Verb.WIN:
        game.wins[seat] = move.value
    elif seat != game.table.source:
        game.table.hands[seat].barred = max(game.table.hands[seat].barred, move.value)
    outranks = game.claimer == NONE or (game.claim.verb == Verb.CHOW and move.verb != Verb.CHOW)
    if move.verb != Verb.WIN and move.verb != Verb.PASS and outranks:
        game.claim, game.claimer = move, seat
    game.asked = (seat + 1) % packed_rules.players
    settled = move.verb == Verb.WIN and not packed_rules.several_winners
    return bool(settled or seat == game.table.source or game.asked == game.table.source)


@kernel
def answer(packed_rules: Packed, distance_tables: Packed, game: Packed, move: Packed) -> None:
    """The asked seat makes its move."""
    seat = game.asked
    if game.stage == Stage.LAST_TILE:
        game.asked = (seat + 1) % packed_rules.players
        if move.verb == Verb.TAKE:
            game.table.source = seat
            _turn_up(game, game.table.wall - 1, game.table.wall, Way.LAST_TILE.value)
        elif game.asked == game.table.source:
            game.stage = Stage.OVER
        return
    if game.stage == Stage.CLAIMS:
        if not _hear_claim(packed_rules, game, move):
            return
        seat, move = game.claimer, game.claim
    elif move.verb == Verb.WIN:
        game.wins[seat] = move.value
    for winner in range(packed_rules.players):
        if game.wins[winner] != NONE:
            game.stage = Stage.OVER
            return
    if seat == NONE:
        _carry_on(packed_rules, game, game.due)
    else:
        _make(packed_rules, distance_tables, game, seat, move)

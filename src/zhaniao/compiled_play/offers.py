"""The moves that compiled play offers the seat that it asks, in the referee's order."""

from typing import Final

from zhaniao.bots.expert.kernels.layout import NONE, RUN, LastTile, Packed, Verb, Way
from zhaniao.bots.expert.kernels.moves import held_kinds, lay_kong
from zhaniao.bots.expert.kernels.outlook import is_barred, worth
from zhaniao.compiled_play.state import Stage, after, look_for_waits
from zhaniao.kernels import inlined, kernel
from zhaniao.kernels.bits import holds, lowest
from zhaniao.tiles import COPIES, SUITED_KINDS

_FOUR_WILDS: Final = 0
"""The value of a win by all four wilds."""


@inlined
def add_move(workspace: Packed, verb: Verb, tile: int, value: int) -> None:
    move = workspace.moves[workspace.move_count]
    move.verb, move.tile, move.low, move.value, move.by_dice = verb, tile, tile, value, False
    workspace.move_count += 1


@kernel
def _win(packed_rules: Packed, game: Packed) -> tuple[int, int]:
    """Return what the tiles in play are worth to the asked seat, or NONE, and the first that wins."""
    hand, outlook = game.table.hands[game.asked], game.outlooks[game.asked]
    own, drawn = game.asked == game.table.source, game.stage == Stage.TURN
    best, first, winning = NONE, game.in_play[0], 0
    if packed_rules.all_wilds_win and hand.drawn != NONE and hand.counts[packed_rules.wild] == COPIES:
        best = _FOUR_WILDS
    for i in range(game.in_play_count):
        tile = game.in_play[i]
        if holds(outlook.waits, tile) and (own or tile != packed_rules.wild):
            hand.counts[tile] -= drawn
            value = worth(packed_rules, hand, outlook, tile, game.way)
            hand.counts[tile] += drawn
            if value != NONE:
                best, first, winning = max(best, value), first if winning else tile, winning + 1
    if winning and packed_rules.flip_tiles and (game.way == Way.BLOOM or game.way == Way.KONG_DISCARD):
        bonus = packed_rules.ways[game.way].bonus
        by_tiles = best - bonus
        if not packed_rules.flip_doubles or not bonus:
            best = by_tiles + winning * bonus
        else:
            best = by_tiles << winning if by_tiles else bonus << winning - 1
        best = best if packed_rules.most == NONE else min(best, packed_rules.most)
    return NONE if best == NONE or (not own and is_barred(packed_rules, hand, best)) else int(best), first


@kernel
def _add_kongs(
    packed_rules: Packed, distance_tables: Packed, game: Packed, tile: int, value: int, workspace: Packed
) -> None:
    hand = game.table.hands[game.asked]
    spare = game.table.wall - packed_rules.reserve - (packed_rules.last_tile == LastTile.OFFERED_TO_READY)
    for by_dice in range(1 + packed_rules.dice_kongs if spare >= 1 and not hand.locked else 0):
        add_move(workspace, Verb.KONG, tile, value)
        workspace.moves[workspace.move_count - 1].by_dice = by_dice
    if not spare >= packed_rules.flip_tiles > 0 or (
        hand.locked and hand.drawn != NONE and hand.drawn != tile
    ):
        return
    game.trial = hand
    lay_kong(game.trial, tile)
    look_for_waits(packed_rules, distance_tables, game.trial, game.reading, game.trial_outlook)
    waits = game.trial_outlook.waits
    unchanged = packed_rules.locked_kongs != 0 and waits == game.outlooks[game.asked].waits
    if waits and (not hand.locked or holds(hand.pungs, tile) or unchanged):
        add_move(workspace, Verb.FLIP, tile, value)


@kernel
def _add_extensions(
    packed_rules: Packed, distance_tables: Packed, game: Packed, kinds: int, value: int, workspace: Packed
) -> None:
    """Offer a kong for each pung of one of these kinds."""
    hand = game.table.hands[game.asked]
    for i in range(hand.melds):
        if hand.sets[i] < RUN and holds(kinds & hand.pungs, hand.sets[i]):
            _add_kongs(packed_rules, distance_tables, game, hand.sets[i] % RUN, value, workspace)


@kernel
def _add_turn(
    packed_rules: Packed, distance_tables: Packed, game: Packed, value: int, workspace: Packed
) -> None:
    hand = game.table.hands[game.asked]
    held, may_kong = held_kinds(hand, 1), hand.drawn != NONE or packed_rules.kongs_after_claims != 0
    fours = held_kinds(hand, COPIES) * may_kong
    while fours:
        tile, fours = lowest(fours), fours & fours - 1
        if tile != packed_rules.wild and tile != packed_rules.aside:
            _add_kongs(packed_rules, distance_tables, game, tile, value, workspace)
    drawn = 0 if hand.drawn == NONE else 1 << hand.drawn
    if may_kong and held & hand.pungs:
        _add_extensions(
            packed_rules, distance_tables, game, held if packed_rules.late_kongs else drawn, value, workspace
        )
    if (
        packed_rules.aside != NONE
        and holds(held, packed_rules.aside)
        and game.table.wall > packed_rules.reserve
    ):
        add_move(workspace, Verb.SET_ASIDE, packed_rules.aside, value)
    discards = drawn if hand.locked else held
    while discards:
        add_move(workspace, Verb.DISCARD, lowest(discards), value)
        discards &= discards - 1


@kernel
def _add_melds(
    packed_rules: Packed, distance_tables: Packed, game: Packed, tile: int, value: int, workspace: Packed
) -> None:
    hand = game.table.hands[game.asked]
    is_next = game.asked == after(packed_rules, game.table.source)
    if packed_rules.chows and is_next and tile < SUITED_KINDS and not hand.locked:
        for low in range(tile - min(tile % 9, 2), tile + min(0, 6 - tile % 9) + 1):
            held = 0
            for other in range(low, low + 3):
                held += other != tile and hand.counts[other] > 0
            if held == 2:
                add_move(workspace, Verb.CHOW, tile, value)
                workspace.moves[workspace.move_count - 1].low = low
    if hand.counts[tile] >= 2 and not hand.locked:
        add_move(workspace, Verb.PUNG, tile, value)
    if hand.counts[tile] == 3:
        _add_kongs(packed_rules, distance_tables, game, tile, value, workspace)


@kernel
def offer(packed_rules: Packed, distance_tables: Packed, game: Packed, workspace: Packed) -> None:
    """Put the asked seat's moves in the workspace. A seat that could only pass is one that the referee skips."""
    workspace.move_count = 0
    if game.stage == Stage.LAST_TILE:
        if game.outlooks[game.asked].waits or packed_rules.last_tile == LastTile.OFFERED:
            add_move(workspace, Verb.TAKE, 0, NONE)
        add_move(workspace, Verb.DECLINE, 0, NONE)
        return
    value, tile = _win(packed_rules, game) if game.may_win else (NONE, NONE)
    if value != NONE:
        add_move(workspace, Verb.WIN, tile, value)
    if game.stage == Stage.TURN:
        _add_turn(packed_rules, distance_tables, game, value, workspace)
        return
    kinds = 0
    for i in range(game.in_play_count):
        tile = game.in_play[i]
        if game.may_meld and not (
            holds(kinds, tile) or tile == packed_rules.wild or tile == packed_rules.aside
        ):
            _add_melds(packed_rules, distance_tables, game, tile, value, workspace)
        kinds |= 1 << tile
    if game.stage == Stage.KONG_AGAIN:
        _add_extensions(packed_rules, distance_tables, game, kinds, value, workspace)
    add_move(workspace, Verb.PASS, 0, value)

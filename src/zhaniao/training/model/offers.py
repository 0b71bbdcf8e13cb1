"""The moves that the model offers the seat that it asks."""

from zhaniao.bots.expert.kernels.layout import NONE, LastTile, Packed, Verb, Way
from zhaniao.bots.expert.kernels.moves import holds, lay_kong
from zhaniao.bots.expert.kernels.outlook import is_barred, worth
from zhaniao.kernels import kernel
from zhaniao.tiles import COPIES, SUITED_KINDS
from zhaniao.training.model.game import Stage, look_for_waits


@kernel
def _add(workspace: Packed, verb: Verb, tile: int, value: int) -> None:
    move = workspace.moves[workspace.move_count]
    move.verb, move.tile, move.low, move.value = verb, tile, tile, value
    workspace.move_count += 1


@kernel
def _win_value(packed_rules: Packed, game: Packed) -> int:
    """What the tiles in play are worth to the asked seat, or NONE."""
    hand, outlook = game.table.hands[game.asked], game.outlooks[game.asked]
    if not outlook.waits:
        return NONE
    own, drawn = game.asked == game.table.source, game.stage == Stage.TURN
    best, winning = NONE, 0
    for i in range(game.in_play_count):
        tile = game.in_play[i]
        hand.counts[tile] -= drawn
        value = (
            worth(packed_rules, hand, outlook, tile, game.way) if own or tile != packed_rules.wild else NONE
        )
        hand.counts[tile] += drawn
        best, winning = max(best, value), winning + (value != NONE)
    bonus = packed_rules.ways[game.way].bonus
    if (
        packed_rules.flip_tiles
        and winning
        and bonus
        and (game.way == Way.BLOOM or game.way == Way.KONG_DISCARD)
    ):
        by_tiles = best - bonus
        if not packed_rules.flip_doubles:
            best = by_tiles + winning * bonus
        else:
            best = by_tiles << winning if by_tiles else bonus << winning - 1
        best = best if packed_rules.most == NONE else min(best, packed_rules.most)
    return NONE if not own and is_barred(packed_rules, hand, best) else int(best)


@kernel
def _add_kongs(
    packed_rules: Packed, distance_tables: Packed, game: Packed, tile: int, value: int, workspace: Packed
) -> None:
    hand = game.table.hands[game.asked]
    spare = game.table.wall - packed_rules.reserve - (packed_rules.last_tile == LastTile.OFFERED_TO_READY)
    if spare >= 1 and not hand.locked:
        _add(workspace, Verb.KONG, tile, value)
    if spare >= packed_rules.flip_tiles > 0 and (holds(hand.pungs, tile) or not hand.locked):
        game.trial = hand
        lay_kong(game.trial, tile)
        look_for_waits(packed_rules, distance_tables, game.trial, game.reading, game.trial_outlook)
        if game.trial_outlook.waits:
            _add(workspace, Verb.FLIP, tile, value)


@kernel
def _add_turn(
    packed_rules: Packed, distance_tables: Packed, game: Packed, value: int, workspace: Packed
) -> None:
    hand = game.table.hands[game.asked]
    for tile in range(packed_rules.kinds):
        if not hand.counts[tile] or (hand.locked and tile != game.in_play[0]):
            continue
        _add(workspace, Verb.DISCARD, tile, value)
        if tile == packed_rules.aside:
            if game.table.wall > packed_rules.reserve:
                _add(workspace, Verb.SET_ASIDE, tile, value)
        elif tile != packed_rules.wild and (hand.counts[tile] == COPIES or holds(hand.pungs, tile)):
            _add_kongs(packed_rules, distance_tables, game, tile, value, workspace)


@kernel
def _add_melds(
    packed_rules: Packed, distance_tables: Packed, game: Packed, tile: int, value: int, workspace: Packed
) -> None:
    counts = game.table.hands[game.asked].counts
    if counts[tile] >= 2:
        _add(workspace, Verb.PUNG, tile, value)
    if counts[tile] == 3:
        _add_kongs(packed_rules, distance_tables, game, tile, value, workspace)
    if tile < SUITED_KINDS and game.asked == (game.table.source + 1) % packed_rules.players:
        for low in range(tile - min(tile % 9, 2), tile + min(0, 6 - tile % 9) + 1):
            held = 0
            for other in range(low, low + 3):
                held += other != tile and counts[other] > 0
            if held == 2:
                _add(workspace, Verb.CHOW, tile, value)
                workspace.moves[workspace.move_count - 1].low = low


@kernel
def offer(packed_rules: Packed, distance_tables: Packed, game: Packed, workspace: Packed) -> None:
    """Put the asked seat's moves in the workspace. A win, if there is one, is the first."""
    workspace.move_count = 0
    value = NONE if game.stage == Stage.LAST_TILE else _win_value(packed_rules, game)
    if value != NONE:
        _add(workspace, Verb.WIN, game.in_play[0], value)
    if game.stage == Stage.TURN:
        _add_turn(packed_rules, distance_tables, game, value, workspace)
    elif game.stage == Stage.LAST_TILE:
        if game.outlooks[game.asked].waits or packed_rules.last_tile == LastTile.OFFERED:
            _add(workspace, Verb.TAKE, game.in_play[0], value)
        _add(workspace, Verb.DECLINE, game.in_play[0], value)
    else:
        _add(workspace, Verb.PASS, game.in_play[0], value)
        done = 0
        for i in range(
            game.in_play_count if game.may_meld and not game.table.hands[game.asked].locked else 0
        ):
            tile = game.in_play[i]
            if not (holds(done, tile) or tile == packed_rules.wild or tile == packed_rules.aside):
                _add_melds(packed_rules, distance_tables, game, tile, value, workspace)
            done |= 1 << tile

"""The moves that the model offers the seat that it asks."""

from zhaniao.bots.expert.kernels.layout import NONE, LastTile, Record, Verb, Way
from zhaniao.bots.expert.kernels.moves import holds, lay_kong
from zhaniao.bots.expert.kernels.outlook import is_barred, worth
from zhaniao.kernels import kernel
from zhaniao.tiles import COPIES, SUITED_KINDS
from zhaniao.training.model.game import Stage, look_for_waits


@kernel
def _add(desk: Record, verb: Verb, tile: int, value: int) -> None:
    move = desk.moves[desk.move_count]
    move.verb, move.tile, move.low, move.value = verb, tile, tile, value
    desk.move_count += 1


@kernel
def _win_value(terms: Record, game: Record) -> int:
    """What the tiles in play are worth to the asked seat, or NONE."""
    hand, outlook = game.table.hands[game.asked], game.outlooks[game.asked]
    if not outlook.waits:
        return NONE
    own, drawn = game.asked == game.table.source, game.stage == Stage.TURN
    best, winning = NONE, 0
    for i in range(game.in_play_count):
        tile = game.in_play[i]
        hand.counts[tile] -= drawn
        value = worth(terms, hand, outlook, tile, game.way) if own or tile != terms.wild else NONE
        hand.counts[tile] += drawn
        best, winning = max(best, value), winning + (value != NONE)
    bonus = terms.ways[game.way].bonus
    if terms.flip_tiles and winning and bonus and (game.way == Way.BLOOM or game.way == Way.KONG_DISCARD):
        by_tiles = best - bonus
        if not terms.flip_doubles:
            best = by_tiles + winning * bonus
        else:
            best = by_tiles << winning if by_tiles else bonus << winning - 1
        best = best if terms.most == NONE else min(best, terms.most)
    return NONE if not own and is_barred(terms, hand, best) else int(best)


@kernel
def _add_kongs(terms: Record, shapes: Record, game: Record, tile: int, value: int, desk: Record) -> None:
    hand = game.table.hands[game.asked]
    spare = game.table.wall - terms.reserve - (terms.last_tile == LastTile.OFFERED_TO_READY)
    if spare >= 1 and not hand.locked:
        _add(desk, Verb.KONG, tile, value)
    if spare >= terms.flip_tiles > 0 and (holds(hand.pungs, tile) or not hand.locked):
        game.trial = hand
        lay_kong(game.trial, tile)
        look_for_waits(terms, shapes, game.trial, game.reading, game.trial_outlook)
        if game.trial_outlook.waits:
            _add(desk, Verb.FLIP, tile, value)


@kernel
def _add_turn(terms: Record, shapes: Record, game: Record, value: int, desk: Record) -> None:
    hand = game.table.hands[game.asked]
    for tile in range(terms.kinds):
        if not hand.counts[tile] or (hand.locked and tile != game.in_play[0]):
            continue
        _add(desk, Verb.DISCARD, tile, value)
        if tile == terms.aside:
            if game.table.wall > terms.reserve:
                _add(desk, Verb.SET_ASIDE, tile, value)
        elif tile != terms.wild and (hand.counts[tile] == COPIES or holds(hand.pungs, tile)):
            _add_kongs(terms, shapes, game, tile, value, desk)


@kernel
def _add_melds(terms: Record, shapes: Record, game: Record, tile: int, value: int, desk: Record) -> None:
    counts = game.table.hands[game.asked].counts
    if counts[tile] >= 2:
        _add(desk, Verb.PUNG, tile, value)
    if counts[tile] == 3:
        _add_kongs(terms, shapes, game, tile, value, desk)
    if tile < SUITED_KINDS and game.asked == (game.table.source + 1) % terms.players:
        for low in range(tile - min(tile % 9, 2), tile + min(0, 6 - tile % 9) + 1):
            held = 0
            for other in range(low, low + 3):
                held += other != tile and counts[other] > 0
            if held == 2:
                _add(desk, Verb.CHOW, tile, value)
                desk.moves[desk.move_count - 1].low = low


@kernel
def offer(terms: Record, shapes: Record, game: Record, desk: Record) -> None:
    """Put the asked seat's moves on the desk. A win, if there is one, is the first."""
    desk.move_count = 0
    value = NONE if game.stage == Stage.LAST_TILE else _win_value(terms, game)
    if value != NONE:
        _add(desk, Verb.WIN, game.in_play[0], value)
    if game.stage == Stage.TURN:
        _add_turn(terms, shapes, game, value, desk)
    elif game.stage == Stage.LAST_TILE:
        if game.outlooks[game.asked].waits or terms.last_tile == LastTile.OFFERED:
            _add(desk, Verb.TAKE, game.in_play[0], value)
        _add(desk, Verb.DECLINE, game.in_play[0], value)
    else:
        _add(desk, Verb.PASS, game.in_play[0], value)
        done = 0
        for i in range(
            game.in_play_count if game.may_meld and not game.table.hands[game.asked].locked else 0
        ):
            tile = game.in_play[i]
            if not (holds(done, tile) or tile == terms.wild or tile == terms.aside):
                _add_melds(terms, shapes, game, tile, value, desk)
            done |= 1 << tile

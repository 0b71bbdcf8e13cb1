"""How a move carries a hand forward in compiled play."""

from zhaniao.bots.expert.kernels.layout import NONE, Bar, LastTile, Packed, Verb, Way
from zhaniao.bots.expert.kernels.moves import apply
from zhaniao.bots.expert.kernels.outlook import thrown_value
from zhaniao.bots.expert.kernels.prices import kong_price
from zhaniao.compiled_play.state import (
    Due,
    Pass,
    Stage,
    after,
    dice_place,
    from_river,
    look_for_waits,
    next_place,
    release,
    take,
    to_river,
)
from zhaniao.kernels import kernel
from zhaniao.kernels.bits import holds
from zhaniao.tiles import HAND_SIZE, KINDS


@kernel
def _begin(game: Packed, stage: Stage, asked: int) -> None:
    game.stage, game.asked, game.claimer, game.may_win, game.may_meld = stage, asked, NONE, True, False
    game.stages += 1


@kernel
def _draw(game: Packed, place: int, way: int) -> None:
    hand = game.table.hands[game.table.source]
    game.in_play[0] = hand.drawn = take(game, place)
    game.in_play_count, game.way = 1, way
    hand.counts[hand.drawn] += 1
    _begin(game, Stage.TURN, hand.seat)


@kernel
def _turn_up(game: Packed, place: int, count: int, way: int) -> None:
    for i in range(count):
        game.in_play[i] = take(game, place)
        game.table.seen[game.in_play[i]] += 1
    game.in_play_count, game.in_centre, game.way, game.due = count, True, way, Due.OTHERS
    _begin(game, Stage.CLAIMS, game.table.source)


@kernel
def _ask_others(packed_rules: Packed, game: Packed, way: int, due: Due) -> None:
    _begin(game, Stage.CLAIMS, after(packed_rules, game.table.source))
    game.way, game.due = way, due
    meldable = due == Due.DRAW and (packed_rules.flip_claims != 0 or not game.in_centre)
    game.may_meld = meldable and game.table.wall > packed_rules.reserve


@kernel
def _bar(packed_rules: Packed, game: Packed, seat: int, how: int, value: int) -> None:
    """Note that a seat has let go a win of this value (过手), if it is one."""
    if value != NONE and packed_rules.passing_bars != Bar.NOTHING:
        hand, scored = game.table.hands[seat], packed_rules.ways[game.way].scored
        hand.barred = max(hand.barred, value)
        game.passes[seat, how] = max(game.passes[seat, how], 1 + (value if scored == NONE else scored))


@kernel
def _note_thrown(packed_rules: Packed, game: Packed, tile: int) -> None:
    seat = game.table.source
    value = thrown_value(packed_rules, game.table.hands[seat], game.outlooks[seat], tile)
    _bar(packed_rules, game, seat, Pass.BY_THROWING.value, value)


@kernel
def deal(packed_rules: Packed, distance_tables: Packed, game: Packed) -> None:
    """Start a game that is blank but for its tiles, throws and stakes, and bring it to the dealer's turn."""
    players = packed_rules.players
    for seat in range(players):
        hand = game.table.hands[seat]
        hand.seat = seat
        hand.barred = hand.drawn = game.wins[seat] = game.letting_go[seat] = NONE
        for i in range(HAND_SIZE - 1):
            hand.counts[game.tiles[4 * (i // 4 * players + seat) + i % 4]] += 1
        hand.counts[game.tiles[(HAND_SIZE - 1) * players + seat]] += 1
        look_for_waits(packed_rules, distance_tables, hand, game.reading, game.outlooks[seat])
    game.head = HAND_SIZE * players
    game.table.wall = packed_rules.tiles - game.head
    _draw(game, 0, packed_rules.first_way)


@kernel
def _discard(packed_rules: Packed, distance_tables: Packed, game: Packed, move: Packed) -> None:
    table, tile = game.table, move.tile
    hand, ways = table.hands[table.source], packed_rules.ways
    way, drawn = Way.DISCARD.value, tile == hand.drawn
    if not table.wall and ways[Way.LAST_DISCARD.value].played:
        way = Way.LAST_DISCARD.value
    elif hand.chain and packed_rules.tail_blooms and ways[Way.KONG_DISCARD.value].played:
        way = Way.KONG_DISCARD.value
    apply(hand, move)
    table.seen[tile] += 1
    game.in_play[0], game.in_play_count = tile, 1
    to_river(game, tile, drawn)
    if not drawn:
        look_for_waits(packed_rules, distance_tables, hand, game.reading, game.outlooks[hand.seat])
    _ask_others(packed_rules, game, way, Due.DRAW)
    _note_thrown(packed_rules, game, tile)


@kernel
def _lay(packed_rules: Packed, distance_tables: Packed, game: Packed, seat: int, move: Packed) -> None:
    """Carry out a meld, or the setting aside of a tile, that can no longer be robbed."""
    table, hand = game.table, game.table.hands[seat]
    points, from_all = kong_price(packed_rules, hand, move)
    for payer in range(packed_rules.players):
        if from_all or payer == table.source:
            table.points[payer] -= points
            table.points[seat] += points
    if seat != table.source:
        release(game)
        from_river(table, move.tile)
        game.givers[seat, hand.melds] = 1 + table.source
    for tile in range(KINDS):
        table.seen[tile] += hand.counts[tile]
    apply(hand, move)
    for tile in range(KINDS):
        table.seen[tile] -= hand.counts[tile]
    table.source = seat
    if move.verb == Verb.CHOW or move.verb == Verb.PUNG:
        game.in_play_count, game.way = 0, NONE
        _begin(game, Stage.TURN, seat)
        return
    look_for_waits(packed_rules, distance_tables, hand, game.reading, game.outlooks[seat])
    if move.verb == Verb.FLIP:
        hand.chain -= 1  # it counts tiles that are drawn into the hand
        _turn_up(game, dice_place(game), packed_rules.flip_tiles, Way.BLOOM.value)
    else:
        place = dice_place(game) if move.by_dice else table.wall - 1
        _draw(game, place, Way.BLOOM.value if packed_rules.tail_blooms else Way.SELF_DRAW.value)


@kernel
def _expose(game: Packed, tile: int, copies: int) -> None:
    """Move a tile from the hand on turn to the centre, or with -1 back again."""
    game.table.hands[game.table.source].counts[tile] -= copies
    game.table.seen[tile] += copies
    game.in_play[0], game.in_play_count, game.in_centre = tile, 1, copies > 0


@kernel
def _offer_turned(packed_rules: Packed, game: Packed) -> None:
    """Let the others try the tiles that were turned up. The turner's own kong comes between their wins and melds."""
    if game.way == Way.LAST_TILE:
        _ask_others(packed_rules, game, Way.LAST_DISCARD.value, Due.NOTHING)
        return
    again = 0
    for i in range(game.in_play_count):
        _note_thrown(packed_rules, game, game.in_play[i])
        again |= holds(game.table.hands[game.table.source].pungs, game.in_play[i])
    _ask_others(packed_rules, game, Way.KONG_DISCARD.value, Due.KONG_AGAIN if again else Due.DRAW)


@kernel
def _carry_on(packed_rules: Packed, game: Packed) -> None:
    """Go on from tiles that nobody has taken."""
    table = game.table
    if game.due == Due.OTHERS:
        _offer_turned(packed_rules, game)
    elif game.due == Due.KONG_AGAIN:
        _begin(game, Stage.KONG_AGAIN, table.source)
        game.due, game.may_win = Due.MELDS, False
    elif game.due == Due.MELDS:
        _ask_others(packed_rules, game, game.way, Due.DRAW)
        game.may_win = False
    else:
        release(game)
        if game.due == Due.NOTHING or table.wall <= packed_rules.reserve:
            game.stage = Stage.OVER
            for seat in range(packed_rules.players * packed_rules.kong_points.void_in_draw):
                table.points[seat] = 0
            return
        table.source = after(packed_rules, table.source)
        if table.wall == 1 and packed_rules.last_tile != LastTile.DRAWN:
            game.in_play_count, game.way, game.due = 0, Way.LAST_TILE, Due.NOTHING
            _begin(game, Stage.LAST_TILE, table.source)
        else:
            _draw(game, next_place(game), Way.SELF_DRAW.value)


@kernel
def _hear_claim(packed_rules: Packed, game: Packed, move: Packed) -> bool:
    """Note the asked seat's call and ask the next. Return whether all have answered."""
    seat, own = game.asked, game.asked == game.table.source
    if move.verb == Verb.WIN:
        game.wins[seat], game.winning_tiles[seat] = move.value, move.tile
    elif not own:
        game.letting_go[seat] = move.value
    outranks = game.claimer == NONE or (game.claim.verb == Verb.CHOW and move.verb != Verb.CHOW)
    if move.verb != Verb.WIN and move.verb != Verb.PASS and outranks:
        game.claim, game.claimer = move, seat
    game.asked = after(packed_rules, seat)
    return bool(own or game.asked == game.table.source)


@kernel
def _is_won(packed_rules: Packed, game: Packed) -> bool:
    """Settle who wins on the tiles in play. If nobody does, the wins that were let go are noted."""
    won, seat = False, game.table.source
    for _ in range(packed_rules.players):
        if won and not packed_rules.several_winners:
            game.wins[seat] = NONE
        won |= game.wins[seat] != NONE
        seat = after(packed_rules, seat)
    for seat in range(0 if won else packed_rules.players):
        _bar(packed_rules, game, seat, Pass.ON_ANOTHERS.value, game.letting_go[seat])
        game.letting_go[seat] = NONE
    return won


@kernel
def _leave_centre(game: Packed, tile: int) -> None:
    """Keep one turned tile for a kong, and release the others."""
    last = game.in_play_count - 1
    place = last
    while game.in_play[place] != tile:
        place -= 1
    for i in range(place, last):
        game.in_play[i] = game.in_play[i + 1]
    game.in_play_count = last
    release(game)


@kernel
def answer(packed_rules: Packed, distance_tables: Packed, game: Packed, move: Packed) -> None:
    """Make the asked seat's move, which is one that `offer` gave."""
    seat = game.asked
    if game.stage == Stage.LAST_TILE:
        game.asked = after(packed_rules, seat)
        if move.verb == Verb.TAKE:
            game.table.source = seat
            _turn_up(game, 0, game.table.wall, Way.LAST_TILE.value)
        elif game.asked == game.table.source:
            _carry_on(packed_rules, game)
    elif move.verb == Verb.DISCARD:
        _discard(packed_rules, distance_tables, game, move)
    elif game.stage == Stage.TURN and move.verb != Verb.WIN:
        if move.verb == Verb.SET_ASIDE or holds(game.table.hands[seat].pungs, move.tile):
            _expose(game, move.tile, 1)
            _ask_others(packed_rules, game, Way.ROB.value, Due.KONG)
            game.claim = move
        else:
            _lay(packed_rules, distance_tables, game, seat, move)
    elif not _hear_claim(packed_rules, game, move):
        return
    elif _is_won(packed_rules, game):
        game.stage = Stage.OVER
    elif game.due == Due.KONG:
        _expose(game, game.claim.tile, -1)
        _lay(packed_rules, distance_tables, game, game.table.source, game.claim)
    elif game.claimer == NONE:
        _carry_on(packed_rules, game)
    else:
        if game.stage == Stage.KONG_AGAIN:
            _leave_centre(game, move.tile)
        _lay(packed_rules, distance_tables, game, game.claimer, game.claim)

"""How lucky a tile from the wall was. Luck averages zero, so taking it out of a sample only removes noise."""

from typing import Final

from zhaniao.bots.expert.kernels.layout import FORECAST, NONE, Packed, Way
from zhaniao.bots.expert.kernels.outlook import is_barred, worth
from zhaniao.bots.expert.kernels.prices import certain
from zhaniao.compiled_play.state import Stage
from zhaniao.kernels import kernel
from zhaniao.kernels.bits import holds

# Rough chances that a drawn tile is thrown at once. Poor guesses would leave more noise, but no bias.
_THROWN_IF_READY: Final = 0.8
_THROWN_IF_NOT: Final = 0.4


@kernel
def just_taken(game: Packed) -> bool:
    """Tell whether the last move has led to tiles being taken from the wall."""
    if game.stage == Stage.TURN:
        return bool(game.in_play_count)
    return bool(game.stage == Stage.CLAIMS and game.asked == game.table.source)


@kernel
def _surprise(game: Packed, tile: int) -> float:
    """Return the copies of `tile` that were just taken, less those that were to be expected."""
    taken = left = 0
    for i in range(game.in_play_count):
        taken += game.in_play[i] == tile
    for i in range(game.head, game.head + game.table.wall):
        left += game.tiles[i] == tile
    return float(taken - (taken + left) * game.in_play_count / (game.table.wall + game.in_play_count))


@kernel
def add_luck(packed_rules: Packed, game: Packed, workspace: Packed, expected: Packed, luck: Packed) -> None:
    """Add what the tiles just taken did for the learner, whose forecast was `expected`, by the wins they allow."""
    taker, drawn = game.table.source, game.stage == Stage.TURN
    thrown = 1.0 if not drawn else _THROWN_IF_READY if game.outlooks[taker].waits else _THROWN_IF_NOT
    game.table.hands[taker].counts[game.in_play[0]] -= drawn
    for winner in range(packed_rules.players):
        hand, outlook, own = game.table.hands[winner], game.outlooks[winner], winner == taker
        way = game.way if own else Way.DISCARD.value if drawn else Way.KONG_DISCARD.value
        for tile in range(packed_rules.kinds if outlook.waits else 0):
            if not holds(outlook.waits, tile) or not (own or tile != packed_rules.wild):
                continue
            value = worth(packed_rules, hand, outlook, tile, way)
            if value == NONE or (not own and is_barred(packed_rules, hand, value)):
                continue
            if not own and holds(game.outlooks[taker].waits, tile):
                continue
            weight = _surprise(game, tile) * (1.0 if own else thrown)
            certain(packed_rules, game.table, workspace.prices, value, winner, taker, workspace.trial)
            for j in range(FORECAST):
                luck[j] += weight * (workspace.trial[j] - expected[j])
    game.table.hands[taker].counts[game.in_play[0]] += drawn

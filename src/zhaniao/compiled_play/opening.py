"""Opening wins (起手胡) in compiled play. They bear on no choice, so training goes straight to the dealer's turn."""

from typing import Final

from zhaniao.bots.expert.kernels.layout import INT, NONE, SEATS, Packed, Verb, blank, packed_type
from zhaniao.bots.expert.kernels.moves import held_kinds
from zhaniao.bots.expert.kernels.packed_rules import kinds_mask
from zhaniao.compiled_play.offers import add_move
from zhaniao.compiled_play.state import Stage
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import OPENING, Score
from zhaniao.kernels import kernel
from zhaniao.kernels.bits import holds, how_many
from zhaniao.rules import bot_model_of
from zhaniao.tiles import COPIES, KINDS

OPENINGS: Final = packed_type(
    count=INT,
    patterns=(packed_type(kinds=INT, fewest=INT, most=INT, per=INT), 16),
    with_draw=INT,  # whether the dealer's first draw counts
    payments=(INT, (SEATS, SEATS)),  # for one time, by winner and seat
)


def pack_openings(rules: Rules) -> Packed:
    openings, patterns = blank(OPENINGS), bot_model_of(rules).flow.openings
    openings["count"], openings["with_draw"] = len(patterns), rules.declarations.dealer_tiles == 14
    for place, each in enumerate(patterns):
        most = min(each.copies[-1], COPIES)
        openings["patterns"][place] = kinds_mask(each.kinds), each.copies[0], most, each.per
    for seat in range(rules.players):
        paid = rules.declarations.settle(OPENING, Score(seat, None, OPENING, 1, ()))
        openings["payments"][seat, : rules.players] = paid.payments(rules.players)
    return openings


@kernel
def _judge(openings: Packed, game: Packed, seat: int, shows: bool) -> int:
    """Count a seat's opening wins, and with `shows` note the tiles that prove them."""
    hand, times = game.table.hands[seat], 0
    unjudged = hand.drawn != NONE and not openings.with_draw
    hand.counts[hand.drawn] -= unjudged
    at_least = (-1, held_kinds(hand, 1), held_kinds(hand, 2), held_kinds(hand, 3), held_kinds(hand, 4), 0)
    for i in range(openings.count):
        pattern = openings.patterns[i]
        found = how_many(pattern.kinds & at_least[pattern.fewest] & ~at_least[pattern.most + 1])
        times += found // pattern.per
        proving = found - found % pattern.per
        for tile in range(KINDS if shows and proving else 0):
            copies = hand.counts[tile] if pattern.most == 0 else 0
            if (
                pattern.most
                and proving
                and holds(pattern.kinds, tile)
                and pattern.fewest <= hand.counts[tile] <= pattern.most
            ):
                copies, proving = pattern.fewest, proving - 1
            game.shown[seat, tile] = max(game.shown[seat, tile], copies)
    hand.counts[hand.drawn] += unjudged
    return times


@kernel
def offer_opening(openings: Packed, game: Packed, workspace: Packed) -> None:
    workspace.move_count = 0
    game.openings[game.asked] = _judge(openings, game, game.asked, False)
    if game.openings[game.asked]:
        add_move(workspace, Verb.DECLARE, 0, NONE)
    add_move(workspace, Verb.PASS, 0, NONE)


@kernel
def answer_opening(packed_rules: Packed, openings: Packed, game: Packed, move: Packed) -> None:
    """Note the asked seat's answer. Nothing is shown or paid until all have answered."""
    game.openings[game.asked] *= move.verb == Verb.DECLARE
    game.asked += 1
    if game.asked < packed_rules.players:
        return
    game.stage, game.asked = Stage.TURN, 0
    for seat in range(packed_rules.players):
        if game.openings[seat]:
            _judge(openings, game, seat, True)
            for other in range(packed_rules.players):
                game.table.points[other] += game.openings[seat] * openings.payments[seat, other]

"""112 tiles, 红中 wild, no chow, self-draw only, points for kongs, and birds."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from zhaniao.engine.birds import Birds
from zhaniao.engine.events import Paid
from zhaniao.engine.kong_points import KongPoints
from zhaniao.engine.phases import Dealing, Turn
from zhaniao.engine.play import Phase
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import (
    KONG_BLOOM,
    NO_SHAPE,
    SELF_DRAW,
    Claim,
    Group,
    Pattern,
    Refusal,
    Score,
    Settlement,
    Term,
    meld_group,
    others,
    total,
    transfer,
)
from zhaniao.engine.table import Table
from zhaniao.engine.ways import WAYS
from zhaniao.hand.forms import Form, Forms
from zhaniao.hand.groupings import wilds_needed
from zhaniao.hand.melds import Meld
from zhaniao.rules.shared.draws import PlainPlay
from zhaniao.tiles import COPIES, RED, SUITED_KINDS, TILES, Tile, changed_by, count


class Options(Struct, frozen=True, kw_only=True):
    players: Literal[4, 3, 2] = 4
    birds: Literal[0, 2, 4, 6] = 2


def complete(counts: bytes, tile: Tile) -> bool:
    """Whether `tile` makes sets and a pair of the concealed tiles, with each 红中 standing for any other."""
    counts = changed_by(counts, tile, 1)
    return wilds_needed(counts[:RED] + b"\0") <= counts[RED]


class Hongzhong(Rules):
    family = "hongzhong-example"
    unit = "points"
    melds = ("pung", "kong", "closed")
    forms = Forms((Form("plain"),), kinds=(*TILES[:SUITED_KINDS], RED), wild=RED)

    def __init__(self, options: Options) -> None:
        self.options = options
        self.players = options.players
        self.ways = {how: WAYS[how] for how in (SELF_DRAW, KONG_BLOOM)}
        self.birds = Birds(turned=options.birds, steps=(0, None, None, None), repeated=True)
        self.play = HongzhongPlay(self)

    def start(self) -> Phase:
        return Dealing(SELF_DRAW, Turn(self.play, 0))

    def score(self, claim: Claim) -> Score | Refusal:
        (tile,) = claim.tiles
        if not complete(bytes(count(claim.hand)), tile):
            return NO_SHAPE
        if claim.source is not None:
            return Refusal("self_draw_only")
        tiles = tuple(sorted((*claim.hand, tile)))
        lines = (Pattern("plain", 2),) if RED in tiles else (Pattern("plain", 2), Pattern("no_wilds", 2))
        groups = (Group("loose", tiles, winning=tiles.index(tile)), *map(meld_group, claim.melds))
        return Score(claim.winner, None, claim.how, total(lines), lines, groups, claim.tiles)

    def waits(self, claim: Claim) -> list[Tile]:
        hand = bytes(count(claim.hand))
        held = count([*claim.hand, *(tile for meld in claim.melds for tile in meld.tiles)])
        return [tile for tile in self.forms.kinds if held[tile] < COPIES and complete(hand, tile)]

    def settle(
        self,
        scores: Sequence[Score],
        pointers: Sequence[Tile] = (),
        stakes: Sequence[int] | None = None,
        outside: Sequence[Sequence[Tile]] = (),
    ) -> Settlement:
        """Everyone pays the hand's value, and 2 more for each bird that is a 1, 5 or 9."""
        (score,) = scores
        winner = score.winner
        turned = self.birds.pointing(pointers, winner, self.players, [winner])
        terms = [Term("hand_value", "+", score.value)]
        if hits := sum(bird.seat == winner for bird in turned):
            terms.append(Term("birds", "+", 2 * hits, hits))
        transfers = [transfer(payer, winner, terms) for payer in others(self.players, winner)]
        return Settlement("win", (score,), tuple(transfers), tuple(turned), winner)


class HongzhongPlay(PlainPlay):
    kong_points = KongPoints(claimed_kong=3, added_kong=1, closed_kong=2)

    def completes(self, counts: bytes, tile: Tile, melds: tuple[Meld, ...]) -> bool:
        return complete(counts, tile)

    def win(self, table: Table, scores: Sequence[Score]) -> None:
        wanted = self.rules.birds.turned
        birds = self.rules.birds.filled(table.wall[:wanted], scores[0].tiles[0])
        table.record(Paid(self.rules.settle(scores, birds)))
        self.end(table, [scores[0].winner])

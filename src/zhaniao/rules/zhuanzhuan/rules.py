"""转转 and 红中 as the referee and everything above it see them."""

from collections.abc import Sequence

from zhaniao.engine.actions import Action, Kong
from zhaniao.engine.phases import Dealing, Staking, Turn
from zhaniao.engine.play import Phase
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import DISCARD, KONG_BLOOM, ROB_KONG, SELF_DRAW, Claim, Refusal, Score, Settlement
from zhaniao.engine.view import View
from zhaniao.engine.ways import WAYS
from zhaniao.rules.shared.stakes import stake_choices
from zhaniao.rules.zhuanzhuan import payment, scoring
from zhaniao.rules.zhuanzhuan.options import Options
from zhaniao.rules.zhuanzhuan.play import ZhuanzhuanPlay
from zhaniao.tiles import Tile


class Zhuanzhuan(Rules):
    family = "zhuanzhuan"
    unit = "points"
    melds = ("pung", "kong", "closed")
    options: Options

    def __init__(self, options: Options) -> None:
        self.options = options
        self.players = options.players
        self.forms = scoring.winning_forms(options)
        self.ways = {how: WAYS[how] for how in (SELF_DRAW, DISCARD, KONG_BLOOM, ROB_KONG)}
        self.all_wilds_win = options.wilds and options.four_wilds
        self.birds = payment.birds_of(options)
        self.stakes = stake_choices(options.piao)
        self.passing = options.passed_win
        self.play = ZhuanzhuanPlay(self, options)

    def start(self) -> Phase:
        return Staking(self.stakes, Dealing(SELF_DRAW, Turn(self.play, 0)))

    def score(self, claim: Claim) -> Score | Refusal:
        return scoring.score(self.options, claim)

    def waits(self, claim: Claim) -> list[Tile]:
        return scoring.waits(self.options, self.forms.kinds, claim)

    def settle(
        self,
        scores: Sequence[Score],
        pointers: Sequence[Tile] = (),
        stakes: Sequence[int] | None = None,
        outside: Sequence[Sequence[Tile]] = (),
    ) -> Settlement:
        return payment.settle(self.options, scores, pointers, self.stakes_or_least(stakes))

    def withheld(self, view: View, offers: Sequence[Action]) -> list[tuple[Action, str]]:
        if view.seat is None or view.drawn is None or not view.wall:
            return []
        pungs = [meld.tile for meld in view.players[view.seat].melds if meld.kind == "pung"]
        return [(Kong(tile), "late_kong") for tile in pungs if tile in view.hand and Kong(tile) not in offers]

"""Suanfan as the referee and everything above it see it."""

from collections.abc import Sequence

from msgspec.structs import replace

from zhaniao.engine.phases import Dealing, Turn
from zhaniao.engine.play import Phase
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import DISCARD, KONG_BLOOM, ROB_KONG, SELF_DRAW, Claim, Refusal, Score, Settlement
from zhaniao.engine.ways import WAYS
from zhaniao.rules.suanfan import readings, scoring
from zhaniao.rules.suanfan.options import Options
from zhaniao.rules.suanfan.play import SuanfanPlay
from zhaniao.tiles import Tile


class Suanfan(Rules):
    family = "suanfan"
    unit = "fan"
    options: Options
    players = scoring.PLAYERS
    forms = readings.FORMS
    reserve = 14
    aside = readings.FA
    turtle = 100

    def __init__(self, options: Options) -> None:
        self.options = options
        self.ways = {how: WAYS[how] for how in (SELF_DRAW, DISCARD, KONG_BLOOM, ROB_KONG)}
        # Four kongs and four 发财.
        self.ways[KONG_BLOOM] = replace(WAYS[KONG_BLOOM], chain=8)
        self.minimum = options.minimum_fan
        self.big = max(1, 3 * self.minimum)
        self.play = SuanfanPlay(self, options)

    def start(self) -> Phase:
        return Dealing(SELF_DRAW, Turn(self.play, 0))

    def score(self, claim: Claim) -> Score | Refusal:
        return scoring.score(self.options, claim)

    def bare_score(self, claim: Claim) -> Score | Refusal:
        return scoring.score(self.options, claim, grouped=False)

    def waits(self, claim: Claim) -> list[Tile]:
        return readings.waits(claim)

    def settle(
        self,
        scores: Sequence[Score],
        pointers: Sequence[Tile] = (),
        stakes: Sequence[int] | None = None,
        outside: Sequence[Sequence[Tile]] = (),
    ) -> Settlement:
        return scoring.settle(scores)

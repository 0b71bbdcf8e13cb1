"""Changsha as the referee and everything above it see it."""

from collections.abc import Sequence

from msgspec.structs import replace

from zhaniao.engine.actions import Action
from zhaniao.engine.phases import Dealing, Staking
from zhaniao.engine.play import Phase
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import Claim, Refusal, Score, Settlement
from zhaniao.engine.view import View
from zhaniao.engine.ways import HEAVENLY, WAYS
from zhaniao.errors import InputError
from zhaniao.rules.changsha import kongs, patterns, payment
from zhaniao.rules.changsha.options import Options
from zhaniao.rules.changsha.phases import Opening
from zhaniao.rules.changsha.play import ChangshaPlay
from zhaniao.rules.shared.stakes import stake_choices
from zhaniao.tiles import Tile


class Changsha(Rules):
    family = "changsha"
    unit = "big"
    big = 1
    options: Options
    play: ChangshaPlay

    def __init__(self, options: Options) -> None:
        if options.two_suits and options.players == 4:
            raise InputError("rules.two_suits")
        self.options = options
        self.players = options.players
        self.forms = patterns.winning_forms(options)
        self.ways = {
            how: replace(way, tiles=options.kong_tiles) if patterns.turns_tiles(options, how) else way
            for how, way in WAYS.items()
        }
        self.play = ChangshaPlay(self, options)
        self.birds = payment.birds_of(options)
        self.declarations = self.play.declarations
        self.stakes = stake_choices(options.piao)
        self.passing = options.passed_win != "off"

    def start(self) -> Phase:
        return Staking(self.stakes, Dealing(HEAVENLY, Opening(self.play)))

    def withheld(self, view: View, offers: Sequence[Action]) -> list[tuple[Action, str]]:
        return kongs.withheld(self.options, view, offers)

    def score(self, claim: Claim) -> Score | Refusal:
        return patterns.score(self.options, claim)

    def waits(self, claim: Claim) -> list[Tile]:
        return patterns.waits(self.options, claim.hand, claim.melds)

    def settle(
        self,
        scores: Sequence[Score],
        pointers: Sequence[Tile] = (),
        stakes: Sequence[int] | None = None,
        outside: Sequence[Sequence[Tile]] = (),
    ) -> Settlement:
        return payment.settle(self.options, scores, pointers, self.stakes_or_least(stakes), outside)

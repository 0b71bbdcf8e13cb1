"""Changsha as the referee and everything above it see it."""

from collections.abc import Sequence

from zhaniao.engine.actions import Action
from zhaniao.engine.rules import Phase
from zhaniao.engine.scoring import Claim, Refusal, Score, Seat, Settlement
from zhaniao.engine.view import View
from zhaniao.rules.changsha import kongs, opening, patterns, payment
from zhaniao.rules.changsha.options import Options
from zhaniao.rules.changsha.phases import Staking
from zhaniao.rules.changsha.play import ChangshaPlay
from zhaniao.tiles import Tile


class Changsha:
    family = "changsha"
    unit = "big"
    ways = patterns.WAYS
    reserve = 0
    minimum = 0
    aside = None
    turtle = None

    def __init__(self, options: Options) -> None:
        self.options = options
        self.players = options.players
        self.assist = options.assist
        self.passing = options.passed_win != "off"
        self.forms = patterns.winning_forms(options)
        self.stakes = payment.stake_choices(options)
        self.pointer_tiles = options.birds
        self.declared_dice = 2 if options.opening_birds else 0
        self.outside_tiles = options.outside_birds
        self.play = ChangshaPlay(options)

    def start(self) -> Phase:
        return Staking(self.play)

    def most_tiles(self, how: str) -> int:
        return self.options.kong_tiles if patterns.turns_tiles(self.options, how) else 1

    def withheld(self, view: View, offers: Sequence[Action]) -> list[tuple[Action, str]]:
        return kongs.withheld(self.options, view, offers)

    def score(self, claim: Claim) -> Score | Refusal:
        return patterns.score(self.options, claim)

    def waits(self, claim: Claim) -> list[Tile]:
        return patterns.waits(self.options, claim.hand, claim.melds)

    def opening(self, hand: Sequence[Tile], seat: Seat) -> Score | Refusal:
        return opening.opening_wins(self.options, hand, seat)

    def declaration(self, kind: str, view: View) -> Score | Refusal:
        return self.play.declaration(kind, view)

    def settle(
        self,
        scores: Sequence[Score],
        pointers: Sequence[Tile] = (),
        stakes: Sequence[int] | None = None,
        outside: Sequence[Sequence[Tile]] = (),
    ) -> Settlement:
        stakes = self.stakes[:1] * self.players if stakes is None else stakes
        return payment.settle(self.options, scores, pointers, stakes, outside)

    def settle_declared(self, kind: str, score: Score, faces: Sequence[int] = ()) -> Settlement:
        return payment.settle_declared(self.options, kind, score, faces)

"""Suanfan as the referee and everything above it see it."""

from collections.abc import Sequence
from typing import Final

from zhaniao.engine.actions import Action
from zhaniao.engine.phases import Dealing, Turn
from zhaniao.engine.rules import Phase
from zhaniao.engine.scoring import (
    DISCARD,
    KONG_BLOOM,
    NO_DECLARATION,
    ROB_KONG,
    SELF_DRAW,
    Claim,
    Refusal,
    Score,
    Seat,
    Settlement,
)
from zhaniao.engine.view import View
from zhaniao.rules.suanfan import readings, scoring
from zhaniao.rules.suanfan.options import Options
from zhaniao.rules.suanfan.play import DEAD_WALL, SuanfanPlay
from zhaniao.tiles import Tile

_WAYS: Final = {SELF_DRAW: False, DISCARD: True, KONG_BLOOM: False, ROB_KONG: True}


class Suanfan:
    family = "suanfan"
    unit = "fan"
    players = scoring.PLAYERS
    forms = readings.FORMS
    ways = _WAYS
    passing = False
    reserve = DEAD_WALL
    aside = readings.FA
    turtle = 100
    stakes = (0,)
    pointer_tiles = 0
    declared_dice = 0
    outside_tiles = 0

    def __init__(self, options: Options) -> None:
        self.options = options
        self.assist = options.assist
        self.minimum = options.minimum_fan
        self.play = SuanfanPlay(options)

    def start(self) -> Phase:
        return Dealing(SELF_DRAW, Turn(self.play, 0))

    def most_tiles(self, how: str) -> int:
        return 1

    def withheld(self, view: View, offers: Sequence[Action]) -> list[tuple[Action, str]]:
        return []

    def score(self, claim: Claim) -> Score | Refusal:
        return scoring.score(self.options, claim)

    def waits(self, claim: Claim) -> list[Tile]:
        return readings.waits(claim)

    def opening(self, hand: Sequence[Tile], seat: Seat) -> Score | Refusal:
        return NO_DECLARATION

    def declaration(self, kind: str, view: View) -> Score | Refusal:
        return NO_DECLARATION

    def settle(
        self,
        scores: Sequence[Score],
        pointers: Sequence[Tile] = (),
        stakes: Sequence[int] | None = None,
        outside: Sequence[Sequence[Tile]] = (),
    ) -> Settlement:
        return scoring.settle(scores)

    def settle_declared(self, kind: str, score: Score, faces: Sequence[int] = ()) -> Settlement:
        raise ValueError("Suanfan has nothing to declare")

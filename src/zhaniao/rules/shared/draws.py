"""The plain course of a hand: draws from the head, a kong's replacement from the tail, and nothing between."""

from collections.abc import Sequence
from dataclasses import dataclass

from zhaniao.engine.actions import DISCARDS, Action, Discard, Kong
from zhaniao.engine.events import Discarded, Drew
from zhaniao.engine.phases import Claims, Step, Turn, own_kong
from zhaniao.engine.play import Phase, Play, Replies, end_hand
from zhaniao.engine.rules import Rules
from zhaniao.engine.scoring import DISCARD, KONG_BLOOM, SELF_DRAW, Claim, Refusal, Score, Seat
from zhaniao.engine.table import Table
from zhaniao.tiles import Tile


def next_dealer(winners: Sequence[Seat]) -> Seat:
    """The winner deals next; after a drawn hand the dealer stays."""
    return winners[0] if winners else 0


class PlainPlay(Play):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def judge(self, table: Table, claim: Claim) -> Score | Refusal:
        return self.rules.score(claim)

    def may_pung(self, table: Table, seat: Seat, tile: Tile) -> bool:
        return self.rules.can_meld(tile) and len(table.wall) > self.rules.reserve

    def kongs(self, table: Table, seat: Seat, tile: Tile) -> Sequence[Kong]:
        return [Kong(tile)] if self.may_pung(table, seat, tile) else []

    def turn_actions(self, table: Table, seat: Seat) -> Sequence[Action]:
        return [DISCARDS[tile] for tile in dict.fromkeys(table.hands[seat])]

    def act(self, table: Table, seat: Seat, action: Action) -> Phase:
        if isinstance(action, Kong):
            return own_kong(self, table, seat, action)
        assert isinstance(action, Discard)
        table.record(Discarded(seat, action.tile, DISCARD))
        return Claims(self, table.others(seat), Draw(self, table.after(seat)))

    def replacement(self, seat: Seat, style: str) -> Phase:
        return Replacement(self, seat)

    def draw(self, table: Table, drew: Drew) -> Phase:
        """Take a tile from either end of the wall into a hand, whose turn it then is."""
        table.record(drew)
        return Turn(self, drew.seat)

    def end(self, table: Table, winners: Sequence[Seat]) -> None:
        end_hand(table, winners, next_dealer(winners))


@dataclass(slots=True)
class Draw(Step):
    play: PlainPlay
    seat: Seat

    def resolve(self, table: Table, replies: Replies) -> Phase | None:
        if len(table.wall) <= self.play.rules.reserve:
            self.play.end(table, ())
            return None
        return self.play.draw(table, Drew(self.seat, table.wall[0], SELF_DRAW))


@dataclass(slots=True)
class Replacement(Step):
    """A win on this tile is 杠上花."""

    play: PlainPlay
    seat: Seat

    def resolve(self, table: Table, replies: Replies) -> Phase:
        return self.play.draw(table, Drew(self.seat, table.wall[-1], KONG_BLOOM, len(table.wall) - 1))

"""What the server does about a prompt if its seat does not answer first."""

from typing import Literal, NamedTuple

from zhaniao.app.live.shown_hand import Play
from zhaniao.app.protocol.room import Level
from zhaniao.app.rooms.state import Room
from zhaniao.app.timing import Timing
from zhaniao.engine.actions import PASS, Action, Discard, Stake
from zhaniao.engine.scoring import Seat


class Plan(NamedTuple):
    kind: Literal["at_once", "turn", "forced", "unclaimed", "clock"]
    answer: Action | Level
    """The action itself, or the level of the bot that chooses it."""

    def delay(self, room: Room, timing: Timing) -> float:
        match self.kind:
            case "at_once":
                return 0.0
            case "turn" | "forced":
                return timing.turn(room.settings.pace)
            case "unclaimed":
                return timing.unclaimed
            case "clock":
                return (room.settings.clock or 0) * timing.clock_second


def is_turn(offers: tuple[Action, ...]) -> bool:
    """Whether all can see that this seat has to move. Any other prompt is a secret of its seat."""
    return any(isinstance(offer, Discard) for offer in offers)


def plan_for(room: Room, play: Play, seat: Seat) -> Plan | None:
    member = room.member(play.info.members[seat])
    offers = play.offers(seat)
    if member.stake is not None and Stake(member.stake) in offers:
        return Plan("at_once", Stake(member.stake))
    if member.bot or member.autopilot or member.left:
        # A bot answers a claim within the pause, so that it gives nothing away.
        return Plan("turn" if is_turn(offers) else "at_once", member.bot or "expert")
    if len(offers) == 1:
        return Plan("forced", offers[0])
    live = play.shown.live
    if not play.info.facts.assist and PASS in offers and live and live.tiles and live.seat != seat:
        return Plan("unclaimed", PASS)
    return Plan("clock", "expert") if room.settings.clock else None

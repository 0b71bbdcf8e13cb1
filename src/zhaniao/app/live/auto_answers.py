"""What the server does about a prompt if its seat does not answer first."""

from typing import Literal, NamedTuple

from zhaniao.app.live.shown_hand import ShownHand
from zhaniao.app.protocol.room import Level
from zhaniao.app.rooms.state import Room
from zhaniao.app.timing import Timing
from zhaniao.engine.actions import PASS, Action, Discard, Stake
from zhaniao.engine.scoring import Seat
from zhaniao.engine.view import Live


class AutoAnswer(NamedTuple):
    kind: Literal["at_once", "turn", "forced", "unclaimed", "clock"]
    answer: Action | Level
    """The action itself, or the level of the bot that chooses it."""
    stand_in: bool = False
    """A bot chooses in a person's place."""

    def delay(self, room: Room, timing: Timing) -> float:
        match self.kind:
            case "at_once":
                return 0.0
            case "turn" | "forced":
                return timing.turn(room.pace)
            case "unclaimed":
                return timing.unclaimed
            case "clock":
                return (room.clock or 0) * timing.clock_second


def is_turn(offers: tuple[Action, ...]) -> bool:
    """Whether all can see that this seat has to move. Any other prompt is a secret of its seat."""
    return any(isinstance(offer, Discard) for offer in offers)


def passes_unclaimed(assist: bool, seat: Seat, offers: tuple[Action, ...], live: Live | None) -> bool:
    """Whether a prompt is about another's tile that passes by itself, as where players call their own wins."""
    return bool(not assist and PASS in offers and live and live.tiles and live.seat != seat)


def auto_answer_for(room: Room, hand: ShownHand, seat: Seat, seen: bool) -> AutoAnswer | None:
    """Decide how the server answers for a seat, if it does. `seen` is whether the prompt has reached its player."""
    member = room.member(hand.info.members[seat])
    offers = hand.offers(seat)
    if member.stake is not None and Stake(member.stake) in offers:
        return AutoAnswer("at_once", Stake(member.stake))
    # A bot may play a person's tiles, but not stake their points.
    stakes = [offer for offer in offers if isinstance(offer, Stake)]
    stand_in: Action | Level = min(stakes, key=lambda stake: stake.points) if stakes else "expert"
    if not member.plays_in_person:
        # A bot answers a claim within the pause, so that it gives nothing away.
        answer = member.bot.level if member.bot else stand_in
        return AutoAnswer("turn" if is_turn(offers) else "at_once", answer, stand_in=not member.bot)
    if len(offers) == 1:
        return AutoAnswer("forced", offers[0])
    if seen and passes_unclaimed(hand.info.facts.assist, seat, offers, hand.shown.live):
        return AutoAnswer("unclaimed", PASS)
    return AutoAnswer("clock", stand_in, stand_in=True) if room.clock else None

"""A hand against bots that no host keeps."""

from msgspec import Struct

from zhaniao.app.protocol.play import Prompt
from zhaniao.app.protocol.room import RuleFacts
from zhaniao.app.protocol.server import Aids
from zhaniao.engine.events import Sighting
from zhaniao.engine.scoring import Seat


class SoloHand(Struct, frozen=True):
    """All that one seat has seen, up to its next choice. That is answered with a place among the offers."""

    facts: RuleFacts
    seat: Seat
    events: tuple[Sighting, ...]
    prompt: Prompt | None
    """None once the hand is over."""
    aids: Aids | None

"""A position of the study board, as its page draws it and plays it on."""

from typing import Annotated

from msgspec import Meta, Struct

from zhaniao.app.protocol.play import Prompt
from zhaniao.app.protocol.room import RuleFacts
from zhaniao.app.protocol.server import Aids
from zhaniao.coach import Question
from zhaniao.engine.actions import Action
from zhaniao.engine.events import Sighting


class StudyTable(Struct, frozen=True):
    facts: RuleFacts
    events: tuple[Sighting, ...]


class PlayOnRequest(Struct, frozen=True, forbid_unknown_fields=True):
    position: Question
    seed: Annotated[int, Meta(ge=0, le=2**32, description="Picks the hidden tiles.")]
    moves: Annotated[tuple[Action, ...], Meta(max_length=200, description="The player's own, so far.")] = ()


class PlayedOn(StudyTable, frozen=True):
    start: int
    """How many of `events` only lay the position out."""
    moves: int
    prompt: Prompt | None
    """None once the hand is over."""
    aids: Aids | None
